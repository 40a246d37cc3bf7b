/* A small face with text and a voice, and a clock to step it by. */
#ifndef HOSTS_STAGE_H
#define HOSTS_STAGE_H

#include "swarmface_text.h"
#include "tests/core/support/check.h"

enum { STAGE_STEP_MS = 20 };

typedef struct {
    swarm *face;
    swarm_voice *voice;
    uint32_t now_ms;
} stage;

static inline swarm *start_face(swarm_config config) {
    swarm *face;
    size_t bytes = swarm_memory_needed(&config);
    assert_int_equal(swarm_init(&face, &config, scratch(bytes), bytes), SWARM_OK);
    return face;
}

static inline stage open_stage(void) {
    swarm_config config = swarm_defaults(&swarm_face_nova, 160, 120);
    config.particles = 1000;
    stage made = {.face = start_face(config), .now_ms = UINT32_MAX - 3000}; /* so that every test crosses the wrap */
    size_t bytes = swarm_text_memory_needed();
    assert_int_equal(swarm_text_init(made.face, scratch(bytes), bytes), SWARM_OK);
    bytes = swarm_voice_memory_needed();
    assert_int_equal(swarm_voice_init(&made.voice, made.face, scratch(bytes), bytes), SWARM_OK);
    swarm_step(made.face, made.now_ms);
    return made;
}

static inline swarm_snapshot step_stage(stage *at) {
    swarm_step(at->face, at->now_ms += STAGE_STEP_MS);
    return swarm_get_snapshot(at->face);
}

#endif
