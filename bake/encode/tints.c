/* The colour map, reduced to a few tints by k-means on hue and saturation, and with true colours on brightness too. */
#include "../region.h"
#include "encode.h"

enum {
    ROUNDS = 8,
    DISTINCT = 46 * 46, /* squared distance below which a second tint is not worth drawing */
    FAINTEST = 24       /* darker colours have no reliable hue */
};

typedef struct {
    int rgb[3];
    int shyness; /* a centre seems this many times farther from every colour */
} tint;

static tint tint_of(const bake_maps *maps, int pixel) {
    const uint8_t *rgb = maps->colour[pixel];
    int top = maps->true_colours ? 255 : swarm_max(rgb[0], swarm_max(rgb[1], rgb[2]));
    if (top == 0)
        return (tint){.rgb = {255, 255, 255}};
    return (tint){.rgb = {rgb[0] * 255 / top, rgb[1] * 255 / top, rgb[2] * 255 / top}};
}

static int weight_of(const bake_maps *maps, const encode_plane *target, int pixel) {
    const uint8_t *rgb = maps->colour[pixel];
    return rgb[0] + rgb[1] + rgb[2] < FAINTEST || target->values[pixel] <= 0 ? 0 : maps->density[pixel];
}

static int squared_distance(tint a, tint b) {
    int sum = 0;
    for (int c = 0; c < 3; c++)
        sum += (a.rgb[c] - b.rgb[c]) * (a.rgb[c] - b.rgb[c]);
    return sum * (1 + a.shyness);
}

static int nearest(const tint *centres, int count, tint wanted, int *distance) {
    int best = 0;
    for (int i = 0; i < count; i++) {
        int sum = squared_distance(centres[i], wanted);
        if (i == 0 || sum < *distance) {
            *distance = sum;
            best = i;
        }
    }
    return best;
}

/* Moves each centre from `fixed` on to the mean of its pixels. With none fixed, it leaves the heaviest first. */
static void settle(const bake_maps *maps, const encode_plane *target, tint *centres, int fixed, int count) {
    int64_t sums[SWARM_FACE_TINTS][4] = {{0}};
    for (int pixel = 0; pixel < BAKE_PIXELS; pixel++) {
        int64_t weight = weight_of(maps, target, pixel);
        if (weight == 0)
            continue;
        int distance = 0;
        tint here = tint_of(maps, pixel);
        int64_t *sum = sums[nearest(centres, count, here, &distance)];
        for (int c = 0; c < 3; c++)
            sum[c] += weight * here.rgb[c];
        sum[3] += weight;
    }
    int heaviest = 0;
    for (int i = fixed; i < count; i++) {
        for (int c = 0; c < 3 && sums[i][3] > 0; c++)
            centres[i].rgb[c] = (int)(sums[i][c] / sums[i][3]);
        heaviest = fixed == 0 && sums[i][3] > sums[heaviest][3] ? i : heaviest;
    }
    tint first = centres[heaviest];
    centres[heaviest] = centres[0];
    centres[0] = first;
}

/* The bright pixel that the centres serve worst, or -1 if they serve all well. */
static int worst_served(const bake_maps *maps, const encode_plane *target, const tint *centres, int count) {
    int worst = -1;
    int worst_cost = 0;
    for (int pixel = 0; pixel < BAKE_PIXELS; pixel++) {
        int distance = 0;
        nearest(centres, count, tint_of(maps, pixel), &distance);
        int cost = distance * weight_of(maps, target, pixel);
        if (distance > DISTINCT && cost > worst_cost) {
            worst_cost = cost;
            worst = pixel;
        }
    }
    return worst;
}

/* A colour about midway between two centres takes either by chance, so that a blush has no hard border. */
static int dithered(const tint *centres, int count, tint wanted, int pixel) {
    int least = 0;
    int best = nearest(centres, count, wanted, &least);
    int roll = (int)(swarm_hash((uint32_t)pixel) & 255U);
    for (int i = 0; i < count; i++) {
        /* The left side grows from 0 at the midpoint to the whole squared gap at the nearest centre. */
        if (256 * (squared_distance(centres[i], wanted) - least) <
            (roll - 128) * squared_distance(centres[i], centres[best]))
            return i;
    }
    return best;
}

static tint tint_between(const bake_maps *maps, swarm_landmark one, swarm_landmark other) {
    return tint_of(maps, bake_pixel_at(bake_between(maps->rig.points[one], maps->rig.points[other], 0.5F)));
}

/* The lips are too small to earn a tint, so they are given one that nothing else may use. */
static void tint_lips(const bake_maps *maps, tint *centres, int lips, encode_tints *tints) {
    const bake_point *points = maps->rig.points;
    centres[lips] = tint_between(maps, SWARM_MOUTH_CENTRE, SWARM_LIP_LOWER);
    float reach = 0.6F * bake_distance(points[SWARM_MOUTH_CORNER_LEFT], points[SWARM_MOUTH_CORNER_RIGHT]);
    for (int pixel = 0; pixel < BAKE_PIXELS; pixel++) {
        tint here = tint_of(maps, pixel);
        if (bake_distance(bake_pixel_centre(pixel), points[SWARM_MOUTH_CENTRE]) < reach &&
            squared_distance(here, centres[lips]) < squared_distance(here, centres[tints->of_pixel[pixel]]))
            tints->of_pixel[pixel] = (uint8_t)lips;
    }
}

void encode_find_some_tints(const bake_maps *maps, const encode_plane *target, int most, encode_tints *tints) {
    tint centres[SWARM_FACE_TINTS] = {{.rgb = {255, 255, 255}}};
    /* In a whole head the hair may outweigh the skin, but the first tint must be the skin's, for the lids. */
    const int fixed = maps->true_colours && maps->rigged;
    if (fixed) {
        centres[0] = tint_between(maps, SWARM_NOSE_TIP, SWARM_NOSE_TIP);
        centres[0].shyness = 12; /* or the sheen on hair would be taken for skin */
    }
    int count = 1;
    settle(maps, target, centres, fixed, count);
    while (count < most - fixed) {
        int pixel = worst_served(maps, target, centres, count);
        if (pixel < 0)
            break;
        centres[count++] = tint_of(maps, pixel);
        for (int round = 0; round < ROUNDS; round++)
            settle(maps, target, centres, fixed, count);
    }
    for (int pixel = 0; pixel < BAKE_PIXELS; pixel++) {
        tint here = weight_of(maps, target, pixel) > 0 ? tint_of(maps, pixel) : centres[0];
        tints->of_pixel[pixel] = (uint8_t)dithered(centres, count, here, pixel);
    }
    if (fixed)
        tint_lips(maps, centres, count++, tints);
    for (int c = 0; c < 3; c++) {
        for (int i = 0; i < SWARM_FACE_TINTS; i++)
            tints->colours[i][c] = (uint8_t)centres[i < count ? i : 0].rgb[c];
        if (maps->rigged) {
            tints->colours[SWARM_TINT_WHITE][c] = (uint8_t)((2 * 255 + centres[0].rgb[c]) / 3);
            tints->colours[SWARM_TINT_IRIS][c] = (uint8_t)(maps->rig.iris_colour >> (16 - 8 * c));
        }
    }
}

void encode_find_tints(const bake_maps *maps, const encode_plane *target, encode_tints *tints) {
    encode_find_some_tints(maps, target, maps->rigged ? SWARM_TINT_WHITE : SWARM_FACE_TINTS, tints);
}
