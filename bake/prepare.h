/* Pictures in, maps out; bake_face then makes the .face. Each function gives the same bytes on every target.
 *
 * They return NULL, or a phrase that names the cause of failure. They take a few megabytes from malloc and give them
 * back. Their time grows with the pixels that the head covers, so shrink a large photograph first. */
#ifndef BAKE_PREPARE_H
#define BAKE_PREPARE_H

#include "character.h"
#include "head.h"

typedef struct {
    const uint8_t *rgba; /* sRGB, alpha not multiplied in, rows packed from the top */
    int width, height;   /* px */
} bake_picture;

/* Places whatever is not yet placed, from the proportions of a head and from what the picture shows. */
const char *bake_complete_head(const bake_picture *picture, bake_head *head);

enum { BAKE_MASK_SIDE = 256 /* px */ };

typedef struct {
    float left, top, side; /* px */
} bake_square;

/* The part of the picture in which to look for the person round a checked head. It may overhang the picture. */
bake_square bake_close_up(const bake_head *head);

/* Sets the head's outline from a mask of that square, 255 where it shows a person. A mask that misses the face leaves
 * no outline. */
const char *bake_outline_from_mask(bake_head *head, const uint8_t mask[BAKE_MASK_SIDE * BAKE_MASK_SIDE]);

/* A face in the head's style. `depth` may be NULL; it is a grey picture of the same view at any size, white nearest.
 * The maps may come to point at `parts`, which must last as long as they do. */
const char *bake_rigged(const bake_picture *picture, const bake_head *head, const bake_picture *depth, bake_maps *maps,
                        bake_character *parts);

/* The relit style alone: levels and frames the head, fades the background and relights the face. */
const char *bake_portrait(const bake_picture *picture, const bake_head *head, const bake_picture *depth,
                          bake_maps *maps);

/* A logo or drawing, with no rig: whatever differs from the background. `depth` may be NULL. */
const char *bake_shape(const bake_picture *picture, const bake_picture *depth, bake_maps *maps);

#define BAKE_BLACK_DENSITY "the density map is black, so no particle has anywhere to go"

/* Finished maps: each is only scaled to fit the canvas. `head`, in pixels of `colour`, and `depth` may be NULL. */
const char *bake_given_maps(const bake_picture *colour, const bake_picture *density, const bake_picture *depth,
                            const bake_head *head, bake_maps *maps);

#endif
