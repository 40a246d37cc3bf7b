#include "source.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FETCH_BYTES = 16384, GLANCE_MS = 10, WAV_MARK_BYTES = 16, WAV_FORM_OFFSET = 8 };

static sound_source *new_source(int file, int64_t size) {
    sound_source *source = g_new0(sound_source, 1);
    source->file = file;
    source->size = size;
    source->has_parts = size < 0;
    source->ahead = g_byte_array_new();
    return source;
}

sound_source *sound_source_of_file(int file) {
    struct stat status;
    return new_source(file, fstat(file, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : -1);
}

sound_source *sound_source_of_memory(GBytes *bytes) {
    sound_source *source = new_source(-1, (int64_t)g_bytes_get_size(bytes));
    source->memory = g_bytes_ref(bytes);
    return source;
}

sound_source *sound_source_open(const char *path, char cause[SOUND_CAUSE_BYTES]) {
    bool is_stdin = strcmp(path, "-") == 0;
    if (!is_stdin && g_file_test(path, G_FILE_TEST_IS_DIR)) {
        snprintf(cause, SOUND_CAUSE_BYTES, "it is a folder, not a sound file");
        return NULL;
    }
    int file = is_stdin ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0) : open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        snprintf(cause, SOUND_CAUSE_BYTES, "cannot read: %s", strerror(errno));
        return NULL;
    }
    sound_source *source = sound_source_of_file(file);
    if (lseek(file, 0, SEEK_CUR) > 0) { /* an earlier program took the start of standard input */
        source->size = -1;
        source->has_parts = true;
    }
    return source;
}

void sound_source_free(sound_source *source) {
    if (!source)
        return;
    if (source->file >= 0)
        close(source->file);
    g_clear_pointer(&source->memory, g_bytes_unref);
    g_byte_array_unref(source->ahead);
    g_free(source);
}

static bool can_fetch(const sound_source *source, int wait_ms) {
    return source->size >= 0 || poll(&(struct pollfd){.fd = source->file, .events = POLLIN}, 1, wait_ms) > 0;
}

/* It waits in short spells, so as to notice being cancelled. */
static ssize_t read_pipe(sound_source *source, void *to, size_t bytes) {
    for (int waited_ms = 0; !source->is_cancelled; waited_ms += source->patience_ms > 0 ? GLANCE_MS : 0) {
        if (can_fetch(source, source->is_dry ? GLANCE_MS : 0)) {
            ssize_t count = read(source->file, to, bytes);
            source->is_dry = count <= 0;
            if (count >= 0 || (errno != EAGAIN && errno != EINTR))
                return count;
        }
        source->is_dry = true;
        if (waited_ms > source->patience_ms) {
            errno = ETIMEDOUT;
            return -1;
        }
    }
    return 0;
}

static ssize_t read_memory(const sound_source *source, void *to, size_t bytes) {
    size_t count = MIN(bytes, (size_t)MAX(source->size - source->fetched, 0));
    if (count > 0)
        memcpy(to, (const char *)g_bytes_get_data(source->memory, NULL) + source->fetched, count);
    return (ssize_t)count;
}

static void fetch(sound_source *source) {
    uint8_t chunk[FETCH_BYTES];
    ssize_t count = source->memory      ? read_memory(source, chunk, sizeof chunk)
                    : source->size >= 0 ? pread(source->file, chunk, sizeof chunk, source->fetched)
                                        : read_pipe(source, chunk, sizeof chunk);
    if (count < 0)
        source->error = errno;
    source->at_end = count <= 0;
    source->fetched += MAX(count, 0);
    g_byte_array_append(source->ahead, chunk, (guint)MAX(count, 0));
}

size_t sound_source_peek(sound_source *source, size_t bytes) {
    while (source->ahead->len < bytes && !source->at_end)
        fetch(source);
    return source->ahead->len;
}

