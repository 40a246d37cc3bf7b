#include "mouth.h"

#include "ease.h"

enum { CUE_EASE_MS = 36, TALK_ATTACK_MS = 80, TALK_RELEASE_MS = 350, STRESS_MS = 90, LEVEL_MS = 70 };

typedef enum { REST, LIPS, LIP_BITE, TONGUE, TIP, BACK, HUSHING, HISSING, CURLED, AH, EH, EE, OH, OO } viseme;

/* Lip width, lip raise, pucker and jaw, in percent. */
static const int8_t lips[][SWARM_LIP_CHANNELS] = {
    [REST] = {0, 0, 0, 0},      [LIPS] = {-5, -55, 0, 0}, [LIP_BITE] = {10, 45, 0, 7}, [TONGUE] = {5, 25, 0, 24},
    [TIP] = {22, 30, 0, 21},    [BACK] = {15, 20, 0, 32}, [HUSHING] = {0, 55, 38, 20}, [HISSING] = {38, 38, 0, 13},
    [CURLED] = {0, 18, 45, 28}, [AH] = {10, 12, 0, 76},   [EH] = {30, 22, 0, 48},      [EE] = {45, 30, 0, 27},
    [OH] = {0, 5, 70, 54},      [OO] = {-15, 0, 100, 27},
};
_Static_assert(SWARM_LIP_WIDTH + SWARM_LIP_CHANNELS == SWARM_JAW + 1, "the lips' channels lie together");

static const uint8_t voice_visemes[SWARM_SHAPES] = {REST, LIPS, TIP, OH, AH};

static const char *const set_names[] = {"oculus", "rhubarb"};
static const char *const oculus_names[] = {"sil", "PP", "FF", "TH", "DD", "kk", "CH", "SS",
                                           "nn",  "RR", "aa", "E",  "I",  "O",  "U"};
static const uint8_t oculus_visemes[] = {REST, LIPS,   LIP_BITE, TONGUE, TIP, BACK, HUSHING, HISSING,
                                         TIP,  CURLED, AH,       EH,     EE,  OH,   OO};
static const char *const rhubarb_names[] = {"A", "B", "C", "D", "E", "F", "G", "H", "X"};
static const uint8_t rhubarb_visemes[] = {LIPS, TIP, EH, AH, OH, OO, LIP_BITE, BACK, REST};

swarm_names swarm_viseme_sets(void) {
    return (swarm_names){swarm_string_at, set_names, SWARM_COUNT(set_names)};
}

swarm_names swarm_viseme_names(int set) {
    return set == 0 ? (swarm_names){swarm_string_at, oculus_names, SWARM_COUNT(oculus_names)}
                    : (swarm_names){swarm_string_at, rhubarb_names, SWARM_COUNT(rhubarb_names)};
}

static void take_due_cues(swarm_mouth *mouth) {
    while (mouth->cue_count > 0 && mouth->cue_due_ms[0] == 0) {
        mouth->viseme = mouth->cue_visemes[0];
        mouth->cue_count--;
        for (int i = 0; i < mouth->cue_count; i++) {
            mouth->cue_due_ms[i] = mouth->cue_due_ms[i + 1];
            mouth->cue_visemes[i] = mouth->cue_visemes[i + 1];
        }
    }
}

bool swarm_mouth_cue(swarm_mouth *mouth, int set, int name, uint32_t delay_ms) {
    if (mouth->cue_count == SWARM_CUES)
        return false;
    int at = mouth->cue_count++;
    for (; at > 0 && mouth->cue_due_ms[at - 1] > delay_ms; at--) {
        mouth->cue_due_ms[at] = mouth->cue_due_ms[at - 1];
        mouth->cue_visemes[at] = mouth->cue_visemes[at - 1];
    }
    mouth->cue_due_ms[at] = delay_ms;
    mouth->cue_visemes[at] = set == 0 ? oculus_visemes[name] : rhubarb_visemes[name];
    take_due_cues(mouth);
    return true;
}

void swarm_mouth_hush(swarm_mouth *mouth) {
    mouth->cue_count = 0;
    mouth->viseme = REST;
    if (mouth->voice != NULL)
        mouth->voice->hush(mouth->voice);
}

static int32_t lip_channel(int shape, int channel) {
    return (lips[shape][channel] * 41) >> 2; /* percent to Q10 */
}

static void follow_cues(swarm_mouth *mouth, uint32_t step_ms) {
    while (step_ms > 0) {
        uint32_t part_ms = mouth->cue_count > 0 && mouth->cue_due_ms[0] < step_ms ? mouth->cue_due_ms[0] : step_ms;
        int32_t share = swarm_decay(part_ms, mouth->viseme == LIPS ? CUE_EASE_MS / 2 : CUE_EASE_MS);
        for (int channel = 0; channel < SWARM_LIP_CHANNELS; channel++)
            mouth->cued[channel] =
                (int16_t)swarm_chase(mouth->cued[channel], lip_channel(mouth->viseme, channel), share);
        for (int i = 0; i < mouth->cue_count; i++)
            mouth->cue_due_ms[i] -= part_ms;
        take_due_cues(mouth);
        step_ms -= part_ms;
    }
}

bool swarm_mouth_advance(swarm_mouth *mouth, uint32_t now_ms, uint32_t step_ms) {
    follow_cues(mouth, step_ms);
    mouth->heard = mouth->voice != NULL ? mouth->voice->sample(mouth->voice, now_ms) : (swarm_speech){{255}, 0, 0};
    bool is_talking = mouth->viseme != REST || mouth->heard.blend[SWARM_SHAPE_REST] < 128;
    mouth->talking_q10 = (int16_t)swarm_chase(mouth->talking_q10, is_talking ? SWARM_ONE : 0,
                                              swarm_decay(step_ms, is_talking ? TALK_ATTACK_MS : TALK_RELEASE_MS));
    mouth->stress_q10 =
        (int16_t)swarm_chase(mouth->stress_q10, 4 * mouth->heard.stress, swarm_decay(step_ms, STRESS_MS));
    mouth->level_q10 = (int16_t)swarm_chase(mouth->level_q10, 4 * mouth->heard.level, swarm_decay(step_ms, LEVEL_MS));
    mouth->is_speaking = is_talking || mouth->cue_count > 0 || mouth->talking_q10 > SWARM_ONE / 4;
    return is_talking;
}

void swarm_mouth_act(const swarm_mouth *mouth, int32_t share_q10, int32_t *pose) {
    enum { RAISE = SWARM_LIP_RAISE - SWARM_LIP_WIDTH, JAW = SWARM_JAW - SWARM_LIP_WIDTH };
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
    int32_t cued_shut = swarm_max(mouth->cued[RAISE] * SWARM_ONE / lip_channel(LIPS, RAISE), 0);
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
}
