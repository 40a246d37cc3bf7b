#include "sim.h"

enum {
    LEAVING_MS = 900,
    /* Pieces of work that are well inside a slice. */
    RELEASED_AT_ONCE = 2000,
    FLOWN_AT_ONCE = 2000,
    COASTED_ROWS_AT_ONCE = 4
};

static void take_face(swarm_sim *sim) {
    const swarm_face_view *face = &sim->context.face;
    uint32_t all = sim->store.count;
    sim->wanted_count = sim->uses_all || face->particles > all ? all : face->particles;
    swarm_list_parts(&sim->parts, face);
    swarm_skin_adopt(&sim->context.skin, face);
}

void swarm_sim_start(swarm_sim *sim, const swarm_face_view *face, uint32_t seed) {
    sim->context.flow.age = swarm_hash(seed);
    sim->context.flow.lived_ms = swarm_hash(seed) >> 16;
    sim->shown_motion = SWARM_DARK;
    sim->context.face = *face;
    take_face(sim);
}

static void frame_the_face(swarm_sim *sim) {
    swarm_context *context = &sim->context;
    swarm_vec before = swarm_stage_from_frame(&context->stage, (swarm_vec){0, 0});
    bool is_first = context->stage.area.width == 0;
    bool has_changed = swarm_framing_advance(&sim->framing, &context->stage, &sim->cast.layout, &context->face,
                                             sim->wanted_count, context->scene.step_ms);
    context->presence_q10 = sim->framing.now[SWARM_GLIDE_PRESENCE];
    swarm_vec moved = swarm_subtract(swarm_stage_from_frame(&context->stage, (swarm_vec){0, 0}), before);
    sim->release.shift = swarm_add(sim->release.shift, moved);
    sim->release.is_new_stage = sim->release.is_new_stage || (has_changed && !is_first);
    sim->needs_release = sim->needs_release || has_changed;
    /* Held particles are set down afresh, so they need nothing until they are let go. */
    if (context->scene.motion == SWARM_HELD) {
        sim->release = (swarm_release){.was_held = true, .is_new_stage = sim->release.is_new_stage};
        sim->needs_release = true;
    }
}

static void share_out(swarm_sim *sim) {
    swarm_context *context = &sim->context;
    uint32_t unlent = sim->store.count - sim->cast.sign.count;
    sim->face_count = context->presence_q10 == 0 ? 0 : (uint32_t)swarm_min((int32_t)sim->wanted_count, (int32_t)unlent);
    /* A face that is becoming a sign fades; the last of its particles must not burn to make up for the rest. */
    uint32_t counted = (uint32_t)swarm_max((int32_t)sim->face_count, (int32_t)sim->wanted_count * 2 / 5);
    bool has_skin = context->face.seed_count > 0;
    if (has_skin)
        swarm_skin_begin(&context->skin, &context->face, swarm_part_count(&sim->parts, 0, sim->face_count),
                         context->scene.motion == SWARM_HELD);
    swarm_expose(&sim->exposure, context,
                 &(swarm_exposure_needs){.particles = counted,
                                         .on_seeds = has_skin ? swarm_part_count(&sim->parts, 0, counted) : counted,
                                         .sign_area_q4 = sim->cast.sign.count > 0 ? sim->cast.sign_area_q4 : 0,
                                         .is_new_face = sim->release.burst != NULL});
}

static swarm_progress_made progress_of(bool is_finished) {
    return is_finished ? SWARM_FINISHED : SWARM_GOING;
}

static uint32_t next_piece(uint32_t done, uint32_t count, uint32_t most) {
    return count - done < most ? count - done : most;
}

/* ---- The tasks of a frame, in order. Each is called until it has finished, with `done` 0 the first time. ---- */

