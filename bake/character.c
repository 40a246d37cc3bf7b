#include "character.h"

#include <math.h>

float bake_column_x(int column) {
    static const float half[] = {1, 0.9659F, 0.8660F, 0.7071F, 0.5F, 0.2588F, 0};
    return column <= SWARM_FEATURE_COLUMNS / 2 ? -half[column] : half[SWARM_FEATURE_COLUMNS - 1 - column];
}

void bake_feature_oval(bake_feature *feature, float half_width, float half_height, float exponent) {
    feature->half_width = half_width;
    for (int column = 0; column < SWARM_FEATURE_COLUMNS; column++) {
        /* A little inside the ends, so that a squarish shape has straight sides and not points. */
        float x = 0.995F * fabsf(bake_column_x(column));
        feature->bottom[column] = half_height * powf(1 - powf(x, exponent), 1 / exponent);
        feature->top[column] = -feature->bottom[column];
    }
}

void bake_feature_line(bake_feature *feature, float half_width, float sag) {
    feature->half_width = half_width;
    for (int column = 0; column < SWARM_FEATURE_COLUMNS; column++)
        feature->top[column] = feature->bottom[column] = sag * (0.5F - bake_column_x(column) * bake_column_x(column));
}
