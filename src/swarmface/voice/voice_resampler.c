#include "voice_resampler.h"

#include "../base/fixed.h"

enum {
    STEPS = 48,
    FRAME_SAMPLES = SWARM_ANALYSIS_HZ * SWARM_FRAME_MS / 1000,
    LOWEST_TREBLE_HZ = 14000 /* at lower rates, the treble's kernel would hear a mirror image of the rest */
};

/* Half of a 3.5 kHz low-pass: a sinc under a Kaiser window (beta 3), in Q12, at STEPS points to an output sample. */
static const int16_t low_kernel[3 * STEPS + 1] = {
    3584, 3582, 3575, 3565, 3549, 3530, 3506, 3479, 3447, 3411, 3371, 3328, 3281, 3230, 3175, 3118, 3057, 2993, 2926,
    2856, 2784, 2709, 2632, 2553, 2472, 2389, 2305, 2220, 2133, 2045, 1957, 1868, 1778, 1688, 1599, 1509, 1420, 1331,
    1243, 1156, 1070, 985,  901,  819,  738,  659,  582,  508,  435,  364,  296,  230,  167,  106,  48,   -8,   -60,
    -110, -158, -202, -243, -282, -318, -351, -381, -408, -433, -455, -474, -491, -505, -516, -525, -532, -537, -539,
    -539, -537, -533, -528, -521, -512, -501, -489, -476, -462, -446, -430, -413, -395, -376, -357, -337, -317, -296,
    -276, -255, -234, -214, -193, -173, -153, -133, -114, -95,  -77,  -59,  -43,  -26,  -11,  4,    18,   31,   44,
    56,   66,   76,   85,   94,   101,  108,  114,  119,  123,  126,  129,  131,  132,  133,  133,  132,  131,  129,
    127,  125,  122,  118,  115,  111,  106,  102,  97,   92,   87,   82};

/* Half of a band-pass, likewise: a 6 kHz cosine under a Hann window. Its outputs fold down to under 4 kHz. */
static const int16_t treble_kernel[3 * STEPS + 1] = {
    1365,  1358,  1338,  1305,  1259, 1200, 1130, 1049, 958,  858,   749,   634,   513,   388,   260,   130,   0,
    -129,  -256,  -379,  -498,  -610, -716, -813, -901, -979, -1046, -1102, -1147, -1180, -1200, -1209, -1205, -1190,
    -1163, -1125, -1076, -1018, -951, -875, -793, -704, -610, -512,  -411,  -308,  -205,  -102,  0,     99,    195,
    286,   372,   451,   524,   590,  648,  697,  738,  770,  794,   808,   814,   812,   801,   783,   757,   724,
    686,   641,   592,   539,   483,  424,  363,  301,  238,  177,   116,   57,    0,     -54,   -104,  -151,  -194,
    -232,  -265,  -294,  -318,  -336, -350, -359, -364, -364, -360,  -353,  -341,  -327,  -310,  -290,  -269,  -246,
    -222,  -197,  -172,  -147,  -123, -99,  -76,  -55,  -35,  -17,   0,     15,    28,    38,    47,    54,    59,
    63,    65,    65,    64,    62,   59,   55,   51,   46,   41,    36,    31,    26,    21,    17,    13,    10,
    7,     5,     3,     2,     1,    0,    0,    0,    0};

void swarm_resampler_set_format(swarm_resampler *resampler, uint32_t rate_hz, int channels) {
    if (rate_hz != resampler->rate_hz)
        resampler->phase = 0;
    resampler->rate_hz = rate_hz;
    resampler->channels = (uint8_t)channels;
    resampler->phase_unit = ((uint32_t)STEPS << 20) / rate_hz;
}

/* Adding each input to the outputs near it needs no store of inputs, whatever their rate. */
SWARM_INLINE void spread(int32_t *sums, const int16_t *kernel, int32_t sample, uint32_t step) {
    const int16_t *before = kernel + step;
    const int16_t *after = kernel + STEPS - step;
    sums[0] += sample * before[STEPS + STEPS];
    sums[1] += sample * before[STEPS];
    sums[2] += sample * before[0];
    sums[3] += sample * after[0];
    sums[4] += sample * after[STEPS];
    sums[5] += sample * after[STEPS + STEPS];
}

SWARM_INLINE int32_t take_oldest(int32_t *sums) {
    int32_t oldest = sums[0];
    sums[0] = sums[1];
    sums[1] = sums[2];
    sums[2] = sums[3];
    sums[3] = sums[4];
    sums[4] = sums[5];
    sums[5] = 0;
    return oldest;
}

SWARM_INLINE void emit(swarm_resampler *resampler, swarm_resampler_sums *sums) {
    resampler->history[resampler->next++] = (take_oldest(sums->low) + 512) >> 10;
    int32_t treble = take_oldest(sums->treble) >> 9;
    resampler->treble[0] += swarm_abs(treble - resampler->previous_treble);
    resampler->treble[1] += swarm_abs(treble + resampler->previous_treble);
    resampler->previous_treble = treble;
}

/* Averages two channels, but turns one over while their difference is more than three times their sum. */
static int32_t mix(swarm_resampler *resampler, int32_t left, int32_t right_sample) {
    int32_t right = right_sample - resampler->previous[1];
    resampler->previous[1] = right_sample;
    int32_t opposition = resampler->opposition;
    opposition += swarm_abs(left - right) - 3 * swarm_abs(left + right) - opposition / 1024;
    resampler->opposition = opposition;
    return (opposition > 0 ? left - right : left + right) / 2;
}

SWARM_HOT bool swarm_resampler_fill(swarm_resampler *resampler, const int16_t **pcm, size_t *samples) {
    const int16_t *at = *pcm;
    size_t left = *samples;
    size_t channels = resampler->channels;
    uint32_t rate_hz = resampler->rate_hz;
    uint32_t phase_unit = resampler->phase_unit;
    uint32_t phase = resampler->phase;
    uint32_t made = resampler->in_frame;
    swarm_resampler_sums sums = resampler->sums; /* a copy can stay in registers */
    if (made == 0)
        resampler->treble[0] = resampler->treble[1] = 0;
    for (; left > 0 && made < FRAME_SAMPLES; left--, at += channels) {
        int32_t change = at[0] - resampler->previous[0];
        resampler->previous[0] = at[0];
        if (channels == 2)
            change = mix(resampler, change, at[1]);
        uint32_t step = (phase * phase_unit + (1U << 19)) >> 20;
        spread(sums.low, low_kernel, change, step);
        if (rate_hz >= LOWEST_TREBLE_HZ)
            spread(sums.treble, treble_kernel, change, step);
        phase += SWARM_ANALYSIS_HZ;
        if (phase >= rate_hz) {
            phase -= rate_hz;
            emit(resampler, &sums);
            made++;
        }
    }
    *pcm = at;
    *samples = left;
    resampler->sums = sums;
    resampler->phase = phase;
    resampler->in_frame = (uint8_t)(made == FRAME_SAMPLES ? 0 : made);
    return made == FRAME_SAMPLES;
}

uint32_t swarm_resampler_unframed_ms(const swarm_resampler *resampler) {
    enum { PER_MS = SWARM_ANALYSIS_HZ / 1000 };
    return (resampler->in_frame + PER_MS - 1U) / PER_MS;
}
