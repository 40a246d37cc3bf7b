#include "voice_beat.h"

#include "../base/fixed.h"

enum {
    BARS = SWARM_LONGEST_BAR - SWARM_SHORTEST_BAR + 1,
    USUAL_BAR = 108,              /* 111 beats a minute: of two tempos that fit, the nearer to this wins */
    HEARD_RANGE = 5 * SWARM_6_DB, /* under the peak */
    HELD_FALL = 3,                /* in a frame */
    BASS_BANDS = 3,               /* these count more, as the bass and the drum that marks the beat are there */
    TURN = 65536,
    HOPS_BETWEEN_AIMS = 8,
    MOUTH_LAG_MS = 25 /* how far the mouth is behind the middle of the newest onset */
};

static int32_t rise_of(swarm_beat *beat, const swarm_spectrum *spectrum, int32_t peak) {
    int32_t rise = 0;
    for (int band = 0; band < SWARM_BANDS; band++) {
        int32_t held =
            swarm_max(beat->held[band] - HELD_FALL, peak - HEARD_RANGE - (band < BASS_BANDS ? 2 * SWARM_6_DB : 0));
        int32_t risen = swarm_max(spectrum->bands[band] - held, 0);
        beat->held[band] = (int16_t)(held + risen);
        rise += band < BASS_BANDS ? 4 * risen : risen;
    }
    return rise;
}

/* An onset is how much more the bands rose in a hop than they usually do. */
static void add_onset(swarm_beat *beat) {
    int32_t rise = swarm_min((2 * beat->rise + beat->last_rise) / 6, 255);
    beat->last_rise = beat->rise;
    beat->rise = 0;
    beat->usual_rise = (int16_t)(beat->usual_rise + rise - (beat->usual_rise >> 5));
    int32_t onset = swarm_clamp(rise - (beat->usual_rise >> 5), INT8_MIN, INT8_MAX);
    uint8_t at = ++beat->newest;
    beat->onsets[at] = (int8_t)onset;
    for (int32_t *repeat = beat->repeats; repeat < beat->repeats + SWARM_COUNT(beat->repeats); repeat++)
        *repeat += onset * beat->onsets[at--] - (*repeat >> 8);
}

/* Music repeats at the bar, at each beat, and less at half a beat. */
static int32_t fit_of(const swarm_beat *beat, int32_t bar) {
    static const uint8_t eighths[] = {1, 2, 2, 4, 4, 6, 8, 8};
    int32_t fit = 0;
    for (size_t i = 0; i < SWARM_COUNT(eighths); i++) {
        int32_t lag = bar * eighths[i];
        const int32_t *repeat = &beat->repeats[lag >> 3];
        fit += repeat[0] * (8 - (lag & 7)) + repeat[1] * (lag & 7);
    }
    return (fit >> 8) * (192 - swarm_abs(bar - USUAL_BAR));
}

/* A few tempos are tried in each hop. One that is far from the present one must be clearly better. */
static void choose_tempo(swarm_beat *beat) {
    int32_t best = fit_of(beat, SWARM_SHORTEST_BAR + beat->bar);
    for (int tries = 0; tries < 3; tries++) {
        beat->rival = (uint8_t)((beat->rival + 1) % BARS);
        int32_t fit = fit_of(beat, SWARM_SHORTEST_BAR + beat->rival);
        if (fit > best + (swarm_abs(beat->rival - beat->bar) > 2 ? swarm_abs(best) / 4 : 0)) {
            best = fit;
            beat->bar = beat->rival;
        }
    }
}

/* Finds how long ago the last beat was. A time that agrees with the present phase is preferred. */
static void aim_phase(swarm_beat *beat, int32_t bar) {
    int32_t beats_kept = 4 * (SWARM_ONSETS - 1) / bar;
    int32_t best = INT32_MIN;
    for (int32_t ago = 0; 4 * ago < bar; ago++) {
        int32_t strength = 0;
        for (int32_t i = 0; i < beats_kept; i++)
            strength += beat->onsets[(uint8_t)(beat->newest - ago - ((i * bar + 2) >> 2))];
        int32_t phase = (20 * ago - MOUTH_LAG_MS) * TURN / (5 * bar);
        int32_t behind = ((phase - beat->phase + TURN + TURN / 2) & (TURN - 1)) - TURN / 2;
        strength *= swarm_abs(behind) < TURN / 8 ? 2 : 1;
        if (strength > best) {
            best = strength;
            beat->behind = (int16_t)(swarm_abs(behind) < TURN / 8 ? behind / 2 : behind);
        }
    }
}

uint8_t swarm_beat_follow(swarm_beat *beat, const swarm_spectrum *spectrum, int32_t peak) {
    int32_t bar = SWARM_SHORTEST_BAR + beat->bar;
    /* The phase hurries or dawdles, but never jumps or goes back: a dancer would jerk. */
    int32_t step = 2 * TURN / bar;
    int32_t made_up = swarm_clamp(beat->behind, -step / 2, step / 2);
    beat->behind = (int16_t)(beat->behind - made_up);
    beat->phase = (uint16_t)(beat->phase + step + made_up);

    beat->rise = (int16_t)swarm_min(beat->rise + rise_of(beat, spectrum, peak), INT16_MAX);
    beat->mid_hop = !beat->mid_hop;
    if (!beat->mid_hop) {
        add_onset(beat);
        if (beat->newest % HOPS_BETWEEN_AIMS == 0)
            aim_phase(beat, bar);
        else
            choose_tempo(beat);
    }
    return (uint8_t)(beat->phase >> 8);
}
