#include "generate.h"

#include <math.h>

#include "lighting.h"
#include "paint.h"
#include "shape.h"

static const double depth_range = 95; /* px from the tip of the nose back to the ears */
static const double black = 0.015;    /* dimmer light would only be stray particles */

static double pixel_mean(const layer *source, int pixel) {
    int first = (pixel / BAKE_WIDTH * LAYER_WIDTH + pixel % BAKE_WIDTH) * LAYER_SCALE;
    double sum = 0;
    for (int i = 0; i < LAYER_SCALE * LAYER_SCALE; i++) {
        sum += source->at[first + i / LAYER_SCALE * LAYER_WIDTH + i % LAYER_SCALE];
    }
    return sum / (LAYER_SCALE * LAYER_SCALE);
}

static uint8_t to_byte(double share) {
    return (uint8_t)(clamp(share, 0, 1) * 255 + 0.5);
}

static double channel_of(uint32_t colour, unsigned channel) {
    return (colour >> (16 - 8 * channel) & 255U) / 255.0;
}

static void fill_light(const colour_design *colours, const portrait *picture, bake_maps *maps) {
    for (int pixel = 0; pixel < BAKE_PIXELS; pixel++) {
        double brightness = pixel_mean(&picture->brightness, pixel);
        /* Steeper than the light: particles crowd into highlights until they glow, and leave sparks in the shade. */
        double density = brightness * sqrt(brightness);
        maps->density[pixel] = density < black ? 0 : to_byte(density);
        for (unsigned c = 0; c < 3; c++) {
            double value =
                mix(channel_of(colours->shadow, c), channel_of(colours->skin, c), ease(0.1, 0.7, brightness));
            value = mix(value, channel_of(colours->lips, c), pixel_mean(&picture->lips, pixel));
            value = mix(value, channel_of(colours->hair, c), pixel_mean(&picture->hair, pixel));
            value = mix(value, channel_of(colours->iris, c), pixel_mean(&picture->iris, pixel));
            maps->colour[pixel][c] = to_byte(value);
        }
    }
}

/* Blurs the height first: a step in depth would tear the face when it turns. */
static void fill_depth(const character *who, layer *height, bake_maps *maps) {
    layer_blur(height, 3);
    double tip = layer_value(height, (point){0, who->nose.tip_y});
    for (int pixel = 0; pixel < BAKE_PIXELS; pixel++) {
        maps->depth[pixel] = to_byte(1 + (pixel_mean(height, pixel) - tip) / depth_range);
    }
}

static bake_point on_canvas(double x, double y) {
    return (bake_point){(float)(BAKE_WIDTH / 2.0 + x), (float)y};
}

static void place_pair(bake_rig *rig, swarm_landmark left, point right) {
    rig->points[left] = on_canvas(-right.x, right.y);
    rig->points[left + 1] = on_canvas(right.x, right.y);
}

static void fill_rig(const character *who, bake_rig *rig) {
    const eye_design *eye = &who->eye;
    const mouth_design *mouth = &who->mouth;
    double eye_x = (eye->inner.x + eye->outer.x) / 2;
    place_pair(rig, SWARM_PUPIL_LEFT, eye->pupil);
    place_pair(rig, SWARM_EYE_INNER_LEFT, eye->inner);
    place_pair(rig, SWARM_EYE_OUTER_LEFT, eye->outer);
    place_pair(rig, SWARM_LID_UPPER_LEFT, (point){eye_x, eye->upper_y});
    place_pair(rig, SWARM_LID_LOWER_LEFT, (point){eye_x, eye->lower_y});
    place_pair(rig, SWARM_BROW_INNER_LEFT, who->brow.along.start);
    place_pair(rig, SWARM_BROW_OUTER_LEFT, who->brow.along.end);
    place_pair(rig, SWARM_MOUTH_CORNER_LEFT, mouth->corner);
    rig->points[SWARM_MOUTH_CENTRE] = on_canvas(0, mouth->centre_y);
    rig->points[SWARM_LIP_UPPER] = on_canvas(0, mouth->centre_y - curve_at(&mouth->upper, 0));
    rig->points[SWARM_LIP_LOWER] = on_canvas(0, mouth->centre_y + curve_at(&mouth->lower, 0));
    rig->points[SWARM_NOSE_TIP] = on_canvas(0, who->nose.tip_y);
    rig->points[SWARM_CHIN] = on_canvas(0, who->head.chin_y);
    rig->iris_radius = (float)eye->iris_radius;
    rig->iris_colour = who->colours.iris;
}

void generate_maps(const character *who, bake_maps *maps) {
    static layer height;
    static portrait picture;
    shape_head(who, &height);
    light_head(&height, &picture.brightness);
    paint_head(who, &picture);
    fill_light(&who->colours, &picture, maps);
    fill_depth(who, &height, maps);
    fill_rig(who, &maps->rig);
    maps->rigged = true;
}
