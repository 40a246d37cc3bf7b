/* A young astronaut. The engine paints her face; the seeds make her hair, helmet and suit. */
#include <math.h>

#include "curves.h"
#include "steady.h"

enum { SKIN, CHEEKS, HAIR, GOLD, WHITE };

enum { SEEDS = 5414 }; /* what the painting and the effects leave of the usual 12,000 particles */

/* Here x is px right of the middle line. */
typedef struct {
    double x, y, across, down;
    double squareness; /* 0 for an ellipse */
} blob;

static const blob helmet = {0, 126, 76, 69.5, 0.05};
static const blob visor = {0, 128.5, 66.5, 59, 0.2};
static const blob head = {0, 137, 61, 50.5, 0.2};
static const blob ear = {77, 130, 10, 18, 0.4};
static const blob collar = {0, 195, 32, 8.5, 0};
static const blob suit = {0, 226, 43, 32, 0.4};
static const blob locks[] = {{-26, 76, 44, 31, 0}, {44, 80, 29, 31, 0}, {-70, 104, 22, 36, 0}, {70, 104, 22, 36, 0}};
static const bake_point star = {45, 36};

/* About how many px a point is inside; negative outside. */
static double inside(const blob *shape, double x, double y) {
    double across = square((x - shape->x) / shape->across);
    double down = square((y - shape->y) / shape->down);
    double out = mix(across + down, sqrt(square(across) + square(down)), shape->squareness);
    return (1 - sqrt(out)) * fmin(shape->across, shape->down);
}

static bool is_in_star(double x, double y) {
    const double radius = 15;
    const double lean = 0.3; /* radians */
    double from_ray = fabs(remainder(atan2(x - star.x, star.y - y) - lean, 2 * acos(-1) / 5));
    double out = hypot(x - star.x, y - star.y);
    return out < radius - 1.5 && out * (0.5 * cos(from_ray) + 0.866 * sin(from_ray)) < 0.5 * radius;
}

static bool is_skin(double x, double y) {
    for (size_t i = 0; i < SWARM_COUNT(locks); i++) {
        if (inside(&locks[i], x, y) > 0)
            return false;
    }
    return inside(&head, x, y) > 0 && inside(&visor, x, y) > 0;
}

/* A gloss runs round her crown, and the side locks lie in the fringe's shadow. */
static double hair_light(double x, double y) {
    double fringe = fmax(inside(&locks[0], x, y), inside(&locks[1], x, y));
    double gloss = bell(square((inside(&visor, x, y) - 15) / 3.5) + square((x + 14) / 30)) * (y < 110);
    return mix(0.44, 0.52, ease(-3, 2, fringe)) + 0.2 * gloss;
}

static steady_spot spot_at(bake_point at) {
    const double x = at.x - BAKE_WIDTH / 2.0;
    const double y = at.y;
    if (is_in_star(x, y))
        return (steady_spot){GOLD, 1.2, STEADY_FINE};
    if (inside(&visor, x, y) > -1)
        return inside(&visor, x, y) > 0 && y < 176 ? (steady_spot){HAIR, hair_light(x, y), STEADY_MEDIUM}
                                                   : (steady_spot){0};
    if (inside(&helmet, x, y) > 0)
        return (steady_spot){WHITE, 1.06, STEADY_COARSE};
    if (y > star.y && y < 66 && fabs(x - star.x + (y - star.y) * 0.42) < 1.8)
        return (steady_spot){WHITE, 1, STEADY_FINE};
    if (inside(&ear, fabs(x), y) > 0 || inside(&collar, x, y) > 0)
        return (steady_spot){GOLD, 0.9, STEADY_MEDIUM};
    return inside(&suit, x, y) > 0 && y < 217 ? (steady_spot){WHITE, 1.06, STEADY_COARSE} : (steady_spot){0};
}

/* Stardust runs down her hair from the parting, and round the helmet. */
static bake_point flow_at(bake_point at) {
    double side = at.x < BAKE_WIDTH / 2.0 + 16 ? -1 : 1;
    return (bake_point){(float)(side * (helmet.y + 10 - at.y)), (float)fabs(at.x - BAKE_WIDTH / 2.0)};
}

static void trace_skin(bake_oval *oval) {
    oval->half_width = 59;
    for (int knot = 0; knot < SWARM_OVAL_KNOTS; knot++) {
        double x = oval->half_width * (2.0 * knot / (SWARM_OVAL_KNOTS - 1) - 1);
        for (int y = BAKE_HEIGHT - 1; y > 0; y--) {
            if (is_skin(x, y + 0.5)) {
                oval->edges[knot][0] = (uint8_t)y;
                oval->edges[knot][1] = (uint8_t)swarm_max(oval->edges[knot][1], y + 1);
            }
        }
    }
}

static void place_rig(bake_rig *rig) {
    static const bake_point right[SWARM_LANDMARKS] = {[SWARM_PUPIL_RIGHT] = {30, 140},
                                                      [SWARM_EYE_INNER_RIGHT] = {16.5F, 140},
                                                      [SWARM_EYE_OUTER_RIGHT] = {43.5F, 140},
                                                      [SWARM_LID_UPPER_RIGHT] = {30, 125},
                                                      [SWARM_LID_LOWER_RIGHT] = {30, 155},
                                                      [SWARM_BROW_INNER_RIGHT] = {19, 118},
                                                      [SWARM_BROW_OUTER_RIGHT] = {41, 118},
                                                      [SWARM_MOUTH_CORNER_RIGHT] = {14, 160},
                                                      [SWARM_MOUTH_CENTRE] = {0, 162},
                                                      [SWARM_LIP_UPPER] = {0, 160},
                                                      [SWARM_LIP_LOWER] = {0, 165},
                                                      [SWARM_NOSE_TIP] = {0, 151},
                                                      [SWARM_CHIN] = {0, 188}};
    for (int i = 0; i < SWARM_LANDMARKS; i++) {
        bool is_left = i < SWARM_MOUTH_CENTRE && i % 2 == 0;
        bake_point at = right[i + is_left];
        rig->points[i] = (bake_point){BAKE_WIDTH / 2.0F + (is_left ? -at.x : at.x), at.y};
    }
    rig->iris_radius = 13.5F;
}

static void draw(bake_maps *maps, bake_character *who) {
    maps->character = who;
    maps->rigged = true;
    cartoon_tints(who, (const uint32_t[]){0xFFB884, 0xFF9CA0, 0xE86830, 0xFFA830, 0xD0E2FF, 0xA85820});
    who->flow_speed = 1;
    place_rig(&maps->rig);
    trace_skin(&who->oval);
    /* Level under the skin, which the engine takes to be flat. */
    for (int pixel = 0; pixel < BAKE_PIXELS; pixel++) {
        int row = pixel / BAKE_WIDTH;
        double in_head = inside(&head, pixel % BAKE_WIDTH - BAKE_WIDTH / 2.0, row);
        maps->depth[pixel] = (uint8_t)mix(160, 190, ease(-50, -6, in_head));
    }
    steady_sow(maps, who, &(steady_coat){spot_at, flow_at, .dusty_tint = HAIR, .seeds = SEEDS});
}

const cartoon faces_nova = {"nova", draw};
