/* Another program's WebSocket, to which we stay connected, and from which we only read. */
#ifndef CLI_SERVE_FEED_H
#define CLI_SERVE_FEED_H

#include <glib.h>

typedef struct feed feed;

/* Is given each text message, and NULL whenever the connection is lost or cannot be made. */
typedef void (*feed_reader)(void *user, const char *text);

/* NULL if `url` is not a ws:// address. */
feed *feed_new(const char *url, guint16 default_port, feed_reader read, void *user);
void feed_free(feed *source);

#endif
