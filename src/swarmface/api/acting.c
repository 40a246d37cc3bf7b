/* The Acting calls: each checks its arguments, then changes the actor under the lock. */
#include "instance.h"

enum { LONGEST_RADIUS_PX = 400 };

void swarm_lock(swarm *face, bool take) {
    if (face->config.lock != NULL)
        face->config.lock(face->config.lock_user, take);
}

swarm_actor *swarm_enter(swarm *face) {
    swarm_lock(face, true);
    swarm_lifecycle_keep_awake(&face->actor.lifecycle);
    return &face->actor;
}

swarm_error swarm_leave(swarm *face) {
    swarm_lock(face, false);
    return SWARM_OK;
}

void swarm_do(swarm *face, swarm_action action) {
    swarm_lock(face, true);
    swarm_actor_do(&face->actor, action);
    if (action == SWARM_HUSH)
        face->queue.used_bytes = face->queue.overdue_bytes = 0;
    if (action == SWARM_HUSH && face->text != NULL)
        face->text->hush(face->text);
    if (action == SWARM_EVENTS_ON || action == SWARM_EVENTS_OFF)
        face->report.are_events_on = action == SWARM_EVENTS_ON;
    if (action == SWARM_EVENTS_OFF)
        face->report.waiting_count = 0;
    swarm_leave(face);
}

bool swarm_emote_locked(swarm *face, swarm_name emotion, int amount) {
    const swarm_emotion *found = swarm_find_emotion(&face->repertoire, emotion);
    if (found == NULL)
        return false;
    swarm_lifecycle_keep_awake(&face->actor.lifecycle);
    swarm_actor_emote(&face->actor, found, amount);
    return true;
}

swarm_error swarm_emote_named(swarm *face, swarm_name emotion, int amount) {
    swarm_lock(face, true);
    bool is_known = swarm_emote_locked(face, emotion, amount);
    swarm_lock(face, false);
    return is_known ? SWARM_OK : SWARM_ERROR_UNKNOWN_NAME;
}

swarm_error swarm_emote(swarm *face, const char *emotion, int amount) {
    return swarm_emote_named(face, swarm_name_of(emotion), amount);
}

swarm_error swarm_set_state_named(swarm *face, swarm_name state) {
    const swarm_state *found = swarm_find_state(state);
    if (found == NULL)
        return SWARM_ERROR_UNKNOWN_NAME;
    swarm_actor_set_state(swarm_enter(face), found);
    return swarm_leave(face);
}

swarm_error swarm_set_state(swarm *face, const char *state) {
    return swarm_set_state_named(face, swarm_name_of(state));
}

swarm_error swarm_set_palette_named(swarm *face, swarm_name palette) {
    swarm_palette_choice choice;
    if (!swarm_palette_parse(palette, &choice))
        return SWARM_ERROR_UNKNOWN_NAME;
    swarm_actor_set_palette(swarm_enter(face), choice);
    return swarm_leave(face);
}

swarm_error swarm_set_palette(swarm *face, const char *palette) {
    return swarm_set_palette_named(face, swarm_name_of(palette));
}

void swarm_look(swarm *face, int x, int y) {
    swarm_actor_look(swarm_enter(face), x, y);
    swarm_leave(face);
}

void swarm_turn(swarm *face, int x, int y) {
    swarm_actor_turn(swarm_enter(face), x, y);
    swarm_leave(face);
}

void swarm_set_eyes(swarm *face, int open_amount) {
    swarm_actor_set_eyes(swarm_enter(face), open_amount);
    swarm_leave(face);
}

void swarm_set_mouth(swarm *face, int open_amount) {
    swarm_actor_set_mouth(swarm_enter(face), open_amount);
    swarm_leave(face);
}

void swarm_set_pose(swarm *face, const swarm_pose *pose) {
    swarm_enter(face)->own_pose = pose != NULL ? *pose : (swarm_pose){0};
    swarm_leave(face);
}

void swarm_set_brightness(swarm *face, int amount) {
    swarm_actor_set_brightness(swarm_enter(face), amount);
    swarm_leave(face);
}

