/* The background of a drawing, judged from the picture's border. A photographed page is never lit evenly. */
#ifndef BAKE_PAPER_H
#define BAKE_PAPER_H

#include "prepare.h"

enum { BAKE_PAPER_SAMPLES = 64 };

typedef struct {
    float sides[3][4 * BAKE_PAPER_SAMPLES]; /* for each channel, clockwise from the top-left corner */
    float noise;
} bake_paper;

/* Whether enough of the picture is clear for that to be its background. */
bool bake_is_cut_out(const bake_picture *picture);

/* False if the border is not mostly one background. */
bool bake_find_paper(const bake_picture *picture, bake_paper *paper);

/* Whether it is one colour all round, as a drawing program leaves it and a camera never does. If so, sets `rgb`. */
bool bake_paper_is_flat(const bake_paper *paper, float rgb[3]);

/* From 0 to 1, how far a colour is from the paper's. `at` runs from 0 to 1 across and down the picture. */
float bake_ink_on_paper(const bake_paper *paper, bake_point at, const float rgb[3]);

#endif
