/* What the engine needs from signs and captions. It is reached through pointers, so that a program with no text links
 * none. "Upright" lengths are from the viewport's top left as the viewer sees it, whatever the frame's rotation. */
#ifndef SWARM_TEXT_SOURCE_H
#define SWARM_TEXT_SOURCE_H

#include "../../swarmface.h"
#include "fixed.h"
#include "words.h"

/* The room that text has. */
typedef struct {
    swarm_rect viewport;   /* px of the frame */
    int32_t quarter_turns; /* clockwise */
    int32_t width, height; /* upright px */
    bool is_round;         /* only the circle inside the viewport can be seen */
    bool is_one_bit;
    bool is_asleep;           /* or falling asleep */
    int32_t face_aspect_q8;   /* the width of the face over its height */
    uint32_t particles;       /* all that there are */
    uint32_t spare_particles; /* that a face which stays can lend */
    int32_t spacing_q4;       /* px between particles that are just close enough to make a smooth stroke */
} swarm_text_room;

/* What text asks of the face for one frame. */
typedef struct {
    swarm_rect stage;      /* upright px that particles may use: all but the captions' strip */
    swarm_rect face;       /* upright px that the face glides into; with width 0 it becomes the sign */
    uint32_t particles;    /* borrowed from the face, those on their way out or back included */
    int32_t area_each_q4;  /* square px that one of them stands for */
    const char *sign;      /* its kind, for the snapshot; NULL for none */
    uint32_t timers_ended; /* a count; a rise wakes the face */
    swarm_vec glance;      /* Q10 directions of the sign from the face, while the face should look at it; else 0 */
    bool wants_attention;  /* a timer has ended, and has not been hidden */
    bool keeps_awake;      /* the face should not doze off by itself */
} swarm_text_request;

/* A borrowed particle. */
typedef struct {
    int16_t x_q4, y_q4; /* upright px */
    uint16_t away_q10;  /* 0 there, and a whole when back on the face. The engine finds the way between */
    uint16_t light_q8;  /* 256 lights its area fully, and 0 hides it; at most 320 */
} swarm_text_point;

/* A command that exists only with text. `rest` is the line after the verb, trimmed, with its case and any "#". */
typedef struct {
    const char *name, *usage;
    swarm_error (*run)(swarm *face, swarm_name rest, swarm_answer *answer); /* writes the whole answer; no lock held */
} swarm_text_verb;

enum { SWARM_CAPTION_CHUNK_PX = 128 };

typedef struct swarm_text_source {
    /* Once a step, with the lock held, before the actor advances. `step_ms` is the whole time since the last. */
    void (*advance)(struct swarm_text_source *self, const swarm_text_room *room, uint32_t step_ms,
                    swarm_text_request *request);
    /* On SWARM_HUSH, with the lock held. */
    void (*hush)(struct swarm_text_source *self);
    /* Places the next `count` borrowed particles, from number `first`, which rises from 0 in each frame. The stepping
     * task calls it with no lock. */
    void (*place)(struct swarm_text_source *self, uint32_t first, uint32_t count, swarm_text_point *points);
    /* At the end of a step, with the lock held, while nothing is being drawn. Fixes the caption that the frame shows
     * and gives the px of the frame that it covers, with width 0 for none. Returns whether it differs from the last. */
    bool (*show_caption)(struct swarm_text_source *self, swarm_rect *area);
    /* The drawing task calls it with no lock, inside that area, for at most a chunk: 0 to 255 for each px of the
     * frame's row `y` from `x` on. `coverage` starts as zeros. */
    void (*caption_row)(struct swarm_text_source *self, int32_t x, int32_t y, int32_t count, uint8_t *coverage);

    const swarm_text_verb *verbs;
    size_t verb_count;
    swarm_names icons;
} swarm_text_source;

#endif
