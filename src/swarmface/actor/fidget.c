#include "fidget.h"

enum { SHORTEST_PAUSE_MS = 14000, LONGEST_PAUSE_MS = 32000, FADE_MS = 256 };

SWARM_APART void wait_anew(swarm_fidget *fidget) {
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
