#include "density.h"

#include "tools/faces/generate.h"

picture density_of_sage(void) {
    static bake_maps maps;
    if (!maps.rigged)
        generate_maps(&faces_sage, &maps);
    picture grey = black_picture(BAKE_WIDTH, BAKE_HEIGHT);
    for (int i = 0; i < 3 * BAKE_PIXELS; i++)
        grey.rgb[i] = maps.density[i / 3];
    return grey;
}
