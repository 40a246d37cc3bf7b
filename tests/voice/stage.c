#include "stage.h"

#include <stdlib.h>

stage stage_open(const swarm_config *config) {
    swarm_config smallest = swarm_defaults(&swarm_face_nova, 64, 32);
    smallest.particles = SWARM_MIN_PARTICLES;
    config = config ? config : &smallest;
    size_t face_bytes = swarm_memory_needed(config);
    size_t voice_bytes = swarm_voice_memory_needed();
    stage on = {.now_ms = UINT32_MAX - 1000, .memory = {malloc(face_bytes), malloc(voice_bytes + 1)}};
    assert_int_equal(swarm_init(&on.face, config, on.memory[0], face_bytes), SWARM_OK);
    assert_int_equal(swarm_voice_init(&on.voice, on.face, (char *)on.memory[1] + 1, voice_bytes), SWARM_OK);
    on.source = (swarm_speech_source *)on.voice;
    stage_wait(&on, 0);
    return on;
}

void stage_close(stage *on) {
    free(on->memory[0]);
    free(on->memory[1]);
}

const int16_t *stage_clip(void) {
    static int16_t pcm[CLIP_MS * PER_MS];
    static babble talker;
    if (talker.noise == 0)
        babble_fill(&talker, pcm, CLIP_MS * PER_MS);
    return pcm;
}

void stage_feed(stage *on, int from_ms, int ms) {
    assert_int_equal(swarm_voice_feed(on->voice, stage_clip() + from_ms * PER_MS, ms * PER_MS), ms * PER_MS);
}

swarm_speech stage_wait(stage *on, uint32_t ms) {
    on->now_ms += ms;
    swarm_speech speech = on->source->sample(on->source, on->now_ms);
    int sum = 0;
    for (int shape = 0; shape < SWARM_SHAPES; shape++)
        sum += speech.blend[shape];
    assert_int_equal(sum, 255);
    return speech;
}

int stage_movement(swarm_speech speech) {
    return 255 - speech.blend[SWARM_SHAPE_REST];
}
