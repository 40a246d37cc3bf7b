/* Cheap ways to watch the actor: a small face, a voice that the test controls, and an actor with no particles at all.
 */
#ifndef ACTOR_REHEARSAL_H
#define ACTOR_REHEARSAL_H

#include "swarmface/actor/actor.h"
#include "tests/core/support/take.h"

swarm_config small_config(const swarm_face *face);
take *small_nova(void);

/* The reply, which the next one overwrites. */
const char *answer_to(take *shot, const char *line);

typedef struct {
    swarm_speech_source source;
    swarm_speech playing; /* while any sound is left; its beat is worked out */
    uint32_t beat_ms;
    swarm_speech_progress sound;
    uint32_t now_ms;
} test_voice;

extern const swarm_speech vowel, silence, music;

test_voice *new_voice(void);
void play(test_voice *voice, swarm_speech sound, uint32_t ms);

typedef struct {
    swarm_actor actor;
    swarm_scene scene;
    uint32_t now_ms, frame_ms;
} rehearsal;

/* `as_character` makes a human face act as one. */
rehearsal *rehearse(const swarm_face *face, bool as_character, uint32_t seed);
rehearsal *rehearse_still(bool as_character);
void feel(rehearsal *run, const char *emotion, int amount);
void take_state(rehearsal *run, const char *state);
const swarm_scene *pass(rehearsal *run, uint32_t ms);

#endif
