#include "voice_gain.h"

#include "../base/fixed.h"

enum {
    SPAN_FRAMES = 40,
    FILLING_FRAMES = 3,             /* the window starts full of silence, which is not the room's */
    BAND_RANGE = 11 * SWARM_6_DB,   /* under the peak; all that is quieter counts as silence */
    NOISE_RANGE = 7 * SWARM_6_DB,   /* over the floor; all that is clearer counts as clean */
    STEEPEST_FALL = 5 * SWARM_6_DB, /* in 256 frames, so that a pause does not turn the gain up far */
    SHOWN_RANGE = 6 * SWARM_6_DB,   /* of swarm_speech.level */
    TREBLE_RANGE = 4 * SWARM_6_DB,  /* under the rest of the sound, which leaks into it about this much */
    NOISE_RIPPLE = 7 * SWARM_6_DB / 6,
    /* The usual shape is a mean in which each frame counts by its level. It starts flat, as if from so many frames, */
    FIRST_HEARD = 8 * 256,
    MOST_HEARD = 120 * 256 /* and forgets once it holds this many more */
};

static int32_t height_over_floor(const swarm_gain *gain, swarm_floor *floor, int32_t level) {
    int32_t lowest = level;
    for (int span = 0; span < SWARM_FLOOR_SPANS; span++) {
        bool is_current = span == gain->frame / SPAN_FRAMES;
        if (gain->frames_heard < FILLING_FRAMES ||
            (is_current && (gain->frame % SPAN_FRAMES == 0 || level < floor->lowest[span])))
            floor->lowest[span] = (int16_t)level;
        lowest = swarm_min(lowest, floor->lowest[span]);
    }
    return swarm_min(level - lowest, NOISE_RANGE);
}

static void count_frame(swarm_gain *gain) {
    if (gain->frames_heard < FILLING_FRAMES)
        gain->frames_heard++;
    gain->frame = (uint8_t)((gain->frame + 1) % (SWARM_FLOOR_SPANS * SPAN_FRAMES));
}

SWARM_APART int32_t follow_peak(int32_t *peak, int32_t level) {
    int32_t fall = swarm_min((*peak >> 8) - level, STEEPEST_FALL);
    *peak = fall > 0 ? *peak - fall : level * 256;
    return *peak >> 8;
}

/* Whether there has been any treble of late tells the network what its absence means now. */
static void describe_treble(swarm_gain *gain, const swarm_spectrum *spectrum, int32_t peak, int32_t *features) {
    int32_t rest = swarm_max(spectrum->whole, peak - NOISE_RANGE);
    for (int band = 0; band < SWARM_TREBLE_BANDS; band++)
        features[SWARM_FEATURE_TREBLE + band] =
            swarm_clamp(spectrum->treble[band] - rest + TREBLE_RANGE, 0, NOISE_RANGE) * 12;
    int32_t treble_peak = follow_peak(&gain->treble_peak, swarm_max(spectrum->treble[1], peak - TREBLE_RANGE));
    features[SWARM_FEATURE_HAS_TREBLE] = swarm_min(treble_peak - peak + TREBLE_RANGE, TREBLE_RANGE) * 8;
}

/* The usual shape comes of the throat, room and microphone, so it is taken off: all but an eighth, which is what then
 * tells one long note from another. */
static void describe_shape(swarm_gain *gain, const swarm_spectrum *spectrum, int32_t silence, swarm_heard *heard) {
    int32_t *features = heard->features;
    int32_t sum = 0;
    for (int band = 0; band < SWARM_BANDS; band++) {
        features[band] = swarm_max(spectrum->bands[band], silence) * 16;
        sum += features[band];
    }
    int32_t mean = sum / SWARM_BANDS;
    gain->heard = swarm_min(gain->heard + heard->level, MOST_HEARD);
    int32_t share = heard->level * 4096 / (FIRST_HEARD + gain->heard);
    for (int band = 0; band < SWARM_BANDS; band++) {
        int32_t shape = features[band] - mean;
        gain->usual[band] += ((shape * 14 - gain->usual[band]) * share) >> 12;
        features[band] = shape - (gain->usual[band] >> 4);
    }
}

void swarm_gain_apply(swarm_gain *gain, const swarm_spectrum *spectrum, swarm_heard *heard) {
    int32_t peak = follow_peak(&gain->peak, spectrum->whole);
    int32_t under_peak = swarm_min(peak - spectrum->whole, BAND_RANGE - SWARM_6_DB);
    int32_t low = height_over_floor(gain, &gain->low, spectrum->low);
    int32_t high = height_over_floor(gain, &gain->high, spectrum->high);
    count_frame(gain);

    describe_treble(gain, spectrum, peak, heard->features);
    heard->features[SWARM_FEATURE_LEVEL] = 1024 - under_peak * 12;
    heard->features[SWARM_FEATURE_LOW_OVER_NOISE] = low * 12 - 1024;
    heard->features[SWARM_FEATURE_HIGH_OVER_NOISE] = high * 12 - 1024;

    /* Half of the noise's range is enough for a full swing, so that a noisy room still reaches it. */
    int32_t over_noise = 2 * (swarm_max(low - SWARM_6_DB, high) - NOISE_RIPPLE);
    heard->level = (uint8_t)(swarm_max(swarm_min(SHOWN_RANGE - under_peak, over_noise), 0) * 255 / SHOWN_RANGE);
    heard->steady_level = (uint8_t)(swarm_max(SHOWN_RANGE - under_peak, 0) * 255 / SHOWN_RANGE);
    heard->loudness = (int16_t)spectrum->whole;
    heard->peak = (int16_t)peak;
    describe_shape(gain, spectrum, peak - BAND_RANGE, heard);
}
