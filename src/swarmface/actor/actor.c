#include "actor.h"

enum {
    LOOK_MS = 90,
    LOOK_FOLLOW_MS = 600,
    TURN_MS = 420,
    EYES_MS = 140,
    MOUTH_MS = 90,
    LISTEN_MS = 120,
    MORPH_COLOUR_MS = 1400
};

void swarm_actor_start(swarm_actor *actor, const swarm_face_view *face, const swarm_config *config) {
    *actor = (swarm_actor){
        .clock_ms = swarm_hash(config->seed) >> 8,
        .lifecycle = {.wind = -1, .sleep_after_ms = config->sleep_after_ms},
        .emotion = {.name = "neutral"},
        .emotion_amount = 100,
        .state = {.name = "idle"},
        .palette = {.choice = {.is_picture = true}},
    };
    swarm_life_start(&actor->life, config->seed);
    swarm_palette_adopt(&actor->palette, face, 0);
}

void swarm_actor_do(swarm_actor *actor, swarm_action action) {
    swarm_lifecycle *lifecycle = &actor->lifecycle;
    swarm_phase phase = swarm_lifecycle_phase(lifecycle);
    if (action == SWARM_TOGGLE)
        action = phase == SWARM_HOLDING || phase == SWARM_FORMING ? SWARM_SCATTER : SWARM_FORM;
    if (action != SWARM_SLEEP)
        swarm_lifecycle_keep_awake(lifecycle);
    switch (action) {
    case SWARM_SCATTER:
        swarm_lifecycle_scatter(lifecycle);
        break;
    case SWARM_FORM:
        swarm_lifecycle_form(lifecycle);
        break;
    case SWARM_SLEEP:
        swarm_lifecycle_sleep(lifecycle);
        break;
    case SWARM_WAKE:
        swarm_lifecycle_wake(lifecycle);
        break;
    case SWARM_BLINK:
        swarm_life_blink(&actor->life);
        break;
    case SWARM_WINK_LEFT:
    case SWARM_WINK_RIGHT:
        swarm_life_wink(&actor->life, action == SWARM_WINK_RIGHT);
        break;
    case SWARM_NOD:
        actor->life.nod_ms = 0;
        break;
    case SWARM_SHAKE:
        actor->life.shake_ms = 0;
        break;
    case SWARM_HUSH:
        swarm_mouth_hush(&actor->mouth);
        swarm_actor_set_mouth(actor, 0);
        break;
    case SWARM_TOUCH_OFF:
        swarm_eased_pair_set(&actor->touched, 0, 0, TURN_MS);
        break;
    case SWARM_IDLE_ON:
    case SWARM_IDLE_OFF:
        swarm_life_set_idle(&actor->life, action == SWARM_IDLE_ON);
        break;
    default:
        break;
    }
}

void swarm_actor_emote(swarm_actor *actor, const swarm_emotion *emotion, int amount) {
    actor->emotion_amount = (uint8_t)swarm_clamp(amount, 0, 100);
    swarm_mood_set(&actor->emotion, &(swarm_state){.mood = *emotion}, swarm_from_percent(amount, 0));
}

void swarm_actor_set_state(swarm_actor *actor, const swarm_state *state) {
    swarm_mood_set(&actor->state, state, SWARM_ONE);
    swarm_eased_pair_set(&actor->listening, state->is_listening ? SWARM_ONE : 0, 0, LISTEN_MS);
}

SWARM_APART void point(swarm_eased_pair *pair, int x, int y, uint32_t duration_ms) {
    swarm_eased_pair_set(pair, swarm_from_percent(x, -100), swarm_from_percent(y, -100), duration_ms);
}

void swarm_actor_look(swarm_actor *actor, int x, int y) {
    point(&actor->look, x, y, LOOK_MS);
    point(&actor->look_follow, x, y, LOOK_FOLLOW_MS);
}

void swarm_actor_turn(swarm_actor *actor, int x, int y) {
    point(&actor->turn, x, y, TURN_MS);
}

void swarm_actor_set_eyes(swarm_actor *actor, int open_amount) {
    swarm_eased_pair_set(&actor->eyes_shut, SWARM_ONE - swarm_from_percent(open_amount, 0), 0, EYES_MS);
}

void swarm_actor_set_mouth(swarm_actor *actor, int open_amount) {
    swarm_eased_pair_set(&actor->mouth_open, swarm_from_percent(open_amount, 0), 0, MOUTH_MS);
}

void swarm_actor_set_brightness(swarm_actor *actor, int amount) {
    swarm_eased_pair_set(&actor->dimmed, SWARM_ONE - swarm_from_percent(amount, 0), 0, TURN_MS);
}

void swarm_actor_set_tint(swarm_actor *actor, int amount) {
    swarm_eased_pair_set(&actor->untinted, SWARM_ONE - swarm_from_percent(amount, 0), 0, TURN_MS);
}

void swarm_actor_touch(swarm_actor *actor, swarm_vec at) {
    actor->touch = at;
    swarm_eased_pair_set(&actor->touched, SWARM_ONE, 0, EYES_MS);
}

void swarm_actor_morph(swarm_actor *actor, const swarm_face_view *face) {
    swarm_palette_adopt(&actor->palette, face, MORPH_COLOUR_MS);
    swarm_lifecycle_regather(&actor->lifecycle);
}

void swarm_actor_advance(swarm_actor *actor, uint32_t now_ms, uint32_t step_ms) {
    swarm_eased_pair *const pairs[] = {&actor->listening, &actor->look,      &actor->look_follow,
                                       &actor->turn,      &actor->eyes_shut, &actor->mouth_open,
                                       &actor->dimmed,    &actor->untinted,  &actor->touched};
    /* Only the wait for sleep counts the whole of a long gap. */
    uint32_t counted_ms = step_ms < SWARM_LONGEST_PAUSE_MS ? step_ms : SWARM_LONGEST_PAUSE_MS;
    actor->clock_ms += counted_ms;
    for (size_t i = 0; i < SWARM_COUNT(pairs); i++)
        swarm_ease_advance(&pairs[i]->ease, counted_ms);
    swarm_ease_advance(&actor->palette.ease, counted_ms);
    swarm_mood_advance(&actor->emotion, counted_ms);
    swarm_mood_advance(&actor->state, counted_ms);
    if (actor->lifecycle.motion == SWARM_GATHERING)
        swarm_life_put_off_blink(&actor->life);
    swarm_life_advance(&actor->life, counted_ms);
    swarm_lifecycle_advance(&actor->lifecycle, step_ms);
    if (swarm_mouth_advance(&actor->mouth, now_ms, counted_ms, actor->listening.tweens[0].to != 0))
        swarm_lifecycle_keep_awake(&actor->lifecycle);
}
