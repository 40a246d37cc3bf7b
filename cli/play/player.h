/* A stage that runs in real time, with its loudspeaker, its sources of sound and, if it has one, its window.
 *
 *     while (!running->stage.asked_to_quit && player_tick(running) == CLI_DONE) {
 *         ...give commands with stage_command, and take events with swarm_next_event...
 *         SDL_Delay(player_wait_ms(running));
 *     } */
#ifndef CLI_PLAYER_H
#define CLI_PLAYER_H

#include "cli/scene/stage.h"
#include "loudspeaker.h"
#include "microphone.h"
#include "window.h"

typedef struct {
    bool has_window, is_full_screen;
    bool keeps_size; /* the scene's size is a panel's, and is enlarged to fill the window */
    bool has_microphone;
    uint32_t loop_ms; /* 0 if the script does not repeat */
} player_options;

typedef struct {
    size_t emotion, palette, face; /* places in the lists that keys go through */
    bool ignores_pointer, is_touching;
    bool shows_keys;
    uint32_t notice_ends_ms; /* 0 if none is shown */
} controls;

typedef struct {
    player_options options;
    stage stage;
    window window;
    loudspeaker loudspeaker;
    microphone microphone;
    controls controls;
    bool has_ticked;
    uint32_t start_ticks; /* SDL's clock at time 0 */
    uint32_t resized_ms;
    uint32_t changes_shown; /* the stage's count when the window was last drawn */
    bool loop_paused;
} player;

/* Checks the script first. The player must not move. Call player_close whatever the outcome. */
cli_status player_open(player *opened, const scene *shown, player_options options);
void player_close(player *opened);

/* Brings the stage to the present, takes keys and sound, and shows the frame. With no window, nothing is drawn. */
cli_status player_tick(player *running);

/* Until the next frame is due. */
uint32_t player_wait_ms(const player *running);

static inline bool player_is_looping(const player *running) {
    return running->options.loop_ms > 0 && !running->loop_paused;
}

/* The keys and the pointer, in controls.c. */
void controls_handle(player *running, const SDL_Event *event);
void controls_update(player *running);

#endif
