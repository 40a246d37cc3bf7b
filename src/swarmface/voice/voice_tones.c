#include "voice_tones.h"

enum { LOW_BINS = 16 };

static void describe(swarm_tones *tones, const swarm_spectrum *spectrum, int first, int count, int32_t *features) {
    int32_t sharpness = 0;
    int32_t like_recent = 0;
    int32_t like_lasting = 0;
    for (int i = first; i < first + count; i++) {
        const uint16_t *around = &spectrum->bins[i];
        int32_t own = 4 * around[2];
        int32_t others = around[0] + around[1] + around[3] + around[4];
        int32_t contrast = (own - others) * 1024 / (own + others + 8);
        int32_t recent = tones->bins[i].recent;
        int32_t lasting = tones->bins[i].lasting;
        sharpness += contrast * contrast;
        like_recent += contrast * recent;
        like_lasting += contrast * lasting;
        tones->bins[i].recent = (int16_t)(recent + ((contrast - recent + 2) >> 2));
        tones->bins[i].lasting = (int16_t)(lasting + ((contrast - lasting + 16) >> 5));
    }
    int32_t scale = (sharpness >> 11) + count; /* a likeness of 1 comes out as 2 */
    features[0] = sharpness / (count * 128) - 1024;
    features[1] = like_recent / scale - 1024;
    features[2] = like_lasting / scale - 512;
}

void swarm_tones_describe(swarm_tones *tones, const swarm_spectrum *spectrum, int32_t features[SWARM_TONE_FEATURES]) {
    describe(tones, spectrum, 0, LOW_BINS, features);
    describe(tones, spectrum, LOW_BINS, SWARM_TONE_BINS - LOW_BINS, features + SWARM_TONE_FEATURES / 2);
}
