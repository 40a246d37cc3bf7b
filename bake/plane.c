#include "plane.h"

enum { MAX_REACH = 96, QUANTILE_BINS = 1024 };

float bake_log2(float value) {
    int power;
    float mantissa = frexpf(value, &power);
    float t = (mantissa - 1) / (mantissa + 1), t2 = t * t;
    return (float)power + 2.88539f * t * (1 + t2 * (1.0f / 3 + t2 * (1.0f / 5 + t2 / 7)));
}

float bake_exp2(float power) {
    float whole = floorf(bake_clamp(power, -60, 60)), t = bake_clamp(power - whole, 0, 1);
    return ldexpf(1 + t * (0.695502f + t * (0.226270f + t * 0.078228f)), (int)whole);
}

float bake_sample(const bake_plane plane, float x, float y) {
    x = bake_clamp(x - 0.5f, 0, BAKE_WIDTH - 1.001f);
    y = bake_clamp(y - 0.5f, 0, BAKE_HEIGHT - 1.001f);
    const float *at = plane + (int)y * BAKE_WIDTH + (int)x;
    float across = x - floorf(x);
    return bake_mix(bake_mix(at[0], at[1], across), bake_mix(at[BAKE_WIDTH], at[BAKE_WIDTH + 1], across),
                    y - floorf(y));
}

/* Taps are the outer loop, and the inner one has a fixed length, so that it vectorises with no change of order. */
static void blur_line(float *line, int count, int step, const float *kernel, int reach) {
    float padded[BAKE_WIDTH + 2 * MAX_REACH] = {0}, sums[BAKE_WIDTH] = {0};
    for (int i = 0; i < count; i++)
        padded[reach + i] = line[i * step];
    for (int tap = 0; tap <= 2 * reach; tap++)
        for (int i = 0; i < BAKE_WIDTH; i++)
            sums[i] += kernel[tap] * padded[i + tap];
    for (int i = 0; i < count; i++)
        line[i * step] = sums[i];
}

void bake_blur(bake_plane plane, float sigma) {
    float kernel[2 * MAX_REACH + 1], total = 0;
    int reach = (int)bake_clamp(3 * sigma, 0, MAX_REACH);
    for (int tap = 0; tap <= 2 * reach; tap++) {
        kernel[tap] = bake_bell((float)(tap - reach) / sigma, 0);
        total += kernel[tap];
    }
    for (int tap = 0; tap <= 2 * reach; tap++)
        kernel[tap] /= total;
    for (int y = 0; y < BAKE_HEIGHT; y++)
        blur_line(plane + y * BAKE_WIDTH, BAKE_WIDTH, 1, kernel, reach);
    for (int x = 0; x < BAKE_WIDTH; x++)
        blur_line(plane + x, BAKE_HEIGHT, BAKE_WIDTH, kernel, reach);
}

void bake_local_mean(const bake_plane plane, const bake_plane weight, float sigma, bake_plane mean,
                     bake_plane scratch) {
    for (int i = 0; i < BAKE_PIXELS; i++) {
        mean[i] = plane[i] * weight[i];
        scratch[i] = weight[i];
    }
    bake_blur(mean, sigma);
    bake_blur(scratch, sigma);
    for (int i = 0; i < BAKE_PIXELS; i++)
        mean[i] = scratch[i] > 0 ? mean[i] / scratch[i] : 0;
}

float bake_quantile(const bake_plane plane, const bake_plane weight, float share, float least, float most) {
    float bins[QUANTILE_BINS] = {0}, total = 0;
    for (int i = 0; i < BAKE_PIXELS; i++) {
        bins[(int)bake_clamp((plane[i] - least) / (most - least) * QUANTILE_BINS, 0, QUANTILE_BINS - 1)] += weight[i];
        total += weight[i];
    }
    float wanted = total * share;
    for (int bin = 0; bin < QUANTILE_BINS; bin++) {
        if (bins[bin] > 0 && bins[bin] >= wanted)
            return bake_mix(least, most, ((float)bin + wanted / bins[bin]) / QUANTILE_BINS);
        wanted -= bins[bin];
    }
    return total > 0 ? most : least;
}
