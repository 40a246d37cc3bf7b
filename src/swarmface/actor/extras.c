/* The layers that only some programs use. Each is switched on by its first call, so that the others link none of it. */
#include "actor.h"

static swarm_effect advance_gestures(swarm_actor *actor, uint32_t now_ms, uint32_t step_ms) {
    (void)now_ms;
    swarm_life_advance_gestures(&actor->life, step_ms);
    return SWARM_EFFECT_NONE;
}

static void act_gestures(const swarm_actor *actor, swarm_channels channels) {
    swarm_life_act_gestures(&actor->life, channels);
}

swarm_life *swarm_actor_gestures(swarm_actor *actor) {
    static const swarm_extra gestures = {advance_gestures, act_gestures};
    actor->extras[SWARM_EXTRA_GESTURES] = &gestures;
    return &actor->life;
}

static swarm_effect advance_speech(swarm_actor *actor, uint32_t now_ms, uint32_t step_ms) {
    bool is_listening = actor->listening.tweens[0].to != 0;
    bool is_talking = swarm_mouth_advance(&actor->mouth, now_ms, step_ms, is_listening);
    swarm_dance_advance(&actor->dance, &actor->mouth.heard, step_ms, !is_listening);
    actor->is_stirred = actor->is_stirred || is_talking || actor->dance.warmth_ms > 0;
    return swarm_dance_is_in_full_swing(&actor->dance) ? SWARM_EFFECT_NOTES : SWARM_EFFECT_NONE;
}

static void act_speech(const swarm_actor *actor, swarm_channels channels) {
    int32_t share = SWARM_ONE - swarm_eased_pair_first(&actor->listening);
    int32_t idle = swarm_eased_pair_first(&actor->life.amount);
    swarm_dance_act(&actor->dance, channels);
    swarm_mouth_act(&actor->mouth, share, channels);
    swarm_mouth_sway(&actor->mouth, actor->clock_ms, swarm_mul(idle, share), channels);
}

swarm_mouth *swarm_actor_mouth(swarm_actor *actor) {
    static const swarm_extra speech = {advance_speech, act_speech};
    actor->extras[SWARM_EXTRA_SPEECH] = &speech;
    return &actor->mouth;
}

static swarm_effect advance_touch(swarm_actor *actor, uint32_t now_ms, uint32_t step_ms) {
    (void)now_ms;
    swarm_finger_advance(&actor->finger, step_ms);
    actor->is_stirred = actor->is_stirred || actor->finger.is_down;
    return swarm_finger_effect(&actor->finger);
}

static void act_touch(const swarm_actor *actor, swarm_channels channels) {
    swarm_finger_act(&actor->finger, channels);
}

void swarm_actor_touch(swarm_actor *actor, swarm_vec at) {
    static const swarm_extra touch = {advance_touch, act_touch};
    actor->extras[SWARM_EXTRA_TOUCH] = &touch;
    swarm_finger_press(&actor->finger, at);
}
