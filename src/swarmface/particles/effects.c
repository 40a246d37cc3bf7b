#include "effects.h"

enum { PX = SWARM_PX, BRIGHT = SWARM_ONE, THIRD = SWARM_ONE / 3 };

/* From 0 to 1, again and again; `start_q10` staggers it. */
static int32_t cycle(const swarm_effect_particle *self, uint32_t rate, int32_t start_q10) {
    return (int32_t)((self->age_ms * rate + ((uint32_t)start_q10 << 22)) >> 22);
}

static int32_t sine(int32_t turns_q10, int32_t size) {
    return swarm_mul(size, swarm_sin((uint32_t)turns_q10 << 22));
}

static void go_round(swarm_effect_particle *self, int32_t turns_q10, int32_t radius_x, int32_t radius_y) {
    self->at = (swarm_vec){sine(turns_q10 + SWARM_ONE / 4, radius_x), sine(turns_q10, radius_y)};
}

/* Moves the spot, then gives every second particle to the left side. */
static void mirror_from(swarm_effect_particle *self, int32_t x, int32_t y) {
    self->at = (swarm_vec){(self->index & 1U) != 0 ? self->at.x + x : -self->at.x - x, self->at.y + y};
}

static int32_t sparks(swarm_effect_particle *self) {
    /* Trains of four make a streak with a bright head. They leave from round the top of the head, and rise. */
    uint32_t random = swarm_hash(self->index / 4 + 1);
    int32_t tail = (int32_t)(self->index & 3U);
    int32_t life = cycle(self, SWARM_RATE(1100) + (random & 0x1FFFFFU), (int32_t)(random >> 22) - 18 * tail);
    go_round(self, 448 + ((int32_t)(random >> 8 & 1023U) * 5 >> 3), 74 * PX + swarm_mul(50 * PX, life),
             58 * PX + (life >> 2));
    self->at.y -= swarm_mul(34 * PX, swarm_mul(life, life));
    return swarm_mul(swarm_arch(life), BRIGHT - 190 * tail);
}

static int32_t tears(swarm_effect_particle *self) {
    /* A thin stream down each cheek, with drops that ride it, gather speed and fall off the jaw. */
    bool is_drop = (self->index & 6U) != 0;
    int32_t in_drop = self->along & 255;
    int32_t life =
        cycle(self, SWARM_RATE(1900),
              is_drop ? self->along - in_drop + (in_drop >> 4) + (int32_t)(self->index & 1U) * 140 : self->along);
    int32_t fall = swarm_mul(life, 400 + swarm_mul(624, life));
    self->at = (swarm_vec){sine(fall >> 1, 6 * PX) + swarm_mul(is_drop ? 16 + (in_drop >> 2) : 28, self->across - 512),
                           2 * fall};
    mirror_from(self, 50 * PX, 10 * PX);
    return swarm_min(8 * swarm_min(life, SWARM_ONE - life), BRIGHT * 3 / 4);
}

static int32_t burst(swarm_effect_particle *self) {
    /* Rays that shoot out with the shock, and stay standing round the head. */
    int32_t out = swarm_arch(SWARM_ONE - swarm_progress(self->age_ms, 260));
    int32_t radius = swarm_mul(100 * PX + swarm_mul(24 * PX, cycle(self, SWARM_RATE(500), self->across)), out);
    go_round(self, 490 + (self->along * 13 >> 10) * 47, radius, radius - (radius >> 3));
    self->at.y += 12 * PX;
    return BRIGHT * 3 / 4;
}

static int32_t blush(swarm_effect_particle *self) {
    int32_t ring = swarm_arch(SWARM_ONE - self->across); /* near enough to a square root: an evenly filled disc */
    go_round(self, self->along, swarm_mul(21 * PX, ring), swarm_mul(13 * PX, ring));
    mirror_from(self, 46 * PX, 34 * PX);
    return BRIGHT - (self->across * 3 >> 2);
}

static int32_t orbit(swarm_effect_particle *self) {
    /* Three comets chase each other round the head. */
    int32_t tail = swarm_mul(self->along, self->along);
    int32_t radius = 106 * PX + swarm_mul(self->across - 512, 3 * PX + (tail >> 3));
    go_round(self, cycle(self, SWARM_RATE(2100), (int32_t)(self->index % 3) * THIRD - swarm_mul(tail, 200)), radius,
             radius);
    self->at.y += 18 * PX;
    return BRIGHT - (tail >> 1);
}

static int32_t halo(swarm_effect_particle *self) {
    /* Arcs that close in on each ear, and swell with what is heard. */
    int32_t life = cycle(self, SWARM_RATE(1500), (int32_t)(self->index % 3) * THIRD);
    int32_t radius = 46 * PX - swarm_mul(30 * PX, life);
    go_round(self, swarm_mul(self->along - 512, 230 + (self->heard_q10 >> 3)), radius,
             radius + (radius * self->heard_q10 >> 11));
    mirror_from(self, 80 * PX, 14 * PX);
    return swarm_min(4 * swarm_min(life, SWARM_ONE - life), BRIGHT);
}

/* ---- Signs: a line through points, which may drift, grow and fade ---- */

