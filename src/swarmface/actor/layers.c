/* How the layers combine into a scene. Poses add; eyelids multiply, so that a blink shuts even the widest eye. */
#include "actor.h"

static int32_t both_moods(const swarm_actor *actor, int channel) {
    return swarm_clamp(swarm_mood_get(&actor->emotion, channel) + swarm_mood_get(&actor->state, channel), -SWARM_ONE,
                       SWARM_ONE);
}

static swarm_vec shudder(const swarm_actor *actor, int32_t *pose) {
    uint32_t time_ms = actor->clock_ms;
    int32_t tremble = both_moods(actor, SWARM_MOOD_TREMBLE);
    /* A laugh or a sob comes in bouts. */
    int32_t bout =
        swarm_mul(both_moods(actor, SWARM_MOOD_BOUNCE), 640 + swarm_mul(384, swarm_sin(time_ms * SWARM_RATE(1900))));
    int32_t heave = swarm_mul(bout, swarm_sin(time_ms * SWARM_RATE(260)));
    pose[SWARM_HEAD_NOD] += heave >> 3;
    for (int side = 0; side < 2; side++)
        pose[side * SWARM_SIDE_CHANNELS + SWARM_JAW] += heave >> 3;
    int32_t shiver = swarm_sin(time_ms * SWARM_RATE(110)) + swarm_sin(time_ms * SWARM_RATE(173));
    return (swarm_vec){swarm_mul(swarm_mul(9, tremble), shiver), swarm_mul(30, heave)};
}

static void direct_gaze(const swarm_actor *actor, int32_t *pose) {
    swarm_vec look = swarm_eased_pair_get(&actor->look);
    swarm_vec follow = swarm_eased_pair_get(&actor->look_follow);
    swarm_vec turn = swarm_eased_pair_get(&actor->turn);
    int32_t following = swarm_mul(swarm_eased_pair_get(&actor->life.amount).x, 340);
    /* Whatever the head has done so far, the eyes stay on the viewer. */
    swarm_vec gaze = {look.x - swarm_mul(pose[SWARM_HEAD_TURN], 640), look.y - (pose[SWARM_HEAD_NOD] >> 1)};
    for (int side = 0; side < 2; side++) {
        pose[side * SWARM_SIDE_CHANNELS + SWARM_IRIS_X] += gaze.x;
        pose[side * SWARM_SIDE_CHANNELS + SWARM_IRIS_Y] += gaze.y;
    }
    pose[SWARM_HEAD_TURN] += turn.x + swarm_mul(follow.x, following);
    pose[SWARM_HEAD_NOD] += turn.y + swarm_mul(follow.y, following);
}

static void close_lids(const swarm_actor *actor, int32_t *pose) {
    int32_t allowed = swarm_mul(SWARM_ONE - swarm_eased_pair_get(&actor->eyes_shut).x,
                                SWARM_ONE - swarm_lifecycle_eyes_shut(&actor->lifecycle));
    for (int side = 0; side < 2; side++) {
        int32_t *half = &pose[side * SWARM_SIDE_CHANNELS];
        int32_t open = SWARM_ONE + swarm_clamp(half[SWARM_LID_UPPER], -SWARM_ONE, SWARM_ONE);
        /* Lids follow the gaze. */
        open = swarm_mul(open, SWARM_ONE - swarm_clamp(half[SWARM_IRIS_Y], -SWARM_ONE, SWARM_ONE) / 5);
        half[SWARM_LID_UPPER] =
            swarm_mul(swarm_mul(open, allowed), SWARM_ONE - swarm_life_shut(&actor->life, side)) - SWARM_ONE;
    }
}

static void write_pose(const swarm_actor *actor, swarm_scene *scene) {
    int32_t pose[SWARM_POSE_CHANNELS];
    for (int channel = 0; channel < SWARM_POSE_CHANNELS; channel++)
        pose[channel] = both_moods(actor, channel);
    swarm_vec look = swarm_eased_pair_get(&actor->look);
    int32_t wander = SWARM_ONE - swarm_min(4 * (swarm_abs(look.x) + swarm_abs(look.y)), SWARM_ONE * 7 / 8);
    swarm_vec breath = swarm_life_act(&actor->life, actor->clock_ms, wander, pose);
    swarm_vec shake = shudder(actor, pose);
    swarm_mouth_act(&actor->mouth, SWARM_ONE - swarm_eased_pair_get(&actor->listening).x, pose);
    direct_gaze(actor, pose);
    const int8_t *own = (const int8_t *)&actor->own_pose;
    for (int channel = 0; channel < SWARM_POSE_CHANNELS; channel++)
        pose[channel] += own[channel] != 0 ? swarm_from_percent(own[channel], -100) : 0;
    for (int side = 0; side < 2; side++)
        pose[side * SWARM_SIDE_CHANNELS + SWARM_JAW] += swarm_eased_pair_get(&actor->mouth_open).x;
    pose[SWARM_HEAD_LEAN] += swarm_mood_burst(&actor->emotion);
    close_lids(actor, pose);
    for (int channel = 0; channel < SWARM_POSE_CHANNELS; channel++)
        scene->pose[channel] = (int16_t)swarm_clamp(pose[channel], -SWARM_ONE, SWARM_ONE);
    scene->head_shift = (swarm_vec){breath.x + shake.x, breath.y + shake.y};
}

void swarm_actor_write(const swarm_actor *actor, uint32_t step_ms, swarm_scene *scene) {
    const swarm_lifecycle *lifecycle = &actor->lifecycle;
    scene->clock_ms = actor->clock_ms;
    scene->step_ms = step_ms < SWARM_LONGEST_STEP_MS ? step_ms : SWARM_LONGEST_STEP_MS;
    scene->motion = lifecycle->motion;
    scene->motion_ms = lifecycle->motion_ms;
    scene->wind = lifecycle->wind;
    if (lifecycle->motion == SWARM_DARK)
        return;
    write_pose(actor, scene);
    int32_t heard = swarm_mul(actor->mouth.level_q10, swarm_eased_pair_get(&actor->listening).x);
    scene->heard_q10 = heard;
    scene->energy_q10 = swarm_min(both_moods(actor, SWARM_MOOD_ENERGY) + heard, SWARM_ONE);
    scene->burst_q10 = swarm_min(swarm_mood_burst(&actor->emotion) + (heard >> 3), SWARM_ONE);
    scene->ripple_q10 = swarm_mul(both_moods(actor, SWARM_MOOD_RIPPLE), SWARM_ONE + heard);
    scene->glitch_q10 = both_moods(actor, SWARM_MOOD_GLITCH);
    scene->brightness_q10 =
        swarm_mul(SWARM_ONE + both_moods(actor, SWARM_MOOD_GLOW), SWARM_ONE - lifecycle->darkness_q10);
    scene->effects[0] = actor->emotion.shown;
    scene->effects[1] = actor->state.shown;
    swarm_palette_paint(&actor->palette, &actor->emotion, &actor->state, scene);
    for (int i = 0; i < 3 * SWARM_TINTS; i++)
        scene->colours[i / 3][i % 3] =
            (uint8_t)swarm_mul(scene->colours[i / 3][i % 3], SWARM_ONE - swarm_eased_pair_get(&actor->dimmed).x);
    scene->touch = actor->touch;
    scene->touch_q10 = swarm_eased_pair_get(&actor->touched).x;
    scene->own = actor->own;
}
