#include "voice_lips.h"

#include "../base/fixed.h"

enum {
    DOUBT = 16,        /* taken off every chance, so that unlikely shapes do not blur the likely one */
    SURE_CLOSED = 128, /* from these chances on, the shape is made in full */
    SURE_REST = 160,
    /* The part of the way to its aim that the mouth goes in a frame, out of 256. */
    PRESS = 232,
    ATTACK = 200,
    RELEASE = 168,
    STEADY = 208,      /* of steady_level over level: a sound at its peak that has sunk into the noise floor */
    BLIP = 16,         /* a greater change of rest than this, in a steady sound, */
    BLIP_FRAMES = 6,   /* is believed only after so long */
    SUNG_FRAMES = 100, /* no spoken vowel lasts so long */
    /* The averaged chance of music at which it begins to show, and shows in full. */
    SOME_MUSIC = 112,
    ALL_MUSIC = 176,
    STRESS_RISE = 64, /* at most, in a frame */
    STRESS_FALL = 20,
    PROMINENT = SWARM_6_DB / 3 /* a vowel this much louder than usual is stressed */
};

/* The network remembers for about a second. Music that has lasted longer is likely to go on, so it gets the benefit of
 * the doubt; then, as it moves the mouth no more than silence does, its chance is added to that of rest. */
static void weigh_music(swarm_lips *lips, const int32_t *heard_chances, int32_t *chances) {
    int32_t music = heard_chances[SWARM_MUSIC];
    int32_t silence = heard_chances[SWARM_SHAPE_REST];
    /* A quiet moment says little either way. */
    lips->musical += (music * 256 - lips->musical) * (256 - silence * 3 / 4) / (256 * 64);
    int32_t amount = swarm_clamp(((lips->musical >> 8) - SOME_MUSIC) * 255 / (ALL_MUSIC - SOME_MUSIC), 0, 255);
    lips->shown.music = (uint8_t)amount;

    int32_t favour = music * amount / 64;
    for (int shape = 0; shape < SWARM_SHAPES; shape++) {
        int32_t chance = heard_chances[shape] + (shape == SWARM_SHAPE_REST ? music + favour : 0);
        chances[shape] = chance * 255 / (255 + favour);
    }
}

/* Fills in the blend to move towards, and returns how fast. */
static int32_t aim_for(const int32_t *chances, int32_t *aim) {
    bool closed = chances[SWARM_SHAPE_CLOSED] >= SURE_CLOSED;
    bool rest = chances[SWARM_SHAPE_REST] >= SURE_REST;
    int32_t sum = 0;
    for (int shape = 0; shape < SWARM_SHAPES; shape++) {
        aim[shape] = swarm_max(chances[shape] - (closed || rest ? SURE_CLOSED - 1 : DOUBT), 0);
        sum += aim[shape];
    }
    for (int shape = 0; shape < SWARM_SHAPES; shape++)
        aim[shape] = aim[shape] * 255 / sum;
    if (closed)
        return PRESS;
    return rest ? RELEASE : ATTACK;
}

/* Rounding down lets every shape reach nothing; rest takes what is left. Hum does not become a sung note for a moment,
 * and a sung note never becomes hum, though the network may think so once the noise floor has caught up with it. */
static void move_blend(swarm_lips *lips, const int32_t *chances, bool is_steady) {
    uint8_t *blend = lips->shown.blend;
    int32_t aim[SWARM_SHAPES];
    int32_t speed = aim_for(chances, aim);
    if (!is_steady || swarm_abs(aim[SWARM_SHAPE_REST] - blend[SWARM_SHAPE_REST]) <= BLIP) {
        lips->blip_frames = 0;
    } else if (lips->blip_frames < BLIP_FRAMES) {
        lips->blip_frames++;
        speed = 0;
    }
    if (is_steady && lips->vowel_frames == SUNG_FRAMES && aim[SWARM_SHAPE_REST] > blend[SWARM_SHAPE_REST])
        speed = 0;
    int32_t left = 255;
    for (int shape = SWARM_SHAPE_REST + 1; shape < SWARM_SHAPES; shape++) {
        blend[shape] = (uint8_t)((aim[shape] * speed + blend[shape] * (256 - speed)) >> 8);
        left -= blend[shape];
    }
    blend[SWARM_SHAPE_REST] = (uint8_t)left;
    bool is_vowel = blend[SWARM_SHAPE_ROUND] + blend[SWARM_SHAPE_OPEN] >= 128;
    lips->vowel_frames = is_vowel ? (uint8_t)swarm_min(lips->vowel_frames + 1, SUNG_FRAMES) : 0;
}

static void move_stress(swarm_lips *lips, int32_t loudness, int32_t peak) {
    swarm_speech *shown = &lips->shown;
    int32_t aim = 0;
    if (lips->vowel_frames > 0) {
        /* The peak brings the usual level along when the volume changes. A vowel's faint edges count for little. */
        int32_t usual = swarm_clamp(lips->usual_vowel, (peak - 2 * SWARM_6_DB) * 32, peak * 32);
        int32_t louder = loudness - (usual >> 5);
        lips->usual_vowel = usual + swarm_max(louder, -SWARM_6_DB / 2);
        aim = swarm_clamp((louder - PROMINENT) * 14, 0, 255);
    }
    shown->stress = (uint8_t)swarm_clamp(aim, shown->stress - STRESS_FALL, shown->stress + STRESS_RISE);
}

/* A long note sinks into the noise floor, but is still sung. */
static uint8_t level_of(const swarm_lips *lips) {
    bool is_sung = lips->vowel_frames == SUNG_FRAMES;
    return is_sung ? lips->waiting[lips->oldest].steady_level : lips->waiting[lips->oldest].level;
}

void swarm_lips_move(swarm_lips *lips, const int32_t chances[SWARM_CLASSES], const swarm_heard *heard) {
    int32_t shape_chances[SWARM_SHAPES];
    weigh_music(lips, chances, shape_chances);
    move_blend(lips, shape_chances,
               heard->steady_level - heard->level > STEADY ||
                   lips->waiting[lips->oldest].steady_level - lips->waiting[lips->oldest].level > STEADY);
    move_stress(lips, lips->waiting[lips->oldest].loudness, heard->peak);
    lips->shown.level = level_of(lips);
    lips->waiting[lips->oldest].level = heard->level;
    lips->waiting[lips->oldest].steady_level = heard->steady_level;
    lips->waiting[lips->oldest].loudness = heard->loudness;
    lips->oldest = (lips->oldest + 1U) & (SWARM_LEVEL_WAIT - 1U);
}