static const int8_t points[][2] = {
#define HEART 0, 5
    {0, -4},    {3, -8},   {7, -8},   {10, -5},  {9, 0},    {0, 9},
#define TONGUE 6, 4
    {1, -9},    {11, -9},  {11, 2},   {7, 9},    {1, 10},
#define DROP 11, 3
    {0, -9},    {4, 2},    {3, 6},    {0, 7},
#define LENS 15, 10
    {0, -9},    {12, -12}, {32, -13}, {52, -13}, {72, -13}, {67, 4}, {57, 17}, {38, 19}, {20, 14}, {12, 2}, {10, -10},
#define ZED 26, 3
    {-5, -5},   {5, -5},   {-5, 5},   {5, 5},
#define HOOK 30, 6
    {-9, -10},  {-6, -17}, {1, -19},  {8, -16},  {9, -9},   {1, 0},  {0, 7},
#define BAR 37, 1
    {-20, -15}, {20, 15},
};

enum {
    HALF = 1,       /* the points are its right half */
    FILLED = 2,     /* from its origin out */
    BOTH_SIDES = 4, /* of the face */
    FROM_MOUTH = 8,
    DOTTED = 16 /* a dot below it, as a question mark has */
};

typedef struct {
    uint8_t first_point, segments, flags;
    uint8_t copies;       /* staggered through the period */
    uint8_t period_100ms; /* 0 to stand still */
    uint8_t scale_q4, growth_q4;
    uint8_t light_q8;
    int8_t x_px, y_px, drift_x_px, drift_y_px;
} sign;

enum { FIRST_SIGN = SWARM_EFFECT_HEARTS };

/* In the order of swarm_effect. */
static const sign signs[] = {
    {HEART, HALF | FILLED | BOTH_SIDES, 2, 26, 12, 8, 255, 96, 60, 12, -127}, /* hearts */
    {HEART, HALF | FILLED | FROM_MOUTH, 2, 18, 8, 16, 255, 26, 0, 90, -44},   /* kiss */
    {TONGUE, HALF | FILLED | FROM_MOUTH, 1, 0, 16, 0, 150, 5, 15, 0, 0},      /* tongue */
    {LENS, BOTH_SIDES, 1, 0, 16, 0, 255, 0, 0, 0, 0},                         /* shades */
    {ZED, 0, 3, 36, 10, 16, 128, 92, 0, 24, -84},                             /* snore */
    {DROP, HALF | FILLED, 1, 22, 18, 0, 128, 60, -50, 4, 34},                 /* sweat */
    {HOOK, DOTTED, 1, 0, 16, 0, 128, 108, -58, 0, 0},                         /* question */
    {BAR, BOTH_SIDES | FROM_MOUTH, 1, 0, 16, 0, 255, 0, 0, 0, 0},             /* cross */
};
_Static_assert(FIRST_SIGN + SWARM_COUNT(signs) == SWARM_EFFECT_CROSS + 1, "a sign for each effect");

static int32_t on_sign(swarm_effect_particle *self) {
    const sign *shape = &signs[self->effect - FIRST_SIGN];
    int32_t along = self->along * shape->segments;
    const int8_t *from = points[shape->first_point + (along >> 10)];
    const int8_t *to = points[shape->first_point + (along >> 10) + 1];
    int32_t life = 0;
    int32_t light = 4 * shape->light_q8;
    if (shape->period_100ms != 0) {
        int32_t start = (int32_t)(self->index / 4 % shape->copies) * SWARM_ONE / shape->copies;
        life = cycle(self, SWARM_RATE(100) / shape->period_100ms,
                     start + ((shape->flags & BOTH_SIDES) != 0 ? 256 * (int32_t)(self->index & 1U) : 0));
        light = swarm_mul(light, swarm_min(4 * swarm_min(life, SWARM_ONE - life), SWARM_ONE));
    }
    int32_t scale_q8 = 16 * shape->scale_q4 + swarm_mul(16 * shape->growth_q4, life);
    if ((shape->flags & FILLED) != 0)
        scale_q8 = swarm_mul(scale_q8, swarm_arch(self->across));
    int32_t spot[2];
    for (int axis = 0; axis < 2; axis++) {
        bool is_dot = (shape->flags & DOTTED) != 0 && self->index % 8 == 0;
        int32_t on_line = is_dot ? axis * 15 * PX : swarm_mix(from[axis] * PX, to[axis] * PX, along & 1023);
        spot[axis] = ((on_line * scale_q8) >> 8) + (int32_t)(swarm_hash(self->index + 1) >> (8 * axis) & 31U) - 16;
    }
    self->at.x = ((shape->flags & HALF) != 0 && (self->index & 2U) != 0 ? -spot[0] : spot[0]) + shape->x_px * PX +
                 swarm_mul(shape->drift_x_px * PX, life);
    self->at.y = spot[1] + shape->y_px * PX + swarm_mul(shape->drift_y_px * PX, life) +
                 ((shape->flags & FROM_MOUTH) != 0 ? self->mouth_y : 0);
    if ((shape->flags & BOTH_SIDES) != 0)
        mirror_from(self, 0, 0);
    return light;
}

swarm_effect_shape *swarm_shape_of(swarm_effect effect) {
    static swarm_effect_shape *const flowing[] = {
        [SWARM_EFFECT_SPARKS] = sparks, [SWARM_EFFECT_TEARS] = tears, [SWARM_EFFECT_BURST] = burst,
        [SWARM_EFFECT_BLUSH] = blush,   [SWARM_EFFECT_ORBIT] = orbit, [SWARM_EFFECT_HALO] = halo,
    };
    if ((size_t)effect < SWARM_COUNT(flowing))
        return flowing[effect];
    return (size_t)effect - FIRST_SIGN < SWARM_COUNT(signs) ? on_sign : NULL;
}
