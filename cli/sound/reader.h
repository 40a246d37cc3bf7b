/* All the sound in a source, a piece at a time, in memory that does not grow with its length. */
#ifndef CLI_SOUND_READER_H
#define CLI_SOUND_READER_H

#include "decoder.h"

enum { SOUND_BARE_VALUES = 4096 };

typedef struct {
    sound_source *source;
    sound_format bare; /* of samples that come with no header; all zero if there must be one */
    double read_ms;
    char cause[SOUND_CAUSE_BYTES]; /* empty unless it has failed */

    sound_decoder *decoder; /* NULL between parts, and within a bare one */
    bool in_bare_part, has_ended;
    size_t given_bytes, held_bytes; /* of `bare_pcm`: a read may end within a sample */
    int16_t bare_pcm[SOUND_BARE_VALUES];
} sound_reader;

/* Takes over the source, and reads nothing yet. A sound that must have a header lasts at most SOUND_MAX_MINUTES. */
sound_reader *sound_reader_new(sound_source *source, sound_format bare);
void sound_reader_free(sound_reader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(sound_reader, sound_reader_free)

/* Waits for the next piece, which lasts until the next call. False at the end, or on failure, which sets `cause`.
 * The format may change from one piece to the next. A source with no sound at all is a failure. */
bool sound_reader_next(sound_reader *reader, sound *piece);

#endif
