/* A photograph becomes a face lit in the dark. The light it was taken in is divided out, which leaves the features;
 * they are brought to one contrast whatever the skin, and a light of our own is cast on the head's relief. */
#include <stdlib.h>

#include "make_up.h"
#include "relief.h"

enum { EYES_Y = 94, CHIN_Y = 226, WIDEST_EYE_GAP = 80 /* px on the canvas, as the built-in faces are framed */ };

typedef struct {
    bake_head head;
    bake_rig rig; /* on the canvas */
    bake_outline outline;
    bake_layers layers;
    bake_plane share;  /* of the way to the outline */
    bake_plane inside; /* what is surely face, from 0 to 1 */
    bake_plane skin;   /* the same, less what is much darker or lighter: hair, beard, glasses, teeth */
    bake_plane tone;   /* stops of brightness */
    bake_plane detail; /* stops from the skin around */
    bake_plane depth, mean, scratch;
} portrait;

static bake_view frame(const bake_rig *rig) {
    bake_view unit = bake_level_view(rig, (bake_point){0, 0}, 1);
    float gap = fminf((CHIN_Y - EYES_Y) / bake_to_canvas(&unit, rig->points[SWARM_CHIN]).y, WIDEST_EYE_GAP);
    return bake_level_view(rig, (bake_point){BAKE_WIDTH / 2.0f, EYES_Y}, gap);
}

static void find_shape(portrait *work, const bake_view *view) {
    bake_find_outline(&work->head, view, &work->layers, &work->rig, &work->outline);
    bake_model_relief(&work->rig, &work->outline, work->depth);
    for (int i = 0; i < BAKE_PIXELS; i++) {
        work->share[i] = bake_outline_share(&work->outline, bake_pixel_centre(i));
        work->inside[i] = bake_ramp(0.95f, 0.8f, work->share[i]) * work->layers.alpha[i];
    }
}

/* Leaves in `detail` how far each pixel is from the skin around it. */
static void even_the_light(portrait *work) {
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->tone[i] = bake_luma(&work->layers, i);
    float typical = bake_quantile(work->tone, work->inside, 0.6f, 0, 1);
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->tone[i] = bake_log2(work->tone[i] + 0.25f * typical + 0.004f);
    bake_local_mean(work->tone, work->layers.alpha, 0.8f, work->tone, work->scratch);

    bake_local_mean(work->tone, work->inside, 24, work->mean, work->scratch);
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->skin[i] = work->inside[i] * (0.02f + bake_ramp(-0.5f, 0, work->tone[i] - work->mean[i]));
    bake_local_mean(work->tone, work->skin, 16, work->mean, work->scratch);
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->detail[i] = work->tone[i] - work->mean[i];

    bake_local_mean(work->detail, work->layers.alpha, 4, work->mean, work->scratch);
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->detail[i] = 1.6f * work->detail[i] - work->mean[i];
}

/* Pale skin is drawn by its shadows and dark skin by its highlights, so each of the two gets a gain of its own. */
static const char *set_contrast(portrait *work) {
    float levels[5];
    static const float shares[5] = {0.005f, 0.12f, 0.55f, 0.93f, 0.995f};
    for (int i = 0; i < 5; i++)
        levels[i] = bake_quantile(work->detail, work->inside, shares[i], -2, 2);
    if (levels[4] - levels[0] < 0.01f)
        return BAKE_BLANK_FACE;
    float shadow_gain = 1.3f / (levels[2] - levels[1] + 0.02f), light_gain = 0.8f / (levels[3] - levels[2] + 0.03f);
    for (int i = 0; i < BAKE_PIXELS; i++) {
        float stops = work->detail[i] - levels[2];
        work->detail[i] = stops * (stops < 0 ? shadow_gain : light_gain);
    }
    return NULL;
}

/* From above and a little to the left. */
static float key_light(const portrait *work, bake_point at) {
    const float relief = 1.5f * bake_distance(work->rig.points[SWARM_PUPIL_LEFT], work->rig.points[SWARM_PUPIL_RIGHT]);
    float x = (bake_sample(work->depth, at.x - 2, at.y) - bake_sample(work->depth, at.x + 2, at.y)) * relief / 4;
    float y = (bake_sample(work->depth, at.x, at.y - 2) - bake_sample(work->depth, at.x, at.y + 2)) * relief / 4;
    float facing = bake_clamp((-0.16f * x - 0.36f * y + 0.92f) / sqrtf(x * x + y * y + 1), 0, 1);
    return 0.3f + 0.7f * facing * facing;
}

/* Particles are few, so most go to the eyes, nose and mouth, and the forehead fades away. */
static float attention(const portrait *work, int index) {
    const bake_point *points = work->rig.points;
    bake_point at = bake_pixel_centre(index), centre = work->outline.centre;
    float gap = bake_distance(points[SWARM_PUPIL_LEFT], points[SWARM_PUPIL_RIGHT]);
    float middle = bake_bell((at.x - centre.x) / (0.7f * gap), (at.y - centre.y) / (0.85f * gap));
    float forehead = bake_ramp(EYES_Y - 1.2f * gap, EYES_Y - 0.25f * gap, at.y);
    float feather = bake_mix(0.65f, 0.9f, bake_ramp(EYES_Y - 0.6f * gap, EYES_Y + 0.4f * gap, at.y));
    return (0.5f + 0.5f * middle) * forehead * bake_ramp(1.01f, feather, work->share[index]);
}

