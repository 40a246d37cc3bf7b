#include "picture.h"

#include <stdlib.h>

enum { BLUR_REACH = 9, BLUR_TAPS = 2 * BLUR_REACH + 1 };

#define EACH_PIXEL(image, area)                                                                 \
    for (int y = (area).top > 0 ? (area).top : 0; y < (area).bottom && y < (image).height; y++) \
        for (int x = (area).left > 0 ? (area).left : 0; x < (area).right && x < (image).width; x++)

static const uint8_t *pixel(picture image, int x, int y) {
    return &image.rgb[3 * (y * image.width + x)];
}

static size_t bytes_of(picture image) {
    return 3 * (size_t)image.width * (size_t)image.height;
}

picture black_picture(int width, int height) {
    picture image = {width, height, NULL};
    image.rgb = memset(scratch(bytes_of(image)), 0, bytes_of(image));
    return image;
}

box around(spot centre, double reach_x, double reach_y) {
    return (box){(int)lround(centre.x - reach_x), (int)lround(centre.y - reach_y), (int)lround(centre.x + reach_x),
                 (int)lround(centre.y + reach_y)};
}

static double area_of(picture image, box area) {
    return (fmin(area.right, image.width) - fmax(area.left, 0)) * (fmin(area.bottom, image.height) - fmax(area.top, 0));
}

double light_at(picture image, int x, int y) {
    const uint8_t *rgb = pixel(image, x, y);
    return 0.299 * rgb[RED] + 0.587 * rgb[GREEN] + 0.114 * rgb[BLUE];
}

double light_in(picture image, box area) {
    double sum = 0;
    EACH_PIXEL(image, area) sum += light_at(image, x, y);
    return sum / area_of(image, area);
}

double channel_in(picture image, box area, int channel) {
    double sum = 0;
    EACH_PIXEL(image, area) sum += pixel(image, x, y)[channel];
    return sum / area_of(image, area);
}

double lit_share(picture image, box area) {
    double lit = 0;
    EACH_PIXEL(image, area) lit += light_at(image, x, y) > 0;
    return lit / area_of(image, area);
}

spot centre_of_light(picture image, box area) {
    spot sum = {0, 0};
    double total = 0;
    EACH_PIXEL(image, area) {
        double light = light_at(image, x, y);
        sum = (spot){sum.x + (x + 0.5) * light, sum.y + (y + 0.5) * light};
        total += light;
    }
    return (spot){sum.x / total, sum.y / total};
}

double spread_about(picture image, spot centre) {
    double sum = 0;
    EACH_PIXEL(image, WHOLE) sum += light_at(image, x, y) * (pow(x - centre.x, 2) + pow(y - centre.y, 2));
    return sqrt(sum / (light_in(image, WHOLE) * area_of(image, WHOLE)));
}

box lit_bounds(picture image) {
    box bounds = {image.width, image.height, 0, 0};
    EACH_PIXEL(image, WHOLE) {
        if (light_at(image, x, y) > 0)
            bounds = (box){x < bounds.left ? x : bounds.left, y < bounds.top ? y : bounds.top,
                           x < bounds.right ? bounds.right : x + 1, y + 1};
    }
    return bounds;
}

bool are_same(picture one, picture other) {
    return memcmp(one.rgb, other.rgb, bytes_of(one)) == 0;
}

double difference(picture one, picture other, box area) {
    double sum = 0;
    EACH_PIXEL(one, area) {
        for (int channel = RED; channel <= BLUE; channel++)
            sum += abs(pixel(one, x, y)[channel] - pixel(other, x, y)[channel]);
    }
    return sum / (3 * area_of(one, area));
}

/* Blurs along rows and writes them as columns, so that two passes blur both ways. Beyond the edge is black. */
static void blur_and_transpose(const float *from, float *to, int width, int height) {
    float weights[BLUR_TAPS];
    for (int tap = -BLUR_REACH; tap <= BLUR_REACH; tap++)
        weights[tap + BLUR_REACH] = expf((float)(-tap * tap) / (2 * 3 * 3));
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            float sum = 0;
            for (int at = x > BLUR_REACH ? x - BLUR_REACH : 0; at <= x + BLUR_REACH && at < width; at++)
                sum += weights[at - x + BLUR_REACH] * from[y * width + at];
            to[x * height + y] = sum;
        }
    }
}

static float *blurred_light(picture image) {
    size_t pixels = bytes_of(image) / 3;
    float *light = calloc(2 * pixels, sizeof *light);
    if (light == NULL)
        abort();
    EACH_PIXEL(image, WHOLE) light[y * image.width + x] = (float)light_at(image, x, y);
    blur_and_transpose(light, light + pixels, image.width, image.height);
    blur_and_transpose(light + pixels, light, image.height, image.width);
    return light;
}

double likeness(picture one, picture other) {
    float *a = blurred_light(one);
    float *b = blurred_light(other);
    double count = area_of(one, WHOLE);
    double sum_a = 0, sum_b = 0, sum_aa = 0, sum_bb = 0, sum_ab = 0;
    for (int i = 0; i < one.width * one.height; i++) {
        sum_a += a[i];
        sum_b += b[i];
        sum_aa += (double)a[i] * a[i];
        sum_bb += (double)b[i] * b[i];
        sum_ab += (double)a[i] * b[i];
    }
    free(a);
    free(b);
    return (count * sum_ab - sum_a * sum_b) / sqrt((count * sum_aa - sum_a * sum_a) * (count * sum_bb - sum_b * sum_b));
}
