/* What every part of the face needs in order to move its particles for one frame. */
#ifndef SWARM_CONTEXT_H
#define SWARM_CONTEXT_H

#include "flow.h"
#include "skin.h"
#include "wave.h"

enum {
    SWARM_BATCH = 32,                   /* marks on the stack at a time */
    SWARM_ALL_ROWS = 2 * SWARM_MAX_SIDE /* more than any frame has: all drawing is done */
};

typedef struct {
    swarm_cursor cursor; /* what every cell needs comes first, within reach of one instruction */
    swarm_style style;
    swarm_stage stage;
    swarm_face_view face;
    swarm_scene scene;
    swarm_rect viewport;   /* px of the frame: what a touch and a sign are measured across */
    int32_t sign_level_q4; /* that lights a sign fully */
    int32_t rows_done;     /* a particle that is shown on this row of the stage, or below, must be left alone */
    int32_t exposure_q8;   /* the light that a particle gives for each level, before the scene's brightness */
    int32_t presence_q10;  /* of the face, which fades as it becomes a sign */
    int32_t gain_q10;      /* of the face's levels: less than a whole then, or when a sign needs more exposure */
    int32_t full_light_q8; /* levels on a face pixel of full density, with the particles and the gain that it has */
    swarm_flight flight;
    swarm_warp warp;
    swarm_skin skin;
    swarm_flow flow;
} swarm_context;

/* Work is done a little at a time, so that it can be sliced, or follow the drawing down the screen. */
typedef enum { SWARM_GOING, SWARM_WAITING /* for the drawing */, SWARM_FINISHED } swarm_progress_made;

typedef struct swarm_part swarm_part;

/* A part's source of homes. It takes the part's particles from the cursor, and is called until it has finished. */
typedef swarm_progress_made swarm_part_move(swarm_context *context, swarm_part *part);

/* A range of particles that act together: the skin, an eye, an effect or a sign. */
struct swarm_part {
    swarm_part_move *move;
    void *source;         /* of its homes, if that is not the face */
    uint32_t count, done; /* particles in this frame, and how many have been moved */
    int index;            /* among the parts of its kind */
    swarm_vec centre;     /* its placement on the canvas */
    swarm_hold hold;      /* its phase: flying, landing or held. The skin has one for each cell */
};

/* Flies the next `count` particles: towards `home`, in rig units, where they will have `tint`; or free if it is NULL.
 */
void swarm_move_flying(swarm_context *context, uint32_t count, uint32_t tint, const swarm_vec *home);

#endif
