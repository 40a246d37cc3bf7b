#include "classic.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

typedef struct {
    float x, y;
} vec;
typedef struct {
    vec home, at, shown, speed, pull;
    uint16_t colour;
    uint8_t life;
} particle;
typedef struct {
    vec at;
    float strength;
} attractor;
typedef struct {
    vec at;
    float near, far;
    vec scale, shift;
} warper;

static const struct {
    int8_t dx, dy;
    vec unit;
} compass[8] = {
    {1, 0, {1, 0}},   {1, 1, {.7f, .7f}},     {0, 1, {0, 1}},   {-1, 1, {-.7f, .7f}},
    {-1, 0, {-1, 0}}, {-1, -1, {-.7f, -.7f}}, {0, -1, {0, -1}}, {1, -1, {.7f, -.7f}},
};

/* Not const: an animation changes them every frame, so the compiler must not fold them. */
attractor classic_attractors[4] = {
    {{160, 120}, 8},
    {{50, 60}, -12},
    {{270, 70}, -12},
    {{170, 215}, -12},
};
warper classic_warpers[4] = {
    {{146, 177}, 12, 34, {1, 1.4f}, {0, 1}},
    {{174, 177}, 12, 34, {1, 1.4f}, {0, 1}},
    {{118, 101}, 14, 28, {1, .6f}, {0, 0}},
    {{202, 101}, 14, 28, {1, .6f}, {0, 0}},
};

static particle swarm[CLASSIC_COUNT];
static uint8_t flow[CLASSIC_W * CLASSIC_H];
static const uint8_t *density_map;
static const uint16_t *colour_map;
static uint32_t dice = 1;

static int roll(uint32_t sides) {
    dice ^= dice << 13;
    dice ^= dice >> 17;
    dice ^= dice << 5;
    return (int)(((dice >> 16) * sides) >> 16);
}

static void spawn(particle *p) {
    int x, y;
    do {
        x = roll(CLASSIC_W);
        y = roll(CLASSIC_H);
    } while (density_map[y * CLASSIC_W + x] <= roll(255));
    p->home = p->at = (vec){(float)x, (float)y};
    p->pull = (vec){0, 0};
    p->colour = colour_map[y * CLASSIC_W + x];
    p->life = (uint8_t)(15 + roll(30));
}

void classic_init(const uint8_t *density, const uint16_t *rgb565) {
    density_map = density;
    colour_map = rgb565;
    for (int y = 1; y < CLASSIC_H - 1; y++) {
        for (int x = 1; x < CLASSIC_W - 1; x++) {
            int densest = -1;
            for (uint8_t way = 0; way < 8; way++) {
                int d = density[(y + compass[way].dy) * CLASSIC_W + x + compass[way].dx];
                if (d > densest) {
                    densest = d;
                    flow[y * CLASSIC_W + x] = way;
                }
            }
        }
    }
    for (int i = 0; i < CLASSIC_COUNT; i++)
        spawn(&swarm[i]);
}

static void steer(particle *p, classic_state state) {
    if (state == CLASSIC_HOLD) {
        unsigned x = (unsigned)(int)p->at.x, y = (unsigned)(int)p->at.y;
        if (x < CLASSIC_W && y < CLASSIC_H)
            p->speed = compass[flow[y * CLASSIC_W + x]].unit;
        p->pull = (vec){0, 0};
    } else if (state == CLASSIC_FORM) {
        vec to = {p->home.x - p->at.x, p->home.y - p->at.y};
        float k = .5f / sqrtf(to.x * to.x + to.y * to.y + 1e-6f);
        p->pull = (vec){to.x * k, to.y * k};
        p->speed = (vec){p->speed.x * .93f, p->speed.y * .93f};
    } else {
        p->pull = (vec){0, 0};
        for (int f = 0; f < 4; f++) {
            const attractor *a = &classic_attractors[f];
            vec from = {p->at.x - a->at.x, p->at.y - a->at.y};
            float k = a->strength / (from.x * from.x + from.y * from.y + 1);
            p->pull = (vec){p->pull.x + from.x * k, p->pull.y + from.y * k};
        }
    }
}

static void warp(vec *v, const warper *w) {
    vec d = {v->x - w->at.x, v->y - w->at.y};
    float distance = sqrtf(d.x * d.x + d.y * d.y);
    if (distance >= w->far)
        return;
    float out = distance > w->near ? (distance - w->near) / (w->far - w->near) : 0;
    float weight = 1 - out * out;
    v->x += weight * (d.x * (w->scale.x - 1) + w->shift.x);
    v->y += weight * (d.y * (w->scale.y - 1) + w->shift.y);
}

void classic_update(classic_state state) {
    for (particle *p = swarm; p < swarm + CLASSIC_COUNT; p++) {
        steer(p, state);
        p->speed = (vec){p->speed.x + p->pull.x, p->speed.y + p->pull.y};
        p->at = (vec){p->at.x + p->speed.x, p->at.y + p->speed.y};
        if (state == CLASSIC_HOLD && --p->life == 0)
            spawn(p);
        p->shown = p->at;
        for (int w = 0; state == CLASSIC_HOLD && w < 4; w++)
            warp(&p->shown, &classic_warpers[w]);
    }
}

static void plot(uint16_t *band, int x, int y, uint16_t colour) {
    if ((unsigned)x < CLASSIC_W && (unsigned)y < CLASSIC_BAND_ROWS)
        band[y * CLASSIC_W + x] = colour;
}

void classic_draw_band(int top, uint16_t *band) {
    memset(band, 0, (size_t)CLASSIC_W * CLASSIC_BAND_ROWS * sizeof *band);
    for (const particle *p = swarm; p < swarm + CLASSIC_COUNT; p++) {
        int y = (int)p->shown.y - top;
        if (y < -1 || y > CLASSIC_BAND_ROWS)
            continue;
        int x = (int)p->shown.x;
        plot(band, x, y - 1, p->colour);
        plot(band, x - 1, y, p->colour);
        plot(band, x, y, p->colour);
        plot(band, x + 1, y, p->colour);
        plot(band, x, y + 1, p->colour);
    }
}
