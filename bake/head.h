/* Where a head lies in a picture, and the rig file that stores it.
 *
 * Positions are in pixels of the picture as a viewer shows it, from its top-left corner. Functions that return text
 * return NULL on success, or a phrase that names the cause of failure. */
#ifndef BAKE_HEAD_H
#define BAKE_HEAD_H

#include "maps.h"

enum {
    BAKE_MESH_POINTS = 478,     /* MediaPipe's face mesh, irises included */
    BAKE_SURFACE_LEAST = 32,    /* fewer cannot describe a face */
    BAKE_SURFACE_POINTS = 512,  /* the most that a head holds */
    BAKE_RIG_BYTES = 64 * 1024, /* the longest rig file */
    BAKE_RIG_LINE_BYTES = 255,
    BAKE_MESSAGE_BYTES = 160
};

typedef struct {
    float x, y, z; /* px; z grows away from the viewer, from any origin */
} bake_vertex;

/* Start from all zero. What is not placed, bake_complete_head estimates. */
typedef struct {
    bake_rig rig;                 /* an iris radius or colour of 0 is not placed */
    bool placed[SWARM_LANDMARKS]; /* both pupils and the mouth's centre must be */
    int surface_count;
    bake_vertex surface[BAKE_SURFACE_POINTS]; /* points on the skin, in any order: they give outline and depth */
} bake_head;

/* The least that rigs a face: the two pupils, in either order, and the middle of the mouth. */
void bake_head_from_points(bake_head *head, bake_point eye, bake_point other_eye, bake_point mouth);

/* Places every landmark and the surface. MediaPipe's x and z are multiplied by the width, and its y by the height. */
void bake_head_from_mesh(bake_head *head, const bake_vertex mesh[BAKE_MESH_POINTS]);

/* Whether the points lie inside a picture of that size and make a face. */
const char *bake_check_head(const bake_head *head, int width, int height);

/* As a rig file spells it, such as "pupil-left". */
const char *bake_landmark_name(swarm_landmark landmark);

typedef struct {
    int line; /* from 1; 0 when the file as a whole is at fault */
    char message[BAKE_MESSAGE_BYTES];
} bake_rig_error;

/* `text` needs no terminator. On failure `head` is untouched. */
bool bake_read_rig(const char *text, size_t bytes, bake_head *head, bake_rig_error *error);

/* Writes what is placed, to 0.01 px, with a terminator. Returns the length. */
size_t bake_write_rig(const bake_head *head, char text[BAKE_RIG_BYTES]);

#endif
