/* The Acting calls: each checks its arguments, then changes the actor under the lock. */
#include "instance.h"

enum { LONGEST_RADIUS_PX = 400 };

void swarm_lock(swarm *face, bool take) {
    if (face->config.lock != NULL)
        face->config.lock(face->config.lock_user, take);
}

/* Takes the lock for a change, which also counts as a sign of life. */
static swarm_actor *enter(swarm *face) {
    swarm_lock(face, true);
    swarm_lifecycle_keep_awake(&face->actor.lifecycle);
    return &face->actor;
}

static swarm_error leave(swarm *face) {
    swarm_lock(face, false);
    return SWARM_OK;
}

void swarm_do(swarm *face, swarm_action action) {
    swarm_lock(face, true);
    swarm_actor_do(&face->actor, action);
    leave(face);
}

swarm_phase swarm_get_phase(swarm *face) {
    swarm_lock(face, true);
    swarm_phase phase = swarm_lifecycle_phase(&face->actor.lifecycle);
    leave(face);
    return phase;
}

swarm_error swarm_emote_named(swarm *face, swarm_name emotion, int amount) {
    const swarm_emotion *found = swarm_find_emotion(&face->repertoire, emotion);
    if (found == NULL)
        return SWARM_ERROR_UNKNOWN_NAME;
    swarm_actor_emote(enter(face), found, amount);
    return leave(face);
}

swarm_error swarm_emote(swarm *face, const char *emotion, int amount) {
    return swarm_emote_named(face, swarm_name_of(emotion), amount);
}

swarm_error swarm_set_state_named(swarm *face, swarm_name state) {
    const swarm_state *found = swarm_find_state(state);
    if (found == NULL)
        return SWARM_ERROR_UNKNOWN_NAME;
    swarm_actor_set_state(enter(face), found);
    return leave(face);
}

swarm_error swarm_set_state(swarm *face, const char *state) {
    return swarm_set_state_named(face, swarm_name_of(state));
}

swarm_error swarm_set_palette_named(swarm *face, swarm_name palette) {
    swarm_palette_choice choice;
    if (!swarm_palette_parse(palette, &choice))
        return SWARM_ERROR_UNKNOWN_NAME;
    swarm_palette_choose(&enter(face)->palette, choice);
    return leave(face);
}

swarm_error swarm_set_palette(swarm *face, const char *palette) {
    return swarm_set_palette_named(face, swarm_name_of(palette));
}

void swarm_look(swarm *face, int x, int y) {
    swarm_actor_look(enter(face), x, y);
    leave(face);
}

void swarm_turn(swarm *face, int x, int y) {
    swarm_actor_turn(enter(face), x, y);
    leave(face);
}

void swarm_set_eyes(swarm *face, int open_amount) {
    swarm_actor_set_eyes(enter(face), open_amount);
    leave(face);
}

void swarm_set_mouth(swarm *face, int open_amount) {
    swarm_actor_set_mouth(enter(face), open_amount);
    leave(face);
}

void swarm_set_pose(swarm *face, const swarm_pose *pose) {
    enter(face)->own_pose = pose != NULL ? *pose : (swarm_pose){0};
    leave(face);
}

swarm_error swarm_morph(swarm *face, const swarm_face *into) {
    swarm_face_view view;
    swarm_error error = swarm_face_open(into, &view);
    if (error != SWARM_OK)
        return error;
    swarm_actor_morph(enter(face), &view);
    face->next_face = view;
    face->has_next_face = true;
    return leave(face);
}

swarm_error swarm_viseme_named(swarm *face, swarm_name set, swarm_name name, uint32_t delay_ms) {
    int set_index = swarm_names_find(swarm_viseme_sets(), set);
    int name_index = set_index >= 0 ? swarm_names_find(swarm_viseme_names(set_index), name) : -1;
    if (name_index < 0)
        return SWARM_ERROR_UNKNOWN_NAME;
    bool is_queued = swarm_mouth_cue(&enter(face)->mouth, set_index, name_index, delay_ms);
    leave(face);
    return is_queued ? SWARM_OK : SWARM_ERROR_QUEUE_FULL;
}

swarm_error swarm_viseme(swarm *face, const char *set, const char *name, uint32_t delay_ms) {
    return swarm_viseme_named(face, swarm_name_of(set), swarm_name_of(name), delay_ms);
}

void swarm_attach_speech(swarm *face, swarm_speech_source *source) {
    swarm_lock(face, true);
    face->actor.mouth.voice = source;
    leave(face);
}

static bool is_in(int value, int low, int high) {
    return value >= low && value <= high;
}

swarm_error swarm_set_force(swarm *face, int slot, const swarm_force *force) {
    if (!is_in(slot, 0, SWARM_FORCES - 1))
        return SWARM_ERROR_ARGUMENT;
    swarm_actor *actor = enter(face);
    actor->own.has_force[slot] = force != NULL;
    if (force != NULL)
        actor->own.forces[slot] = *force;
    return leave(face);
}

swarm_error swarm_set_warper(swarm *face, int slot, const swarm_warper *warper) {
    static const swarm_warper none = {0};
    if (!is_in(slot, 0, SWARM_WARPERS - 1) ||
        (warper != NULL &&
         !(is_in(warper->inner_radius, 0, warper->outer_radius - 1) && warper->outer_radius <= LONGEST_RADIUS_PX)))
        return SWARM_ERROR_ARGUMENT;
    enter(face)->own.warpers[slot] = *(warper != NULL ? warper : &none);
    return leave(face);
}
