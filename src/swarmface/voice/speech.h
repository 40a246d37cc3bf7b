/* What the actor needs from a voice. It is reached through pointers, so that a program with no voice links none. */
#ifndef SWARM_SPEECH_H
#define SWARM_SPEECH_H

#include "../../swarmface.h"

typedef enum {
    SWARM_SHAPE_REST,
    SWARM_SHAPE_CLOSED,
    SWARM_SHAPE_TEETH,
    SWARM_SHAPE_ROUND,
    SWARM_SHAPE_OPEN,
    SWARM_SHAPES
} swarm_shape;

typedef struct {
    uint8_t blend[SWARM_SHAPES]; /* sums to 255 */
    uint8_t level;               /* loudness over the noise floor after automatic gain, 0 to 255 */
    uint8_t stress;              /* 0 to 255; above 0 only on stressed syllables */
    uint8_t music;               /* 0 for speech or silence, 255 for music; it fades in and out */
    uint8_t beat;                /* rises from 0 on a beat to 255 just before the next; use it only with `music` */
} swarm_speech;

/* Both wrap, so compare them by their difference. `heard_ms` never goes back and never passes `fed_ms`. It always
 * catches up, which it may also do for a moment between two chunks that are fed just in time. */
typedef struct {
    uint32_t fed_ms;   /* of sound, up to this call */
    uint32_t heard_ms; /* up to the last `sample` or `hush` */
} swarm_speech_progress;

/* All are called with the face's lock held, so never at once; the feeding task holds no lock. */
typedef struct swarm_speech_source {
    /* What to show at `now_ms`, attack and release included. Called once a step. */
    swarm_speech (*sample)(struct swarm_speech_source *self, uint32_t now_ms);
    /* Drops all that was fed before this call, and nothing fed after it: what was dropped counts as heard. */
    void (*hush)(struct swarm_speech_source *self);
    swarm_speech_progress (*progress)(struct swarm_speech_source *self);
} swarm_speech_source;

void swarm_attach_speech(swarm *face, swarm_speech_source *source);

#endif
