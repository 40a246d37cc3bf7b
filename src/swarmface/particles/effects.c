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
    self->anchor = (swarm_vec){sine(turns_q10 + SWARM_ONE / 4, radius_x), sine(turns_q10, radius_y)};
}

/* Moves the spot, then gives every second particle to the left side. */
static void mirror_from(swarm_effect_particle *self, int32_t x, int32_t y) {
    self->offset.x = (self->index & 1U) != 0 ? self->offset.x : -self->offset.x;
    self->anchor = (swarm_vec){(self->index & 1U) != 0 ? self->anchor.x + x : -self->anchor.x - x, self->anchor.y + y};
}

SWARM_APART int32_t fade_in_and_out(int32_t life) {
    return swarm_min(4 * swarm_min(life, SWARM_ONE - life), BRIGHT);
}

static int32_t sparks(swarm_effect_particle *self) {
    /* Trains of four make a streak with a bright head. They leave from round the top of the head, and rise. */
    uint32_t random = swarm_hash(self->index / 4 + 1);
    int32_t tail = (int32_t)(self->index & 3U);
    int32_t life = cycle(self, SWARM_RATE(1100) + (random & 0x1FFFFFU), (int32_t)(random >> 22) - 18 * tail);
    go_round(self, 448 + ((int32_t)(random >> 8 & 1023U) * 5 >> 3), 74 * PX + swarm_mul(50 * PX, life),
             58 * PX + (life >> 2));
    self->anchor.y -= swarm_mul(34 * PX, swarm_mul(life, life));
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
    self->anchor = (swarm_vec){
        sine(fall >> 1, 6 * PX) + swarm_mul(is_drop ? 16 + (in_drop >> 2) : 28, self->across - 512), 2 * fall};
    mirror_from(self, 50 * PX, 10 * PX);
    return swarm_min(8 * swarm_min(life, SWARM_ONE - life), BRIGHT * 3 / 4);
}

static int32_t burst(swarm_effect_particle *self) {
    /* Rays that shoot out with the shock, and stay standing round the head. */
    int32_t out = swarm_arch(SWARM_ONE - swarm_progress(self->age_ms, 260));
    int32_t radius = swarm_mul(100 * PX + swarm_mul(24 * PX, cycle(self, SWARM_RATE(500), self->across)), out);
    go_round(self, 490 + (self->along * 13 >> 10) * 47, radius, radius - (radius >> 3));
    self->anchor.y += 12 * PX;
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
    self->anchor.y += 18 * PX;
    return BRIGHT - (tail >> 1);
}

static int32_t halo(swarm_effect_particle *self) {
    /* Arcs that close in on each ear, and swell with what is heard. */
    int32_t life = cycle(self, SWARM_RATE(1500), (int32_t)(self->index % 3) * THIRD);
    int32_t radius = 46 * PX - swarm_mul(30 * PX, life);
    go_round(self, swarm_mul(self->along - 512, 230 + (self->heard_q10 >> 3)), radius,
             radius + (radius * self->heard_q10 >> 11));
    mirror_from(self, 80 * PX, 14 * PX);
    return fade_in_and_out(life);
}

static int32_t snow(swarm_effect_particle *self) {
    /* Flakes of six particles drift down past the face. */
    uint32_t flake = swarm_even_point(self->index / 6 + 1);
    int32_t life = cycle(self, SWARM_RATE(4200) + (flake >> 6 & 0x3FFFFU), (int32_t)(flake & 1023U));
    go_round(self, (int32_t)(self->index % 6) * SWARM_ONE / 6 + life, 26, 26);
    self->offset = self->anchor;
    self->anchor =
        (swarm_vec){((int32_t)(flake >> 20) - 2048) + sine(3 * life, 6 * PX), swarm_mul(220 * PX, life) - 100 * PX};
    return fade_in_and_out(life);
}

static int32_t steam(swarm_effect_particle *self) {
    /* Two wisps waver up from each side of the head. */
    int32_t life = cycle(self, SWARM_RATE(1700), self->along);
    int32_t outer = (int32_t)(self->index >> 1 & 1U);
    self->anchor =
        (swarm_vec){sine(2 * life - cycle(self, SWARM_RATE(1100), 300 * outer), 5 * PX) + (self->across >> 5),
                    -swarm_mul(56 * PX, life)};
    mirror_from(self, (84 + 20 * outer) * PX, (14 * outer - 34) * PX);
    return fade_in_and_out(life) * 3 / 4;
}

/* ---- Figures ---- */

enum {
    HALF = 1,       /* the points are its right half */
    FILLED = 2,     /* from its origin out */
    BOTH_SIDES = 4, /* of the face */
    FROM_MOUTH = 8,
    DOTTED = 16,    /* a dot below it, as a question mark has */
    CIRCLING = 32,  /* its drift is the radii of an orbit */
    TWINKLING = 64, /* each copy swells and shrinks at a spot of its own on that orbit */
    UPRIGHT = 128   /* the copy on the left is not mirrored */
};

