#include <string.h>

#include "drawing/drawing.h"
#include "glow.h"
#include "natural.h"

const char *bake_rigged(const bake_picture *picture, const bake_head *head, const bake_picture *depth, bake_maps *maps,
                        bake_character *parts) {
    memset(parts, 0, sizeof *parts);
    if (head->style == BAKE_RELIT)
        return bake_portrait(picture, head, depth, maps);
    if (head->style == BAKE_DRAWING)
        return bake_drawing(picture, head, depth, maps, parts);
    const char *fault = bake_natural_portrait(picture, head, depth, maps);
    return fault ? fault : bake_add_glow(maps, parts);
}
