/* Loose particles that act out an effect: sparks, tears, hearts and the like. Each is a function of its index and of
 * time, so an effect needs no memory and looks the same at any frame rate.
 *
 * Positions are in 1/16 px of a nominal face, from the point between its eyes: the eyes are at x = -40 and 40 px. */
#include "features.h"

enum { PX = SWARM_PX, NOMINAL_SIZE = 80 * PX, EYE_X = 40 * PX, BRIGHT = SWARM_ONE };

typedef struct {
    int32_t along, across; /* Q10, evenly scattered over the effect's particles */
    uint32_t index;
    uint32_t age_ms; /* of the effect */
    int32_t mouth_y, heard_q10;
} mote;

typedef struct {
    int32_t x, y, light_q10;
} spot;

typedef spot effect_shape(const mote *self);

/* From 0 to 1, again and again; `start_q10` staggers it. */
static int32_t cycle(const mote *self, uint32_t rate, int32_t start_q10) {
    return (int32_t)((self->age_ms * rate + ((uint32_t)start_q10 << 22)) >> 22);
}

static uint32_t angle_of(int32_t turns_q10) {
    return (uint32_t)turns_q10 << 22;
}

static int32_t side_of(const mote *self) {
    return (self->index & 1U) != 0 ? 1 : -1;
}

/* From -1 to 1. */
static int32_t stray(const mote *self, int bits) {
    return (int32_t)((swarm_hash(self->index) >> bits) & 255U) * 8 - SWARM_ONE;
}

static spot on_ellipse(int32_t turns_q10, int32_t radius_x, int32_t radius_y, int32_t light_q10) {
    return (spot){swarm_mul(radius_x, swarm_cos(angle_of(turns_q10))),
                  swarm_mul(radius_y, swarm_sin(angle_of(turns_q10))), light_q10};
}

static spot moved(spot from, int32_t x, int32_t y) {
    return (spot){from.x + x, from.y + y, from.light_q10};
}

/* An evenly filled disc: `across` picks the ring. */
static spot in_ellipse(const mote *self, int32_t radius_x, int32_t radius_y, int32_t light_q10) {
    int32_t ring = swarm_arch(SWARM_ONE - self->across); /* near enough to a square root */
    return on_ellipse(self->along, swarm_mul(radius_x, ring), swarm_mul(radius_y, ring), light_q10);
}

/* A stroke through points given in px, `along` of the way. */
static spot on_stroke(const int8_t (*points)[2], int segments, int32_t along, int32_t scale, int32_t light_q10) {
    const int8_t *from = points[(along * segments) >> 10];
    const int8_t *to = points[((along * segments) >> 10) + 1];
    int32_t share = (along * segments) & 1023;
    return (spot){swarm_mix(from[0] * scale, to[0] * scale, share), swarm_mix(from[1] * scale, to[1] * scale, share),
                  light_q10};
}

static spot heart(const mote *self, int32_t scale, int32_t light_q10) {
    static const int8_t outline[][2] = {{0, -4}, {3, -8}, {7, -8}, {10, -5}, {9, 0}, {0, 9}};
    spot edge = on_stroke(outline, SWARM_COUNT(outline) - 1, self->along, swarm_mul(scale, swarm_arch(self->across)),
                          light_q10);
    edge.x = (self->index & 4U) != 0 ? edge.x : -edge.x;
    return edge;
}

static spot sparks(const mote *self) {
    /* Trains of four make a streak with a bright head. */
    uint32_t dice = swarm_hash(self->index / 4 + 1);
    int32_t tail = (int32_t)(self->index & 3U);
    int32_t life = cycle(self, SWARM_RATE(1100) + (dice & 0x1FFFFFU), (int32_t)(dice >> 22) - 18 * tail);
    int32_t from = 768 + (((int32_t)(dice >> 8 & 1023U) - 512) * 5 >> 3); /* round the top of the head */
    spot at = on_ellipse(from, 74 * PX + swarm_mul(44 * PX, life), 62 * PX + swarm_mul(16 * PX, life), 0);
    at.light_q10 = swarm_mul(swarm_arch(life), BRIGHT - 190 * tail);
    return moved(at, swarm_mul(swarm_mul(5 * PX, life), swarm_sin(angle_of(life) + dice)),
                 -swarm_mul(34 * PX, swarm_mul(life, life)));
}

static spot tears(const mote *self) {
    /* A thin stream down each cheek, with drops that ride it, gather speed and fall off the jaw. */
    bool is_drop = (self->index & 6U) != 0;
    int32_t start = is_drop ? (self->along & 0x300) + (self->along & 255) / 12 + side_of(self) * 70 : self->along;
    int32_t life = cycle(self, SWARM_RATE(1900), start);
    int32_t fall = swarm_mul(life, 400 + swarm_mul(624, life));
    int32_t width = is_drop ? 6 + (self->along & 255) / 8 : 14;
    int32_t x = EYE_X + 10 * PX + swarm_mul(6 * PX, swarm_sin(angle_of(fall / 2))) +
                swarm_mul(width, 2 * self->across - SWARM_ONE);
    return (spot){x * side_of(self), 10 * PX + swarm_mul(128 * PX, fall),
                  swarm_min(8 * swarm_min(life, SWARM_ONE - life), BRIGHT)};
}

