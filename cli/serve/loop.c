#include "loop.h"

#include <netinet/in.h>
#include <netinet/tcp.h>

enum { TURN_US = 1000, PROBE_EVERY_S = 10, VANISHED_MS = 30000 };

typedef struct {
    GSource source;
    void (*run)(void *user);
    void *user;
} task_source;

static gint64 next_frame_us;

static gboolean dispatch(GSource *source, GSourceFunc unused, void *unused_data) {
    (void)unused, (void)unused_data;
    const task_source *task = (task_source *)source;
    g_source_set_ready_time(source, -1);
    task->run(task->user);
    return G_SOURCE_CONTINUE;
}

GSource *loop_task_new(void (*run)(void *user), void *user) {
    static GSourceFuncs functions = {.dispatch = dispatch};
    task_source *task = (task_source *)g_source_new(&functions, sizeof *task);
    task->run = run;
    task->user = user;
    g_source_attach(&task->source, NULL);
    return &task->source;
}

void loop_task_free(GSource *task) {
    g_source_destroy(task);
    g_source_unref(task);
}

void loop_task_wake(GSource *task) {
    g_source_set_ready_time(task, 0);
}

void loop_reserve(gint64 frame_us) {
    next_frame_us = frame_us;
}

bool loop_has_time(gint64 began_us) {
    return g_get_monotonic_time() < MIN(began_us + TURN_US, next_frame_us);
}

void loop_tune_socket(int socket) {
    static const struct {
        int level, name, value;
    } options[] = {{IPPROTO_TCP, TCP_NODELAY, 1},
                   {SOL_SOCKET, SO_KEEPALIVE, 1},
                   {IPPROTO_TCP, TCP_KEEPIDLE, PROBE_EVERY_S},
                   {IPPROTO_TCP, TCP_KEEPINTVL, PROBE_EVERY_S},
                   {IPPROTO_TCP, TCP_USER_TIMEOUT, VANISHED_MS}};
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++)
        setsockopt(socket, options[i].level, options[i].name, &options[i].value, sizeof options[i].value);
}
