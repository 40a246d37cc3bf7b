/* One unbroken run of sound, given to an audience and to the face's voice so that the two stay in step. */
#ifndef CLI_PLAYBACK_H
#define CLI_PLAYBACK_H

#include <glib.h>

#include "cli/sound/sound.h"
#include "swarmface.h"

enum { PLAYBACK_AHEAD_MS = 4000 }; /* how long before it is heard sound is given */

/* A loudspeaker or a soundtrack. All zero for none. */
typedef struct {
    /* Returns how many ms after `at_ms` the run's first sample will be heard. */
    uint32_t (*start)(void *user, sound_format format, uint32_t at_ms);
    void (*play)(void *user, const sound *piece);
    void (*stop)(void *user, uint32_t at_ms);
    /* For one with a clock of its own: how long until all that it was given has been heard. 0 once it has run dry,
     * and negative if it cannot tell. May be NULL. */
    double (*left_ms)(void *user);
    void *user;
} audience;

typedef struct {
    audience audience;
    swarm *face;
    swarm_voice *voice;
    void *memory;

    bool is_playing, moves_lips;
    sound_format format; /* the voice's, which is the run's while there is one */
    uint32_t start_ms;   /* when the first sample is heard */
    uint64_t given;      /* samples */
    GByteArray *recent;  /* the last of those, from before the one being heard */
    size_t unvoiced;     /* samples at its end that the voice has yet to take */
} playback;

/* Gives the face a voice. A run that was heard through another face goes on from where it is. */
void playback_attach(playback *run, swarm *face, uint32_t now_ms);
void playback_free(playback *run);

/* `is_streamed` if the sound may come no faster than it is heard. */
void playback_start(playback *run, sound_format format, bool is_streamed, bool moves_lips, uint32_t now_ms);

/* Returns how many samples it took: none of another format, or while enough is waiting to be heard. */
size_t playback_give(playback *run, const sound *piece, uint32_t now_ms);

/* Call before each step. The run ends once all that was given has been heard. */
void playback_continue(playback *run, uint32_t now_ms);

/* Cuts the run off. */
void playback_stop(playback *run, uint32_t now_ms);

/* Until all that was given has been heard. */
double playback_left_ms(const playback *run, uint32_t now_ms);

/* The audience has nothing left to play, so more sound must start another run. */
bool playback_has_run_dry(const playback *run);

/* Moves the lips with sound that is being heard already, such as a microphone's. Not during a run. */
void playback_overhear(playback *run, const sound *piece);

#endif
