#include "ease.h"

static int32_t spring(int32_t left_q10) {
    enum { KNOT_BITS = 7 };
    static const int16_t knots[] = {0, 20, -15, -120, -175, 20, 620, 1110, SWARM_ONE, SWARM_ONE};
    const int16_t *knot = &knots[left_q10 >> KNOT_BITS];
    return swarm_mix(knot[0], knot[1], left_q10 % (1 << KNOT_BITS) << (10 - KNOT_BITS));
}

void swarm_ease_advance(swarm_ease *ease, uint32_t step_ms) {
    if (ease->left_ms == 0)
        return;
    ease->left_ms = (uint16_t)(step_ms < ease->left_ms ? ease->left_ms - step_ms : 0);
    /* It sets off at once and settles gently, so that a target that is moved in every frame is still followed. */
    int32_t left = swarm_progress(ease->left_ms, ease->duration_ms);
    ease->left_q10 =
        (int16_t)(ease->springs ? spring(left) : swarm_mix(swarm_mul(left, left), swarm_smooth(left), SWARM_ONE / 3));
}

void swarm_ease_restart(swarm_ease *ease, swarm_tween *tweens, size_t count, uint32_t duration_ms) {
    for (size_t i = 0; i < count; i++)
        tweens[i].from = (int16_t)swarm_eased(ease, tweens[i]);
    *ease = (swarm_ease){(uint16_t)duration_ms, (uint16_t)duration_ms, duration_ms > 0 ? SWARM_ONE : 0, false};
}

void swarm_eased_pair_set(swarm_eased_pair *pair, int32_t x, int32_t y, uint32_t duration_ms) {
    if (x == pair->tweens[0].to && y == pair->tweens[1].to)
        return;
    swarm_ease_restart(&pair->ease, pair->tweens, 2, duration_ms);
    pair->tweens[0].to = (int16_t)x;
    pair->tweens[1].to = (int16_t)y;
}

swarm_vec swarm_eased_pair_get(const swarm_eased_pair *pair) {
    return (swarm_vec){swarm_eased(&pair->ease, pair->tweens[0]), swarm_eased(&pair->ease, pair->tweens[1])};
}

int32_t swarm_eased_pair_first(const swarm_eased_pair *pair) {
    return swarm_eased(&pair->ease, pair->tweens[0]);
}

int32_t swarm_chase(int32_t value, int32_t target, int32_t share_q10) {
    int32_t move = (swarm_abs(target - value) * share_q10 + SWARM_ONE - 1) >> 10;
    return target > value ? value + move : value - move;
}

int32_t swarm_eased(const swarm_ease *ease, swarm_tween tween) {
    return swarm_mix(tween.to, tween.from, ease->left_q10);
}

uint32_t swarm_aged(uint32_t age_ms, uint32_t step_ms) {
    return age_ms + step_ms < age_ms ? UINT32_MAX : age_ms + step_ms;
}
