/* The running mean of RGBA frames. A pixel counts for as much as it is opaque. */
#ifndef CLI_PICTURE_MEAN_H
#define CLI_PICTURE_MEAN_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    size_t pixels;
    int frames;
    float *sums; /* four for each pixel */
} cli_mean;

cli_mean cli_mean_begin(int width, int height);
void cli_mean_add(cli_mean *mean, const uint8_t *rgba);

/* Returns the result, to be freed with g_free. */
uint8_t *cli_mean_end(cli_mean *mean);

#endif
