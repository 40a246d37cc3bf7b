/* The baker's middle: maps on the 320x240 canvas. Pictures and the face generator fill them; bake_face reads them. */
#ifndef BAKE_MAPS_H
#define BAKE_MAPS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "../src/swarmface/face/landmarks.h"

enum {
    BAKE_WIDTH = SWARM_CANVAS_WIDTH,
    BAKE_HEIGHT = SWARM_CANVAS_HEIGHT,
    BAKE_PIXELS = BAKE_WIDTH * BAKE_HEIGHT,
    BAKE_FACE_BYTES = 48 * 1024 /* no baked face is larger */
};

typedef struct {
    float x, y; /* px; the centre of the top-left pixel is (0.5, 0.5) */
} bake_point;

typedef struct {
    bake_point points[SWARM_LANDMARKS];
    float iris_radius;    /* px */
    uint32_t iris_colour; /* 0xRRGGBB */
} bake_rig;

typedef struct {
    uint8_t density[BAKE_PIXELS];           /* how much light the swarm gathers there; 0 gets no particle */
    uint8_t colour[BAKE_PIXELS][3];         /* sRGB */
    uint8_t depth[BAKE_PIXELS];             /* 0 at the ears and behind, 255 at the tip of the nose */
    bool true_colours;                      /* a dark colour is drawn dark; otherwise only its hue counts */
    bool rigged;                            /* false for a plain shape */
    bake_rig rig;                           /* on the canvas */
    const struct bake_character *character; /* of character.h; NULL for none */
} bake_maps;

/* Writes a .face file. Returns NULL, or a phrase that names why not. The same maps always give the same bytes. */
const char *bake_face(const bake_maps *maps, uint8_t face[BAKE_FACE_BYTES], size_t *face_bytes);

/* The same in a fraction of the time and with a rougher stipple, for a live preview. */
const char *bake_draft_face(const bake_maps *maps, uint8_t face[BAKE_FACE_BYTES], size_t *face_bytes);

#endif