bool sound_source_is_ready(sound_source *source, int wait_ms) {
    return source->ahead->len > 0 || source->at_end || can_fetch(source, wait_ms);
}

/* How many of the bytes ahead belong to this part. A speech engine that is run once for each sentence writes one WAV
 * after another, and a WAV's reader would skip the later ones or play their headers. */
static size_t bytes_in_part(const sound_source *source) {
    static const char form[] = "WAVEfmt ";
    const uint8_t *start = source->ahead->data, *end = start + source->ahead->len;
    for (const uint8_t *at = start + WAV_FORM_OFFSET + !source->in_part; at < end; at++) {
        at = memmem(at, (size_t)(end - at), form, strlen(form));
        if (!at)
            break;
        if (memcmp(at - WAV_FORM_OFFSET, "RIFF", 4) == 0)
            return (size_t)(at - WAV_FORM_OFFSET - start);
    }
    return source->ahead->len;
}

size_t sound_source_read(sound_source *source, void *to, size_t bytes) {
    bytes = MIN(bytes, FETCH_BYTES);
    if (sound_source_peek(source, 1) == 0)
        return 0;
    while (source->ahead->len < bytes + WAV_MARK_BYTES && !source->at_end && can_fetch(source, 0))
        fetch(source);
    size_t available = source->has_parts ? bytes_in_part(source) : source->ahead->len;
    size_t count = MIN(bytes, available);
    memcpy(to, source->ahead->data, count);
    g_byte_array_remove_range(source->ahead, 0, (guint)count);
    source->in_part = true;
    return count;
}

void sound_source_seek(sound_source *source, int64_t offset) {
    g_byte_array_set_size(source->ahead, 0);
    source->fetched = offset;
    source->at_end = false;
}

bool sound_source_next_part(sound_source *source) {
    uint8_t skipped[FETCH_BYTES];
    while (source->has_parts && source->in_part && sound_source_read(source, skipped, sizeof skipped) > 0) {
    }
    if (source->in_part && !source->has_parts)
        return false;
    source->in_part = false;
    while (sound_source_peek(source, 1) == 0) {
        if (!source->has_writers || source->error || source->is_cancelled)
            return false;
        g_usleep(GLANCE_MS * 1000); /* with no writer, a pipe is always ready, and gives nothing */
        source->at_end = false;
    }
    return true;
}

/* Returns an errno, or 0. */
static int copy_to(sound_source *source, FILE *spool) {
    size_t total = 0;
    while (sound_source_peek(source, 1) > 0) {
        total += source->ahead->len;
        if (total > (size_t)SOUND_SPOOL_LIMIT_MIB << 20)
            return E2BIG;
        if (fwrite(source->ahead->data, 1, source->ahead->len, spool) != source->ahead->len)
            return errno;
        g_byte_array_set_size(source->ahead, 0);
    }
    return fflush(spool) == 0 ? 0 : errno;
}

sound_source *sound_source_copy(sound_source *source, char cause[SOUND_CAUSE_BYTES]) {
    if (source->memory)
        return sound_source_of_memory(source->memory);
    if (source->size >= 0)
        return new_source(fcntl(source->file, F_DUPFD_CLOEXEC, 0), source->size);
    sound_source *copy = NULL;
    FILE *spool = tmpfile();
    int error = spool ? copy_to(source, spool) : errno;
    if (source->error)
        snprintf(cause, SOUND_CAUSE_BYTES, "cannot read: %s", strerror(source->error));
    else if (error == E2BIG)
        snprintf(cause, SOUND_CAUSE_BYTES, "the sound is larger than the limit of %d MiB", SOUND_SPOOL_LIMIT_MIB);
    else if (error || !spool)
        snprintf(cause, SOUND_CAUSE_BYTES, "cannot keep it in a temporary file: %s", strerror(error));
    else
        copy = sound_source_of_file(fcntl(fileno(spool), F_DUPFD_CLOEXEC, 0));
    if (spool)
        fclose(spool);
    return copy;
}
