/* The slow part of starting a face, in slices. */
#include "instance.h"

/* A face that starts scattered flies unseen for a while, so that the first frame already shows a flock. */
enum { PREFLIGHT_STEPS = 36, PREFLIGHT_STEP_MS = 90 };

static swarm_error check_more(swarm *face) {
    swarm_engine *engine = &face->engine;
    /* Other tasks may morph away meanwhile, but the bytes stay until a step has ended. */
    swarm_error error = swarm_face_check_more(&face->config.face, &engine->check);
    engine->start_stage = engine->check.is_finished ? SWARM_RESETTING : SWARM_CHECKING;
    if (error != SWARM_OK) {
        engine->is_damaged = true;
        swarm_lock(face, true);
        if (face->identity.data == face->config.face.data)
            face->identity.data = NULL;
        swarm_lock(face, false);
    }
    return error;
}

/* The flight is the particles' own: the actor's time stands still, and it goes on to gather them. */
static void begin_preflight_step(swarm_engine *engine) {
    swarm_scene *scene = &engine->sim.context.scene;
    uint32_t flown_ms = ++engine->preflight_steps * PREFLIGHT_STEP_MS;
    scene->clock_ms += PREFLIGHT_STEP_MS;
    scene->step_ms = PREFLIGHT_STEP_MS;
    scene->motion = flown_ms < SWARM_DISSOLVE_MS ? SWARM_DISSOLVING : SWARM_FREE;
    scene->motion_ms = flown_ms % SWARM_DISSOLVE_MS;
    swarm_sim_begin(&engine->sim);
    engine->is_begun = true;
}

static void gather(swarm *face) {
    swarm_lock(face, true);
    swarm_lifecycle_regather(&face->actor.lifecycle);
    swarm_lock(face, false);
}

swarm_error swarm_start_more(swarm *face) {
    swarm_engine *engine = &face->engine;
    if (engine->is_begun) {
        swarm_work_on_frame(face);
    } else if (engine->start_stage == SWARM_CHECKING) {
        return check_more(face);
    } else if (engine->start_stage == SWARM_RESETTING) {
        swarm_store_reset(&engine->sim.store);
        engine->start_stage = SWARM_FIRST_FRAME;
    } else if (engine->start_stage == SWARM_FIRST_FRAME) {
        swarm_begin_frame(face, 0);
        engine->start_stage = SWARM_PREFLIGHT;
    } else if (face->config.start_scattered && !engine->is_damaged && engine->preflight_steps < PREFLIGHT_STEPS) {
        begin_preflight_step(engine);
    } else {
        if (engine->preflight_steps > 0)
            gather(face);
        engine->start_stage = SWARM_STARTED;
    }
    return SWARM_OK;
}

void swarm_finish_starting(swarm *face) {
    while (face->engine.start_stage != SWARM_STARTED)
        swarm_start_more(face);
}