static swarm_vec on_line(const swarm_effect_particle *self, int32_t scale_q8) {
    const swarm_figure *figure = &self->effect->figure;
    int32_t along = self->along * figure->segments;
    const int8_t *from = self->effect->points[along >> 10];
    const int8_t *to = self->effect->points[(along >> 10) + 1];
    swarm_vec at = {swarm_mix(from[0] * PX, to[0] * PX, along & 1023),
                    swarm_mix(from[1] * PX, to[1] * PX, along & 1023)};
    if ((figure->flags & DOTTED) != 0 && self->index % 8 == 0)
        at = (swarm_vec){0, 15 * PX};
    if ((figure->flags & FILLED) != 0)
        scale_q8 = swarm_mul(scale_q8, swarm_arch(self->across));
    bool is_mirrored = (figure->flags & HALF) != 0 ? (self->index & 2U) != 0
                                                   : (figure->flags & UPRIGHT) != 0 && (self->index & 1U) == 0;
    return swarm_add((swarm_vec){((is_mirrored ? -at.x : at.x) * scale_q8) >> 8, (at.y * scale_q8) >> 8},
                     swarm_spread(swarm_hash(self->index + 1), 2 * PX, 2 * PX));
}

static int32_t on_figure(swarm_effect_particle *self) {
    const swarm_figure *figure = &self->effect->figure;
    int32_t copy_q10 = (int32_t)(self->index / 4 % figure->copies) * SWARM_ONE / figure->copies;
    int32_t life = 0;
    int32_t light = 4 * figure->light_q8;
    if (figure->period_100ms != 0) {
        life = cycle(self, SWARM_RATE(100) / figure->period_100ms,
                     copy_q10 + ((figure->flags & BOTH_SIDES) != 0 ? 256 * (int32_t)(self->index & 1U) : 0));
        light = (figure->flags & CIRCLING) != 0 ? light : swarm_mul(light, fade_in_and_out(life));
    }
    int32_t grown = (figure->flags & TWINKLING) != 0 ? swarm_arch(2 * life - SWARM_ONE) : life;
    self->offset = on_line(self, 16 * figure->scale_q4 + swarm_mul(16 * figure->growth_q4, grown));
    if ((figure->flags & (CIRCLING | TWINKLING)) != 0)
        go_round(self, (figure->flags & CIRCLING) != 0 ? life : copy_q10 / 3 - 160, figure->drift_x_px * PX,
                 figure->drift_y_px * PX);
    else
        self->anchor = (swarm_vec){swarm_mul(figure->drift_x_px * PX, life), swarm_mul(figure->drift_y_px * PX, life)};
    self->anchor.x += figure->x_px * PX;
    self->anchor.y += figure->y_px * PX + ((figure->flags & FROM_MOUTH) != 0 ? self->mouth_y : 0);
    if ((figure->flags & BOTH_SIDES) != 0)
        mirror_from(self, 0, 0);
    return light;
}

// clang-format off
static const int8_t heart[][2] = {{0, -4}, {3, -8}, {7, -8}, {10, -5}, {9, 0}, {0, 9}};
static const int8_t tongue[][2] = {{1, -4}, {6, -6}, {11, -4}, {9, 4}, {5, 8}, {0, 9}};
static const int8_t drop[][2] = {{0, -9}, {4, 2}, {3, 6}, {0, 7}};
static const int8_t lens[][2] = {{0, -9}, {12, -12}, {32, -13}, {52, -13}, {72, -13}, {67, 4}, {57, 17}, {38, 19},
                                 {20, 14}, {12, 2}, {10, -10}};
static const int8_t zed[][2] = {{-5, -5}, {5, -5}, {-5, 5}, {5, 5}};
static const int8_t hook[][2] = {{-9, -10}, {-6, -17}, {1, -19}, {8, -16}, {9, -9}, {1, 0}, {0, 7}};
static const int8_t bar[][2] = {{-20, -15}, {20, 15}};
static const int8_t twinkle[][2] = {{0, -11}, {2, -2}, {9, 0}, {2, 2}, {0, 11}};
static const int8_t star[][2] = {{0, -9}, {2, -3}, {9, -3}, {4, 2}, {6, 8}, {0, 4}};
static const int8_t note[][2] = {{0, 5}, {-5, 4}, {-6, 7}, {-2, 8}, {1, 5}, {1, -2}, {1, -10}, {7, -5}};

#define FIGURE(line, ...) .shape = on_figure, .points = (line), .figure = {.segments = SWARM_COUNT(line) - 1, __VA_ARGS__}
#define COLOUR(rgb) .colour = {(rgb) >> 16, (rgb) >> 8 & 255, (rgb) & 255}