void swarm_set_tint(swarm *face, int amount) {
    swarm_actor_set_tint(swarm_enter(face), amount);
    swarm_leave(face);
}

void swarm_touch(swarm *face, int x, int y) {
    swarm_actor_touch(swarm_enter(face), (swarm_vec){swarm_from_percent(x, -100), swarm_from_percent(y, -100)});
    face->engine.parting = &swarm_finger_parting;
    swarm_leave(face);
}

/* The direction, in Q10, of a pixel's centre from the middle of a row or column of them. */
static int32_t across(int px, int32_t first_px, int32_t count_px) {
    int32_t inside_px = swarm_clamp(px, first_px, first_px + count_px - 1) - first_px;
    return (2 * inside_px + 1 - count_px) * SWARM_ONE / (count_px - 1);
}

void swarm_touch_pixel(swarm *face, int x_px, int y_px) {
    swarm_actor *actor = swarm_enter(face);
    const swarm_rect *view = &face->viewport;
    swarm_vec at = {across(x_px, view->x, view->width), across(y_px, view->y, view->height)};
    for (int degrees = 0; degrees < face->config.rotation; degrees += 90)
        at = (swarm_vec){at.y, -at.x};
    swarm_actor_touch(actor, at);
    face->engine.parting = &swarm_finger_parting;
    swarm_leave(face);
}

swarm_error swarm_set_viewport(swarm *face, swarm_rect viewport) {
    if (!swarm_fit_viewport(&face->config, &viewport))
        return SWARM_ERROR_VIEWPORT;
    swarm_enter(face);
    face->viewport = viewport;
    return swarm_leave(face);
}

swarm_error swarm_viseme_named(swarm *face, swarm_name set, swarm_name name, uint32_t delay_ms) {
    int set_index = swarm_names_find(swarm_viseme_sets(), set);
    int shape = set_index >= 0 ? swarm_find_viseme(set_index, name) : -1;
    if (shape < 0)
        return SWARM_ERROR_UNKNOWN_NAME;
    bool is_queued = swarm_mouth_cue(swarm_actor_mouth(swarm_enter(face)), (swarm_viseme_shape)shape, delay_ms);
    swarm_leave(face);
    return is_queued ? SWARM_OK : SWARM_ERROR_QUEUE_FULL;
}

swarm_error swarm_viseme(swarm *face, const char *set, const char *name, uint32_t delay_ms) {
    return swarm_viseme_named(face, swarm_name_of(set), swarm_name_of(name), delay_ms);
}

void swarm_attach_speech(swarm *face, swarm_speech_source *source) {
    swarm_lock(face, true);
    if (face->actor.mouth.voice != NULL)
        face->queue.overdue_bytes = face->queue.used_bytes;
    swarm_actor_mouth(&face->actor)->voice = source;
    swarm_leave(face);
}

static bool is_in(int value, int low, int high) {
    return value >= low && value <= high;
}

swarm_error swarm_set_force(swarm *face, int slot, const swarm_force *force) {
    if (!is_in(slot, 0, SWARM_FORCES - 1))
        return SWARM_ERROR_ARGUMENT;
    swarm_actor *actor = swarm_enter(face);
    actor->own.has_force[slot] = force != NULL;
    if (force != NULL)
        actor->own.forces[slot] = *force;
    return swarm_leave(face);
}

swarm_error swarm_set_warper(swarm *face, int slot, const swarm_warper *warper) {
    if (!is_in(slot, 0, SWARM_WARPERS - 1) ||
        (warper != NULL &&
         !(is_in(warper->inner_radius, 0, warper->outer_radius - 1) && warper->outer_radius <= LONGEST_RADIUS_PX)))
        return SWARM_ERROR_ARGUMENT;
    swarm_zone *zone = &swarm_enter(face)->own.warpers[slot];
    if (warper != NULL)
        swarm_zone_set_warper(zone, warper);
    else
        zone->radius_x = zone->radius_y = 0;
    return swarm_leave(face);
}
