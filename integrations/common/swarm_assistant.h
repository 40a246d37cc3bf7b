/* Follows a voice assistant of Home Assistant's kind: from its events and what can be seen of it, to the face's state,
 * captions, replies and signs. The face is told only of changes, so a program's own commands hold until the next. */
#ifndef SWARM_ASSISTANT_H
#define SWARM_ASSISTANT_H

#include "swarmface_text.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    SWARM_ASSISTANT_LISTENING,
    SWARM_ASSISTANT_THINKING,
    SWARM_ASSISTANT_HEARD,    /* with the user's words */
    SWARM_ASSISTANT_REPLYING, /* with the reply, before any of its sound */
    SWARM_ASSISTANT_ENDED,    /* the server is done, though the reply may only be starting to play */
    SWARM_ASSISTANT_FAILED,   /* with Home Assistant's code for the error */
    SWARM_ASSISTANT_RINGING,  /* with the timer's name */
    SWARM_ASSISTANT_TOUCHED
} swarm_assistant_event;

typedef struct {
    const char *name; /* NULL if there is no timer */
    uint32_t seconds_left;
    bool is_paused;
} swarm_assistant_timer;

/* What is polled, since it has no events. */
typedef struct {
    bool is_offline, is_muted;
    bool is_playing; /* its speaker or media player is busy */
    bool knows_time;
    swarm_assistant_timer timer;
} swarm_assistant_view;

typedef enum {
    SWARM_TURN_NONE = 0,
    SWARM_TURN_LISTENING,
    SWARM_TURN_THINKING,
    SWARM_TURN_REPLYING,
    SWARM_TURN_FAILED
} swarm_turn_stage;

typedef enum {
    SWARM_OWN_SIGN_NONE = 0,
    SWARM_OWN_SIGN_CLOCK,
    SWARM_OWN_SIGN_OFFLINE,
    SWARM_OWN_SIGN_PAUSED,
    SWARM_OWN_SIGN_TIMER,
    SWARM_OWN_SIGN_RINGING
} swarm_own_sign;

/* Fill in the first three fields, and leave the rest zero. */
typedef struct {
    swarm *face;
    bool shows_captions;
    uint32_t clock_after_ms; /* of being left alone; 0 for no clock */

    swarm_turn_stage stage;
    bool has_ended, has_played, has_caption, has_started;
    uint32_t since_ms;   /* the last event, or the last moment of sound */
    uint32_t ringing_ms; /* when it began */
    const char *state;   /* as last set */
    swarm_own_sign sign;
    bool is_sign_stale;     /* a snapshot shows a new sign only after the next whole step */
    uint32_t timer_seconds; /* as last shown */
} swarm_assistant;

/* `text` may be NULL. */
void swarm_assistant_tell(swarm_assistant *assistant, swarm_assistant_event event, const char *text, uint32_t now_ms);

/* The program has given the face a command that starts with `verb`. */
void swarm_assistant_note_command(swarm_assistant *assistant, const char *verb, uint32_t now_ms);

/* Once a frame, between steps. */
void swarm_assistant_update(swarm_assistant *assistant, const swarm_assistant_view *view, uint32_t now_ms);

/* Keeps in `best` whichever timer should show: a running one before a paused one, and then the sooner. */
void swarm_assistant_prefer_timer(swarm_assistant_timer *best, swarm_assistant_timer other);

#ifdef __cplusplus
}
#endif

#endif
