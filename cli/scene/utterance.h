/* One thing to say: a sound, with the cues or the reply that go with it. */
#ifndef CLI_UTTERANCE_H
#define CLI_UTTERANCE_H

#include "cli/sound/cue_file.h"
#include "cli/sound/stream.h"
#include "scene.h"

/* A command that waits for sound to be heard. */
typedef struct {
    double at_ms;            /* within the utterance; infinite for its end */
    const script_line *from; /* NULL if it did not come from the script */
    char text[];
} queued_command;

typedef struct {
    sound_stream *stream; /* NULL until its engine is started, and for a reply with no words */
    bool is_streamed;     /* it may come no faster than it is heard */
    double given_ms;      /* taken from the stream so far */
    GQueue commands;      /* of queued_command, by time */

    cue_file cues; /* all zero if the lips follow the sound */
    guint next_cue;

    char *reply; /* acted when it starts; NULL for none */
    char *words; /* of the reply, until an engine has been given them */
    speech_job job;
    bool has_started;
} utterance;

/* On failure these return NULL, and `cause` says why. */

/* Takes over the source, which is no pipe, and checks that it starts with sound. */
utterance *utterance_of_sound(sound_source *source, sound_format bare, char cause[SOUND_CAUSE_BYTES]);

/* Lets a cue file move the lips. `source` is the utterance's own sound, and is taken over. */
bool utterance_add_cues(utterance *said, sound_source *source, const char *path, char cause[SOUND_CAUSE_BYTES]);

/* Takes over the stream. */
utterance *utterance_of_stream(sound_stream *stream);

/* Starts the scene's engine on its words, and leaves the sound to arrive. */
bool utterance_start_engine(utterance *said, const scene *shown, char cause[SOUND_CAUSE_BYTES]);

/* Waits for all of the engine's sound instead. An engine need not say the same words twice alike, so `recordings` keeps
 * each sound, as GBytes by its words. */
bool utterance_record(utterance *said, const scene *shown, GHashTable *recordings, char cause[SOUND_CAUSE_BYTES]);

/* Once its stream has ended. False if that was a failure. */
bool utterance_finish(utterance *said, char cause[SOUND_CAUSE_BYTES]);

void utterance_free(utterance *said);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(utterance, utterance_free)

#endif
