#include "life.h"

enum {
    CLOSING_MS = 70,
    BLINK_SHUT_MS = 70, /* longer than a frame at 15 fps, so that no rate misses it */
    WINK_SHUT_MS = 380,
    OPENING_MS = 190,
    STARE_MS = 1000,
    DART_MS = 70,
    FOLLOW_MS = 750,
    GESTURE_MS = 1000,
    WAKING_MS = 1500,
    STILLING_MS = 300
};

void swarm_life_start(swarm_life *life, uint32_t seed) {
    *life = (swarm_life){.blink_random = swarm_hash(seed + 1),
                         .glance_random = swarm_hash(seed + 2),
                         .phase = swarm_hash(seed + 3),
                         .blinks = {{UINT32_MAX, 0}, {UINT32_MAX, 0}}};
    life->next_blink_ms = (uint32_t)swarm_random_between(&life->blink_random, 1400, 2600);
    life->next_glance_ms = (uint32_t)swarm_random_between(&life->glance_random, 1200, 2200);
    swarm_life_set_idle(life, true);
}

void swarm_life_set_idle(swarm_life *life, bool is_on) {
    life->is_idle_on = is_on;
    swarm_eased_pair_set(&life->amount, is_on ? SWARM_ONE : 0, 0, is_on ? WAKING_MS : STILLING_MS);
}

static void shut_eye(swarm_life *life, int side, uint32_t shut_ms) {
    /* An eye that is already part shut carries on from there, and a blink does not cut a wink short. */
    swarm_blink *blink = &life->blinks[side];
    if (blink->age_ms < CLOSING_MS + blink->shut_ms && blink->shut_ms > shut_ms)
        return;
    *blink = (swarm_blink){(uint32_t)swarm_mul(CLOSING_MS, swarm_life_shut(life, side)), shut_ms};
}

void swarm_life_gesture(int32_t *left_ms) {
    if (*left_ms == 0)
        *left_ms = GESTURE_MS;
}

void swarm_life_blink(swarm_life *life) {
    shut_eye(life, 0, BLINK_SHUT_MS);
    shut_eye(life, 1, BLINK_SHUT_MS);
}

void swarm_life_wink(swarm_life *life, int side) {
    shut_eye(life, side, WINK_SHUT_MS);
    swarm_life_put_off_blink(life);
}

void swarm_life_put_off_blink(swarm_life *life) {
    if (life->next_blink_ms < STARE_MS)
        life->next_blink_ms += STARE_MS;
}

int32_t swarm_life_shut(const swarm_life *life, int side) {
    const swarm_blink *blink = &life->blinks[side];
    if (blink->age_ms < CLOSING_MS + blink->shut_ms)
        return swarm_smooth(swarm_progress(blink->age_ms, CLOSING_MS));
    int32_t left = SWARM_ONE - swarm_progress(blink->age_ms - CLOSING_MS - blink->shut_ms, OPENING_MS);
    return swarm_mul(left, left);
}

static uint32_t time_to_next_blink(uint32_t *random) {
    if (swarm_random_between(random, 0, 7) == 0)
        return 420; /* now and then, a double blink */
    int32_t skewed = swarm_random_between(random, 0, SWARM_ONE);
    return (uint32_t)(1800 + swarm_mul(5200, swarm_mul(skewed, skewed)));
}

/* Mostly it holds the viewer's gaze, shifting from one of their eyes to the other; after a look away it comes back. */
static uint32_t glance(swarm_life *life) {
    uint32_t *random = &life->glance_random;
    bool was_away = swarm_abs(life->glance.tweens[0].to) > 150;
    bool looks_away = swarm_random_between(random, 0, 99) < (was_away ? 15 : 28);
    int32_t x = looks_away ? swarm_random_between(random, 260, 620) : swarm_random_between(random, 0, 90);
    x = swarm_random_between(random, 0, 1) == 0 ? -x : x;
    int32_t y = looks_away ? swarm_random_between(random, -330, 260) : swarm_random_between(random, -50, 60);
    swarm_eased_pair_set(&life->glance, x, y, DART_MS);
    swarm_eased_pair_set(&life->follow, swarm_mul(x, 200), y >> 3, FOLLOW_MS);
    return (uint32_t)(looks_away ? swarm_random_between(random, 600, 1400) : swarm_random_between(random, 700, 2600));
}

static void pass_time(swarm_life *life, uint32_t step_ms) {
    swarm_ease_advance(&life->amount.ease, step_ms);
    swarm_ease_advance(&life->glance.ease, step_ms);
    swarm_ease_advance(&life->follow.ease, step_ms);
    for (int side = 0; side < 2; side++)
        life->blinks[side].age_ms = swarm_aged(life->blinks[side].age_ms, step_ms);
    life->next_blink_ms -= step_ms;
    life->next_glance_ms -= step_ms;
}

