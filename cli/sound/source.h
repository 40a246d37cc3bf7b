/* The bytes of a sound: a file, a pipe or memory. A pipe may carry several sounds in turn, here called parts. */
#ifndef CLI_SOUND_SOURCE_H
#define CLI_SOUND_SOURCE_H

#include <glib.h>
#include <stdatomic.h>

#include "sound.h"

enum { SOUND_SPOOL_LIMIT_MIB = 256 };

typedef struct {
    int file;       /* -1 for memory */
    GBytes *memory; /* NULL for a file */
    int64_t size;   /* bytes; -1 for a pipe */
    int error;      /* an errno, or 0 */

    /* These may be set before the first read. */
    bool has_parts;   /* a WAV header starts a new part. A pipe's always does */
    bool has_writers; /* a named pipe, where one writer's end only ends a part */
    int patience_ms;  /* a pipe that is silent for this long fails with ETIMEDOUT; 0 waits for ever */

    /* For another thread than the reader's. */
    atomic_bool is_cancelled; /* set it, and reading soon ends */
    atomic_bool is_dry;       /* the reader waits at an empty pipe */

    GByteArray *ahead; /* fetched, and not yet read */
    int64_t fetched;   /* the offset of the next byte to fetch */
    bool at_end;       /* of the file, or of this writer */
    bool in_part;      /* some of this part has been read */
} sound_source;

/* "-" is standard input. It does not wait for a named pipe's writer. On failure `cause` says why, without the path. */
sound_source *sound_source_open(const char *path, char cause[SOUND_CAUSE_BYTES]);

/* Takes over the descriptor. */
sound_source *sound_source_of_file(int file);
sound_source *sound_source_of_memory(GBytes *bytes);
void sound_source_free(sound_source *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(sound_source, sound_source_free)

/* A source of the same bytes, in which one can seek. A pipe is read to its end, into a file with no name. On failure it
 * returns NULL, and `cause` says why. */
sound_source *sound_source_copy(sound_source *source, char cause[SOUND_CAUSE_BYTES]);

/* Waits until `ahead` holds this many bytes, or all that there are. Returns how many it holds. */
size_t sound_source_peek(sound_source *source, size_t bytes);

/* Whether a read would return within `wait_ms`. */
bool sound_source_is_ready(sound_source *source, int wait_ms);

/* Waits for at least one byte. Returns 0 at the end of the part. */
size_t sound_source_read(sound_source *source, void *to, size_t bytes);

/* Not for a pipe. */
void sound_source_seek(sound_source *source, int64_t offset);

/* Skips the rest of this part, and waits for the next. False if there is none. */
bool sound_source_next_part(sound_source *source);

#endif
