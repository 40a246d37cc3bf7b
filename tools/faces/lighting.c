#include "lighting.h"

#include <math.h>

#include "curves.h"

typedef struct {
    double x, y, z; /* right, down, towards the viewer */
} vector;

static const vector key = {-0.23, -0.44, 0.868};
static const vector gloss = {-0.12, -0.23, 0.966}; /* half way between the key and the viewer */
static const vector fill = {0.15, 0.30, 0.94};
static const vector rim = {0.72, 0.66, -0.2};

static double facing(vector normal, vector light) {
    return fmax(normal.x * light.x + normal.y * light.y + normal.z * light.z, 0);
}

static vector normal_at(const layer *height, point where) {
    const double step = 1.0 / LAYER_SCALE;
    double x =
        layer_value(height, (point){where.x - step, where.y}) - layer_value(height, (point){where.x + step, where.y});
    double y =
        layer_value(height, (point){where.x, where.y - step}) - layer_value(height, (point){where.x, where.y + step});
    double length = sqrt(square(x) + square(y) + square(2 * step));
    return (vector){x / length, y / length, 2 * step / length};
}

/* How much of the key, a broad lamp, shows above the horizon of a point. */
static double key_visible(const layer *height, point where) {
    double own = layer_value(height, where);
    double horizon = 0;
    for (int away = 3; away < 40; away += 2) {
        double there = layer_value(height, (point){where.x + key.x * away, where.y + key.y * away});
        horizon = fmax(horizon, (there - own) / (key.z * away));
    }
    return ease(1.9, 0.5, horizon);
}

/* The rim comes from both sides, and is stronger away from the key. */
static double rim_light(vector normal) {
    vector mirrored = {-normal.x, normal.y, normal.z};
    return 0.6 * ease(0.40, 0.88, facing(normal, rim)) + 0.46 * ease(0.40, 0.88, facing(mirrored, rim));
}

static double light_point(const layer *height, point where) {
    vector normal = normal_at(height, where);
    double lit = facing(normal, key);
    double sheen = bell(22 * (1 - facing(normal, gloss)));
    return key_visible(height, where) * (0.60 * lit * lit * sqrt(lit) + 0.24 * sheen) +
           0.17 * square(square(facing(normal, fill))) + rim_light(normal);
}

void light_head(const layer *height, layer *brightness) {
    static layer smoothed;
    smoothed = *height;
    layer_blur(&smoothed, 5);
    for (int i = 0; i < LAYER_SAMPLES; i++) {
        double hollow = clamp(smoothed.at[i] - height->at[i], -1, 4);
        brightness->at[i] = light_point(height, layer_point(i)) * (1 - 0.07 * hollow);
    }
    layer_blur(brightness, 0.5);
}
