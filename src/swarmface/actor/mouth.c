#include "mouth.h"

#include "ease.h"

enum { CUE_EASE_MS = 36, TALK_ATTACK_MS = 80, TALK_RELEASE_MS = 350, STRESS_MS = 90, LEVEL_MS = 70 };

enum {
    AUDIBLE_LEVEL = 48,
    LAST_SOUND_MS = 150,    /* silence that ends an utterance when no more is waiting; sound may arrive this late */
    LONGEST_PAUSE_MS = 1000 /* silence that ends it anyway, as a microphone never stops */
};

/* Lip width, lip raise, pucker and jaw, in percent. */
static const int8_t lips[][SWARM_LIP_CHANNELS] = {
    [SWARM_VISEME_REST] = {0, 0, 0, 0},       [SWARM_VISEME_LIPS] = {-5, -55, 0, 0},
    [SWARM_VISEME_LIP_BITE] = {10, 45, 0, 7}, [SWARM_VISEME_TONGUE] = {5, 25, 0, 24},
    [SWARM_VISEME_TIP] = {22, 30, 0, 21},     [SWARM_VISEME_BACK] = {15, 20, 0, 32},
    [SWARM_VISEME_SH] = {0, 55, 38, 20},      [SWARM_VISEME_S] = {38, 38, 0, 13},
    [SWARM_VISEME_R] = {0, 18, 45, 28},       [SWARM_VISEME_AH] = {10, 12, 0, 76},
    [SWARM_VISEME_EH] = {30, 22, 0, 48},      [SWARM_VISEME_EE] = {45, 30, 0, 27},
    [SWARM_VISEME_OH] = {0, 5, 70, 54},       [SWARM_VISEME_OO] = {-15, 0, 100, 27},
};
_Static_assert(SWARM_LIP_WIDTH + SWARM_LIP_CHANNELS == SWARM_JAW + 1, "the lips' channels lie together");

static const uint8_t voice_visemes[SWARM_SHAPES] = {SWARM_VISEME_REST, SWARM_VISEME_LIPS, SWARM_VISEME_TIP,
                                                    SWARM_VISEME_OH, SWARM_VISEME_AH};

bool swarm_mouth_cue(swarm_mouth *mouth, swarm_viseme_shape shape, uint32_t delay_ms) {
    if (delay_ms > 0)
        return swarm_cues_add(&mouth->cues, shape, delay_ms);
    mouth->viseme = (uint8_t)shape;
    return true;
}

void swarm_mouth_hush(swarm_mouth *mouth) {
    mouth->cues.used = 0;
    mouth->viseme = SWARM_VISEME_REST;
    mouth->silent_ms = LONGEST_PAUSE_MS;
    if (mouth->voice != NULL)
        mouth->voice->hush(mouth->voice);
}

static int32_t lip_channel(int shape, int channel) {
    return (lips[shape][channel] * 41) >> 2; /* percent to Q10 */
}

/* A step is cut at each cue, so that none is missed at any frame rate. */
static void follow_cues(swarm_mouth *mouth, uint32_t step_ms) {
    while (step_ms > 0) {
        uint8_t viseme = mouth->viseme;
        uint32_t part_ms = mouth->cues.used > 0 ? swarm_cues_pass(&mouth->cues, step_ms, &mouth->viseme) : step_ms;
        int32_t share = swarm_decay(part_ms, viseme == SWARM_VISEME_LIPS ? CUE_EASE_MS / 2 : CUE_EASE_MS);
        for (int channel = 0; channel < SWARM_LIP_CHANNELS; channel++)
            mouth->cued[channel] = (int16_t)swarm_chase(mouth->cued[channel], lip_channel(viseme, channel), share);
        mouth->silent_ms = viseme != SWARM_VISEME_REST ? 0 : swarm_aged(mouth->silent_ms, part_ms);
        mouth->is_speaking = mouth->is_speaking || viseme != SWARM_VISEME_REST;
        step_ms -= part_ms;
    }
}

/* Returns whether the voice has more to play, or has only just run out. */
static bool follow_voice(swarm_mouth *mouth, uint32_t now_ms, uint32_t step_ms) {
    mouth->heard = mouth->voice->sample(mouth->voice, now_ms);
    swarm_speech_progress sound = mouth->voice->progress(mouth->voice);
    bool is_playing = sound.heard_ms != mouth->heard_ms || sound.heard_ms != sound.fed_ms;
    mouth->heard_ms = sound.heard_ms;
    mouth->idle_ms = is_playing ? 0 : swarm_aged(mouth->idle_ms, step_ms);
    return mouth->idle_ms < LAST_SOUND_MS;
}

