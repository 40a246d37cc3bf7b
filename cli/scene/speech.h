/* Feeds a face's voice, from a clip or a live stream, and tells an audience what should be heard. */
#ifndef CLI_SPEECH_H
#define CLI_SPEECH_H

#include "cli/sound_file.h"
#include "swarmface.h"

/* A loudspeaker or a soundtrack. */
typedef struct {
    /* Returns how many ms after `at_ms` the clip's first sample will be heard. */
    uint32_t (*play)(void *user, const sound *clip, uint32_t at_ms);
    void (*stop)(void *user, uint32_t at_ms);
    void *user;
} audience;

typedef struct {
    audience audience; /* all zero for none */
    swarm *face;
    swarm_voice *voice;
    void *memory;
    uint32_t rate_hz; /* the voice's format */
    int channels;
    sound clip;        /* pcm is NULL when nothing is being said */
    size_t fed;        /* samples of the clip */
    uint32_t heard_ms; /* when its first sample is heard */
} speech;

/* Gives the face a voice. A clip that was being said through another face goes on from where it is. */
void speech_attach(speech *speaker, swarm *face, uint32_t now_ms);
void speech_free(speech *speaker);

/* Cuts off what is being said, and says the clip, which it now owns. */
void speech_say(speech *speaker, sound clip, uint32_t now_ms);
void speech_hush(speech *speaker, uint32_t now_ms);

/* Call before each step, to keep the voice fed. */
void speech_continue(speech *speaker, uint32_t now_ms);

/* Offers live sound, and returns how many samples were taken: none while a clip is being said. `delay_ms` counts if
 * this starts an utterance. The audience is not told. */
size_t speech_stream(speech *speaker, const sound *chunk, uint32_t delay_ms);

#endif
