/* How the layers combine into a scene. Poses add; eyelids multiply, so that a blink shuts even the widest eye. */
#include "actor.h"

enum { RIG_UNITS_SHIFT = 2 }; /* from a shift's channel */

static int32_t limited(int32_t value_q10) {
    return swarm_clamp(value_q10, -SWARM_ONE, SWARM_ONE);
}

static int32_t amount_of(int32_t value_q10) {
    return swarm_clamp(value_q10, 0, SWARM_ONE);
}

static void shudder(uint32_t time_ms, swarm_channels channels) {
    if (channels[SWARM_ACT_BOUNCE] > 0) {
        /* A laugh or a sob comes in bouts. */
        int32_t bout = swarm_mul(amount_of(channels[SWARM_ACT_BOUNCE]),
                                 640 + swarm_mul(384, swarm_sin(time_ms * SWARM_RATE(1900))));
        int32_t heave = swarm_mul(bout, swarm_sin(time_ms * SWARM_RATE(260)));
        channels[SWARM_HEAD_NOD] += heave >> 3;
        channels[SWARM_ACT_SHIFT_Y] += heave >> 3;
        channels[SWARM_ACT_STRETCH] -= heave * 3 / 8;
        swarm_channel_add(channels, SWARM_JAW, heave >> 3);
    }
    if (channels[SWARM_ACT_TREMBLE] > 0) {
        int32_t shiver = swarm_sin(time_ms * SWARM_RATE(110)) + swarm_sin(time_ms * SWARM_RATE(173));
        channels[SWARM_ACT_SHIFT_X] += swarm_mul(swarm_mul(36, amount_of(channels[SWARM_ACT_TREMBLE])), shiver);
    }
}

static void direct_gaze(const swarm_actor *actor, swarm_vec look, int32_t idle_q10, swarm_channels channels) {
    swarm_vec follow = swarm_eased_pair_get(&actor->look_follow);
    swarm_vec turn = swarm_eased_pair_get(&actor->turn);
    int32_t following = swarm_mul(idle_q10, 340);
    swarm_vec stray = {swarm_mul(channels[SWARM_ACT_STRAY_X], channels[SWARM_ACT_STRAY]),
                       swarm_mul(channels[SWARM_ACT_STRAY_Y], channels[SWARM_ACT_STRAY])};
    /* Whatever the head has done so far, the eyes stay on the viewer. */
    swarm_channel_add(channels, SWARM_IRIS_X, look.x + stray.x - swarm_mul(channels[SWARM_HEAD_TURN], 640));
    swarm_channel_add(channels, SWARM_IRIS_Y, look.y + stray.y - (channels[SWARM_HEAD_NOD] >> 1));
    channels[SWARM_HEAD_TURN] += turn.x + swarm_mul(follow.x, following) + stray.x / 3;
    channels[SWARM_HEAD_NOD] += turn.y + swarm_mul(follow.y, following) + stray.y / 3;
}

static void close_lids(const swarm_actor *actor, swarm_channels channels) {
    int32_t allowed = swarm_mul(SWARM_ONE - swarm_eased_pair_first(&actor->eyes_shut),
                                SWARM_ONE - swarm_lifecycle_eyes_shut(&actor->lifecycle));
    allowed = swarm_mul(allowed, SWARM_ONE - amount_of(channels[SWARM_ACT_SHUT]));
    for (int side = 0; side < 2; side++) {
        int32_t *half = &channels[side * SWARM_SIDE_CHANNELS];
        int32_t blink = swarm_life_shut(&actor->life, side);
        /* Lids follow the gaze. */
        int32_t open =
            swarm_mul(SWARM_ONE + limited(half[SWARM_LID_UPPER]), SWARM_ONE - limited(half[SWARM_IRIS_Y]) / 5);
        half[SWARM_LID_UPPER] = swarm_mul(swarm_mul(open, allowed), SWARM_ONE - blink) - SWARM_ONE;
        channels[SWARM_ACT_STRETCH] -= blink / 10;
    }
}

