#include "view.h"

#include <stdlib.h>

enum { MAX_TAPS = 16, SPECK_CONTRAST = 48, NEIGHBOURS = 8 };

bake_view bake_fitted_view(const bake_picture *picture) {
    float width = (float)picture->width, height = (float)picture->height;
    float scale = fmaxf(width / BAKE_WIDTH, height / BAKE_HEIGHT);
    return (bake_view){{(width - scale * BAKE_WIDTH) / 2, (height - scale * BAKE_HEIGHT) / 2}, {scale, 0}};
}

bake_view bake_level_view(const bake_rig *rig, bake_point eyes, float eye_gap) {
    bake_point left = rig->points[SWARM_PUPIL_LEFT], right = rig->points[SWARM_PUPIL_RIGHT];
    bake_view view = {bake_between(left, right, 0.5f), {(right.x - left.x) / eye_gap, (right.y - left.y) / eye_gap}};
    view.origin = bake_to_picture(&view, (bake_point){-eyes.x, -eyes.y});
    return view;
}

bake_point bake_to_picture(const bake_view *view, bake_point on_canvas) {
    return (bake_point){view->origin.x + on_canvas.x * view->step.x - on_canvas.y * view->step.y,
                        view->origin.y + on_canvas.x * view->step.y + on_canvas.y * view->step.x};
}

bake_point bake_to_canvas(const bake_view *view, bake_point in_picture) {
    float x = in_picture.x - view->origin.x, y = in_picture.y - view->origin.y;
    float square = view->step.x * view->step.x + view->step.y * view->step.y;
    return (bake_point){(x * view->step.x + y * view->step.y) / square, (y * view->step.x - x * view->step.y) / square};
}

float bake_view_scale(const bake_view *view) {
    return bake_distance(view->step, (bake_point){0, 0});
}

static float hundredths(float value) {
    return (float)(floor((double)value * 100 + 0.5) / 100);
}

bake_rig bake_rig_on_canvas(const bake_view *view, const bake_rig *rig) {
    bake_rig moved = *rig;
    for (int i = 0; i < SWARM_LANDMARKS; i++) {
        bake_point point = bake_to_canvas(view, rig->points[i]);
        moved.points[i] = (bake_point){hundredths(point.x), hundredths(point.y)};
    }
    moved.iris_radius = hundredths(rig->iris_radius / bake_view_scale(view));
    return moved;
}

static const uint8_t *pixel_at(const bake_picture *picture, int x, int y) {
    x = x < 0 ? 0 : x >= picture->width ? picture->width - 1 : x;
    y = y < 0 ? 0 : y >= picture->height ? picture->height - 1 : y;
    return picture->rgba + 4 * ((size_t)y * (size_t)picture->width + (size_t)x);
}

/* Clear counts for less than black, whatever colour hides behind it. */
static int tone(const uint8_t *pixel) {
    return (pixel[0] + pixel[1] + pixel[2] + 255) * pixel[3] / (3 * 255);
}

static const uint8_t *despeckled_at(const bake_picture *picture, int x, int y) {
    const uint8_t *own = pixel_at(picture, x, y), *sorted[NEIGHBOURS];
    int count = 0, own_tone = tone(own);
    for (int i = 0; i <= NEIGHBOURS; i++) {
        if (i == NEIGHBOURS / 2)
            continue;
        const uint8_t *neighbour = pixel_at(picture, x + i % 3 - 1, y + i / 3 - 1);
        if (abs(tone(neighbour) - own_tone) < SPECK_CONTRAST)
            return own;
        int place = count++;
        for (; place > 0 && tone(sorted[place - 1]) > tone(neighbour); place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = neighbour;
    }
    return sorted[NEIGHBOURS / 2];
}

/* Adds one interpolated sample, with alpha multiplied in. */
static void add_sample(const bake_picture *picture, bake_point at, bool despeckle, float sums[4]) {
    if (!(at.x >= 0 && at.y >= 0 && at.x < (float)picture->width && at.y < (float)picture->height))
        return;
    float left = floorf(at.x - 0.5f), top = floorf(at.y - 0.5f);
    float across = at.x - 0.5f - left, down = at.y - 0.5f - top;
    for (int corner = 0; corner < 4; corner++) {
        int x = (int)left + corner % 2, y = (int)top + corner / 2;
        const uint8_t *pixel = despeckle ? despeckled_at(picture, x, y) : pixel_at(picture, x, y);
        float weight = (corner % 2 ? across : 1 - across) * (corner / 2 ? down : 1 - down) * (float)pixel[3];
        for (int channel = 0; channel < 3; channel++)
            sums[channel] += weight * (float)pixel[channel];
        sums[3] += weight;
    }
}

/* `stretch` takes the view's picture coordinates to those of this picture. */
static void resample(const bake_picture *picture, const bake_view *view, bake_point stretch, bool despeckle,
                     bake_layers *layers) {
    int taps = (int)bake_clamp(bake_view_scale(view) * fmaxf(stretch.x, stretch.y) + 0.99f, 1, MAX_TAPS);
    for (int i = 0; i < BAKE_PIXELS; i++) {
        bake_point centre = bake_pixel_centre(i);
        float sums[4] = {0};
        for (int row = 0; row < taps; row++)
            for (int column = 0; column < taps; column++) {
                bake_point at = {centre.x - 0.5f + ((float)column + 0.5f) / (float)taps,
                                 centre.y - 0.5f + ((float)row + 0.5f) / (float)taps};
                at = bake_to_picture(view, at);
                add_sample(picture, (bake_point){at.x * stretch.x, at.y * stretch.y}, despeckle, sums);
            }
        for (int channel = 0; channel < 3; channel++)
            layers->rgb[channel][i] = sums[3] > 0 ? sums[channel] / sums[3] / 255 : 0;
        layers->alpha[i] = sums[3] / (float)(255 * taps * taps);
    }
}

void bake_resample(const bake_picture *picture, const bake_view *view, bool despeckle, bake_layers *layers) {
    resample(picture, view, (bake_point){1, 1}, despeckle, layers);
}

void bake_resample_map(const bake_picture *map, const bake_picture *picture, const bake_view *view, bake_layers *layers,
                       uint8_t bytes[BAKE_PIXELS]) {
    bake_point stretch = {(float)map->width / (float)picture->width, (float)map->height / (float)picture->height};
    resample(map, view, stretch, false, layers);
    for (int i = 0; i < BAKE_PIXELS; i++)
        bytes[i] = bake_byte(bake_luma(layers, i) * layers->alpha[i]);
}

void bake_median_colour(const bake_layers *layers, const bake_plane weight, float rgb[3]) {
    for (int channel = 0; channel < 3; channel++)
        rgb[channel] = bake_quantile(layers->rgb[channel], weight, 0.5f, 0, 1);
}
