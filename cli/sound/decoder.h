/* One part of a source, in any format that FFmpeg's libraries read, a little at a time. */
#ifndef CLI_SOUND_DECODER_H
#define CLI_SOUND_DECODER_H

#include "source.h"

typedef struct sound_decoder sound_decoder;

/* Whether the part starts as a common kind of sound file does, and so is not bare samples. */
bool sound_decoder_recognises(sound_source *source);

/* The source must outlive it. On failure it returns NULL, and `cause` says why. */
sound_decoder *sound_decoder_open(sound_source *source, char cause[SOUND_CAUSE_BYTES]);
void sound_decoder_free(sound_decoder *decoder);

/* The length that a file states; 0 if it states none. */
double sound_decoder_stated_ms(const sound_decoder *decoder);

/* The next piece, which lasts until the next call. False at the end. Other rates are converted to the nearest that
 * `sound` allows, and more than two channels are mixed down to one. */
bool sound_decoder_next(sound_decoder *decoder, sound *piece);

#endif
