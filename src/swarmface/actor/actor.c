#include "actor.h"

enum {
    LOOK_MS = 90,
    LOOK_FOLLOW_MS = 600,
    TURN_MS = 420,
    EYES_MS = 140,
    MOUTH_MS = 90,
    LISTEN_MS = 120,
    DIM_MS = 400,
    MOOD_COLOUR_MS = 450,
    PALETTE_MS = 900,
    MORPH_COLOUR_MS = 1400
};

static void recolour(swarm_actor *actor, uint32_t duration_ms) {
    swarm_palette_aim(&actor->palette, &actor->emotion, &actor->state, duration_ms);
}

void swarm_actor_start(swarm_actor *actor, const swarm_face_view *face, const swarm_config *config) {
    actor->clock_ms = swarm_hash(config->seed) >> 8;
    actor->lifecycle.wind = -1;
    actor->lifecycle.sleep_after_ms = config->sleep_after_ms;
    actor->emotion.name = "neutral";
    actor->emotion_amount = 100;
    actor->state.name = "idle";
    actor->is_idle_state = true;
    actor->palette.choice.is_picture = true;
    actor->palette.tint_q10 = SWARM_ONE;
    swarm_life_start(&actor->life, config->seed);
    swarm_fidget_start(&actor->fidget, config->seed);
    swarm_palette_adopt(&actor->palette, face);
    recolour(actor, 0);
}

void swarm_actor_do(swarm_actor *actor, swarm_action action) {
    swarm_lifecycle *lifecycle = &actor->lifecycle;
    swarm_phase phase = swarm_lifecycle_phase(lifecycle);
    if (action == SWARM_TOGGLE)
        action = phase == SWARM_HOLDING || phase == SWARM_FORMING ? SWARM_SCATTER : SWARM_FORM;
    if (action != SWARM_SLEEP)
        swarm_lifecycle_keep_awake(lifecycle);
    if (action >= SWARM_BLINK && action <= SWARM_SHAKE)
        swarm_fidget_disturb(&actor->fidget);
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
        swarm_life_wink(swarm_actor_gestures(actor), action == SWARM_WINK_RIGHT);
        break;
    case SWARM_NOD:
        swarm_life_gesture(&swarm_actor_gestures(actor)->nod_ms);
        break;
    case SWARM_SHAKE:
        swarm_life_gesture(&swarm_actor_gestures(actor)->shake_ms);
        break;
    case SWARM_HUSH:
        swarm_mouth_hush(&actor->mouth);
        swarm_actor_set_mouth(actor, 0);
        break;
    case SWARM_TOUCH_OFF:
        if (swarm_finger_lift(&actor->finger))
            swarm_player_start(&actor->reaction, SWARM_CLIP_STARTLE);
        break;
    case SWARM_DANCE_ON:
    case SWARM_DANCE_OFF:
        actor->dance.is_off = action == SWARM_DANCE_OFF;
        break;
    case SWARM_IDLE_ON:
    case SWARM_IDLE_OFF:
        swarm_life_set_idle(&actor->life, action == SWARM_IDLE_ON);
        break;
    default:
        break;
    }
}

/* A character springs into a new mood, but not into more or less of the same one. */
static void set_mood(swarm_actor *actor, swarm_mood *mood, const swarm_state *wanted, int32_t strength_q10) {
    bool springs = actor->palette.kind == SWARM_CHARACTER && wanted->mood.name != mood->name;
    if (swarm_mood_set(mood, wanted, strength_q10, springs)) {
        swarm_fidget_disturb(&actor->fidget);
        if (springs && actor->accent.left_ms == 0)
            swarm_player_start(&actor->accent, wanted->mood.energy < 0 ? SWARM_CLIP_SLUMP : SWARM_CLIP_PERK);
    }
    recolour(actor, MOOD_COLOUR_MS);
}

void swarm_actor_emote(swarm_actor *actor, const swarm_emotion *emotion, int amount) {
    actor->emotion_amount = (uint8_t)swarm_clamp(amount, 0, 100);
    set_mood(actor, &actor->emotion, &(swarm_state){.mood = *emotion}, swarm_from_percent(amount, 0));
}

void swarm_actor_set_state(swarm_actor *actor, const swarm_state *state) {
    set_mood(actor, &actor->state, state, SWARM_ONE);
    actor->is_idle_state = state->is_idle;
    swarm_eased_pair_set(&actor->listening, state->is_listening ? SWARM_ONE : 0, 0, LISTEN_MS);
}

void swarm_actor_set_palette(swarm_actor *actor, swarm_palette_choice choice) {
    actor->palette.choice = choice;
    recolour(actor, PALETTE_MS);
}

void swarm_actor_set_tint(swarm_actor *actor, int amount) {
    actor->palette.tint_q10 = swarm_from_percent(amount, 0);
    recolour(actor, PALETTE_MS);
}

/* The low end is lifted, or a panel with 16-bit colour would have too few levels left there to keep a hue. */
void swarm_actor_set_brightness(swarm_actor *actor, int amount) {
    int32_t share = swarm_from_percent(amount, 0);
    int32_t lifted = (2 * share + swarm_sqrt((uint32_t)share * SWARM_ONE)) / 3;
    swarm_eased_pair_set(&actor->dimming, SWARM_ONE - lifted, 0, DIM_MS);
}

