/* What a face has to say, in turn, and the commands that wait for it. */
#ifndef CLI_SPEECH_H
#define CLI_SPEECH_H

#include "playback.h"
#include "utterance.h"

enum { SPEECH_MAX_WAITING = 64 }; /* utterances, and commands after each */

typedef struct {
    const scene *scene;
    playback playback;
    GQueue turns;       /* of utterance; the first is being said */
    utterance *live;    /* the sound of a pipe or of speech_push, said whenever there is no other */
    utterance *playing; /* the one in the playback, or NULL */
    GQueue due;         /* of queued_command, whose sound has been heard */
    bool has_failed;    /* a sound broke off, and that has been reported */
} speech;

void speech_open(speech *speaker, const scene *shown, audience listeners);
void speech_close(speech *speaker);

/* Gives the face a voice. What was being said through another face goes on from where it is. */
void speech_attach(speech *speaker, swarm *face, uint32_t now_ms);

/* Cuts off what is being said, and says this, which it takes over. */
void speech_say(speech *speaker, utterance *said, uint32_t now_ms);

/* The same, but after all that is waiting. */
void speech_say_next(speech *speaker, utterance *said, uint32_t now_ms);

/* Drops all sound, cues, replies and queued commands. */
void speech_hush(speech *speaker, uint32_t now_ms);

/* Says whatever comes down a pipe from now on. Takes over the reader. */
void speech_follow_pipe(speech *speaker, sound_reader *reader);

/* Copies live sound, to be said after that which was pushed before. The caller limits speech_pushed_ms. */
void speech_push(speech *speaker, const sound *piece);
double speech_pushed_ms(const speech *speaker);

/* Moves the lips with sound that is being heard already, unless something else is being said. */
void speech_overhear(speech *speaker, const sound *piece);

/* Puts a command in `due` once the sound so far has been heard. False if too many wait. */
bool speech_queue(speech *speaker, const char *command, const script_line *from);

/* Call before each step. */
void speech_continue(speech *speaker, uint32_t now_ms);

/* Something is being said, or waits to be. */
bool speech_is_busy(const speech *speaker);

#endif
