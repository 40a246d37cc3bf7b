/* Where a head lies in a picture, and the rig file that stores it.
 *
 * Positions are in pixels of the picture as a viewer shows it, from its top-left corner. Functions that return text
 * return NULL on success, or a phrase that names the cause of failure. */
#ifndef BAKE_HEAD_H
#define BAKE_HEAD_H

#include "maps.h"

enum {
    BAKE_MESH_POINTS = 468,     /* MediaPipe's face mesh, less the irises that may follow it */
    BAKE_OUTLINE_POINTS = 128,  /* the most that a head holds */
    BAKE_SURFACE_LEAST = 32,    /* fewer cannot describe a face */
    BAKE_SURFACE_POINTS = 512,  /* the most that a head holds */
    BAKE_RIG_BYTES = 64 * 1024, /* the longest rig file */
    BAKE_RIG_LINE_BYTES = 255,
    BAKE_MESSAGE_BYTES = 160
};

typedef struct {
    float x, y, z; /* px; z grows away from the viewer, from any origin */
} bake_vertex;

typedef enum {
    BAKE_RELIT,   /* a photograph's face alone, in a light of our own */
    BAKE_NATURAL, /* a photograph's whole head, in its own colours and at rest */
    BAKE_DRAWING,
    BAKE_STYLES
} bake_style;

/* What a drawing's eyes and mouth are swapped for. */
typedef enum { BAKE_OWN_EYES, BAKE_SHINY_EYES, BAKE_ROUND_EYES, BAKE_GLOWING_EYES, BAKE_EYE_STYLES } bake_eye_style;
typedef enum {
    BAKE_OWN_MOUTH,
    BAKE_SMILE_MOUTH,
    BAKE_CAT_MOUTH,
    BAKE_GLOWING_MOUTH,
    BAKE_MOUTH_STYLES
} bake_mouth_style;

/* As rig files and options spell them. Each list ends with NULL. */
extern const char *const bake_style_names[], *const bake_eye_style_names[], *const bake_mouth_style_names[];

/* Where `name` is in such a list, or -1. */
int bake_find_name(const char *const *names, const char *name);

/* Writes the list as "a, b or c". */
void bake_list_names(const char *const *names, char text[BAKE_MESSAGE_BYTES]);

/* Start from all zero. What is not placed, bake_complete_head estimates. */
typedef struct {
    bake_rig rig;                 /* an iris radius or colour of 0 is not placed */
    bool placed[SWARM_LANDMARKS]; /* both pupils and the mouth's centre must be */
    int surface_count;
    bake_vertex surface[BAKE_SURFACE_POINTS]; /* points on the skin, in any order: they give outline and depth */
    int outline_count;
    bake_point outline[BAKE_OUTLINE_POINTS]; /* in order round the person, hair and all */
    bake_point picture_size;                 /* px that the points were measured in; 0 if unknown */
    bake_style style;
    bake_eye_style eye_style;
    bake_mouth_style mouth_style;
} bake_head;

/* The least that rigs a face: the two pupils, in either order, and the middle of the mouth. */
void bake_head_from_points(bake_head *head, bake_point eye, bake_point other_eye, bake_point mouth);

/* Places every landmark and the surface. MediaPipe's x and z are multiplied by the width, and its y by the height. */
void bake_head_from_mesh(bake_head *head, const bake_vertex mesh[BAKE_MESH_POINTS]);

/* Into the pixels of a picture that is `scale` times as large, less `corner`. */
void bake_move_head(bake_head *head, double scale_x, double scale_y, bake_point corner);

/* Scales a head that knows its picture's size to a picture of this size, which must have the same shape. */
const char *bake_fit_head(bake_head *head, int width, int height);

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
