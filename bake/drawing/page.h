/* A photograph of a sheet of paper: tinted by the lamp, shadowed by the phone, and perhaps with the table round it. */
#ifndef BAKE_PAGE_H
#define BAKE_PAGE_H

#include "figure.h"

typedef struct {
    float rgb[3]; /* of the paper, where it is well lit */
    bake_plane paper, weight, near, far, scratch;
    bake_region table, inked;
} bake_page;

/* Finds the paper's colour, from a view of the whole picture. */
void bake_judge_page(const bake_layers *layers, bake_page *page);

/* Divides the paper and its light out of the figure's layers, and sets its ink. */
void bake_lift_ink(bake_page *page, bake_figure *figure);

/* Finds the `table`, which is ink that runs along much of the picture's border, and takes it out of the ink. */
void bake_clear_table(bake_page *page, bake_figure *figure);

#endif
