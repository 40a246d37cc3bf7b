/* An endless speech-like sound at 16 kHz, the same on every target: a buzz through three resonances, or a hiss.
 *
 *     babble talker = {0};
 *     babble_fill(&talker, pcm, samples);
 */
#ifndef BABBLE_H
#define BABBLE_H

#include <stddef.h>
#include <stdint.h>

enum { BABBLE_HZ = 16000, BABBLE_CYCLE_MS = 1400 };

typedef struct {
    int16_t resonances[3]; /* Q12: 2 r cos(angle), with r = 0.97 */
    int16_t ms, buzz, hiss;
} babble_phone;

static const babble_phone babble_phones[] = {
    {{7622, 7216, 4544}, 160, 60, 0}, /* ah: 730, 1100, 2450 Hz */
    {{7908, 7455, 5161}, 90, 12, 0},  /* m: 250, 900, 2200 Hz */
    {{7604, 7080, 4415}, 200, 90, 0}, /* ah: 750, 1200, 2500 Hz */
    {{7604, 7080, 4415}, 110, 0, 9},  /* s */
    {{7880, 7604, 4919}, 180, 30, 0}, /* oo: 330, 750, 2300 Hz */
    {{7880, 7604, 4919}, 70, 0, 0},   /* p: 330, 750, 2300 Hz */
    {{7741, 6143, 4415}, 150, 60, 0}, /* eh: 580, 1750, 2500 Hz */
    {{7895, 5041, 3184}, 140, 40, 0}, /* ee: 290, 2250, 2950 Hz */
    {{7895, 5041, 3184}, 300, 0, 0},  /* pause: 290, 2250, 2950 Hz */
};

typedef struct {
    uint32_t noise;
    int32_t phone, samples_in_phone, samples_to_pulse;
    int32_t last[3], before_last[3];
} babble;

static inline int16_t babble_next(babble *talker) {
    const babble_phone *phone = &babble_phones[talker->phone];
    talker->noise = talker->noise * 1664525U + 1013904223U;
    int32_t value = 0;
    if (--talker->samples_to_pulse < 0) {
        talker->samples_to_pulse = 110 + 3 * talker->phone + talker->samples_in_phone / 256;
        value = phone->buzz * 256;
    }
    for (int i = 0; i < 3; i++) {
        /* Each resonance passes a steady input unchanged; 3854 is r squared. */
        int32_t sum = (4096 - phone->resonances[i] + 3854) * value + phone->resonances[i] * talker->last[i];
        value = (sum - 3854 * talker->before_last[i]) / 4096;
        talker->before_last[i] = talker->last[i];
        talker->last[i] = value;
    }
    if (++talker->samples_in_phone == phone->ms * (BABBLE_HZ / 1000)) {
        talker->samples_in_phone = 0;
        talker->phone = (talker->phone + 1) % (int32_t)(sizeof babble_phones / sizeof *babble_phones);
    }
    return (int16_t)(value + ((int32_t)(talker->noise >> 24) - 128) * phone->hiss);
}

static inline void babble_fill(babble *talker, int16_t *pcm, size_t samples) {
    for (size_t i = 0; i < samples; i++)
        pcm[i] = babble_next(talker);
}

#endif
