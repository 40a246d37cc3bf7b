#include "voice_spectrum.h"

#include "../base/fixed.h"

enum {
    WINDOW = 200,
    POINTS = SWARM_FFT_POINTS,
    QUARTER_TURN = POINTS / 4,
    LOW_BANDS = 7,
    QUIETEST = 22 * SWARM_6_DB /* a band's level when the sound is only the last bit flickering */
};

/* Q14, at POINTS to the turn. */
static const int16_t cosine[2 * QUARTER_TURN] = {
    16384,  16364,  16305,  16207,  16069,  15893,  15679,  15426,  15137,  14811,  14449,  14053,  13623,
    13160,  12665,  12140,  11585,  11003,  10394,  9760,   9102,   8423,   7723,   7005,   6270,   5520,
    4756,   3981,   3196,   2404,   1606,   804,    0,      -804,   -1606,  -2404,  -3196,  -3981,  -4756,
    -5520,  -6270,  -7005,  -7723,  -8423,  -9102,  -9760,  -10394, -11003, -11585, -12140, -12665, -13160,
    -13623, -14053, -14449, -14811, -15137, -15426, -15679, -15893, -16069, -16207, -16305, -16364};

/* The centre of each band in bins of 62.5 Hz, between two outer edges. Each is a triangle out to its neighbours. */
static const uint8_t centres[SWARM_BANDS + 2] = {0,  2,  4,  6,  8,  10, 12, 14, 17, 20,
                                                 23, 26, 30, 34, 38, 42, 47, 52, 57, 62};

/* Tapers the newest samples. The window is longer than the
 * transform, so it is folded over: that samples its true spectrum at wider steps, for half the work. The result is
 * scaled down, by the number of bits returned, until no sum of its points can pass 16 bits. */
static int32_t cut_window(const swarm_resampler *sound, int32_t *points) {
    uint8_t at = (uint8_t)(sound->next - WINDOW);
    uint32_t total = 0;
    for (int32_t i = 0; i < WINDOW; i++) {
        int32_t arch = (i + 1) * (WINDOW - i);
        int32_t value = sound->history[at++] * ((arch * arch) >> 15);
        total += (uint32_t)swarm_abs(value) >> 8;
        points[i & (POINTS - 1)] = i < POINTS ? value : value + points[i - POINTS];
    }
    int32_t shift = 1;
    while (total >> shift >= 256)
        shift++;
    for (int i = 0; i < POINTS; i++)
        points[i] = ((points[i] >> (shift - 1)) + 1) >> 1;
    return shift;
}

/* A Fourier transform of the points taken as 64 complex pairs. It leaves the bins in bit-reversed order. */
static void transform(int32_t *points) {
    for (int span = POINTS / 2, turn = 2; span >= 2; span >>= 1, turn <<= 1) {
        for (int first = 0, angle = 0; first < span; first += 2, angle += turn) {
            int32_t cos_q14 = cosine[angle];
            int32_t sin_q14 = cosine[swarm_abs(angle - QUARTER_TURN)];
            for (int i = first; i < POINTS; i += span + span) {
                int32_t *a = points + i;
                int32_t *b = a + span;
                int32_t real = a[0] - b[0];
                int32_t imaginary = a[1] - b[1];
                a[0] += b[0];
                a[1] += b[1];
                b[0] = (real * cos_q14 + imaginary * sin_q14) >> 14;
                b[1] = (imaginary * cos_q14 - real * sin_q14) >> 14;
            }
        }
    }
}

static const int32_t *pair_at(const int32_t *points, int bin) {
    static const uint8_t reversed[8] = {0, 8, 4, 12, 2, 10, 6, 14}; /* three bits, doubled */
    return points + (reversed[bin & 7] << 3) + reversed[(bin >> 3) & 7];
}

/* Untangles one bin of the real signal from the transforms of its even and odd points. The length is within 4%. */
static int32_t magnitude(const int32_t *points, int bin) {
    const int32_t *a = pair_at(points, bin);
    const int32_t *b = pair_at(points, POINTS / 2 - bin);
    int32_t odd_real = (a[1] + b[1]) >> 1;
    int32_t odd_imaginary = (b[0] - a[0]) >> 1;
    int32_t cos_q14 = cosine[bin];
    int32_t sin_q14 = cosine[swarm_abs(bin - QUARTER_TURN)];
    int32_t x = swarm_abs(((a[0] + b[0]) >> 1) + ((odd_real * cos_q14 + odd_imaginary * sin_q14) >> 14));
    int32_t y = swarm_abs(((a[1] - b[1]) >> 1) + ((odd_imaginary * cos_q14 - odd_real * sin_q14) >> 14));
    return swarm_max(x, y) + ((swarm_min(x, y) * 13) >> 5);
}

static int32_t level_of(int32_t amplitude, int32_t shift) {
    int32_t octaves = shift + 8;
    for (amplitude += 256; amplitude >= 512; amplitude >>= 1)
        octaves++;
    int32_t fraction = amplitude - 256;
    fraction += (fraction * (256 - fraction) * 11) >> 13; /* bends the straight line onto the logarithm */
    return swarm_max(octaves * SWARM_6_DB + (fraction >> 3), QUIETEST);
}

void swarm_spectrum_measure(swarm_spectrum *spectrum, const swarm_resampler *sound, int32_t work[SWARM_FFT_POINTS]) {
    int32_t shift = cut_window(sound, work);
    transform(work);
    int32_t halves[2] = {0, 0};
    int32_t rising = 0;
    for (int band = -1; band < SWARM_BANDS; band++) {
        int32_t amplitude = rising;
        int32_t slope = 60 / (centres[band + 2] - centres[band + 1]); /* 60 divides by every gap */
        rising = 0;
        for (int32_t bin = centres[band + 1], share = 0; share < 60; bin++, share += slope) {
            int32_t length = magnitude(work, bin);
            if (bin < SWARM_BINS)
                spectrum->bins[bin] = (uint16_t)(length >> 1);
            amplitude += length * (60 - share);
            rising += length * share;
        }
        if (band >= 0) {
            spectrum->bands[band] = level_of(amplitude, shift);
            halves[band >= LOW_BANDS] += amplitude;
        }
    }
    spectrum->low = level_of(halves[0], shift);
    spectrum->high = level_of(halves[1], shift);
    spectrum->whole = level_of(halves[0] + halves[1], shift);
    /* Scaled so that hiss gives each about the level of the whole. */
    for (int band = 0; band < SWARM_TREBLE_BANDS; band++)
        spectrum->treble[band] = level_of(swarm_min(sound->treble[band], 1 << 25) * 32, 15);
}