static const swarm_effect_row effects[] = {
    [SWARM_EFFECT_SPARKS] = {COLOUR(0xFFB030), .shape = sparks},
    [SWARM_EFFECT_TEARS] = {COLOUR(0x30B0FF), .shape = tears, .is_on_face = true},
    [SWARM_EFFECT_BURST] = {COLOUR(0xFFF0B0), .shape = burst},
    [SWARM_EFFECT_BLUSH] = {COLOUR(0xFF2858), .shape = blush, .is_on_face = true, .is_inked = true},
    [SWARM_EFFECT_ORBIT] = {COLOUR(0xE090FF), .shape = orbit},
    [SWARM_EFFECT_HALO] = {COLOUR(0x50E8FF), .shape = halo},
    [SWARM_EFFECT_HEARTS] = {COLOUR(0xFF2058),
        FIGURE(heart, .flags = HALF | FILLED | BOTH_SIDES, .copies = 2, .period_100ms = 26, .scale_q4 = 12,
               .growth_q4 = 8, .light_q8 = 255, .x_px = 96, .y_px = 60, .drift_x_px = 12, .drift_y_px = -127)},
    [SWARM_EFFECT_KISS] = {COLOUR(0xFF2058), .is_on_face = true,
        FIGURE(heart, .flags = HALF | FILLED | FROM_MOUTH, .copies = 2, .period_100ms = 18, .scale_q4 = 8,
               .growth_q4 = 16, .light_q8 = 255, .x_px = 26, .drift_x_px = 90, .drift_y_px = -44)},
    [SWARM_EFFECT_TONGUE] = {COLOUR(0xFF4058), .is_on_face = true, .is_inked = true,
        FIGURE(tongue, .flags = HALF | FILLED | FROM_MOUTH, .copies = 1, .scale_q4 = 16, .light_q8 = 36,
               .y_px = 10)},
    [SWARM_EFFECT_SHADES] = {COLOUR(0xFF50D0), .is_on_face = true, .is_inked = true,
        FIGURE(lens, .flags = BOTH_SIDES, .copies = 1, .scale_q4 = 16, .light_q8 = 255)},
    [SWARM_EFFECT_SNORE] = {COLOUR(0xB0C8FF),
        FIGURE(zed, .copies = 3, .period_100ms = 36, .scale_q4 = 10, .growth_q4 = 16, .light_q8 = 128, .x_px = 92,
               .drift_x_px = 24, .drift_y_px = -84)},
    [SWARM_EFFECT_SWEAT] = {COLOUR(0x60D8FF), .is_on_face = true,
        FIGURE(drop, .flags = HALF | FILLED, .copies = 1, .period_100ms = 22, .scale_q4 = 18, .light_q8 = 128,
               .x_px = 60, .y_px = -50, .drift_x_px = 4, .drift_y_px = 34)},
    [SWARM_EFFECT_QUESTION] = {COLOUR(0x70E0FF),
        FIGURE(hook, .flags = DOTTED, .copies = 1, .scale_q4 = 16, .light_q8 = 128, .x_px = 108, .y_px = -58)},
    [SWARM_EFFECT_CROSS] = {COLOUR(0xFF3030),
        FIGURE(bar, .flags = BOTH_SIDES | FROM_MOUTH, .copies = 1, .scale_q4 = 16, .light_q8 = 255)},
    [SWARM_EFFECT_GLITTER] = {COLOUR(0xFFE860),
        FIGURE(twinkle, .flags = HALF | FILLED | BOTH_SIDES | TWINKLING, .copies = 3, .period_100ms = 11, .scale_q4 = 3,
               .growth_q4 = 15, .light_q8 = 255, .drift_x_px = 116, .drift_y_px = 84)},
    [SWARM_EFFECT_SNOW] = {COLOUR(0xD8F0FF), .shape = snow},
    [SWARM_EFFECT_STEAM] = {COLOUR(0xFFD8C8), .shape = steam},
    [SWARM_EFFECT_STARS] = {COLOUR(0xFFE040),
        FIGURE(star, .flags = HALF | FILLED | CIRCLING, .copies = 3, .period_100ms = 19, .scale_q4 = 17,
               .light_q8 = 255, .y_px = -72, .drift_x_px = 92, .drift_y_px = 14)},
    [SWARM_EFFECT_NOTES] = {COLOUR(0x80FFD0),
        FIGURE(note, .flags = BOTH_SIDES | UPRIGHT, .copies = 2, .period_100ms = 24, .scale_q4 = 16, .growth_q4 = 6,
               .light_q8 = 190, .x_px = 100, .y_px = 30, .drift_x_px = 14, .drift_y_px = -100)},
};
// clang-format on

const swarm_effect_row *swarm_effect_row_of(swarm_effect effect) {
    return effect != SWARM_EFFECT_NONE && (size_t)effect < SWARM_COUNT(effects) ? &effects[effect] : NULL;
}