static spot burst(const mote *self) {
    /* Rays that shoot out with the shock, and stay standing round the head. */
    int32_t out = swarm_arch(SWARM_ONE - swarm_progress(self->age_ms, 260));
    int32_t ray = 490 + (self->along * 13 >> 10) * 47;
    int32_t radius = swarm_mul(100 * PX + swarm_mul(24 * PX, cycle(self, SWARM_RATE(500), self->across)), out);
    return moved(on_ellipse(ray, radius, radius * 7 / 8, BRIGHT * 3 / 4), 0, 12 * PX);
}

static spot blush(const mote *self) {
    return moved(in_ellipse(self, 21 * PX, 13 * PX, BRIGHT - self->across * 3 / 4), side_of(self) * 46 * PX, 34 * PX);
}

static spot hearts(const mote *self) {
    uint32_t which = self->index & 3U;
    int32_t life = cycle(self, SWARM_RATE(2600), (int32_t)which * 256);
    int32_t x = side_of(self) * (100 * PX + swarm_mul(7 * PX, swarm_sin(angle_of(life) + which)));
    return moved(heart(self, 12 + (life >> 7), swarm_life_fade(life)), x, 70 * PX - swarm_mul(140 * PX, life));
}

static spot kiss(const mote *self) {
    int32_t life = cycle(self, SWARM_RATE(1800), (int32_t)(self->index & 1U) * 512);
    return moved(heart(self, 8 + (life >> 6), swarm_life_fade(life)), 26 * PX + swarm_mul(90 * PX, life),
                 self->mouth_y - swarm_mul(50 * PX, swarm_mul(life, life)));
}

static spot tongue(const mote *self) {
    int32_t wag = swarm_mul(2 * PX, swarm_sin(self->age_ms * SWARM_RATE(700)));
    spot at = in_ellipse(self, 12 * PX, 19 * PX, BRIGHT);
    at.y = swarm_abs(at.y);
    at.light_q10 = swarm_abs(at.x) < PX && at.y < 12 * PX ? 0 : BRIGHT * 3 / 4;
    return moved(at, 5 * PX + at.y * wag / (8 * PX), self->mouth_y + 5 * PX);
}

static spot shades(const mote *self) {
    static const int8_t frame[][2] = {{0, -9},  {12, -12}, {32, -13}, {52, -13}, {72, -13}, {67, 4},
                                      {57, 17}, {38, 19},  {20, 14},  {12, 2},   {10, -10}};
    spot at = on_stroke(frame, SWARM_COUNT(frame) - 1, self->along, PX, BRIGHT);
    int32_t slide = SWARM_ONE - swarm_smooth(swarm_progress(self->age_ms, 600));
    return (spot){at.x * side_of(self), at.y + self->across / 64 - swarm_mul(50 * PX, slide), BRIGHT};
}

static spot snore(const mote *self) {
    static const int8_t letter[][2] = {{-5, -5}, {5, -5}, {-5, 5}, {5, 5}};
    int32_t life = cycle(self, SWARM_RATE(3600), (int32_t)(self->index % 3) * 341);
    spot at = on_stroke(letter, 3, self->along, 10 + (life >> 6), swarm_life_fade(life) / 2);
    return moved(at, 92 * PX + swarm_mul(24 * PX, life) + stray(self, 0) / 128,
                 -swarm_mul(84 * PX, life) + self->across / 64);
}

static spot sweat(const mote *self) {
    int32_t life = cycle(self, SWARM_RATE(2200), (int32_t)(self->index & 1U) * 400);
    spot at = in_ellipse(self, 4 * PX, 8 * PX, swarm_life_fade(life) / 2);
    at.x = at.x * (at.y + 10 * PX) / (12 * PX); /* a drop is pointed at the top */
    return moved(at, side_of(self) * 62 * PX, -52 * PX + swarm_mul(34 * PX, swarm_mul(life, life)));
}

static spot question(const mote *self) {
    static const int8_t hook[][2] = {{-9, -10}, {-6, -17}, {1, -19}, {8, -16}, {9, -9}, {4, -3}, {0, 2}, {0, 7}};
    spot at = self->along < 896 ? on_stroke(hook, SWARM_COUNT(hook) - 1, self->along * 8 / 7, PX, BRIGHT / 2)
                                : (spot){0, 15 * PX, BRIGHT / 2};
    int32_t bob = swarm_mul(3 * PX, swarm_sin(self->age_ms * SWARM_RATE(1500)));
    return moved(at, 108 * PX + stray(self, 0) / 40, -58 * PX + bob + stray(self, 8) / 40);
}

