#include "overhear.h"

#include <pulse/glib-mainloop.h>
#include <pulse/pulseaudio.h>
#include <string.h>

#include "loop.h"
#include "notice.h"

enum { RATE_HZ = 16000, PIECE_MS = 30, BACKLOG_MS = 300 };

struct overhearer {
    stage *playing;
    const char *source;
    pa_glib_mainloop *loop;
    pa_context *server;
    pa_stream *stream;
    GSource *retry;
    char *notice;
};

static void try_again_later(overhearer *ear) {
    notice_connection(&ear->notice, "--lips", pa_strerror(pa_context_errno(ear->server)));
    g_source_set_ready_time(ear->retry, g_get_monotonic_time() + NOTICE_RETRY_MS * 1000);
}

static void take_sound(pa_stream *stream, size_t bytes, void *user) {
    const overhearer *ear = user;
    const void *pcm;
    while (pa_stream_peek(stream, &pcm, &bytes) == 0 && bytes > 0) {
        if (pcm && swarm_get_phase(ear->playing->face) != SWARM_ASLEEP)
            speech_overhear(&ear->playing->speech, &(sound){{RATE_HZ, 1}, pcm, bytes / sizeof(int16_t)});
        pa_stream_drop(stream);
    }
}

static void follow_stream(pa_stream *stream, void *user) {
    overhearer *ear = user;
    if (pa_stream_get_state(stream) == PA_STREAM_READY)
        notice_connection(&ear->notice, "--lips", NULL);
    else if (!PA_STREAM_IS_GOOD(pa_stream_get_state(stream)))
        try_again_later(ear);
}

/* The server drops a longer backlog, which would leave the mouth behind for good. */
static void start_recording(overhearer *ear) {
    static const pa_sample_spec format = {PA_SAMPLE_S16NE, RATE_HZ, 1};
    const uint32_t bytes_a_ms = RATE_HZ / 1000 * sizeof(int16_t);
    pa_buffer_attr buffer = {.maxlength = BACKLOG_MS * bytes_a_ms, .fragsize = PIECE_MS * bytes_a_ms};
    ear->stream = pa_stream_new(ear->server, "Lips", &format, NULL);
    pa_stream_set_state_callback(ear->stream, follow_stream, ear);
    pa_stream_set_read_callback(ear->stream, take_sound, ear);
    if (pa_stream_connect_record(ear->stream, ear->source, &buffer, PA_STREAM_ADJUST_LATENCY) < 0)
        try_again_later(ear);
}

static void follow_server(pa_context *server, void *user) {
    if (pa_context_get_state(server) == PA_CONTEXT_READY)
        start_recording(user);
    else if (!PA_CONTEXT_IS_GOOD(pa_context_get_state(server)))
        try_again_later(user);
}

static void disconnect(overhearer *ear) {
    if (ear->stream) {
        pa_stream_set_state_callback(ear->stream, NULL, NULL);
        g_clear_pointer(&ear->stream, pa_stream_unref);
    }
    if (ear->server) {
        pa_context_set_state_callback(ear->server, NULL, NULL);
        pa_context_disconnect(ear->server);
        g_clear_pointer(&ear->server, pa_context_unref);
    }
}

static void reconnect(void *user) {
    overhearer *ear = user;
    disconnect(ear);
    ear->server = pa_context_new(pa_glib_mainloop_get_api(ear->loop), "Swarmface");
    pa_context_set_state_callback(ear->server, follow_server, ear);
    if (pa_context_connect(ear->server, NULL, PA_CONTEXT_NOAUTOSPAWN, NULL) < 0)
        try_again_later(ear);
}

overhearer *overhear_new(stage *playing, const char *source) {
    overhearer *ear = g_new(overhearer, 1);
    *ear = (overhearer){playing, source, pa_glib_mainloop_new(NULL), .retry = loop_task_new(reconnect, ear)};
    if (strcmp(source, "playing") == 0)
        ear->source = "@DEFAULT_MONITOR@";
    if (strcmp(source, "microphone") == 0)
        ear->source = "@DEFAULT_SOURCE@";
    loop_task_wake(ear->retry);
    return ear;
}

void overhear_free(overhearer *ear) {
    disconnect(ear);
    loop_task_free(ear->retry);
    pa_glib_mainloop_free(ear->loop);
    g_free(ear->notice);
    g_free(ear);
}
