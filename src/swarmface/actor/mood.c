#include "mood.h"

enum { EASE_MS = 450, SUDDEN_MS = 140, EFFECT_FADE_MS = 256, BURST_OUT_MS = 130, BURST_BACK_MS = 420 };

#define OTHER(channel) ((channel)-SWARM_POSE_CHANNELS)

static void find_targets(const swarm_state *state, int32_t strength_q10, int16_t *targets) {
    const swarm_emotion *emotion = &state->mood;
    const int8_t *pose = (const int8_t *)&emotion->pose;
    const int16_t others[] = {
        [OTHER(SWARM_MOOD_ENERGY)] = emotion->energy,
        [OTHER(SWARM_MOOD_TREMBLE)] = emotion->tremble,
        [OTHER(SWARM_MOOD_BOUNCE)] = emotion->bounce,
        [OTHER(SWARM_MOOD_RIPPLE)] = state->ripple,
        [OTHER(SWARM_MOOD_GLOW)] = state->glow,
        [OTHER(SWARM_MOOD_GLITCH)] = state->glitch,
        [OTHER(SWARM_MOOD_COLOUR_AMOUNT)] = emotion->colour_amount,
    };
    for (int channel = 0; channel < SWARM_MOOD_RED; channel++) {
        int percent = channel < SWARM_POSE_CHANNELS ? pose[channel] : others[OTHER(channel)];
        targets[channel] = (int16_t)(swarm_from_percent(percent, -100) * strength_q10 / SWARM_ONE);
    }
    for (int c = 0; c < 3; c++) {
        int32_t value = (int32_t)(emotion->colour >> (16 - 8 * c)) & 255;
        targets[SWARM_MOOD_RED + c] = (int16_t)swarm_mul(value, targets[SWARM_MOOD_COLOUR_AMOUNT]);
    }
}

/* A repeat is known by what it asks for, since a program may have changed an emotion of its own. */
void swarm_mood_set(swarm_mood *mood, const swarm_state *state, int32_t strength_q10) {
    const swarm_emotion *emotion = &state->mood;
    int16_t targets[SWARM_MOOD_CHANNELS];
    find_targets(state, strength_q10, targets);
    int32_t effect_q10 = emotion->effect != SWARM_EFFECT_NONE ? strength_q10 : 0;
    bool is_repeat = emotion->effect == mood->wanted_effect && effect_q10 == mood->wanted_strength_q10;
    for (int channel = 0; channel < SWARM_MOOD_CHANNELS; channel++)
        is_repeat = is_repeat && targets[channel] == mood->channels[channel].to;
    mood->name = emotion->name;
    if (is_repeat)
        return;
    mood->age_ms = 0;
    mood->wanted_effect = emotion->effect;
    mood->wanted_strength_q10 = effect_q10;
    swarm_ease_restart(&mood->ease, mood->channels, SWARM_MOOD_CHANNELS,
                       emotion->effect == SWARM_EFFECT_BURST ? SUDDEN_MS : EASE_MS);
    for (int channel = 0; channel < SWARM_MOOD_CHANNELS; channel++)
        mood->channels[channel].to = targets[channel];
}

void swarm_mood_advance(swarm_mood *mood, uint32_t step_ms) {
    swarm_shown_effect *shown = &mood->shown;
    swarm_ease_advance(&mood->ease, step_ms);
    mood->age_ms = swarm_aged(mood->age_ms, step_ms);
    int32_t change = (int32_t)step_ms * (SWARM_ONE / EFFECT_FADE_MS);
    shown->age_ms += step_ms;
    if (shown->effect != mood->wanted_effect) {
        int32_t faded = swarm_min(change, shown->strength_q10);
        shown->strength_q10 -= faded;
        change -= faded;
        if (shown->strength_q10 == 0)
            *shown = (swarm_shown_effect){mood->wanted_effect, 0, (uint32_t)change / (SWARM_ONE / EFFECT_FADE_MS)};
    }
    if (shown->effect == mood->wanted_effect)
        shown->strength_q10 += swarm_clamp(mood->wanted_strength_q10 - shown->strength_q10, -change, change);
}

int32_t swarm_mood_burst(const swarm_mood *mood) {
    if (mood->wanted_effect != SWARM_EFFECT_BURST)
        return 0;
    int32_t reach = mood->age_ms < BURST_OUT_MS
                        ? swarm_arch(SWARM_ONE - swarm_progress(mood->age_ms, BURST_OUT_MS))
                        : SWARM_ONE - swarm_smooth(swarm_progress(mood->age_ms - BURST_OUT_MS, BURST_BACK_MS));
    return swarm_mul(reach, mood->wanted_strength_q10);
}

int32_t swarm_mood_get(const swarm_mood *mood, int channel) {
    return swarm_eased(&mood->ease, mood->channels[channel]);
}
