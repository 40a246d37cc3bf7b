#include "stream.h"

#include <string.h>

enum { READ_AHEAD_MS = 2000, DROP_WAIT_US = 2000, DROP_DRY_CHECKS = 3, LONGEST_DROP_US = 1000000 };

typedef struct {
    sound left;
    int16_t pcm[];
} held_piece;

struct sound_stream {
    sound_reader *reader; /* NULL if it is only pushed to */
    GThread *thread;      /* NULL unless it is read in the background */
    GMutex lock;          /* for the rest */
    GCond has_room;
    GQueue pieces;
    double waiting_ms;
    bool is_all_read;
};

sound_stream *sound_stream_new(sound_reader *reader) {
    sound_stream *stream = g_new0(sound_stream, 1);
    stream->reader = reader;
    g_mutex_init(&stream->lock);
    g_cond_init(&stream->has_room);
    return stream;
}

sound_stream *sound_stream_new_empty(void) {
    return sound_stream_new(NULL);
}

void sound_stream_push(sound_stream *stream, const sound *piece) {
    size_t bytes = sound_bytes(piece->format, piece->samples);
    if (bytes == 0)
        return;
    held_piece *held = g_malloc(sizeof *held + bytes);
    memcpy(held->pcm, piece->pcm, bytes);
    held->left = (sound){piece->format, held->pcm, piece->samples};
    g_mutex_lock(&stream->lock);
    g_queue_push_tail(&stream->pieces, held);
    stream->waiting_ms += sound_ms(piece->format, piece->samples);
    g_mutex_unlock(&stream->lock);
}

static bool read_piece(sound_stream *stream) {
    sound piece;
    if (sound_reader_next(stream->reader, &piece)) {
        sound_stream_push(stream, &piece);
        return true;
    }
    g_mutex_lock(&stream->lock);
    stream->is_all_read = true;
    g_mutex_unlock(&stream->lock);
    return false;
}

static void *read_ahead(void *user) {
    sound_stream *stream = user;
    const sound_source *source = stream->reader->source;
    while (!source->is_cancelled && read_piece(stream)) {
        g_mutex_lock(&stream->lock);
        while (stream->waiting_ms >= READ_AHEAD_MS && !source->is_cancelled)
            g_cond_wait(&stream->has_room, &stream->lock);
        g_mutex_unlock(&stream->lock);
    }
    return NULL;
}

sound_stream *sound_stream_new_in_background(sound_reader *reader) {
    sound_stream *stream = sound_stream_new(reader);
    stream->thread = g_thread_new("sound", read_ahead, stream);
    return stream;
}

/* Returns whether there was anything. */
static bool clear(sound_stream *stream) {
    g_mutex_lock(&stream->lock);
    bool had_pieces = !g_queue_is_empty(&stream->pieces);
    g_queue_clear_full(&stream->pieces, g_free);
    stream->waiting_ms = 0;
    g_cond_signal(&stream->has_room);
    g_mutex_unlock(&stream->lock);
    return had_pieces;
}

void sound_stream_free(sound_stream *stream) {
    if (!stream)
        return;
    if (stream->thread) {
        stream->reader->source->is_cancelled = true;
        clear(stream);
        g_thread_join(stream->thread);
    }
    clear(stream);
    sound_reader_free(stream->reader);
    g_cond_clear(&stream->has_room);
    g_mutex_clear(&stream->lock);
    g_free(stream);
}

static held_piece *first_piece(sound_stream *stream) {
    g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&stream->lock);
    (void)locked;
    return g_queue_peek_head(&stream->pieces);
}

bool sound_stream_peek(sound_stream *stream, sound *piece) {
    if (stream->reader && !stream->thread && !first_piece(stream))
        read_piece(stream);
    const held_piece *first = first_piece(stream);
    if (first)
        *piece = first->left;
    return first != NULL;
}

void sound_stream_take(sound_stream *stream, size_t samples) {
    g_mutex_lock(&stream->lock);
    sound *left = &((held_piece *)g_queue_peek_head(&stream->pieces))->left;
    left->pcm += samples * (size_t)left->format.channels;
    left->samples -= samples;
    stream->waiting_ms -= sound_ms(left->format, samples);
    if (left->samples == 0)
        g_free(g_queue_pop_head(&stream->pieces));
    if (g_queue_is_empty(&stream->pieces))
        stream->waiting_ms = 0;
    g_cond_signal(&stream->has_room);
    g_mutex_unlock(&stream->lock);
}

double sound_stream_waiting_ms(sound_stream *stream) {
    g_mutex_lock(&stream->lock);
    double waiting_ms = stream->waiting_ms;
    g_mutex_unlock(&stream->lock);
    return waiting_ms;
}

bool sound_stream_has_ended(sound_stream *stream) {
    g_mutex_lock(&stream->lock);
    bool has_ended = stream->is_all_read && g_queue_is_empty(&stream->pieces);
    g_mutex_unlock(&stream->lock);
    return has_ended;
}

/* It returns only once the pipe has run dry, so that sound written after that is heard. */
void sound_stream_drop(sound_stream *stream) {
    gint64 deadline_us = g_get_monotonic_time() + LONGEST_DROP_US;
    clear(stream);
    for (int dry = 0; stream->thread && dry < DROP_DRY_CHECKS && g_get_monotonic_time() < deadline_us;) {
        g_usleep(DROP_WAIT_US);
        bool is_dry = stream->reader->source->is_dry || sound_stream_has_ended(stream);
        dry = !clear(stream) && is_dry ? dry + 1 : 0;
    }
}

const char *sound_stream_failure(const sound_stream *stream) {
    return stream->reader && *stream->reader->cause ? stream->reader->cause : NULL;
}