static void light_the_face(portrait *work, uint8_t density[BAKE_PIXELS]) {
    /* Where the picture ends, the face fades as it does at its outline. */
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->mean[i] = 1 - work->layers.alpha[i];
    bake_blur(work->mean, 4);
    for (int i = 0; i < BAKE_PIXELS; i++) {
        /* Near the outline, what is lighter than the skin is more likely the wall than a highlight. */
        float stops = work->detail[i], headroom = bake_mix(1.1f, 0.3f, bake_ramp(0.7f, 0.95f, work->share[i]));
        if (stops > 0)
            stops = stops * headroom / (stops + headroom) * 1.3f;
        float present = work->layers.alpha[i] * bake_ramp(0.5f, 0.05f, work->mean[i]);
        work->tone[i] = bake_exp2(stops) * key_light(work, bake_pixel_centre(i)) * attention(work, i) * present;
    }
    float white = bake_quantile(work->tone, work->inside, 0.995f, 0, 4) + 0.001f;
    for (int i = 0; i < BAKE_PIXELS; i++)
        density[i] = bake_byte((work->tone[i] / white - 0.02f) / 0.98f);
}

/* Takes most of the cast out of the skin, which at full brightness would look livid. A green or blue face is meant. */
static void warm_the_skin(portrait *work) {
    static const float healthy[3] = {1, 0.76f, 0.57f};
    float typical[3];
    for (int channel = 0; channel < 3; channel++)
        typical[channel] = bake_quantile(work->layers.rgb[channel], work->skin, 0.5f, 0, 1) + 0.02f;
    float amount = 0.75f * bake_ramp(1.3f, 1.05f, fmaxf(typical[1], typical[2]) / typical[0]);
    for (int channel = 1; channel < 3; channel++) {
        float gain = bake_mix(1, fminf(healthy[channel] * typical[0] / typical[channel], 1.6f), amount);
        float skin_share = gain * typical[channel] / typical[0];
        for (int i = 0; i < BAKE_PIXELS; i++) {
            float value = work->layers.rgb[channel][i], red = work->layers.rgb[0][i];
            value = fminf(value * gain, fmaxf(value, red)); /* white teeth must not turn blue */
            /* Highlights are greyer than skin and shadows redder, and a few tints would make patches of them. */
            work->layers.rgb[channel][i] = bake_mix(value, red * skin_share, 0.45f * amount);
        }
    }
}

/* The picture's hues at an even brightness, since the density carries the shading. */
static void tint(portrait *work, bake_maps *maps) {
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->inside[i] += 0.001f * work->layers.alpha[i];
    for (int channel = 0; channel < 3; channel++)
        bake_local_mean(work->layers.rgb[channel], work->inside, 1.5f, work->layers.rgb[channel], work->scratch);
    for (int i = 0; i < BAKE_PIXELS; i++) {
        float most = fmaxf(work->layers.rgb[0][i], fmaxf(work->layers.rgb[1][i], work->layers.rgb[2][i]));
        float brightness = bake_ramp(1.12f, 1.02f, work->share[i]) * (0.7f + 0.3f * sqrtf(maps->density[i] / 255.0f));
        for (int channel = 0; channel < 3; channel++)
            maps->colour[i][channel] = bake_byte(brightness * (work->layers.rgb[channel][i] + 0.02f) / (most + 0.02f));
    }
}

static const char *prepare(portrait *work, const bake_picture *picture, const bake_picture *depth, bake_maps *maps) {
    const char *fault = bake_complete_head(picture, &work->head);
    if (fault)
        return fault;
    bake_view view = frame(&work->head.rig);
    work->rig = bake_rig_on_canvas(&view, &work->head.rig);
    bake_resample(picture, &view, true, &work->layers);
    find_shape(work, &view);
    even_the_light(work);
    fault = set_contrast(work);
    if (fault)
        return fault;
    bake_make_up(&work->rig, work->detail);
    light_the_face(work, maps->density);
    warm_the_skin(work);
    tint(work, maps);
    /* A measured surface turns more truly than the model, but is too faceted to have been lit. */
    if (work->head.surface_count > 0)
        bake_surface_relief(work->head.surface, work->head.surface_count, &work->outline, work->depth);
    if (depth)
        bake_resample_map(depth, picture, &view, &work->layers, maps->depth);
    else
        for (int i = 0; i < BAKE_PIXELS; i++)
            maps->depth[i] = bake_byte(work->depth[i] * bake_ramp(1.25f, 1.1f, work->share[i]));
    maps->rigged = true;
    maps->true_colours = false;
    maps->character = NULL;
    maps->rig = work->rig;
    return NULL;
}

const char *bake_portrait(const bake_picture *picture, const bake_head *head, const bake_picture *depth,
                          bake_maps *maps) {
    portrait *work = malloc(sizeof *work);
    if (!work)
        return BAKE_NO_MEMORY;
    work->head = *head;
    const char *fault = prepare(work, picture, depth, maps);
    free(work);
    return fault;
}
