#include "smile.h"

#include <string.h>

enum { MESH_UPPER_LIP = 13, MESH_LOWER_LIP = 14 /* the inner edges, in MediaPipe's mesh */ };

/* In gaps between the eyes. */
static const float REST_HALF_WIDTH = 0.4f, REST_LIFT = 0.035f, LIP_MARGIN = 0.02f;

/* The lips' inner edges run from the corners to `upper` and `lower`. */
typedef struct {
    bake_point corners[2];
    float x, upper, lower; /* px */
} lips;

typedef struct {
    lips smiling, resting;
    float gap, nose_y, jaw_drop; /* px */
} mouth_warp;

/* How far the lips are parted. The rig's centre is on the lower one. */
static float parting(const bake_head *head, const bake_rig *rig, float gap) {
    bake_point centre = rig->points[SWARM_MOUTH_CENTRE];
    float above = centre.y - rig->points[SWARM_LIP_UPPER].y, below = rig->points[SWARM_LIP_LOWER].y - centre.y;
    bake_vertex upper = head->surface[MESH_UPPER_LIP], lower = head->surface[MESH_LOWER_LIP];
    bool is_meshed =
        head->surface_count >= BAKE_MESH_POINTS && bake_distance(centre, (bake_point){lower.x, lower.y}) < 0.1f * gap;
    return bake_clamp(is_meshed ? centre.y - upper.y : above - 0.75f * below, 0, fmaxf(0.85f * above, 0));
}

static float plan(const bake_head *head, const bake_rig *rig, mouth_warp *warp) {
    const bake_point *at = rig->points;
    bake_point centre = at[SWARM_MOUTH_CENTRE], left = at[SWARM_MOUTH_CORNER_LEFT],
               right = at[SWARM_MOUTH_CORNER_RIGHT];
    float gap = bake_distance(at[SWARM_PUPIL_LEFT], at[SWARM_PUPIL_RIGHT]), open = parting(head, rig, gap);
    float margin = LIP_MARGIN * gap * bake_ramp(0.01f, 0.05f, open / gap); /* so that no edge of a tooth is left */
    float lift = (centre.y - open / 2 - (left.y + right.y) / 2) / gap, half_width = (right.x - left.x) / 2 / gap;
    float smile = bake_ramp(0, 0.2f, lift + 0.4f * open / gap + 0.5f * (half_width - REST_HALF_WIDTH));
    float narrowing = fminf(bake_mix(1, REST_HALF_WIDTH / half_width, 0.3f + 0.5f * smile), 1);
    /* A smile draws the upper lip up, but most of the parting is the lower lip's. */
    float line = centre.y - open + 0.3f * fminf(open, 0.2f * gap);
    *warp = (mouth_warp){
        .smiling = {{left, right}, centre.x, centre.y - open - margin, centre.y + margin},
        .resting = {{left, right}, centre.x, line, line},
        .gap = gap,
        .nose_y = fminf(at[SWARM_NOSE_TIP].y + 0.12f * gap, line - 0.2f * gap),
        .jaw_drop = fmaxf(0.3f * open, open - 0.16f * gap),
    };
    for (int side = 0; side < 2; side++)
        warp->resting.corners[side] =
            (bake_point){bake_mix(centre.x, warp->smiling.corners[side].x, narrowing), line - REST_LIFT * gap};
    return smile;
}

/* Where in the photograph a point of the resting face lies. The two lips move apart, so the warp is cut between them.
 */
static bake_point source_of(const mouth_warp *warp, bake_point at) {
    const lips *rest = &warp->resting, *smile = &warp->smiling;
    bake_point corner = rest->corners[at.x > rest->x], pulled = smile->corners[at.x > rest->x];
    float half_width = fmaxf(fabsf(corner.x - rest->x), 1), aside = fabsf(at.x - rest->x), gap = warp->gap;
    float along = fminf(aside / half_width, 1), line = bake_mix(rest->upper, corner.y, along * along);
    bool is_below = at.y > line;
    /* Parted lips are fuller than a parabola. */
    float middle = bake_mix((smile->upper + smile->lower) / 2, pulled.y, along * along);
    float half_open = (smile->lower - smile->upper) / 2 * (1 - along * along * along);
    float lip_move = middle + (is_below ? half_open : -half_open) - line;

    float beside = bake_ramp(half_width + 0.55f * gap, half_width, aside);
    float top = warp->nose_y - 0.45f * gap * bake_ramp(0.25f * gap, 0.5f * gap, aside);
    float near =
        is_below ? bake_ramp(line + 0.62f * gap, line + 0.1f * gap, at.y) : bake_ramp(top, line - 0.05f * gap, at.y);
    float jaw = is_below ? warp->jaw_drop * (1 - near) * bake_ramp(1.3f * gap, 0.4f * gap, aside) : 0;
    float widening = (pulled.x - corner.x) * along * beside * bake_bell(0, (at.y - line) / (0.25f * gap));
    return (bake_point){at.x + widening, at.y + lip_move * near * beside + jaw};
}

static void move_rig(const mouth_warp *warp, bake_rig *rig) {
    bake_point *at = rig->points;
    float line = warp->resting.upper, least = 0.05f * warp->gap;
    float lower = fmaxf(at[SWARM_LIP_LOWER].y - warp->smiling.lower, least);
    at[SWARM_MOUTH_CORNER_LEFT] = warp->resting.corners[0];
    at[SWARM_MOUTH_CORNER_RIGHT] = warp->resting.corners[1];
    at[SWARM_MOUTH_CENTRE].y = line;
    at[SWARM_LIP_LOWER].y = line + lower;
    /* The engine takes a much thicker upper lip for a grin, and would draw no teeth. */
    at[SWARM_LIP_UPPER].y = line - bake_clamp(warp->smiling.upper - at[SWARM_LIP_UPPER].y, least, 1.2f * lower);
    at[SWARM_CHIN].y -= warp->jaw_drop;
}

float bake_rest_mouth(const bake_head *head, bake_rig *rig, bake_layers *layers, bake_plane scratch) {
    mouth_warp warp;
    float smile = plan(head, rig, &warp);
    for (int channel = 0; channel < 3; channel++) {
        memcpy(scratch, layers->rgb[channel], sizeof(bake_plane));
        for (int i = 0; i < BAKE_PIXELS; i++) {
            bake_point source = source_of(&warp, bake_pixel_centre(i));
            layers->rgb[channel][i] = bake_sample(scratch, source.x, source.y);
        }
    }
    move_rig(&warp, rig);
    return smile;
}

float bake_smile_crease(const bake_rig *rig, bake_point at) {
    const bake_point *points = rig->points;
    bake_point centre = points[SWARM_MOUTH_CENTRE];
    float gap = bake_distance(points[SWARM_PUPIL_LEFT], points[SWARM_PUPIL_RIGHT]);
    float corner = fabsf(points[SWARM_MOUTH_CORNER_LEFT + (at.x > centre.x)].x - centre.x) / gap;
    float aside = fabsf(at.x - centre.x) / gap, drop = (at.y - centre.y) / gap;
    return bake_ramp(corner - 0.08f, corner + 0.04f, aside) * bake_ramp(corner + 0.42f, corner + 0.25f, aside) *
           bake_ramp(-0.62f, -0.38f, drop) * bake_ramp(0.45f, 0.2f, drop);
}
