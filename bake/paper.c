#include "paper.h"

#include <stdlib.h>

#include "plane.h"

enum { SIDE = BAKE_PAPER_SAMPLES, BORDER = 4 * SIDE, NEARBY = 8 /* samples each way */ };

static const float SAME_PAPER = 0.1f; /* the most that neighbouring parts of one background differ by */

bool bake_is_cut_out(const bake_picture *picture) {
    size_t pixels = (size_t)picture->width * (size_t)picture->height, clear = 0;
    for (size_t i = 0; i < pixels; i++)
        clear += picture->rgba[4 * i + 3] < 128;
    return clear * 50 > pixels;
}

static void sample_border(const bake_picture *picture, int inset_px, bake_paper *border) {
    static const bake_point corners[5] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}};
    for (int i = 0; i < BORDER; i++) {
        bake_point at = bake_between(corners[i / SIDE], corners[i / SIDE + 1], (float)(i % SIDE) / SIDE);
        size_t x = (size_t)inset_px + (size_t)(at.x * (float)(picture->width - 1 - 2 * inset_px) + 0.5f);
        size_t y = (size_t)inset_px + (size_t)(at.y * (float)(picture->height - 1 - 2 * inset_px) + 0.5f);
        for (size_t channel = 0; channel < 3; channel++)
            border->sides[channel][i] = picture->rgba[4 * (y * (size_t)picture->width + x) + channel] / 255.0f;
    }
}

static int compare_floats(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

static float median_around(const float border[BORDER], int centre, int reach) {
    float values[BORDER + 1];
    for (int i = 0; i <= 2 * reach; i++)
        values[i] = border[(centre - reach + i + BORDER) % BORDER];
    qsort(values, (size_t)(2 * reach) + 1, sizeof *values, compare_floats);
    return values[reach];
}

static float difference(const bake_paper *a, int a_index, const bake_paper *b, int b_index) {
    float most = 0;
    for (int channel = 0; channel < 3; channel++)
        most = fmaxf(most, fabsf(a->sides[channel][a_index] - b->sides[channel][b_index]));
    return most;
}

/* Returns the share of the border that fits, or 0 if the paper would have an edge in it. */
static float fit(const bake_paper *border, int reach, bake_paper *paper) {
    for (int i = 0; i < 3 * BORDER; i++)
        paper->sides[i / BORDER][i % BORDER] = median_around(border->sides[i / BORDER], i % BORDER, reach);
    float fitting = 0, total = 0;
    for (int i = 0; i < BORDER; i++) {
        if (difference(paper, i, paper, (i + 1) % BORDER) > SAME_PAPER)
            return 0;
        float off = difference(paper, i, border, i);
        fitting += off < SAME_PAPER ? 1 : 0;
        total += off < SAME_PAPER ? off : 0;
    }
    paper->noise = 0.008f + 3 * total / (fitting + 1);
    return fitting / BORDER;
}

/* A little way in is tried first, past the outline of a screenshot or a scan. One colour is tried last, for a logo that
 * is cropped so closely that it touches the border. */
bool bake_find_paper(const bake_picture *picture, bake_paper *paper) {
    bake_paper border;
    sample_border(picture, (picture->width < picture->height ? picture->width : picture->height) / 50, &border);
    if (fit(&border, NEARBY, paper) > 0.85f)
        return true;
    sample_border(picture, 0, &border);
    return fit(&border, NEARBY, paper) > 0.85f || fit(&border, BORDER / 2 - 1, paper) > 0.6f;
}

bool bake_paper_is_flat(const bake_paper *paper, float rgb[3]) {
    for (int channel = 0; channel < 3; channel++)
        rgb[channel] = paper->sides[channel][0];
    for (int i = 1; i < BORDER; i++)
        if (difference(paper, 0, paper, i) > 0.025f)
            return false;
    return true;
}

static float along(const float border[BORDER], int side, float share) {
    float place = ((float)side + bake_clamp(share, 0, 1)) * SIDE;
    return bake_mix(border[(int)place % BORDER], border[((int)place + 1) % BORDER], place - floorf(place));
}

/* A Coons patch: the surface that meets all four sides. */
static float paper_at(const float border[BORDER], bake_point at) {
    float down = bake_mix(along(border, 0, at.x), along(border, 2, 1 - at.x), at.y);
    float across = bake_mix(along(border, 3, 1 - at.y), along(border, 1, at.y), at.x);
    float corners =
        bake_mix(bake_mix(border[0], border[SIDE], at.x), bake_mix(border[3 * SIDE], border[2 * SIDE], at.x), at.y);
    return bake_clamp(down + across - corners, 0, 1);
}

float bake_ink_on_paper(const bake_paper *paper, bake_point at, const float rgb[3]) {
    float most = 0, lightest = 0;
    for (int channel = 0; channel < 3; channel++) {
        float value = paper_at(paper->sides[channel], at);
        most = fmaxf(most, fabsf(rgb[channel] - value));
        lightest = fmaxf(lightest, value);
    }
    /* Ink stands out less where the page is in shadow. */
    return bake_clamp((most - paper->noise) / fmaxf(lightest, 1 - lightest), 0, 1);
}
