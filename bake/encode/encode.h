/* The steps of bake_face: what light the swarm should give, in which tints, from which seeds. */
#ifndef BAKE_ENCODE_H
#define BAKE_ENCODE_H

#include "../character.h"

typedef struct {
    float values[BAKE_PIXELS];
} encode_plane;

/* Bilinear, with pixel centres at halves and the edge repeated. */
float encode_sample(const encode_plane *plane, float x, float y);

/* Each pass is the kernel 1 2 1 both ways, and adds half a square pixel of variance. */
void encode_blur(encode_plane *plane, int passes);

/* The brightness that the seeds should add up to, 1 being full density. A rig's eyes are left dark. */
void encode_target(const bake_maps *maps, encode_plane *target);

/* How bright the skin round an eye is in `target`, from 0 to 255. */
uint8_t encode_lid_density(const bake_rig *rig, const encode_plane *target, int side);

bool encode_is_below_lips(const bake_rig *rig, float x, float y);

typedef struct {
    uint8_t colours[SWARM_FACE_TINTS][3]; /* the commonest first */
    uint8_t of_pixel[BAKE_PIXELS];
} encode_tints;

/* Only what `target` lights has a say, so an iris takes none of the skin's tints. */
void encode_find_tints(const bake_maps *maps, const encode_plane *target, encode_tints *tints);

/* The same with no more than `most` tints; the rest repeat the first. */
void encode_find_some_tints(const bake_maps *maps, const encode_plane *target, int most, encode_tints *tints);

typedef bake_seed encode_seed;

typedef struct {
    bool is_draft;       /* quicker, and less even */
    const bool *is_calm; /* for each pixel, whether its seeds take only the slow flows; NULL for nowhere */
} encode_sowing;

/* Places seeds so that, as they flow and fade, they stay an even stipple of `target`. Any first part of them is a
 * fair, coarser stipple. Returns the levels on a pixel of full density, or 0 when out of memory. */
float encode_place_seeds(const encode_plane *target, const bake_rig *rig, encode_seed *seeds, int count,
                         encode_sowing sowing);

void encode_climb(const bake_maps *maps, uint8_t table[SWARM_CLIMB_BYTES]);

/* Writes the records of the PART section, and returns their end. */
uint8_t *encode_parts(uint8_t *at, const bake_character *who);

#endif