static swarm_progress_made pose(swarm_sim *sim) {
    swarm_context *context = &sim->context;
    const swarm_scene *scene = &context->scene;
    bool was_blown = (sim->shown_motion == SWARM_DISSOLVING || sim->shown_motion == SWARM_FREE) && !sim->needs_release;
    sim->flies_by_rows = scene->motion == SWARM_FREE && sim->shown_motion == SWARM_FREE && !sim->needs_release &&
                         !sim->shows_sign && sim->cast.sign.count == 0;
    swarm_warp_pose(&context->warp, &context->face, &context->stage, scene);
    if (scene->motion != SWARM_HELD)
        swarm_flight_begin(&context->flight, &context->stage, scene, !was_blown);
    if (swarm_wave_holds_any(scene) && context->face.seed_count > 0)
        swarm_flow_advance(&context->flow, &context->stage, scene, &context->face);
    return SWARM_FINISHED;
}

static swarm_progress_made find_the_wind(swarm_sim *sim) {
    swarm_context *context = &sim->context;
    const swarm_scene *scene = &context->scene;
    return progress_of(scene->motion == SWARM_HELD || scene->motion == SWARM_GATHERING ||
                       swarm_field_blow(&context->flight.field, &context->stage, scene, context->warp.focus));
}

static swarm_progress_made release(swarm_sim *sim) {
    swarm_context *context = &sim->context;
    if (!sim->needs_release || context->scene.motion == SWARM_HELD)
        return SWARM_FINISHED;
    if (context->rows_done != SWARM_ALL_ROWS)
        return SWARM_WAITING;
    uint32_t count = next_piece(sim->done, sim->store.count, RELEASED_AT_ONCE);
    swarm_release_particles(&sim->release, &context->stage, &context->cursor, sim->done, count);
    sim->done += count;
    if (sim->done < sim->store.count)
        return SWARM_GOING;
    sim->needs_release = false;
    sim->release = (swarm_release){0};
    return SWARM_FINISHED;
}

/* It changes only speeds, so it need not wait for the drawing. */
static swarm_progress_made steer_the_flock(swarm_sim *sim) {
    uint32_t count = sim->flies_by_rows ? sim->face_count : 0;
    for (uint32_t end = sim->done + next_piece(sim->done, count, 2 * FLOWN_AT_ONCE); sim->done < end;) {
        swarm_run run = swarm_cursor_take(&sim->context.cursor, next_piece(sim->done, end, SWARM_BATCH));
        swarm_blow(&sim->context.flight, &run);
        sim->done += run.count;
    }
    return progress_of(sim->done == count);
}

static swarm_progress_made coast_the_flock(swarm_sim *sim) {
    const uint32_t rows = sim->flies_by_rows ? (uint32_t)sim->context.stage.area.height : 0;
    for (uint32_t end = sim->done + next_piece(sim->done, rows, COASTED_ROWS_AT_ONCE); sim->done < end; sim->done++) {
        if ((int32_t)sim->done >= sim->context.rows_done)
            return SWARM_WAITING;
        swarm_coast_row(&sim->context.flight, &sim->store, (int32_t)sim->done);
    }
    return progress_of(sim->done == rows);
}

/* After a morph to a face of fewer particles, the others fly with it for a while, and go out one by one. */
static swarm_progress_made move_leaving(swarm_context *context, swarm_part *part) {
    uint32_t count = next_piece(part->done, part->count, FLOWN_AT_ONCE);
    swarm_move_flying(context, count, 0, &context->warp.focus);
    part->done += count;
    return progress_of(part->done == part->count);
}

static void take_leaving(swarm_sim *sim) {
    const swarm_scene *scene = &sim->context.scene;
    int32_t unlent = (int32_t)(sim->store.count - sim->cast.sign.count);
    int32_t spare = swarm_max(swarm_min((int32_t)sim->leaving_count, unlent) - (int32_t)sim->face_count, 0);
    int32_t left_q10 = scene->motion == SWARM_GATHERING ? SWARM_ONE - swarm_progress(scene->motion_ms, LEAVING_MS) : 0;
    sim->part.move = move_leaving;
    sim->part.count = (uint32_t)swarm_mul(spare, left_q10);
}

/* The face's parts, then the particles that are leaving it, then the sign. */
static void take_part(swarm_sim *sim, int number) {
    swarm_part *part = &sim->part;
    if (number > sim->parts.count) {
        *part = sim->cast.sign;
        return;
    }
    *part = (swarm_part){0};
    if (number < sim->parts.count) {
        part->move = sim->parts.parts[number].move;
        part->index = sim->parts.parts[number].index;
        part->count = swarm_part_count(&sim->parts, number, sim->face_count);
    } else if (sim->leaving_count > 0) {
        sim->take_leaving(sim);
    }
}