static spot orbit(const mote *self) {
    /* Three comets chase each other round the head. */
    int32_t tail = swarm_mul(self->along, self->along);
    int32_t turns = cycle(self, SWARM_RATE(2100), (int32_t)(self->index % 3) * 341 - tail / 5);
    int32_t width = swarm_mul(self->across - 512, 3 * PX + tail / 12);
    return moved(on_ellipse(turns, 106 * PX + width, 106 * PX + width, BRIGHT - tail * 3 / 4), 0, 18 * PX);
}

static spot halo(const mote *self) {
    /* Arcs that close in on each ear, and swell with what is heard. */
    int32_t life = cycle(self, SWARM_RATE(1500), (int32_t)(self->index / 2 % 3) * 341);
    int32_t radius = 46 * PX - swarm_mul(30 * PX, life);
    int32_t spread = swarm_mul(self->along - 512, 230 + self->heard_q10 / 6);
    spot at = on_ellipse(spread, radius, radius + swarm_mul(radius, self->heard_q10) / 2, swarm_life_fade(life));
    return (spot){(at.x + 80 * PX) * side_of(self), at.y + 14 * PX, at.light_q10};
}

static spot cross(const mote *self) {
    int32_t along = swarm_mul(self->along - 512, 40 * PX);
    return (spot){along * side_of(self) + swarm_mul(self->across - 512, 4 * PX), self->mouth_y + along * 3 / 4, BRIGHT};
}

static effect_shape *const shapes[] = {
    [SWARM_EFFECT_SPARKS] = sparks, [SWARM_EFFECT_TEARS] = tears,       [SWARM_EFFECT_BURST] = burst,
    [SWARM_EFFECT_BLUSH] = blush,   [SWARM_EFFECT_HEARTS] = hearts,     [SWARM_EFFECT_KISS] = kiss,
    [SWARM_EFFECT_TONGUE] = tongue, [SWARM_EFFECT_SHADES] = shades,     [SWARM_EFFECT_SNORE] = snore,
    [SWARM_EFFECT_SWEAT] = sweat,   [SWARM_EFFECT_QUESTION] = question, [SWARM_EFFECT_ORBIT] = orbit,
    [SWARM_EFFECT_HALO] = halo,     [SWARM_EFFECT_CROSS] = cross,
};

static void mark_motes(swarm_pen *pen, const swarm_plane *plane, const swarm_flourish *flourish, mote each,
                       uint32_t tint) {
    effect_shape *shape = shapes[flourish->effect];
    while (pen->room > 0) {
        uint32_t count = SWARM_BATCH;
        swarm_mark *mark = swarm_pen_take(pen, &count);
        for (swarm_mark *end = mark + count; mark != end; mark++, each.index++) {
            uint32_t point = swarm_even_point(each.index);
            each.along = (int32_t)(point >> 22);
            each.across = (int32_t)(point >> 6) & 1023;
            spot at = shape(&each);
            int32_t level = (at.light_q10 * flourish->strength_q10) >> 16;
            *mark = swarm_mark_on(&pen->mover->stage, plane, (swarm_vec){at.x, at.y}, swarm_max(level, 0), tint);
        }
    }
}

/* The head's plane at the depth of the eyes, scaled so that the nominal face fits the real one. */
static swarm_plane nominal_plane(const swarm_warp *warp) {
    swarm_plane plane = warp->head;
    int32_t scale = warp->size * SWARM_ONE / NOMINAL_SIZE;
    plane.origin = swarm_warp_plane(warp, warp->focus).origin;
    plane.x_axis_q8 = (swarm_vec){swarm_mul(plane.x_axis_q8.x, scale), swarm_mul(plane.x_axis_q8.y, scale)};
    plane.y_axis_q8 = (swarm_vec){swarm_mul(plane.y_axis_q8.x, scale), swarm_mul(plane.y_axis_q8.y, scale)};
    return plane;
}

void swarm_move_flourish(swarm_mover *mover, int slot, uint32_t count) {
    const swarm_flourish *flourish = &mover->scene.flourishes[slot];
    const swarm_warp *warp = &mover->warp;
    swarm_pen pen;
    bool shows = flourish->strength_q10 > 0 && flourish->effect != SWARM_EFFECT_NONE &&
                 (size_t)flourish->effect < SWARM_COUNT(shapes);
    if (swarm_pen_begin(&pen, mover, count, warp->focus) && shows) {
        int32_t mouth_y =
            mover->face.rig != NULL ? (warp->jaw.centre.y - warp->focus.y) * NOMINAL_SIZE / warp->size : 0;
        mote shared = {.age_ms = flourish->age_ms,
                       .mouth_y = swarm_clamp(mouth_y, 0, 160 * PX),
                       .heard_q10 = mover->scene.heard_q10};
        swarm_plane plane = nominal_plane(warp);
        mark_motes(&pen, &plane, flourish, shared, (uint32_t)(SWARM_FIRST_FLOURISH_TINT + slot));
    }
    swarm_pen_end(&pen);
}