bool swarm_mouth_advance(swarm_mouth *mouth, uint32_t now_ms, uint32_t step_ms, bool is_listening) {
    follow_cues(mouth, step_ms);
    mouth->heard = (swarm_speech){.blend = {255}};
    bool expects_more =
        (mouth->voice != NULL && follow_voice(mouth, now_ms, step_ms) && !is_listening) || mouth->cues.used > 0;
    bool lips_move = mouth->heard.blend[SWARM_SHAPE_REST] < 128;
    bool is_audible = lips_move || (mouth->heard.level >= AUDIBLE_LEVEL && mouth->heard.music < 128);
    if (is_audible && !is_listening) {
        mouth->silent_ms = 0;
        mouth->is_speaking = true;
    }
    if (mouth->silent_ms >= (expects_more ? LONGEST_PAUSE_MS : LAST_SOUND_MS))
        mouth->is_speaking = false;
    bool is_talking = mouth->viseme != SWARM_VISEME_REST || lips_move;
    mouth->talking_q10 = (int16_t)swarm_chase(mouth->talking_q10, is_talking ? SWARM_ONE : 0,
                                              swarm_decay(step_ms, is_talking ? TALK_ATTACK_MS : TALK_RELEASE_MS));
    mouth->stress_q10 =
        (int16_t)swarm_chase(mouth->stress_q10, 4 * mouth->heard.stress, swarm_decay(step_ms, STRESS_MS));
    mouth->level_q10 = (int16_t)swarm_chase(mouth->level_q10, 4 * mouth->heard.level, swarm_decay(step_ms, LEVEL_MS));
    return is_talking;
}

static bool is_at_rest(const swarm_mouth *mouth) {
    int32_t motion = mouth->talking_q10 | mouth->stress_q10 | (255 - mouth->heard.blend[SWARM_SHAPE_REST]);
    for (int channel = 0; channel < SWARM_LIP_CHANNELS; channel++)
        motion |= mouth->cued[channel];
    return motion == 0;
}

void swarm_mouth_act(const swarm_mouth *mouth, int32_t share_q10, swarm_channels pose) {
    enum { RAISE = SWARM_LIP_RAISE - SWARM_LIP_WIDTH, JAW = SWARM_JAW - SWARM_LIP_WIDTH };
    if (is_at_rest(mouth))
        return;
    int32_t spoken[SWARM_LIP_CHANNELS];
    for (int channel = 0; channel < SWARM_LIP_CHANNELS; channel++) {
        int32_t sum = 0;
        for (int shape = 0; shape < SWARM_SHAPES; shape++)
            sum += lip_channel(voice_visemes[shape], channel) * mouth->heard.blend[shape];
        /* Quiet syllables open the jaw less. */
        int32_t voiced = channel == JAW ? swarm_mul(sum >> 8, 768 + mouth->heard.level) : sum >> 8;
        spoken[channel] = swarm_mul(voiced + mouth->cued[channel], share_q10);
    }
    /* An emotion keeps its smile or its frown, but its open mouth gives way, so that the lips can still meet. */
    int32_t cued_shut = swarm_max(mouth->cued[RAISE] * SWARM_ONE / lip_channel(SWARM_VISEME_LIPS, RAISE), 0);
    int32_t shut = swarm_mul(
        swarm_min(5 * mouth->heard.blend[SWARM_SHAPE_CLOSED] + swarm_mul(cued_shut, 1280), SWARM_ONE), share_q10);
    int32_t kept = swarm_mul(SWARM_ONE - swarm_mul(swarm_mul(mouth->talking_q10, share_q10), 680), SWARM_ONE - shut);
    spoken[JAW] = swarm_mul(spoken[JAW], SWARM_ONE - shut);
    int32_t stress = swarm_mul(mouth->stress_q10, share_q10);
    for (int side = 0; side < 2; side++) {
        int32_t *half = &pose[side * SWARM_SIDE_CHANNELS];
        for (int channel = 0; channel < SWARM_LIP_CHANNELS; channel++) {
            int32_t *value = &half[SWARM_LIP_WIDTH + channel];
            *value = (channel == 0 ? *value : swarm_mul(*value, kept)) + spoken[channel];
        }
        half[SWARM_BROW_INNER] += stress >> 2;
        half[SWARM_BROW_OUTER] += stress >> 2;
    }
    pose[SWARM_HEAD_NOD] += stress >> 3;
    pose[SWARM_ACT_STRETCH] += stress / 2 + spoken[JAW] / 3;
}

/* On three axes at unrelated rates. */
void swarm_mouth_sway(const swarm_mouth *mouth, uint32_t clock_ms, int32_t share_q10, swarm_channels pose) {
    int32_t sway = swarm_mul(mouth->talking_q10, share_q10);
    if (sway == 0)
        return;
    pose[SWARM_HEAD_TURN] += swarm_mul(sway / 7, swarm_sin(clock_ms * SWARM_RATE(2300)));
    pose[SWARM_HEAD_NOD] += swarm_mul(sway / 11, swarm_sin(clock_ms * SWARM_RATE(870)));
    pose[SWARM_HEAD_TILT] += swarm_mul(sway / 6, swarm_sin(clock_ms * SWARM_RATE(1570)));
}
