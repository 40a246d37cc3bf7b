/* What is behind the opaque `swarm`. */
#ifndef SWARM_INSTANCE_H
#define SWARM_INSTANCE_H

#include "../actor/actor.h"
#include "../base/text_source.h"
#include "engine.h"
#include "queue.h"
#include "report.h"

/* Which bytes a face is read from, and what they held then. */
typedef struct {
    const uint8_t *data; /* NULL if they turned out to be damaged */
    uint32_t checksum;
} swarm_face_identity;

struct swarm {
    swarm_config config;
    swarm_repertoire repertoire;

    /* Under the lock. */
    swarm_actor actor;
    swarm_report report;
    swarm_face_identity identity;  /* of the face shown, or being morphed to */
    uint32_t morphs, morphs_taken; /* asked for, and seen by a step */
    swarm_face_view next_face;
    void (*adopt)(swarm_sim *sim, const swarm_face_view *face); /* NULL unless that is waiting to be taken */
    swarm_text_source *text;         /* NULL unless the program asked for signs and captions */
    swarm_text_request text_request; /* its last */
    swarm_rect viewport;             /* the last that was set; never empty */

    swarm_engine engine;

    /* Under the lock too. It is large and seldom read, so it does not stand between the others. */
    swarm_command_queue queue;
};

void swarm_lock(swarm *face, bool take);

/* Take and give the lock for a change, which also counts as a sign of life. swarm_leave returns SWARM_OK. */
swarm_actor *swarm_enter(swarm *face);
swarm_error swarm_leave(swarm *face);

/* With the lock held. `face` may be NULL for the built-in names. */
swarm_names swarm_names_of(const swarm *face, swarm_list list);
swarm_names swarm_face_names(const swarm *face);
const swarm_face *swarm_listed_face(const swarm *face, size_t index);

/* Makes a viewport that is all zero the whole frame. False if it is too small, or not inside the frame. */
bool swarm_fit_viewport(const swarm_config *config, swarm_rect *view);

swarm_face_identity swarm_identify_face(const swarm_face *file);

/* The "face" command, for an index of swarm_face_names. It takes the lock. */
swarm_error swarm_morph_listed(swarm *face, size_t index);

/* swarm_emote with the lock held. False for an unknown name. */
bool swarm_emote_locked(swarm *face, swarm_name emotion, int amount);

/* The Acting calls that take names, for the command parser, whose words are not terminated. */
swarm_error swarm_emote_named(swarm *face, swarm_name emotion, int amount);
swarm_error swarm_set_state_named(swarm *face, swarm_name state);
swarm_error swarm_set_palette_named(swarm *face, swarm_name palette);
swarm_error swarm_viseme_named(swarm *face, swarm_name set, swarm_name name, uint32_t delay_ms);

#endif
