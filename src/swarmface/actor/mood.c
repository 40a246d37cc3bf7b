#include "mood.h"

enum { EASE_MS = 450, SPRING_MS = 600, SUDDEN_MS = 140, EFFECT_FADE_MS = 256, BURST_OUT_MS = 130, BURST_BACK_MS = 420 };

#define OTHER(channel) ((channel)-SWARM_POSE_CHANNELS)

/* A repeat is known by what it asks for, since a program may have changed an emotion of its own. */
bool swarm_mood_set(swarm_mood *mood, const swarm_state *state, int32_t strength_q10, bool springs) {
    const swarm_emotion *emotion = &state->mood;
    const int8_t *pose = (const int8_t *)&emotion->pose;
    const int32_t others[] = {
        [OTHER(SWARM_ACT_ENERGY)] = emotion->energy, [OTHER(SWARM_ACT_TREMBLE)] = emotion->tremble,
        [OTHER(SWARM_ACT_BOUNCE)] = emotion->bounce, [OTHER(SWARM_ACT_RIPPLE)] = state->ripple,
        [OTHER(SWARM_ACT_GLOW)] = state->glow,       [OTHER(SWARM_ACT_GLITCH)] = state->glitch,
    };
    int32_t targets[SWARM_MOOD_CHANNELS];
    bool is_repeat =
        emotion->effect == mood->effect && (emotion->effect == SWARM_EFFECT_NONE || strength_q10 == mood->strength_q10);
    for (int channel = 0; channel < SWARM_MOOD_CHANNELS; channel++) {
        int percent = channel < SWARM_POSE_CHANNELS ? pose[channel] : others[OTHER(channel)];
        targets[channel] = swarm_from_percent(percent, -100) * strength_q10 / SWARM_ONE;
        is_repeat = is_repeat && targets[channel] == mood->channels[channel].to;
    }
    mood->name = emotion->name;
    mood->strength_q10 = strength_q10;
    mood->colour = emotion->colour;
    mood->colour_amount = emotion->colour_amount;
    if (is_repeat)
        return false;
    if (emotion->effect != mood->effect)
        mood->age_ms = 0;
    mood->effect = emotion->effect;
    bool is_sudden = emotion->effect == SWARM_EFFECT_BURST;
    uint32_t duration_ms = springs ? SPRING_MS : EASE_MS;
    swarm_ease_restart(&mood->ease, mood->channels, SWARM_MOOD_CHANNELS, is_sudden ? SUDDEN_MS : duration_ms);
    mood->ease.springs = springs && !is_sudden;
    for (int channel = 0; channel < SWARM_MOOD_CHANNELS; channel++)
        mood->channels[channel].to = (int16_t)targets[channel];
    return true;
}

void swarm_mood_advance(swarm_mood *mood, uint32_t step_ms, swarm_effect passing) {
    swarm_ease_advance(&mood->ease, step_ms);
    mood->age_ms = swarm_aged(mood->age_ms, step_ms);
    swarm_shown_effect *shown = &mood->shown;
    bool has_own = mood->effect != SWARM_EFFECT_NONE;
    swarm_effect wanted = has_own ? mood->effect : passing;
    int32_t change = (int32_t)step_ms * (SWARM_ONE / EFFECT_FADE_MS);
    shown->age_ms += step_ms;
    if (shown->effect != wanted) {
        int32_t faded = swarm_min(change, shown->strength_q10);
        shown->strength_q10 -= faded;
        change -= faded;
        if (shown->strength_q10 == 0)
            *shown = (swarm_shown_effect){wanted, 0, (uint32_t)change / (SWARM_ONE / EFFECT_FADE_MS)};
    }
    if (shown->effect == wanted && wanted != SWARM_EFFECT_NONE)
        shown->strength_q10 +=
            swarm_clamp((has_own ? mood->strength_q10 : SWARM_ONE) - shown->strength_q10, -change, change);
}

/* A shock throws the particles out at once, and they snap back. */
static void burst(const swarm_mood *mood, swarm_channels channels) {
    int32_t reach = mood->age_ms < BURST_OUT_MS
                        ? swarm_arch(SWARM_ONE - swarm_progress(mood->age_ms, BURST_OUT_MS))
                        : SWARM_ONE - swarm_smooth(swarm_progress(mood->age_ms - BURST_OUT_MS, BURST_BACK_MS));
    reach = swarm_mul(reach, mood->strength_q10);
    channels[SWARM_ACT_BURST] += reach;
    channels[SWARM_ACT_STRETCH] += reach;
    channels[SWARM_HEAD_LEAN] += reach;
}

/* With stars round it, the head reels and the eyes roll. */
static void reel(const swarm_shown_effect *stars, swarm_channels channels) {
    uint32_t angle = stars->age_ms * SWARM_RATE(1700);
    int32_t across = swarm_mul(swarm_sin(angle), stars->strength_q10);
    channels[SWARM_HEAD_TILT] += across / 2;
    channels[SWARM_ACT_SHIFT_X] += across / 3;
    channels[SWARM_HEAD_NOD] += swarm_mul(swarm_cos(angle), stars->strength_q10 / 4);
    for (int side = 0; side < 2; side++) {
        uint32_t rolled = side == 0 ? 2 * angle : 0x40000000U - 2 * angle;
        channels[side * SWARM_SIDE_CHANNELS + SWARM_IRIS_X] +=
            swarm_mul(swarm_sin(rolled), stars->strength_q10 * 3 / 4);
        channels[side * SWARM_SIDE_CHANNELS + SWARM_IRIS_Y] += swarm_mul(swarm_cos(rolled), stars->strength_q10 / 2);
    }
}

void swarm_mood_act(const swarm_mood *mood, swarm_channels channels) {
    for (int channel = 0; channel < SWARM_MOOD_CHANNELS; channel++) {
        swarm_tween tween = mood->channels[channel];
        channels[channel] += swarm_mix(tween.to, tween.from, mood->ease.left_q10);
    }
    if (mood->effect == SWARM_EFFECT_BURST)
        burst(mood, channels);
    if (mood->shown.effect == SWARM_EFFECT_STARS)
        reel(&mood->shown, channels);
}
