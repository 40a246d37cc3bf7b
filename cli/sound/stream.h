/* Sound that waits its turn: read as it is needed, read ahead by a thread so that a pipe never holds up a frame, or
 * pushed by the program. */
#ifndef CLI_SOUND_STREAM_H
#define CLI_SOUND_STREAM_H

#include "reader.h"

typedef struct sound_stream sound_stream;

/* Each takes over the reader. */
sound_stream *sound_stream_new(sound_reader *reader);
sound_stream *sound_stream_new_in_background(sound_reader *reader);

/* One that is only pushed to, and never ends. */
sound_stream *sound_stream_new_empty(void);
void sound_stream_free(sound_stream *stream);

/* Copies the piece. */
void sound_stream_push(sound_stream *stream, const sound *piece);

/* What comes next, which lasts until it is taken. False if there is nothing for now. */
bool sound_stream_peek(sound_stream *stream, sound *piece);
void sound_stream_take(sound_stream *stream, size_t samples);

/* Of what has arrived and has not been taken. */
double sound_stream_waiting_ms(sound_stream *stream);

/* Drops what has arrived, with the rest of what a pipe's writer was waiting to deliver. */
void sound_stream_drop(sound_stream *stream);

/* All has been taken, and no more will come. */
bool sound_stream_has_ended(sound_stream *stream);

/* Once it has ended: why it failed, or NULL. */
const char *sound_stream_failure(const sound_stream *stream);

#endif
