/* A character is data. Lengths are px: x from the middle line, y down the canvas, height towards the viewer.
 * Features are given for the viewer's right and mirrored. */
#ifndef FACES_CHARACTER_H
#define FACES_CHARACTER_H

#include <stdbool.h>
#include <stdint.h>

#include "curves.h"
#include "layer.h"

typedef struct {
    curve half_width; /* by y; it ends at the chin, with 0 */
    curve profile;    /* the middle line's height by y, without nose and lips */
    double roundness; /* of a level section: 1 for a circle, less for a flatter face */
    double chin_y;
} head_design;

typedef struct {
    point inner, outer;      /* corners */
    double upper_y, lower_y; /* the lids' edges, midway between the corners */
    point pupil;
    double iris_radius;
    double bulge; /* the height of the eyeball under its lids */
} eye_design;

typedef struct {
    curve height, half_width; /* of the ridge, by y */
    double tip_y;
    point wing; /* the centre of the dome over a nostril */
    double wing_radius, wing_height;
} nose_design;

typedef struct {
    double centre_y;
    point corner;
    curve upper, lower;            /* each lip's thickness, from 0 at the centre to 1 at the corner */
    double pout;                   /* the lips' height */
    double upper_tone, lower_tone; /* their brightness, where skin is 1 */
} mouth_design;

enum { GUIDE_POINTS = 6 };

/* A sheet of strands that runs between two guides. */
typedef struct {
    int strands;                                   /* at least 2 */
    point first[GUIDE_POINTS], last[GUIDE_POINTS]; /* from root to tip; unused points are zero */
    double first_tone, last_tone;                  /* brightness, 0 to 1 */
    double radius;                                 /* of a strand */
    double taper;                                  /* as for a stroke */
    bool mirrored;
} lock_design;

typedef struct {
    const lock_design *locks; /* later ones lie on top; ends with one of no strands */
    double underlight;        /* the brightness between strands, as a share of theirs */
    double shade;             /* how much it darkens the skin beside it, 0 to 1 */
} hair_design;

typedef struct {
    uint32_t skin, shadow, lips, hair, iris; /* 0xRRGGBB */
} colour_design;

/* How many seeds share the light of a part, where 1 is as many as the baker would use. */
typedef struct {
    double skin, mouth, hair;
} grain_design;

typedef struct {
    const char *name;
    head_design head;
    eye_design eye;
    nose_design nose;
    mouth_design mouth;
    double softness;         /* of the light: 0 shows all the modelling, and 1 none */
    stroke brow;             /* from its inner end */
    const stroke *modelling; /* adds height. Each list ends with an entry of zeros */
    const stroke *shading;   /* scales brightness */
    const stroke *blush;     /* adds the lips' colour */
    hair_design hair;
    grain_design grain;
    colour_design colours;
} character;

extern const character faces_sage;

#endif
