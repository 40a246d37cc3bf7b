#include "finger.h"

enum {
    GLIDE_MS = 80,
    PRESS_MS = 120,
    FLOW_BACK_MS = 500,
    LONGEST_TAP_MS = 350,
    TREMOR_Q10 = 64,    /* a finger at rest wanders this far */
    EARNED_MS_EACH = 3, /* for each Q10 moved, so a finger that crosses the glass in 6 s strokes without a break */
    MOST_EARNED_MS = 400,
    AFTERGLOW_MS = 900,
    BLUSH_FROM_MS = 1400,
    HEARTS_FROM_MS = 3000
};

void swarm_finger_press(swarm_finger *finger, swarm_vec at) {
    if (!finger->is_down) {
        finger->has_moved = false;
        finger->down_ms = 0;
        finger->stroked_from = at;
    }
    swarm_eased_pair_set(&finger->at, at.x, at.y, finger->is_down ? GLIDE_MS : 0);
    swarm_eased_pair_set(&finger->pressure, SWARM_ONE, 0, PRESS_MS);
    finger->is_down = true;
    int32_t moved = swarm_abs(at.x - finger->stroked_from.x) + swarm_abs(at.y - finger->stroked_from.y);
    if (moved > TREMOR_Q10) {
        finger->has_moved = true;
        finger->stroked_from = at;
        finger->stroking_ms = swarm_min(swarm_max(finger->stroking_ms, 0) + EARNED_MS_EACH * moved, MOST_EARNED_MS);
    }
}

bool swarm_finger_lift(swarm_finger *finger) {
    bool was_tap = finger->is_down && !finger->has_moved && finger->down_ms <= LONGEST_TAP_MS;
    finger->is_down = false;
    swarm_eased_pair_set(&finger->pressure, 0, 0, FLOW_BACK_MS);
    return was_tap && finger->pleasure_ms < BLUSH_FROM_MS;
}

void swarm_finger_advance(swarm_finger *finger, uint32_t step_ms) {
    swarm_ease_advance(&finger->at.ease, step_ms);
    swarm_ease_advance(&finger->pressure.ease, step_ms);
    finger->down_ms = swarm_aged(finger->down_ms, step_ms);
    int32_t stroked_ms = swarm_min(swarm_max(finger->stroking_ms, 0), (int32_t)step_ms);
    int32_t left_ms = finger->stroking_ms - (int32_t)step_ms;
    finger->stroking_ms = swarm_max(left_ms, -AFTERGLOW_MS);
    int32_t ebbed_ms = finger->stroking_ms - left_ms;
    finger->pleasure_ms = swarm_max(swarm_min(finger->pleasure_ms + stroked_ms, SWARM_MOST_PLEASURE_MS) - ebbed_ms, 0);
}

void swarm_finger_act(const swarm_finger *finger, swarm_channels channels) {
    if (finger->pleasure_ms == 0)
        return;
    int32_t pleasure = swarm_progress((uint32_t)finger->pleasure_ms, SWARM_MOST_PLEASURE_MS);
    for (int channel = 0; channel < SWARM_HEAD_TURN; channel++)
        channels[channel] -= swarm_mul(channels[channel], pleasure * 3 / 4);
    swarm_clip_act(SWARM_CLIP_PLEASED, (uint32_t)finger->pleasure_ms, SWARM_ONE, channels);
}

swarm_effect swarm_finger_effect(const swarm_finger *finger) {
    if (finger->pleasure_ms >= HEARTS_FROM_MS)
        return SWARM_EFFECT_HEARTS;
    return finger->pleasure_ms >= BLUSH_FROM_MS ? SWARM_EFFECT_BLUSH : SWARM_EFFECT_NONE;
}
