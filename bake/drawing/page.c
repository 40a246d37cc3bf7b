#include "page.h"

enum { WIDEST_STROKE = 8 /* px each side of its middle; a broader grey patch is taken for a shadow */ };

static float least_channel(const bake_layers *layers, int index) {
    return fminf(layers->rgb[0][index], fminf(layers->rgb[1][index], layers->rgb[2][index]));
}

/* Paper is the palest thing that there is much of. If little is pale, it is the commonest colour. */
void bake_judge_page(const bake_layers *layers, bake_page *page) {
    for (int i = 0; i < BAKE_PIXELS; i++)
        page->paper[i] = least_channel(layers, i);
    float pale = bake_quantile(page->paper, layers->alpha, 0.8f, 0, 1);
    for (int i = 0; i < BAKE_PIXELS; i++)
        page->weight[i] = layers->alpha[i] * (pale < 0.3f || page->paper[i] > pale - 0.03f ? 1 : 0);
    bake_median_colour(layers, page->weight, page->rgb);
}

/* The most (`sign` 1) or the least (-1) in the square round each pixel. */
static void take_extreme(bake_plane plane, float sign, bake_plane scratch) {
    for (int pass = 0; pass < 2; pass++) {
        const float *from = pass ? scratch : plane;
        int step = pass ? BAKE_WIDTH : 1, length = pass ? BAKE_HEIGHT : BAKE_WIDTH;
        for (int i = 0; i < BAKE_PIXELS; i++) {
            int place = i / step % length;
            float most = sign * from[i];
            for (int offset = -WIDEST_STROKE; offset <= WIDEST_STROKE; offset++)
                if (place + offset >= 0 && place + offset < length && sign * from[i + offset * step] > most)
                    most = sign * from[i + offset * step];
            (pass ? plane : scratch)[i] = sign * most;
        }
    }
}

/* A shadow keeps the paper's hue and is broad. A crayon changes the hue, and a pencil is narrow. */
static void find_bare_paper(bake_page *page, const bake_layers *layers) {
    for (int i = 0; i < BAKE_PIXELS; i++)
        page->near[i] = page->paper[i] = bake_luma(layers, i);
    take_extreme(page->paper, 1, page->scratch);
    take_extreme(page->paper, -1, page->scratch);
    for (int i = 0; i < BAKE_PIXELS; i++) {
        float most = 0, least = 1e9f;
        for (int channel = 0; channel < 3; channel++) {
            float share = (layers->rgb[channel][i] + 0.03f) / (page->rgb[channel] + 0.03f);
            most = fmaxf(most, share);
            least = fminf(least, share);
        }
        page->inked[i] = least < 0.8f * most || most < 0.33f || page->near[i] < 0.88f * page->paper[i];
    }
    bake_grow(page->inked, 1.5f, page->scratch);
    for (int i = 0; i < BAKE_PIXELS; i++)
        page->weight[i] = page->inked[i] ? 0 : layers->alpha[i];
}

void bake_lift_ink(bake_page *page, bake_figure *figure) {
    bake_layers *layers = &figure->layers;
    for (int channel = 0; channel < 3; channel++)
        bake_local_mean(layers->rgb[channel], layers->alpha, 0.6f, layers->rgb[channel], page->scratch);
    find_bare_paper(page, layers);
    for (int i = 0; i < BAKE_PIXELS; i++)
        figure->ink[i] = 0;
    for (int channel = 0; channel < 3; channel++) {
        float *values = layers->rgb[channel];
        bake_local_mean(values, page->weight, 32, page->far, page->scratch);
        bake_local_mean(values, page->weight, 4, page->near, page->scratch);
        for (int i = 0; i < BAKE_PIXELS; i++) {
            float far = page->far[i] > 0 ? page->far[i] : page->rgb[channel];
            float paper = bake_mix(far, page->near[i], bake_ramp(0, 0.15f, page->scratch[i]));
            figure->ink[i] = fmaxf(figure->ink[i], fabsf(values[i] - paper) / (paper + 0.05f) - 0.045f);
            /* Coloured paper is not turned white, or what is drawn on it would change colour. */
            float is_white = bake_ramp(0.3f, 0.5f, fminf(page->rgb[0], fminf(page->rgb[1], page->rgb[2])));
            values[i] = fminf(values[i] * bake_mix(page->rgb[channel], 1, is_white) / (paper + 0.001f), 1);
        }
    }
    for (int i = 0; i < BAKE_PIXELS; i++)
        figure->ink[i] = bake_clamp(figure->ink[i], 0, 1) * layers->alpha[i];
}

static bool is_at_border(const bake_layers *layers, int index) {
    int x = index % BAKE_WIDTH, y = index / BAKE_WIDTH;
    return layers->alpha[index] < 0.99f || x == 0 || y == 0 || x == BAKE_WIDTH - 1 || y == BAKE_HEIGHT - 1;
}

/* A drawing that is closely cropped touches the border too, but only here and there. */
static bool has_table(bake_page *page, const bake_figure *figure) {
    int border = 0, inked = 0;
    bake_distance_to(page->table, true, page->scratch);
    for (int i = 0; i < BAKE_PIXELS; i++) {
        border += page->scratch[i] == 1;
        inked += page->scratch[i] == 1 && figure->ink[i] > 0.1f;
    }
    return 6 * inked > border;
}

void bake_clear_table(bake_page *page, bake_figure *figure) {
    for (int i = 0; i < BAKE_PIXELS; i++) {
        page->table[i] = is_at_border(&figure->layers, i);
        page->inked[i] = page->table[i] || figure->ink[i] > 0.1f;
    }
    bool is_seen = has_table(page, figure);
    bake_prune(page->inked, 3, page->scratch);
    bake_spread(page->inked, page->table);
    is_seen = is_seen && !page->table[bake_pixel_at(bake_between(figure->eyes[0], figure->eyes[1], 0.5f))];
    bake_grow(page->table, 4, page->scratch);
    for (int i = 0; i < BAKE_PIXELS; i++) {
        page->table[i] = page->table[i] && is_seen;
        figure->ink[i] = page->table[i] ? 0 : figure->ink[i];
    }
}
