/* The clients that stay connected by WebSocket. All may send commands as text. */
#ifndef CLI_SERVE_LIVE_H
#define CLI_SERVE_LIVE_H

#include "camera.h"
#include "service.h"

typedef enum {
    LIVE_SPEAKER,  /* /live: binary messages are PCM to be said */
    LIVE_WATCHER,  /* /watch: each binary message asks for one more picture */
    LIVE_LISTENER, /* /hear: is sent the sound that the face says */
} live_role;

typedef struct {
    service *served;
    camera *camera; /* for watchers */
    GQueue clients;
    uint32_t pictured_ms;

    audience loudspeaker; /* the player's own, which is still given everything */
    double sound_ends_ms; /* on the stage's clock */
} live_clients;

typedef struct {
    live_role role;
    sound_format format; /* of a speaker's PCM */
    int socket;
    void (*close)(void *connection);
    void *connection;
} live_arrival;

/* They must not move. */
void live_open(live_clients *all, service *served);
void live_close(live_clients *all);

/* `early` is what was read along with the handshake. */
void live_admit(live_clients *all, live_arrival arrival, const void *early, size_t early_bytes);

void live_tell_event(live_clients *all, const char *line);

/* Call after each step. */
void live_update(live_clients *all);

#endif
