/* The service runs in GLib's main loop, on one thread. Work for clients is done in short turns between frames. */
#ifndef CLI_SERVE_LOOP_H
#define CLI_SERVE_LOOP_H

#include <glib.h>
#include <stdbool.h>

/* Runs when the time given to g_source_set_ready_time comes, or a descriptor given to g_source_add_unix_fd is ready. */
GSource *loop_task_new(void (*run)(void *user), void *user);
void loop_task_free(GSource *task);

/* Has it run soon. Any thread may ask. */
void loop_task_wake(GSource *task);

/* Says when the next frame is due, on GLib's monotonic clock. */
void loop_reserve(gint64 frame_us);

/* Whether a turn that began at `began_us` may go on. */
bool loop_has_time(gint64 began_us);

/* Has a TCP socket send small messages at once, and fail when its peer has vanished. */
void loop_tune_socket(int socket);

#endif
