/* The .face format, shared by its reader and the baker. docs/face-format.md describes it in full. */
#ifndef SWARM_FACE_FORMAT_H
#define SWARM_FACE_FORMAT_H

#include <stddef.h>
#include <stdint.h>

#include "../base/fixed.h"
#include "landmarks.h"

#define SWARM_FACE_MAGIC "SWFC"

enum {
    SWARM_FACE_VERSION = 1,
    SWARM_CHARACTER_VERSION = 2, /* a reader of version 1 would show it with no eyes */
    SWARM_FACE_MAX_BYTES = 1 << 20,
    SWARM_USUAL_PARTICLES = 12000,

    /* The file's header: the magic, then these three 32-bit fields. The checksum covers all that follows it. */
    SWARM_FACE_CHECKSUM_AT = 4,
    SWARM_FACE_VERSION_AT = 8,
    SWARM_FACE_LENGTH_AT = 12,
    SWARM_FACE_HEADER_BYTES = 16,
    SWARM_SECTION_HEADER_BYTES = 8,

    /* LOOK: fit width, fit height, full light, then the tints. A rigged face keeps the last two tints for its eyes. */
    SWARM_FACE_TINTS = 6,
    SWARM_TINT_WHITE = 4,
    SWARM_TINT_IRIS = 5,
    SWARM_LOOK_BYTES = 6 + 3 * SWARM_FACE_TINTS,
    SWARM_MIN_FIT = 32,
    SWARM_MIN_FULL_LIGHT = 64,

    /* CELL: groups of seeds that share a cell and a side of the lips. A group's tint is worn in flight. */
    SWARM_CELL_PX = 8,
    SWARM_CELL_COLUMNS = SWARM_CANVAS_WIDTH / SWARM_CELL_PX,
    SWARM_CELL_ROWS = SWARM_CANVAS_HEIGHT / SWARM_CELL_PX,
    SWARM_GROUP_BYTES = 4,
    SWARM_GROUP_TINT_MASK = 7,
    SWARM_GROUP_BELOW_LIPS = 8,

    /* SEED: a place in the cell, a layer and a flow, and a light whose low three bits are the tint. */
    SWARM_SEED_BYTES = 3,
    SWARM_MIN_SEEDS = 64,
    SWARM_MAX_SEEDS = 250000,
    SWARM_LAYERS = 8,
    SWARM_FLOWS = 32,
    SWARM_FIRST_SLOW_FLOW = 1,
    SWARM_FIRST_FAST_FLOW = 12,
    SWARM_SLOW_REACH = 2 * SWARM_PX,
    SWARM_FAST_REACH = 5 * SWARM_PX,
    SWARM_SEED_LEVELS = 12, /* the level of light 255; a particle may be lit up to level 15 */

    /* DPTH: a byte at each corner of the cells. */
    SWARM_DEPTH_BYTES = (SWARM_CELL_COLUMNS + 1) * (SWARM_CELL_ROWS + 1),

    /* CLMB: for each 2x2 px, four bits that name the densest of its eight neighbours. */
    SWARM_CLIMB_COLUMNS = SWARM_CANVAS_WIDTH / 2,
    SWARM_CLIMB_ROWS = SWARM_CANVAS_HEIGHT / 2,
    SWARM_CLIMB_BYTES = SWARM_CLIMB_COLUMNS * SWARM_CLIMB_ROWS / 2,

    /* RIGP: the landmarks, the iris radius, and how bright each eye's lids are. */
    SWARM_RIG_BYTES = 4 * SWARM_LANDMARKS + 4,

    /* OVAL: half the width of a painted face's skin, then its top and bottom at even steps across. */
    SWARM_OVAL_KNOTS = 49,
    SWARM_OVAL_BYTES = 1 + 2 * SWARM_OVAL_KNOTS,
    SWARM_TINT_CHEEKS = 1, /* and the tongue */

    /* Seeds leave this much skin bare above and below each eye's opening, for the lids: rig units. */
    SWARM_UPPER_LID_MARGIN = 4 * SWARM_PX,
    SWARM_LOWER_LID_MARGIN = 5 * SWARM_PX / 2
};

typedef struct {
    uint8_t column, row, seeds, flags;
} swarm_group;

/* Clockwise from the right. */
extern const int8_t swarm_compass[8][2];

/* Where a seed of this flow is at the end of its life, from its home, in rig units. It is born opposite. */
swarm_vec swarm_flow_reach(int flow);

/* How lit a seed is at an age from 0 to a whole. The layers' fades always sum to the same, so nothing flickers. */
int32_t swarm_life_fade(int32_t age_q10);

/* The share of a lid's margin that is left at a place along the eye, from -1 to 1: it narrows into the corners. */
SWARM_INLINE int32_t swarm_lid_taper(int32_t along_q10) {
    return swarm_arch(swarm_mul(along_q10, along_q10));
}

/* CRC-32, as in zlib: of more bytes after those that gave `sum`, and of all at once. */
uint32_t swarm_face_checksum_more(uint32_t sum, const uint8_t *data, size_t bytes);

SWARM_INLINE uint32_t swarm_face_checksum(const uint8_t *data, size_t bytes) {
    return swarm_face_checksum_more(0, data, bytes);
}

#endif
