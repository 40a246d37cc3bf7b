#include "picture_mean.h"

#include <glib.h>

cli_mean cli_mean_begin(int width, int height) {
    size_t pixels = (size_t)width * (size_t)height;
    return (cli_mean){pixels, 0, g_new0(float, 4 * pixels)};
}

void cli_mean_add(cli_mean *mean, const uint8_t *rgba) {
    for (size_t i = 0; i < 4 * mean->pixels; i += 4) {
        for (size_t channel = 0; channel < 3; channel++)
            mean->sums[i + channel] += (float)(rgba[i + channel] * rgba[i + 3]);
        mean->sums[i + 3] += rgba[i + 3];
    }
    mean->frames++;
}

uint8_t *cli_mean_end(cli_mean *mean) {
    uint8_t *rgba = g_new0(uint8_t, 4 * mean->pixels);
    for (size_t i = 0; i < 4 * mean->pixels; i++) {
        float opacity = mean->sums[i | 3];
        if (opacity > 0)
            rgba[i] = (uint8_t)(mean->sums[i] / (i % 4 == 3 ? (float)mean->frames : opacity) + 0.5f);
    }
    g_clear_pointer(&mean->sums, g_free);
    return rgba;
}
