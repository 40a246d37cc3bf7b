#include "density.h"

#include "tools/faces/generate.h"

picture density_of(int index) {
    static const character *const cast[] = {&faces_nova, &faces_sage};
    static bake_maps maps[COUNT(cast)];
    if (!maps[index].rigged)
        generate_maps(cast[index], &maps[index]);
    picture grey = black_picture(BAKE_WIDTH, BAKE_HEIGHT);
    for (int i = 0; i < 3 * BAKE_PIXELS; i++)
        grey.rgb[i] = maps[index].density[i / 3];
    return grey;
}
