#include "sim.h"

#include "features.h"

/* Particles in every 12,000. The skin has the rest. */
enum { WHOLE = 12000, EYE_SHARE = 660, TEETH_SHARE = 130, EMOTION_SHARE = 280, STATE_SHARE = 170 };

static uint32_t share_of(const swarm_sim *sim, uint32_t share) {
    return sim->store.count * share / WHOLE;
}

void swarm_sim_adopt(swarm_sim *sim, const swarm_face_view *face) {
    swarm_context *context = &sim->context;
    uint32_t skin = sim->store.count - share_of(sim, EMOTION_SHARE) - share_of(sim, STATE_SHARE);
    if (face->rig != NULL)
        skin -= 2 * share_of(sim, EYE_SHARE) + share_of(sim, TEETH_SHARE);
    context->face = *face;
    swarm_stage_fit(&context->stage, face->fit_width, face->fit_height);
    swarm_skin_adopt(&sim->skin, face, skin);
    uint32_t per_seed_q8 = (uint32_t)swarm_min((int32_t)(sim->skin.particles_per_seed_q12 >> 4), 0xFFFF);
    context->full_light_q8 = swarm_clamp((int32_t)((uint32_t)face->full_light_q8 * per_seed_q8 >> 8), 1, 1 << 18);
    sim->shown_motion = SWARM_DARK;
}

void swarm_sim_start(swarm_sim *sim, const swarm_face_view *face, uint32_t seed) {
    swarm_context *context = &sim->context;
    context->flow.age = swarm_hash(seed);
    context->flow.lived_ms = swarm_hash(seed) >> 16;
    swarm_sim_adopt(sim, face);
    swarm_store_reset(&sim->store,
                      swarm_stage_place(&context->stage, context->stage.centre.x, context->stage.centre.y, 0));
}

void swarm_sim_begin(swarm_sim *sim) {
    swarm_context *context = &sim->context;
    const swarm_scene *scene = &context->scene;
    swarm_store_empty_lists(&sim->store);
    sim->is_moving = scene->motion != SWARM_DARK;
    if (!sim->is_moving)
        return;
    sim->flies_by_rows = scene->motion == SWARM_FREE && sim->shown_motion == SWARM_FREE;
    sim->next_row = 0;
    context->cursor = (swarm_cursor){.store = &sim->store};
    swarm_warp_pose(&context->warp, &context->face, &context->stage, scene);
    if (scene->motion != SWARM_HELD)
        swarm_flight_begin(&context->flight, &context->stage, scene, context->warp.focus,
                           sim->shown_motion != SWARM_DISSOLVING && sim->shown_motion != SWARM_FREE);
    if (swarm_wave_holds_any(scene))
        swarm_flow_advance(&context->flow, &context->stage, scene);
    swarm_skin_begin(&sim->skin, &context->face);
    for (uint32_t left = sim->flies_by_rows ? sim->store.count : 0; left > 0;) {
        swarm_run run = swarm_cursor_take(&context->cursor, left < SWARM_BATCH ? left : SWARM_BATCH, 0);
        swarm_blow(&context->flight, &run);
        left -= run.count;
    }
}

static void move_features(swarm_sim *sim) {
    swarm_context *context = &sim->context;
    if (context->face.rig != NULL) {
        swarm_move_eye(context, 0, share_of(sim, EYE_SHARE));
        swarm_move_eye(context, 1, share_of(sim, EYE_SHARE));
        swarm_move_teeth(context, share_of(sim, TEETH_SHARE));
    }
    swarm_move_effect(context, 0, share_of(sim, EMOTION_SHARE));
    swarm_move_effect(context, 1, share_of(sim, STATE_SHARE));
}

void swarm_sim_follow(swarm_sim *sim, int32_t rows_done) {
    if (!sim->is_moving)
        return;
    if (sim->flies_by_rows) {
        for (; sim->next_row < swarm_min(rows_done, sim->store.rows); sim->next_row++)
            swarm_coast_row(&sim->context.flight, &sim->store, sim->next_row);
    } else if (swarm_skin_follow(&sim->skin, &sim->context, rows_done) && rows_done == SWARM_ALL_ROWS) {
        move_features(sim);
    }
    sim->is_moving = rows_done != SWARM_ALL_ROWS;
}

void swarm_sim_end(swarm_sim *sim) {
    swarm_sim_follow(sim, SWARM_ALL_ROWS);
    swarm_store_show(&sim->store);
    sim->shown_motion = sim->context.scene.motion;
}
