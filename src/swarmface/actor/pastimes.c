#include "pastimes.h"

enum { SHORTEST_PAUSE_MS = 14000, LONGEST_PAUSE_MS = 32000, FADE_MS = 256 };

/* The eyes take up a dance first, then the head, then the body, each over this long. */
enum { STAGE_MS = 512, WARM_MS = 3 * STAGE_MS, COOLING_PACE = 2 };

static void wait_anew(swarm_fidget *fidget) {
    fidget->pause_ms = (uint32_t)swarm_random_between(&fidget->random, SHORTEST_PAUSE_MS, LONGEST_PAUSE_MS);
    fidget->wait_ms = fidget->pause_ms;
}

void swarm_fidget_start(swarm_fidget *fidget, uint32_t seed) {
    fidget->random = swarm_hash(seed + 4);
    fidget->player.clip = (uint8_t)swarm_random_between(&fidget->random, 0, SWARM_IDLE_CLIPS - 1);
    wait_anew(fidget);
}

void swarm_fidget_disturb(swarm_fidget *fidget) {
    fidget->wait_ms = fidget->pause_ms;
    if (fidget->player.left_ms > 0 && fidget->fading_ms == 0)
        fidget->fading_ms = FADE_MS;
}

void swarm_fidget_advance(swarm_fidget *fidget, uint32_t step_ms, bool is_alone, bool is_troubled) {
    if (!is_alone)
        swarm_fidget_disturb(fidget);
    if (fidget->fading_ms > 0) {
        fidget->fading_ms = swarm_max(fidget->fading_ms - (int32_t)step_ms, 0);
        if (fidget->fading_ms == 0)
            fidget->player.left_ms = 0;
    }
    while (is_alone && step_ms >= fidget->wait_ms) {
        step_ms -= fidget->wait_ms;
        uint32_t next = (fidget->player.clip + 1U) % SWARM_IDLE_CLIPS;
        if (is_troubled && (next == SWARM_CLIP_HUM || next == SWARM_CLIP_HOP || next == SWARM_CLIP_WHIRL))
            next++;
        swarm_player_start(&fidget->player, (swarm_clip)next);
        wait_anew(fidget);
    }
    fidget->wait_ms -= is_alone ? step_ms : 0;
    swarm_player_advance(&fidget->player, step_ms);
}

void swarm_fidget_act(const swarm_fidget *fidget, swarm_channels channels) {
    int32_t weight = fidget->fading_ms > 0 ? fidget->fading_ms * (SWARM_ONE / FADE_MS) : SWARM_ONE;
    swarm_player_act(&fidget->player, weight, channels);
}

bool swarm_fidget_is_humming(const swarm_fidget *fidget) {
    return fidget->player.clip == SWARM_CLIP_HUM && fidget->player.left_ms > 2 * FADE_MS && fidget->fading_ms == 0;
}

void swarm_dance_advance(swarm_dance *dance, const swarm_speech *heard, uint32_t step_ms, bool is_free) {
    enum { FURTHEST_BACK = 32 }; /* the beat may be put back a little as it is tracked */
    if (heard->music > 0)
        dance->beats_q8 += ((heard->beat - dance->beats_q8 + FURTHEST_BACK) & 255U) - FURTHEST_BACK;
    bool dances = is_free && !dance->is_off && heard->music >= 128;
    dance->warmth_ms = swarm_clamp(dance->warmth_ms + (int32_t)step_ms * (dances ? 1 : -COOLING_PACE), 0, WARM_MS);
}

bool swarm_dance_is_in_full_swing(const swarm_dance *dance) {
    return dance->warmth_ms > 2 * STAGE_MS;
}

void swarm_dance_act(const swarm_dance *dance, swarm_channels channels) {
    enum { STEADY, DIP, SWAY, SWING, WAVES };
    static const struct {
        uint8_t channel, stage, wave;
        int8_t percent;
    } moves[] = {
        {SWARM_MOUTH_CORNER, 0, STEADY, 60}, {SWARM_CHEEK, 0, STEADY, 50},     {SWARM_LID_LOWER, 0, STEADY, 35},
        {SWARM_BROW_OUTER, 0, DIP, 40},      {SWARM_HEAD_NOD, 1, DIP, 42},     {SWARM_HEAD_TILT, 1, SWAY, 50},
        {SWARM_HEAD_TURN, 1, SWING, 40},     {SWARM_ACT_SHIFT_X, 2, SWAY, 55}, {SWARM_ACT_SHIFT_Y, 2, DIP, 35},
        {SWARM_ACT_STRETCH, 2, DIP, -60},    {SWARM_ACT_GLOW, 2, DIP, 16},     {SWARM_ACT_ENERGY, 2, STEADY, 50},
    };
    if (dance->warmth_ms == 0)
        return;
    /* It drops on to each beat and floats between, leans to alternate sides, and turns more in some bars than others.
     */
    int32_t side = swarm_cos(dance->beats_q8 << 23);
    int32_t between = swarm_abs(swarm_sin(dance->beats_q8 << 23));
    const int32_t waves[WAVES] = {SWARM_ONE, SWARM_ONE - between * 3 / 2, side,
                                  swarm_mul(side, swarm_sin(dance->beats_q8 << 19))};
    for (size_t i = 0; i < SWARM_COUNT(moves); i++) {
        int32_t weight = swarm_smooth((dance->warmth_ms - moves[i].stage * STAGE_MS) * (SWARM_ONE / STAGE_MS));
        swarm_channel_add(channels, moves[i].channel, swarm_mul(waves[moves[i].wave], weight) * moves[i].percent / 100);
    }
}
