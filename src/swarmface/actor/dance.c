#include "dance.h"

/* The eyes take up a dance first, then the head, then the body, each over this long. */
enum { STAGE_MS = 512, WARM_MS = 3 * STAGE_MS, COOLING_PACE = 2 };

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
        {SWARM_MOUTH_CORNER, 0, STEADY, 60}, {SWARM_CHEEK, 0, STEADY, 50},     {SWARM_PUPIL, 0, STEADY, 50},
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
