/* Maps that are already finished, by hand or by an earlier bake. */
#include <stdlib.h>
#include <string.h>

#include "relief.h"

typedef struct {
    bake_head head;
    bake_layers layers;
    bake_plane depth;
} given;

static void fit_map(given *work, const bake_picture *map, uint8_t bytes[BAKE_PIXELS]) {
    bake_view view = bake_fitted_view(map);
    bake_resample_map(map, map, &view, &work->layers, bytes);
}

static const char *take_rig(given *work, const bake_picture *colour, const bake_view *view, bake_maps *maps) {
    const char *fault = bake_complete_head(colour, &work->head);
    if (fault)
        return fault;
    maps->rigged = true;
    maps->true_colours = work->head.style == BAKE_NATURAL;
    maps->rig = bake_rig_on_canvas(view, &work->head.rig);
    bake_outline outline;
    bake_trace_outline(&work->layers, &maps->rig, &outline);
    bake_model_relief(&maps->rig, &outline, work->depth);
    for (int i = 0; i < BAKE_PIXELS; i++)
        maps->depth[i] = bake_byte(work->depth[i]);
    return NULL;
}

/* Nothing gathers where the picture is clear, even if the density map is lit there. */
static const char *take_density(given *work, const bake_picture *colour, const bake_picture *density, bake_maps *maps) {
    bake_view view = bake_fitted_view(colour);
    bool lit = false;
    fit_map(work, density, maps->density);
    bake_resample(colour, &view, true, &work->layers);
    for (int i = 0; i < BAKE_PIXELS; i++) {
        for (int channel = 0; channel < 3; channel++)
            maps->colour[i][channel] = bake_byte(work->layers.rgb[channel][i]);
        maps->density[i] = bake_byte(maps->density[i] / 255.0f * work->layers.alpha[i]);
        lit = lit || maps->density[i] > 0;
    }
    return lit ? NULL : BAKE_BLACK_DENSITY;
}

const char *bake_given_maps(const bake_picture *colour, const bake_picture *density, const bake_picture *depth,
                            const bake_head *head, bake_maps *maps) {
    given *work = malloc(sizeof *work);
    if (!work)
        return BAKE_NO_MEMORY;
    memset(maps, 0, sizeof *maps);
    const char *fault = take_density(work, colour, density, maps);
    if (!fault && head) {
        bake_view view = bake_fitted_view(colour);
        work->head = *head;
        fault = take_rig(work, colour, &view, maps);
    }
    if (!fault && depth)
        fit_map(work, depth, maps->depth);
    free(work);
    return fault;
}