/* A step is cut at each event, so that events fall at the same times at any frame rate. */
void swarm_life_advance(swarm_life *life, uint32_t step_ms) {
    while (step_ms > 0) {
        uint32_t part_ms = (uint32_t)swarm_min((int32_t)step_ms,
                                               swarm_min((int32_t)life->next_blink_ms, (int32_t)life->next_glance_ms));
        pass_time(life, part_ms);
        step_ms -= part_ms;
        if (life->next_blink_ms == 0) {
            life->next_blink_ms = time_to_next_blink(&life->blink_random);
            if (life->is_idle_on)
                swarm_life_blink(life);
        }
        if (life->next_glance_ms == 0)
            life->next_glance_ms = glance(life);
    }
}

/* Each is two slow waves that do not keep step, so the sum does not visibly repeat. No real face is symmetrical. */
static const struct {
    uint8_t channel, size_q10;
    uint8_t slow_100ms, quick_100ms;
} drifts[] = {
    {SWARM_HEAD_TURN, 57, 113, 41},
    {SWARM_HEAD_NOD, 51, 97, 53},
    {SWARM_HEAD_TILT, 85, 139, 61},
    {SWARM_BROW_OUTER, 110, 127, 47},
    {SWARM_SIDE_CHANNELS + SWARM_BROW_OUTER, 110, 149, 59},
    {SWARM_MOUTH_CORNER, 100, 173, 77},
    {SWARM_SIDE_CHANNELS + SWARM_MOUTH_CORNER, 100, 163, 71},
    {SWARM_PUPIL, 250, 67, 29},
    {SWARM_SIDE_CHANNELS + SWARM_PUPIL, 250, 67, 29},
};

void swarm_life_act(const swarm_life *life, uint32_t clock_ms, int32_t wander_q10, swarm_channels pose) {
    int32_t idle = swarm_eased_pair_first(&life->amount);
    int32_t wander = swarm_mul(idle, wander_q10);
    uint32_t time_ms = clock_ms + life->phase;
    swarm_vec eyes = swarm_eased_pair_get(&life->glance);
    swarm_vec head = swarm_eased_pair_get(&life->follow);
    int32_t breath = swarm_mul(
        idle, swarm_sin(time_ms * SWARM_RATE(4300) + (uint32_t)swarm_sin(time_ms * SWARM_RATE(23000)) * 900000U));
    for (size_t i = 0; i < SWARM_COUNT(drifts); i++) {
        int32_t wave = 2 * swarm_sin(time_ms * (SWARM_RATE(100) / drifts[i].slow_100ms)) +
                       swarm_sin(time_ms * (SWARM_RATE(100) / drifts[i].quick_100ms));
        pose[drifts[i].channel] += swarm_mul(swarm_mul(drifts[i].size_q10, idle), wave) / 3;
    }
    pose[SWARM_HEAD_TURN] += swarm_mul(head.x, wander);
    pose[SWARM_HEAD_NOD] += swarm_mul(head.y, wander);
    pose[SWARM_ACT_SHIFT_Y] -= swarm_mul(40, breath);
    /* A character swells with each breath, and squashes as its eyes dart far. */
    int32_t dart = swarm_mul(swarm_abs(life->glance.tweens[0].to - eyes.x), wander);
    pose[SWARM_ACT_STRETCH] += swarm_mul(140, breath) - dart / 4;
    pose[SWARM_HEAD_LEAN] += breath >> 4;
    swarm_channel_add(pose, SWARM_IRIS_X, swarm_mul(eyes.x, wander));
    swarm_channel_add(pose, SWARM_IRIS_Y, swarm_mul(eyes.y, wander));
}

void swarm_life_advance_gestures(swarm_life *life, uint32_t step_ms) {
    life->nod_ms = swarm_max(life->nod_ms - (int32_t)step_ms, 0);
    life->shake_ms = swarm_max(life->shake_ms - (int32_t)step_ms, 0);
}

/* Two swings that swell and die away. */
static int32_t gesture(int32_t left_ms, int32_t size) {
    if (left_ms == 0)
        return 0;
    uint32_t done = (uint32_t)swarm_progress((uint32_t)(GESTURE_MS - left_ms), GESTURE_MS);
    return swarm_mul(swarm_mul(size, swarm_sin(done << 23)), swarm_min(2 * swarm_sin(done << 21), SWARM_ONE));
}

void swarm_life_act_gestures(const swarm_life *life, swarm_channels pose) {
    int32_t nod = gesture(life->nod_ms, 680);
    pose[SWARM_HEAD_TURN] += gesture(life->shake_ms, 560);
    pose[SWARM_HEAD_NOD] += nod;
    pose[SWARM_ACT_STRETCH] -= nod / 2; /* a character squashes as it nods */
    for (int side = 0; side < 2; side++) {
        int32_t *half = &pose[side * SWARM_SIDE_CHANNELS];
        /* A wink draws the cheek and the corner of the mouth up with it. */
        int32_t wink = life->blinks[side].shut_ms == WINK_SHUT_MS ? swarm_life_shut(life, side) : 0;
        half[SWARM_CHEEK] += wink >> 1;
        half[SWARM_LID_LOWER] += wink >> 1;
        half[SWARM_MOUTH_CORNER] += wink >> 2;
    }
}