void swarm_actor_look(swarm_actor *actor, int x, int y) {
    actor->told_look = (swarm_vec){swarm_from_percent(x, -100), swarm_from_percent(y, -100)};
}

void swarm_actor_turn(swarm_actor *actor, int x, int y) {
    swarm_eased_pair_set(&actor->turn, swarm_from_percent(x, -100), swarm_from_percent(y, -100), TURN_MS);
}

void swarm_actor_set_eyes(swarm_actor *actor, int open_amount) {
    swarm_eased_pair_set(&actor->eyes_shut, SWARM_ONE - swarm_from_percent(open_amount, 0), 0, EYES_MS);
}

void swarm_actor_set_mouth(swarm_actor *actor, int open_amount) {
    swarm_eased_pair_set(&actor->mouth_open, swarm_from_percent(open_amount, 0), 0, MOUTH_MS);
}

void swarm_actor_morph(swarm_actor *actor, const swarm_face_view *face) {
    swarm_palette_adopt(&actor->palette, face);
    recolour(actor, MORPH_COLOUR_MS);
    swarm_lifecycle_regather(&actor->lifecycle);
}

void swarm_actor_call_for_attention(swarm_actor *actor) {
    if (actor->reaction.left_ms == 0)
        swarm_player_start(&actor->reaction, SWARM_CLIP_CALL);
}

/* A finger comes first, or where it has just tapped; then a sign; then what the program asked for. */
static void aim_gaze(swarm_actor *actor) {
    swarm_vec at = (actor->glance.x | actor->glance.y) != 0 ? actor->glance : actor->told_look;
    if (actor->finger.is_down || (actor->reaction.clip == SWARM_CLIP_STARTLE && actor->reaction.left_ms > 0)) {
        const swarm_tween *finger = actor->finger.at.tweens;
        at = (swarm_vec){swarm_clamp(finger[0].to * 3 / 2, -SWARM_ONE, SWARM_ONE), finger[1].to};
    }
    swarm_eased_pair_set(&actor->look, at.x, at.y, LOOK_MS);
    swarm_eased_pair_set(&actor->look_follow, at.x, at.y, LOOK_FOLLOW_MS);
}

static bool is_left_alone(const swarm_actor *actor) {
    int32_t occupied = actor->look.ease.left_ms | actor->turn.ease.left_ms | actor->mouth_open.ease.left_ms |
                       actor->reaction.left_ms | actor->finger.pleasure_ms;
    return occupied == 0 && actor->life.is_idle_on && actor->is_idle_state && !actor->mouth.is_speaking &&
           !actor->is_stirred && swarm_lifecycle_phase(&actor->lifecycle) == SWARM_HOLDING;
}

/* Returns the effect that one of them shows, if any. */
static swarm_effect advance_extras(swarm_actor *actor, uint32_t now_ms, uint32_t step_ms) {
    swarm_effect effect = swarm_fidget_is_humming(&actor->fidget) ? SWARM_EFFECT_NOTES : SWARM_EFFECT_NONE;
    actor->is_stirred = false;
    for (int i = 0; i < SWARM_EXTRAS; i++) {
        swarm_effect shown =
            actor->extras[i] != NULL ? actor->extras[i]->advance(actor, now_ms, step_ms) : SWARM_EFFECT_NONE;
        effect = shown != SWARM_EFFECT_NONE ? shown : effect;
    }
    return effect;
}

void swarm_actor_advance(swarm_actor *actor, uint32_t now_ms, uint32_t step_ms) {
    swarm_eased_pair *const pairs[] = {&actor->listening, &actor->look,       &actor->look_follow, &actor->turn,
                                       &actor->eyes_shut, &actor->mouth_open, &actor->dimming};
    /* Only the wait for sleep counts the whole of a long gap. */
    uint32_t counted_ms = step_ms < SWARM_LONGEST_PAUSE_MS ? step_ms : SWARM_LONGEST_PAUSE_MS;
    actor->clock_ms += counted_ms;
    aim_gaze(actor);
    swarm_mood_advance(&actor->state, counted_ms, advance_extras(actor, now_ms, counted_ms));
    swarm_fidget_advance(&actor->fidget, counted_ms, is_left_alone(actor),
                         actor->emotion.channels[SWARM_MOUTH_CORNER].to < 0);
    swarm_mood_advance(&actor->emotion, counted_ms, SWARM_EFFECT_NONE);
    for (size_t i = 0; i < SWARM_COUNT(pairs); i++)
        swarm_ease_advance(&pairs[i]->ease, counted_ms);
    swarm_palette_advance(&actor->palette, counted_ms);
    swarm_player_advance(&actor->reaction, counted_ms);
    swarm_player_advance(&actor->accent, counted_ms);
    if (actor->lifecycle.motion == SWARM_GATHERING)
        swarm_life_put_off_blink(&actor->life);
    swarm_life_advance(&actor->life, counted_ms);
    swarm_lifecycle_advance(&actor->lifecycle, step_ms);
    if (actor->is_stirred)
        swarm_lifecycle_keep_awake(&actor->lifecycle);
}