static void add_layers(const swarm_actor *actor, swarm_channels channels) {
    swarm_mood_act(&actor->emotion, channels);
    swarm_mood_act(&actor->state, channels);
    swarm_fidget_act(&actor->fidget, channels);
    swarm_player_act(&actor->reaction, SWARM_ONE, channels);
    swarm_player_act(&actor->accent, SWARM_ONE, channels);
    swarm_vec look = swarm_eased_pair_get(&actor->look);
    int32_t heed = 4 * (swarm_abs(look.x) + swarm_abs(look.y)) + channels[SWARM_ACT_STRAY];
    int32_t idle = swarm_eased_pair_first(&actor->life.amount);
    swarm_life_act(&actor->life, actor->clock_ms, SWARM_ONE - swarm_min(heed, SWARM_ONE * 7 / 8), channels);
    shudder(actor->clock_ms, channels);
    for (int i = 0; i < SWARM_EXTRAS; i++) {
        if (actor->extras[i] != NULL)
            actor->extras[i]->act(actor, channels);
    }
    direct_gaze(actor, look, idle, channels);
    const int8_t *own = (const int8_t *)&actor->own_pose;
    for (int channel = 0; channel < SWARM_POSE_CHANNELS; channel++)
        channels[channel] += own[channel] != 0 ? swarm_from_percent(own[channel], -100) : 0;
    swarm_channel_add(channels, SWARM_JAW, swarm_eased_pair_first(&actor->mouth_open));
    close_lids(actor, channels);
}

static void write_performance(const swarm_actor *actor, swarm_scene *scene) {
    swarm_channels channels = {0};
    add_layers(actor, channels);
    int32_t heard = swarm_mul(actor->mouth.level_q10, swarm_eased_pair_first(&actor->listening));
    channels[SWARM_ACT_ENERGY] += heard;
    channels[SWARM_ACT_BURST] += heard >> 3;
    for (int channel = 0; channel < SWARM_ACT_CHANNELS; channel++)
        channels[channel] = swarm_min(swarm_max(channels[channel], -SWARM_ONE), SWARM_ONE);
    for (int channel = 0; channel < SWARM_POSE_CHANNELS; channel++)
        scene->pose[channel] = (int16_t)channels[channel];
    scene->head_shift =
        (swarm_vec){channels[SWARM_ACT_SHIFT_X] >> RIG_UNITS_SHIFT, channels[SWARM_ACT_SHIFT_Y] >> RIG_UNITS_SHIFT};
    scene->heard_q10 = heard;
    scene->energy_q10 = channels[SWARM_ACT_ENERGY];
    scene->burst_q10 = channels[SWARM_ACT_BURST];
    scene->ripple_q10 = limited(swarm_mul(channels[SWARM_ACT_RIPPLE], SWARM_ONE + heard));
    scene->glitch_q10 = swarm_max(channels[SWARM_ACT_GLITCH], 0);
    scene->brightness_q10 = swarm_mul(SWARM_ONE + channels[SWARM_ACT_GLOW], SWARM_ONE - actor->lifecycle.darkness_q10);
    scene->stretch_q10 = channels[SWARM_ACT_STRETCH];
    scene->swirl_q10 = channels[SWARM_ACT_SWIRL];
    scene->stray = (swarm_vec){channels[SWARM_ACT_STRAY_X], channels[SWARM_ACT_STRAY_Y]};
    scene->stray_q10 = channels[SWARM_ACT_STRAY];
}

void swarm_actor_write(const swarm_actor *actor, uint32_t step_ms, swarm_scene *scene) {
    const swarm_lifecycle *lifecycle = &actor->lifecycle;
    scene->clock_ms = actor->clock_ms;
    scene->step_ms = step_ms < SWARM_LONGEST_STEP_MS ? step_ms : SWARM_LONGEST_STEP_MS;
    scene->motion = lifecycle->motion;
    scene->motion_ms = lifecycle->motion_ms;
    scene->wind = lifecycle->wind;
    scene->sleep_q10 = swarm_smooth(lifecycle->drowsiness_q10);
    scene->dimming_q10 = swarm_eased_pair_first(&actor->dimming);
    for (int i = 0; i < 3; i++) {
        for (int tint = 0; tint < SWARM_FACE_TINTS; tint++)
            scene->colours[tint][i] = actor->palette.shown[tint][i];
    }
    if (lifecycle->motion == SWARM_DARK)
        return;
    write_performance(actor, scene);
    scene->touch = swarm_eased_pair_get(&actor->finger.at);
    scene->touch_q10 = swarm_eased_pair_first(&actor->finger.pressure);
    scene->effects[0] = actor->emotion.shown;
    scene->effects[1] = actor->state.shown;
    scene->own = actor->own;
}
