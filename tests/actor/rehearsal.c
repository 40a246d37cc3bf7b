#include "rehearsal.h"

const swarm_speech vowel = {.blend = {[SWARM_SHAPE_OPEN] = 255}, .level = 200};
const swarm_speech silence = {.blend = {255}};
const swarm_speech music = {.blend = {255}, .level = 200, .music = 255};

swarm_config small_config(const swarm_face *face) {
    swarm_config config = config_of(face);
    config.width = 96;
    config.height = 72;
    config.particles = 1000;
    return config;
}

take *small_nova(void) {
    return start(small_config(&swarm_face_nova));
}

const char *answer_to(take *shot, const char *line) {
    static char reply[SWARM_REPLY_BYTES];
    swarm_command(shot->face, line, reply, sizeof reply);
    return reply;
}

static swarm_speech sample(swarm_speech_source *source, uint32_t now_ms) {
    test_voice *voice = (test_voice *)source;
    uint32_t left_ms = voice->sound.fed_ms - voice->sound.heard_ms;
    voice->sound.heard_ms += now_ms - voice->now_ms < left_ms ? now_ms - voice->now_ms : left_ms;
    voice->now_ms = now_ms;
    voice->playing.beat = (uint8_t)(now_ms % voice->beat_ms * 256 / voice->beat_ms);
    return left_ms > 0 ? voice->playing : silence;
}

static void hush(swarm_speech_source *source) {
    test_voice *voice = (test_voice *)source;
    voice->sound.heard_ms = voice->sound.fed_ms;
}

static swarm_speech_progress progress(swarm_speech_source *source) {
    return ((test_voice *)source)->sound;
}

test_voice *new_voice(void) {
    enum { SOON_TO_WRAP = -700 };
    test_voice *voice = scratch(sizeof *voice);
    *voice = (test_voice){.source = {sample, hush, progress}, .beat_ms = 500, .sound = {SOON_TO_WRAP, SOON_TO_WRAP}};
    return voice;
}

void play(test_voice *voice, swarm_speech sound, uint32_t ms) {
    voice->playing = sound;
    voice->sound.fed_ms += ms;
}

rehearsal *rehearse(const swarm_face *face, bool as_character, uint32_t seed) {
    swarm_face_view view;
    assert_int_equal(swarm_face_open(face, &view), SWARM_OK);
    if (as_character)
        view.body = (const void *)view.tints;
    rehearsal *run = memset(scratch(sizeof *run), 0, sizeof *run);
    run->frame_ms = FRAME_MS;
    swarm_actor_start(&run->actor, &view, &(swarm_config){.seed = seed});
    pass(run, 0);
    return run;
}

rehearsal *rehearse_still(bool as_character) {
    rehearsal *run = rehearse(&swarm_face_nova, as_character, 1);
    swarm_actor_do(&run->actor, SWARM_IDLE_OFF);
    pass(run, SETTLING_MS);
    return run;
}

void feel(rehearsal *run, const char *emotion, int amount) {
    swarm_actor_emote(&run->actor, swarm_find_emotion(&(swarm_repertoire){0}, swarm_name_of(emotion)), amount);
}

void take_state(rehearsal *run, const char *state) {
    swarm_actor_set_state(&run->actor, swarm_find_state(swarm_name_of(state)));
}

const swarm_scene *pass(rehearsal *run, uint32_t ms) {
    do {
        uint32_t step_ms = ms < run->frame_ms ? ms : run->frame_ms;
        swarm_actor_advance(&run->actor, run->now_ms += step_ms, step_ms);
        swarm_actor_write(&run->actor, step_ms, &run->scene);
        ms -= step_ms;
    } while (ms > 0);
    return &run->scene;
}
