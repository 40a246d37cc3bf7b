/* From the marks that were drawn, or from built-in styles, to the eyes and the mouth that the engine acts. */
#ifndef BAKE_FEATURES_H
#define BAKE_FEATURES_H

#include "marks.h"

enum { BAKE_FEATURE_TINTS = 2 };

/* The colours that the features need of their own. They take the last of the body's tints. */
typedef struct {
    uint8_t colours[BAKE_FEATURE_TINTS][3];
    int count;
} bake_feature_tints;

void bake_shape_features(const bake_figure *figure, const bake_marks *marks, const bake_head *head, bake_character *who,
                         bake_feature_tints *tints);

#endif
