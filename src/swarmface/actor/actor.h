/* The actor adds up the layers of a performance, none cancelling another, and writes each frame's scene. */
#ifndef SWARM_ACTOR_H
#define SWARM_ACTOR_H

#include "dance.h"
#include "fidget.h"
#include "finger.h"
#include "life.h"
#include "lifecycle.h"
#include "mouth.h"
#include "palette.h"

enum { SWARM_LONGEST_PAUSE_MS = 60000 }; /* a longer gap between steps counts as this long */

typedef struct swarm_actor swarm_actor;

/* A layer that only some programs use. `advance` returns an effect that it shows, if any. */
typedef struct {
    swarm_effect (*advance)(swarm_actor *actor, uint32_t now_ms, uint32_t step_ms);
    void (*act)(const swarm_actor *actor, swarm_channels channels);
} swarm_extra;

enum { SWARM_EXTRA_GESTURES, SWARM_EXTRA_TOUCH, SWARM_EXTRA_SPEECH, SWARM_EXTRAS };

struct swarm_actor {
    const swarm_extra *extras[SWARM_EXTRAS]; /* NULL until used */
    bool is_stirred;                         /* by one of them, in this step */
    uint8_t emotion_amount;
    bool is_idle_state;
    uint32_t clock_ms;
    swarm_lifecycle lifecycle;
    swarm_player reaction, accent; /* to a tap or a timer; and a character's to a change of mood */
    swarm_vec told_look, glance;   /* Q10 directions: the program's, and a sign's */
    swarm_finger finger;
    swarm_fidget fidget;
    swarm_dance dance;
    swarm_eased_pair listening;
    swarm_eased_pair look, look_follow, turn;
    swarm_eased_pair eyes_shut, mouth_open, dimming;
    swarm_pose own_pose;
    swarm_mood emotion, state;
    swarm_life life;
    swarm_palette palette;
    swarm_mouth mouth;
    swarm_own own;
};

/* `actor` starts as zeros. */
void swarm_actor_start(swarm_actor *actor, const swarm_face_view *face, const swarm_config *config);

void swarm_actor_do(swarm_actor *actor, swarm_action action);
void swarm_actor_emote(swarm_actor *actor, const swarm_emotion *emotion, int amount);
void swarm_actor_set_state(swarm_actor *actor, const swarm_state *state);
void swarm_actor_set_palette(swarm_actor *actor, swarm_palette_choice choice);
void swarm_actor_set_tint(swarm_actor *actor, int amount);
void swarm_actor_set_brightness(swarm_actor *actor, int amount);
void swarm_actor_look(swarm_actor *actor, int x, int y);
void swarm_actor_turn(swarm_actor *actor, int x, int y);
void swarm_actor_set_eyes(swarm_actor *actor, int open_amount);
void swarm_actor_set_mouth(swarm_actor *actor, int open_amount);
void swarm_actor_morph(swarm_actor *actor, const swarm_face_view *face);
void swarm_actor_touch(swarm_actor *actor, swarm_vec at);

/* For making it nod, shake or wink. */
swarm_life *swarm_actor_gestures(swarm_actor *actor);

/* For giving it a cue or a voice. */
swarm_mouth *swarm_actor_mouth(swarm_actor *actor);

/* Calls out once, unless it already is. */
void swarm_actor_call_for_attention(swarm_actor *actor);

/* `now_ms` is the caller's clock, for the voice. */
void swarm_actor_advance(swarm_actor *actor, uint32_t now_ms, uint32_t step_ms);
void swarm_actor_write(const swarm_actor *actor, uint32_t step_ms, swarm_scene *scene);

#endif
