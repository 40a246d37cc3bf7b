/* Sows what surrounds a painted face: steady seeds on a lattice, which leave no gaps, and dust that flows over them. */
#ifndef FACES_STEADY_H
#define FACES_STEADY_H

#include "cartoon.h"

/* The quarters of a pixel that each seed stands for. Only a pale tint hides the weave of the coarse one. */
typedef enum { STEADY_FINE = 6, STEADY_MEDIUM = 8, STEADY_COARSE = 9 } steady_weave;

typedef struct {
    uint8_t tint;
    double light; /* 1 is full, and 0 gets no seed */
    steady_weave weave;
} steady_spot;

typedef struct {
    steady_spot (*spot_at)(bake_point at); /* not asked about the oval */
    bake_point (*flow_at)(bake_point at);  /* any length */
    uint8_t dusty_tint;                    /* the seeds that the lattices leave over flow across this */
    int seeds;
} steady_coat;

/* Fills in the seeds, the density and the colours. `who` must have its tints and its oval. */
void steady_sow(bake_maps *maps, bake_character *who, const steady_coat *coat);

#endif
