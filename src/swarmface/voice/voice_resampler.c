#include "voice_resampler.h"

enum { STEPS = 48, FRAME_SAMPLES = SWARM_ANALYSIS_HZ * SWARM_FRAME_MS / 1000 };

/* Half of a 3.5 kHz low-pass: a sinc under a Kaiser window (beta 3), in Q12, at STEPS points to an output sample. */
static const int16_t kernel[3 * STEPS + 1] = {
    3584, 3582, 3575, 3565, 3549, 3530, 3506, 3479, 3447, 3411, 3371, 3328, 3281, 3230, 3175, 3118, 3057, 2993, 2926,
    2856, 2784, 2709, 2632, 2553, 2472, 2389, 2305, 2220, 2133, 2045, 1957, 1868, 1778, 1688, 1599, 1509, 1420, 1331,
    1243, 1156, 1070, 985,  901,  819,  738,  659,  582,  508,  435,  364,  296,  230,  167,  106,  48,   -8,   -60,
    -110, -158, -202, -243, -282, -318, -351, -381, -408, -433, -455, -474, -491, -505, -516, -525, -532, -537, -539,
    -539, -537, -533, -528, -521, -512, -501, -489, -476, -462, -446, -430, -413, -395, -376, -357, -337, -317, -296,
    -276, -255, -234, -214, -193, -173, -153, -133, -114, -95,  -77,  -59,  -43,  -26,  -11,  4,    18,   31,   44,
    56,   66,   76,   85,   94,   101,  108,  114,  119,  123,  126,  129,  131,  132,  133,  133,  132,  131,  129,
    127,  125,  122,  118,  115,  111,  106,  102,  97,   92,   87,   82};

void swarm_resampler_set_format(swarm_resampler *resampler, uint32_t rate_hz, int channels) {
    if (rate_hz != resampler->rate_hz)
        resampler->phase = 0;
    resampler->rate_hz = rate_hz;
    resampler->channels = (uint8_t)channels;
    resampler->phase_unit = ((uint32_t)STEPS << 20) / rate_hz;
}

/* Adding each input to the outputs near it needs no store of inputs, whatever their rate. */
static void spread(int32_t *sums, int32_t sample, uint32_t step) {
    const int16_t *before = kernel + step;
    const int16_t *after = kernel + STEPS - step;
    sums[0] += sample * before[STEPS + STEPS];
    sums[1] += sample * before[STEPS];
    sums[2] += sample * before[0];
    sums[3] += sample * after[0];
    sums[4] += sample * after[STEPS];
    sums[5] += sample * after[STEPS + STEPS];
}

static void emit(swarm_resampler *resampler) {
    int32_t *sums = resampler->sums;
    resampler->history[resampler->next++] = (sums[0] + 512) >> 10;
    sums[0] = sums[1];
    sums[1] = sums[2];
    sums[2] = sums[3];
    sums[3] = sums[4];
    sums[4] = sums[5];
    sums[5] = 0;
}

bool swarm_resampler_fill(swarm_resampler *resampler, const int16_t **pcm, size_t *samples) {
    const int16_t *at = *pcm;
    size_t left = *samples;
    size_t channels = resampler->channels;
    uint32_t phase = resampler->phase;
    uint32_t made = resampler->in_frame;
    for (; left > 0 && made < FRAME_SAMPLES; left--, at += channels) {
        int32_t sample = (at[0] + at[channels - 1]) >> 1;
        spread(resampler->sums, sample - resampler->previous, (phase * resampler->phase_unit + (1U << 19)) >> 20);
        resampler->previous = sample;
        phase += SWARM_ANALYSIS_HZ;
        if (phase >= resampler->rate_hz) {
            phase -= resampler->rate_hz;
            emit(resampler);
            made++;
        }
    }
    *pcm = at;
    *samples = left;
    resampler->phase = phase;
    resampler->in_frame = (uint8_t)(made == FRAME_SAMPLES ? 0 : made);
    return made == FRAME_SAMPLES;
}

uint32_t swarm_resampler_unframed_ms(const swarm_resampler *resampler) {
    enum { PER_MS = SWARM_ANALYSIS_HZ / 1000 };
    return (resampler->in_frame + PER_MS - 1U) / PER_MS;
}