static swarm_progress_made move_the_parts(swarm_sim *sim) {
    if (sim->flies_by_rows)
        return SWARM_FINISHED;
    if (sim->part.move == NULL)
        take_part(sim, (int)sim->done);
    /* Only the skin knows which rows its particles are on, and only while it has the same ones. */
    bool may_follow = sim->part.move == swarm_move_skin && sim->context.skin.steady_frames > 1;
    if (!may_follow && sim->context.rows_done != SWARM_ALL_ROWS)
        return SWARM_WAITING;
    swarm_progress_made progress = sim->part.count > 0 ? sim->part.move(&sim->context, &sim->part) : SWARM_FINISHED;
    if (progress != SWARM_FINISHED)
        return progress;
    sim->part.move = NULL;
    return progress_of((int)++sim->done == sim->parts.count + 2);
}

static swarm_progress_made part_round_the_finger(swarm_sim *sim) {
    if (sim->touch.radius <= 0)
        return SWARM_FINISHED;
    if (sim->context.rows_done != SWARM_ALL_ROWS)
        return SWARM_WAITING;
    return progress_of(sim->cast.parting->part_round(&sim->context, &sim->store, &sim->touch, sim->done++));
}

static swarm_progress_made (*const tasks[])(swarm_sim *sim) = {
    pose, find_the_wind, release, steer_the_flock, coast_the_flock, move_the_parts, part_round_the_finger};

void swarm_sim_adopt(swarm_sim *sim, const swarm_face_view *face) {
    bool is_a_copy = face->checksum == sim->context.face.checksum;
    sim->context.face = *face;
    if (is_a_copy)
        return;
    take_face(sim);
    if (sim->release.burst == NULL)
        sim->leaving_count = sim->release.shown_count = sim->face_count;
    sim->take_leaving = take_leaving;
    sim->needs_release = sim->face_count > 0;
    sim->release.burst = sim->needs_release ? swarm_burst_apart : NULL;
}

void swarm_sim_begin(swarm_sim *sim) {
    swarm_context *context = &sim->context;
    swarm_scene *scene = &context->scene;
    swarm_store_empty_lists(&sim->store);
    /* A flame does not fly apart as it falls asleep. It sinks where it is. */
    bool is_flame = context->face.body != NULL && context->face.body->flame > 0;
    bool is_let_go = scene->motion == SWARM_DISSOLVING || scene->motion == SWARM_FREE;
    if (is_flame && is_let_go && scene->sleep_q10 >= sim->shown_sleep_q10 && scene->sleep_q10 > 0 &&
        sim->shown_motion == SWARM_HELD)
        scene->motion = SWARM_HELD;
    frame_the_face(sim);
    share_out(sim);
    if (context->scene.motion != SWARM_GATHERING || context->scene.motion_ms > LEAVING_MS)
        sim->leaving_count = 0;
    if (sim->cast.parting != NULL)
        sim->cast.parting->find_spot(&sim->touch, context);
    sim->task = context->scene.motion == SWARM_DARK ? SWARM_COUNT(tasks) : 0;
    sim->done = 0;
}

swarm_progress_made swarm_sim_work(swarm_sim *sim, int32_t rows_done) {
    if (sim->task == SWARM_COUNT(tasks))
        return SWARM_FINISHED;
    sim->context.rows_done = rows_done;
    swarm_progress_made progress = tasks[sim->task](sim);
    if (progress != SWARM_FINISHED)
        return progress;
    sim->task++;
    sim->done = 0;
    sim->context.cursor = (swarm_cursor){.store = &sim->store};
    return SWARM_GOING;
}

void swarm_sim_show(swarm_sim *sim) {
    swarm_store_show(&sim->store);
    sim->shown_motion = sim->context.scene.motion;
    sim->shown_sleep_q10 = sim->context.scene.sleep_q10;
    sim->shows_sign = sim->cast.sign.count > 0;
}
