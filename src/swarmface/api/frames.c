/* A frame's way through the stages: actor, particles, bands. */
#include "../character/kind.h"
#include "../particles/finishing.h"
#include "direct.h"
#include "instance.h"

void swarm_begin_frame(swarm *face, uint32_t step_ms) {
    swarm_engine *engine = &face->engine;
    swarm_sim *sim = &engine->sim;
    swarm_direct_before(face);
    swarm_lock(face, true);
    sim->context.viewport = face->viewport;
    sim->cast = (swarm_cast){.parting = engine->parting};
    sim->cast.layout.stage = sim->cast.layout.face = face->viewport;
    if (face->adopt != NULL) {
        face->adopt(sim, &face->next_face);
        face->adopt = NULL;
        engine->is_damaged = false;
    }
    if (engine->text_link != NULL)
        engine->text_link->cast(face, step_ms);
    swarm_direct_step(face, engine->now_ms, step_ms, &sim->context.scene);
    swarm_lock(face, false);
    if (engine->is_damaged)
        sim->context.scene.motion = SWARM_DARK;
    swarm_sim_begin(sim);
    engine->is_begun = true;
}

static void ink_frame(swarm_rows *rows, const swarm_sim *sim) {
    const swarm_context *context = &sim->context;
    swarm_ink_clear(&rows->ink);
    if (context->face.kind != NULL && context->scene.motion != SWARM_DARK && swarm_wave_holds_any(&context->scene))
        context->face.kind->ink(&rows->ink, context, sim->touch);
    if (rows->opacity != NULL)
        swarm_find_matte(&rows->matte, context);
}

static void show_frame(swarm *face) {
    swarm_engine *engine = &face->engine;
    swarm_context *context = &engine->sim.context;
    swarm_rows *rows = &engine->bands.rows;
    engine->is_begun = engine->is_inked = false;
    swarm_sim_show(&engine->sim);
    swarm_colour_parts(context);
    swarm_ramp_set(&rows->ramp, &context->scene);
    swarm_splatter_set(&rows->splatter, &context->stage,
                       swarm_mul(context->exposure_q8, context->scene.brightness_q10));
    swarm_bands_turn_over(&engine->bands, &context->viewport, &context->stage.area);
    swarm_lock(face, true);
    if (engine->text_link != NULL)
        engine->text_link->show(face);
    swarm_direct_shown(face, &context->scene);
    swarm_lock(face, false);
}

bool swarm_work_on_frame(swarm *face) {
    swarm_engine *engine = &face->engine;
    if (swarm_sim_work(&engine->sim, SWARM_ALL_ROWS) != SWARM_FINISHED)
        return false;
    if (!engine->is_inked) {
        ink_frame(&engine->bands.rows, &engine->sim);
        engine->is_inked = true;
        return false;
    }
    show_frame(face);
    return true;
}

void swarm_step_begin(swarm *face, uint32_t now_ms) {
    swarm_engine *engine = &face->engine;
    swarm_finish_starting(face);
    if (engine->is_begun)
        return;
    uint32_t step_ms = engine->has_clock ? now_ms - engine->now_ms : 0;
    engine->has_clock = true;
    engine->now_ms = now_ms;
    swarm_begin_frame(face, step_ms <= INT32_MAX ? step_ms : 0); /* a clock that was set back has not run for weeks */
}

void swarm_step_follow(swarm *face, int rows_drawn) {
    const swarm_rows *shown = &face->engine.bands.rows;
    int32_t rows_done = swarm_clamp(rows_drawn, 0, SWARM_MAX_SIDE) - shown->stage.y;
    /* The next band also reads the particles that start just above it. */
    rows_done = rows_done >= shown->stage.height ? SWARM_ALL_ROWS : rows_done - shown->splatter.splat_px + 1;
    while (face->engine.is_begun && swarm_sim_work(&face->engine.sim, rows_done) == SWARM_GOING)
        continue;
}

void swarm_step_end(swarm *face) {
    while (face->engine.is_begun)
        swarm_work_on_frame(face);
}

void swarm_step(swarm *face, uint32_t now_ms) {
    swarm_step_begin(face, now_ms);
    swarm_step_end(face);
}

swarm_error swarm_step_slice(swarm *face, uint32_t now_ms, bool *is_made) {
    *is_made = false;
    if (face->engine.start_stage != SWARM_STARTED)
        return swarm_start_more(face);
    if (face->engine.is_begun)
        *is_made = swarm_work_on_frame(face);
    else
        swarm_step_begin(face, now_ms);
    return SWARM_OK;
}

swarm_rect swarm_draw(swarm *face, int top, int rows, void *pixels, size_t stride_bytes) {
    if (top < 0 || stride_bytes == 0)
        return (swarm_rect){0, 0, 0, 0};
    return swarm_bands_draw(&face->engine.bands, top, rows, pixels, stride_bytes);
}

swarm_rect swarm_draw_changes(swarm *face, int top, int rows, void *pixels) {
    return swarm_bands_draw(&face->engine.bands, top, rows, pixels, 0);
}

swarm_rect swarm_changed_bounds(swarm *face) {
    return swarm_bands_changed_bounds(&face->engine.bands);
}

void swarm_invalidate(swarm *face) {
    swarm_bands_invalidate(&face->engine.bands, &face->engine.bands.viewport);
}
