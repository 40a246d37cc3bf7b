/* Faces of our own: baked from maps, or edited as docs/face-format.md describes, with none of the core's code. */
#ifndef CORE_FACE_FILE_H
#define CORE_FACE_FILE_H

#include "bake/maps.h"
#include "picture.h"

/* White, flat, unrigged and of no density. */
bake_maps *blank_maps(void);
void paint(bake_maps *maps, box area, int density, uint32_t colour);
swarm_face baked(const bake_maps *maps, const char *name);

/* A plain shape: one evenly white box. */
swarm_face slab(box area);

uint32_t read_number(const uint8_t *at, int bytes);
void write_number(uint8_t *at, int bytes, uint32_t value);

/* A copy that may be written to, of exactly `bytes`. */
uint8_t *copy_of(swarm_face face, size_t bytes);

/* Where a section's contents start in the file. Its length is in the four bytes before. */
size_t section_at(swarm_face face, const char *tag);

/* Sets the file's length and checksum. */
swarm_face sealed(uint8_t *file, size_t bytes);

/* In face px, which are the frame's at 320x240. `side` is 0 for the left or only point, and 1 for the right. */
spot landmark(const swarm_face *face, swarm_landmark left, int side);

/* The opening of an eye, and the place below the lips that an open mouth empties. */
box eye_of(const swarm_face *face, int side);
box gap_of(const swarm_face *face);

/* The irises alone, and how much of one shows. They need the ice palette, in which nothing else is more green than
 * blue. */
picture irises_in(picture seen);
int iris_pixels(picture seen, const swarm_face *face, int side);

#endif
