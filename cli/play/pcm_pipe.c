#include "pcm_pipe.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

/* Silence before an utterance. It gives the voice its look-ahead, and the engine some slack. */
enum { LEAD_MS = 80, MAX_DROPPED_READS = 1000, DROP_WAIT_MS = 2 };

cli_status pcm_pipe_open(pcm_pipe *input, const scene *shown) {
    const char *path = shown->pcm_path;
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return cli_fail(path, "cannot read: %s", strerror(EISDIR));
    /* Without O_NONBLOCK a named pipe would hold up the window until its first writer came. */
    input->file = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_NONBLOCK);
    if (input->file < 0)
        return cli_fail(path, "cannot read: %s", strerror(errno));
    input->kind = (sound){.pcm = input->held, .rate_hz = shown->pcm_rate_hz, .channels = shown->pcm_channels};
    input->is_open = true;
    return CLI_DONE;
}

void pcm_pipe_close(pcm_pipe *input) {
    if (input->is_open)
        close(input->file);
    input->is_open = false;
}

static size_t sample_bytes(const pcm_pipe *input) {
    return sizeof(int16_t) * (size_t)input->kind.channels;
}

/* An end of file is not final: a named pipe may get another writer. */
static bool read_more(pcm_pipe *input, int wait_ms) {
    size_t room = sizeof input->held - input->held_bytes;
    if (room == 0 || poll(&(struct pollfd){.fd = input->file, .events = POLLIN}, 1, wait_ms) <= 0)
        return false;
    ssize_t count = read(input->file, (char *)input->held + input->held_bytes, room);
    if (count == 0)
        input->held_bytes -= input->held_bytes % sample_bytes(input); /* a writer was cut off within a sample */
    input->held_bytes += (size_t)MAX(count, 0);
    return count > 0;
}

/* A read may end within a sample, so the odd bytes are kept. */
static void consume(pcm_pipe *input, size_t samples) {
    size_t bytes = samples * sample_bytes(input);
    input->held_bytes -= bytes;
    memmove(input->held, (char *)input->held + bytes, input->held_bytes);
}

void pcm_pipe_serve(pcm_pipe *input, speech *speaker, loudspeaker *output) {
    static const int16_t silence[48 * LEAD_MS * 2];
    if (!input->is_open || speaker->clip.pcm)
        return;
    read_more(input, 0);
    input->kind.samples = input->held_bytes / sample_bytes(input);
    if (input->kind.samples == 0)
        return;
    uint32_t delay_ms = loudspeaker_prepare(output, &input->kind) + LEAD_MS;
    if (loudspeaker_is_idle(output)) {
        /* The voice starts afresh with the sound, so that a stall cannot leave them out of step. */
        swarm_do(speaker->face, SWARM_HUSH);
        loudspeaker_queue(output, silence, input->kind.rate_hz * LEAD_MS / 1000);
    }
    size_t taken = speech_stream(speaker, &input->kind, delay_ms);
    loudspeaker_queue(output, input->held, taken);
    consume(input, taken);
}

void pcm_pipe_hush(pcm_pipe *input) {
    if (!input->is_open)
        return;
    /* A writer that was held up by the full pipe gets a moment to deliver the rest of what it had. */
    int reads = 0;
    do
        consume(input, input->held_bytes / sample_bytes(input));
    while (reads++ < MAX_DROPPED_READS && read_more(input, DROP_WAIT_MS));
}
