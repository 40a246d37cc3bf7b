#include "reader.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_MS = SOUND_MAX_MINUTES * 60 * 1000, PADDING_MS = 100 /* that an encoder may add */ };

sound_reader *sound_reader_new(sound_source *source, sound_format bare) {
    sound_reader *reader = g_new0(sound_reader, 1);
    reader->source = source;
    reader->bare = bare;
    source->has_parts |= bare.rate_hz > 0; /* what was piped is the same when it has been kept in a file */
    return reader;
}

void sound_reader_free(sound_reader *reader) {
    if (!reader)
        return;
    sound_decoder_free(reader->decoder);
    sound_source_free(reader->source);
    g_free(reader);
}

static bool is_short_enough(sound_reader *reader, double length_ms) {
    if (reader->bare.rate_hz > 0 || length_ms <= LONGEST_MS + PADDING_MS)
        return true;
    snprintf(reader->cause, sizeof reader->cause, "the sound is longer than %d minutes", SOUND_MAX_MINUTES);
    return false;
}

static bool open_part(sound_reader *reader) {
    if (!sound_source_next_part(reader->source))
        return false;
    reader->given_bytes = reader->held_bytes = 0;
    reader->in_bare_part = reader->bare.rate_hz > 0 && !sound_decoder_recognises(reader->source);
    if (reader->in_bare_part)
        return true;
    reader->decoder = sound_decoder_open(reader->source, reader->cause);
    if (reader->decoder)
        return is_short_enough(reader, sound_decoder_stated_ms(reader->decoder));
    if (!reader->source->has_writers)
        return false;
    reader->source->in_part = true; /* a writer that was cut off must not make the pipe deaf to the next */
    reader->cause[0] = '\0';
    return true;
}

static bool next_bare_piece(sound_reader *reader, sound *piece) {
    char *held = (char *)reader->bare_pcm;
    size_t sample_bytes = sound_bytes(reader->bare, 1);
    reader->held_bytes -= reader->given_bytes;
    memmove(held, held + reader->given_bytes, reader->held_bytes);
    while (reader->held_bytes < sample_bytes) {
        size_t count =
            sound_source_read(reader->source, held + reader->held_bytes, sizeof reader->bare_pcm - reader->held_bytes);
        if (count == 0)
            return false;
        reader->held_bytes += count;
    }
    *piece = (sound){reader->bare, reader->bare_pcm, reader->held_bytes / sample_bytes};
    reader->given_bytes = piece->samples * sample_bytes;
    return true;
}

static void explain_end(sound_reader *reader) {
    const sound_source *source = reader->source;
    if (source->error)
        snprintf(reader->cause, sizeof reader->cause, "cannot read: %s", strerror(source->error));
    else if (reader->read_ms == 0 && !*reader->cause)
        snprintf(reader->cause, sizeof reader->cause, "%sthere is no sound in it",
                 source->fetched == 0 && !source->in_part ? "the file is empty, so " : "");
}

bool sound_reader_next(sound_reader *reader, sound *piece) {
    while (!reader->has_ended) {
        if (reader->decoder ? sound_decoder_next(reader->decoder, piece)
                            : reader->in_bare_part && next_bare_piece(reader, piece)) {
            reader->read_ms += sound_ms(piece->format, piece->samples);
            reader->has_ended = !is_short_enough(reader, reader->read_ms);
            return !reader->has_ended;
        }
        g_clear_pointer(&reader->decoder, sound_decoder_free);
        reader->has_ended = !open_part(reader);
    }
    explain_end(reader);
    return false;
}
