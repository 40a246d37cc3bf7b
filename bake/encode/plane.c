#include "encode.h"

float encode_sample(const encode_plane *plane, float x, float y) {
    const float last_x = BAKE_WIDTH - 1.001F;
    const float last_y = BAKE_HEIGHT - 1.001F;
    x = x < 0.5F ? 0 : x - 0.5F;
    y = y < 0.5F ? 0 : y - 0.5F;
    x = x > last_x ? last_x : x;
    y = y > last_y ? last_y : y;
    int column = (int)x;
    int row = (int)y;
    const float *at = &plane->values[row * BAKE_WIDTH + column];
    float across = x - (float)column;
    float above = at[0] + (at[1] - at[0]) * across;
    float below = at[BAKE_WIDTH] + (at[BAKE_WIDTH + 1] - at[BAKE_WIDTH]) * across;
    return above + (below - above) * (y - (float)row);
}

static void blur_line(float *line, size_t count, size_t stride) {
    float before = line[0];
    for (size_t i = 0; i < count; i++) {
        float here = line[i * stride];
        float after = i + 1 < count ? line[(i + 1) * stride] : here;
        line[i * stride] = (before + 2 * here + after) / 4;
        before = here;
    }
}

void encode_blur(encode_plane *plane, int passes) {
    for (int pass = 0; pass < passes; pass++) {
        for (size_t y = 0; y < BAKE_HEIGHT; y++)
            blur_line(&plane->values[y * BAKE_WIDTH], BAKE_WIDTH, 1);
        for (size_t x = 0; x < BAKE_WIDTH; x++)
            blur_line(&plane->values[x], BAKE_HEIGHT, BAKE_WIDTH);
    }
}
