/* Everything in a running window. play.c runs it, and controls.c lets the keys and the pointer act on it. */
#ifndef CLI_PLAYER_H
#define CLI_PLAYER_H

#include "console.h"
#include "microphone.h"
#include "pcm_pipe.h"
#include "window.h"

typedef struct {
    size_t emotion, palette, face; /* places in the lists that keys go through */
    bool ignores_pointer;
    bool shows_keys;
    uint32_t notice_ends_ms; /* 0 if none is shown */
} controls;

typedef struct {
    stage stage;
    window window;
    console console;
    loudspeaker loudspeaker;
    microphone microphone;
    pcm_pipe pipe;
    controls controls;
    uint32_t start_ticks; /* SDL's clock at time 0 */
    uint32_t loop_ms;     /* 0 if the script does not repeat */
    bool loop_paused;
} player;

static inline bool player_is_looping(const player *running) {
    return running->loop_ms > 0 && !running->loop_paused;
}

void controls_handle(player *running, const SDL_Event *event);

/* Call once a frame. */
void controls_update(player *running);

#endif
