/* A photograph becomes a whole head in its own colours. The colour map holds how dark the skin and the hair are, and
 * the density holds only the shading, so dark skin gets as many particles, and as clear features, as pale skin. */
#include "natural.h"

#include <stdlib.h>
#include <string.h>

#include "make_up.h"
#include "region.h"
#include "relief.h"
#include "smile.h"

enum { TOP_Y = 5, BOTTOM_Y = 238, LEAST_EYE_GAP = 52, WIDEST_EYE_GAP = 68 /* px on the canvas */ };

/* In gaps between the eyes. */
static const float NECK = 0.36f, AVERAGE_CROWN = 1.8f, AVERAGE_HALF_WIDTH = 1.3f;

typedef struct {
    bake_head head;
    bake_rig rig; /* on the canvas */
    float gap;    /* px between the pupils */
    float smile;  /* that the photograph had, from 0 to 1 */
    float skin_rgb[3], hair_rgb[3];
    bake_outline outline; /* of the face alone */
    bake_layers layers;
    bake_region person;
    bake_plane inset;    /* px inside the person's edge */
    bake_plane presence; /* 1 on the head, fading to 0 at its edge and down the neck */
    bake_plane core;     /* what is surely the person, and not mixed with the background */
    bake_plane face;     /* what is surely within the face's outline */
    bake_plane skin;     /* what has about the skin's colour */
    bake_plane tone;     /* stops from the skin's brightness */
    bake_plane broad, shading, weight, scratch;
} natural;

/* As large as fits from the top of the hair to the neck. A very tall hat gives way to the face. */
static bake_view frame(const bake_head *head) {
    bake_view unit = bake_level_view(&head->rig, (bake_point){0, 0}, 1);
    float crown = head->outline_count ? 1 : AVERAGE_CROWN;
    for (int i = 0; i < head->outline_count; i++)
        crown = fmaxf(crown, -bake_to_canvas(&unit, head->outline[i]).y);
    float neck = bake_to_canvas(&unit, head->rig.points[SWARM_CHIN]).y + NECK;
    float gap = bake_clamp((BOTTOM_Y - TOP_Y) / (crown + neck), LEAST_EYE_GAP, WIDEST_EYE_GAP);
    return bake_level_view(&head->rig, (bake_point){BAKE_WIDTH / 2.0f, BOTTOM_Y - neck * gap}, gap);
}

static bool in_average_head(const natural *work, bake_point at) {
    float x = (at.x - BAKE_WIDTH / 2.0f) / work->gap, y = (at.y - work->rig.points[SWARM_PUPIL_LEFT].y) / work->gap;
    float across = x / AVERAGE_HALF_WIDTH, down = (y + 0.1f) / (AVERAGE_CROWN - 0.1f);
    return across * across + down * down < 1 || (y > 0 && fabsf(x) < 0.7f);
}

static void find_person(natural *work, const bake_view *view) {
    bake_head *head = &work->head;
    for (int i = 0; i < head->outline_count; i++)
        head->outline[i] = bake_to_canvas(view, head->outline[i]);
    bake_fill_polygon(head->outline, head->outline_count, work->person);
    for (int i = 0; i < BAKE_PIXELS; i++) {
        bake_point at = bake_pixel_centre(i);
        float share = bake_outline_share(&work->outline, at);
        work->person[i] |= share < 0.85f || (head->outline_count == 0 && (share < 1 || in_average_head(work, at)));
        work->face[i] = bake_ramp(0.95f, 0.8f, share) * work->layers.alpha[i];
        work->weight[i] = 1 - work->layers.alpha[i];
    }
    bake_distance_to(work->person, false, work->inset);
    bake_blur(work->inset, 1);
    bake_blur(work->weight, 3);
    float feather = head->outline_count ? 3.5f : 12;
    float cut_top = memchr(work->person, true, BAKE_WIDTH) ? 20 : 4; /* px over which it fades */
    bake_point chin = work->rig.points[SWARM_CHIN];
    for (int i = 0; i < BAKE_PIXELS; i++) {
        bake_point at = bake_pixel_centre(i);
        float aside = (at.x - chin.x) / work->gap, drop = (at.y - chin.y) / work->gap + 0.17f * aside * aside;
        float shown = bake_ramp(NECK + 0.05f, -0.1f, drop) * bake_ramp(0, cut_top, at.y) *
                      bake_ramp(0.5f, 0.05f, work->weight[i]);
        work->presence[i] = shown * bake_ramp(0.8f, feather, work->inset[i]) * work->layers.alpha[i];
        work->core[i] = (0.001f + bake_ramp(2.5f, 6, work->inset[i])) * work->layers.alpha[i];
    }
}

static float difference(const bake_layers *layers, int index, const float rgb[3]) {
    float sum = 0;
    for (int channel = 0; channel < 3; channel++)
        sum += fabsf(layers->rgb[channel][index] - rgb[channel]);
    return sum;
}

/* The outline cannot follow loose hair. Near it, what is more like the wall beyond than like the hair is wall. */
static void clear_the_wall(natural *work) {
    float eyes_y = work->rig.points[SWARM_PUPIL_LEFT].y;
    for (int i = 0; i < BAKE_PIXELS; i++) {
        bake_point at = bake_pixel_centre(i);
        work->weight[i] = work->core[i] * (at.y < eyes_y && bake_outline_share(&work->outline, at) > 1 ? 1 : 0.01f);
    }
    bake_median_colour(&work->layers, work->weight, work->hair_rgb);
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->weight[i] = work->inset[i] < 0.05f ? work->layers.alpha[i] : 0;
    float *const wall[3] = {work->tone, work->broad, work->shading};
    for (int channel = 0; channel < 3; channel++)
        bake_local_mean(work->layers.rgb[channel], work->weight, 12, wall[channel], work->scratch);
    for (int i = 0; i < BAKE_PIXELS; i++) {
        float from_wall = difference(&work->layers, i, (float[]){wall[0][i], wall[1][i], wall[2][i]});
        float from_hair = difference(&work->layers, i, work->hair_rgb),
              share = bake_outline_share(&work->outline, bake_pixel_centre(i));
        float is_wall = bake_ramp(0.6f, 0.15f, (from_wall + 0.05f) / (from_hair + 0.05f)) *
                        bake_ramp(0.45f, 0.2f, from_wall) * bake_ramp(26, 16, work->inset[i]) *
                        bake_ramp(0.3f, 0.6f, from_hair) * bake_ramp(0.95f, 1.05f, share);
        work->presence[i] *= 1 - is_wall;
        work->core[i] *= 1 - 0.99f * is_wall;
    }
}

/* The cheeks and the nose, which a beard and a fringe both leave bare. */
static void measure_skin(natural *work) {
    bake_point eyes = bake_between(work->rig.points[SWARM_PUPIL_LEFT], work->rig.points[SWARM_PUPIL_RIGHT], 0.5f);
    for (int i = 0; i < BAKE_PIXELS; i++) {
        bake_point at = bake_pixel_centre(i);
        work->weight[i] = work->face[i] * bake_bell((at.x - eyes.x) / (0.6f * work->gap),
                                                    (at.y - eyes.y - 0.4f * work->gap) / (0.25f * work->gap));
    }
    for (int channel = 0; channel < 3; channel++)
        work->skin_rgb[channel] = bake_quantile(work->layers.rgb[channel], work->weight, 0.55f, 0, 1) + 0.004f;
}

/* Also replaces the fringe of background that the outline lets in with the colours just inside it. */
static void measure_tone(natural *work) {
    const float skin_luma = bake_luma_of(work->skin_rgb);
    for (int channel = 0; channel < 3; channel++) {
        float *values = work->layers.rgb[channel];
        bake_local_mean(values, work->core, 3, work->broad, work->scratch);
        for (int i = 0; i < BAKE_PIXELS; i++)
            values[i] = bake_mix(values[i], work->broad[i], 0.85f * bake_ramp(5, 2, work->inset[i]));
    }
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->tone[i] = bake_log2((bake_luma(&work->layers, i) / skin_luma + 0.12f) / 1.12f);
}

/* Shadow darkens a colour but hardly changes the shares of red, green and blue in it. */
static float hue_difference(const bake_layers *layers, int index, const float rgb[3]) {
    float sum = layers->rgb[0][index] + layers->rgb[1][index] + layers->rgb[2][index] + 0.03f, off = 0;
    for (int channel = 0; channel < 3; channel++)
        off += fabsf((layers->rgb[channel][index] + 0.01f) / sum -
                     (rgb[channel] + 0.01f) / (rgb[0] + rgb[1] + rgb[2] + 0.03f));
    return off;
}

/* Dark hair is told from skin by its darkness, and a fair fringe by its hue. */
static void find_skin(natural *work) {
    float is_fair = bake_ramp(0.45f, 0.7f, bake_luma_of(work->hair_rgb) / bake_luma_of(work->skin_rgb));
    for (int i = 0; i < BAKE_PIXELS; i++) {
        bake_point at = bake_pixel_centre(i);
        float off = hue_difference(&work->layers, i, work->skin_rgb), share = bake_outline_share(&work->outline, at);
        float is_fringe = is_fair * bake_ramp(0.3f, 0.6f, (work->rig.points[SWARM_PUPIL_LEFT].y - at.y) / work->gap) *
                          bake_ramp(-0.015f, 0.015f, off - hue_difference(&work->layers, i, work->hair_rgb));
        float is_shine = (1 - is_fair) * bake_ramp(1.1f, 0.95f, share) * bake_ramp(-0.3f, 0, work->tone[i]);
        float alike = fmaxf(bake_ramp(0.2f, 0.1f, off) * bake_ramp(-1.2f, -0.7f, work->tone[i]), is_shine);
        work->skin[i] = fmaxf(alike * bake_ramp(1.35f, 1, share) * (1 - is_fringe), bake_ramp(0.8f, 0.55f, share));
    }
    /* An island in the skin is a highlight, and an island in the hair is a parting or a sheen. */
    bake_local_mean(work->skin, work->core, 9, work->broad, work->scratch);
    for (int i = 0; i < BAKE_PIXELS; i++) {
        float height = (work->rig.points[SWARM_PUPIL_LEFT].y - bake_pixel_centre(i).y) / work->gap;
        work->skin[i] *= 1 - bake_ramp(0.5f, 0.9f, height) * bake_ramp(0.5f, 0.38f, work->broad[i]);
        work->skin[i] =
            fmaxf(work->skin[i], bake_ramp(0.5f, 0.62f, work->broad[i]) * bake_ramp(-0.4f, -0.1f, work->tone[i]));
    }
    bake_local_mean(work->skin, work->layers.alpha, 1.5f, work->skin, work->scratch);
}

static float on_lips(const bake_rig *rig, bake_point at) {
    bake_point centre = rig->points[SWARM_MOUTH_CENTRE];
    bake_point corner = rig->points[SWARM_MOUTH_CORNER_LEFT + (at.x > centre.x)];
    float edge = rig->points[at.y < centre.y ? SWARM_LIP_UPPER : SWARM_LIP_LOWER].y;
    float across = (at.x - centre.x) / fmaxf(fabsf(corner.x - centre.x), 1),
          down = (at.y - centre.y) / fmaxf(fabsf(edge - centre.y), 1);
    return bake_ramp(1.15f, 0.8f, across * across + down * down);
}

/* Lips that were stretched over teeth are streaked when shut, so they are shaded as a model's are. The line between
 * them carries every emotion, and is drawn in firmly. */
static void mend_lips(natural *work) {
    bake_point centre = work->rig.points[SWARM_MOUTH_CENTRE];
    float lower = work->rig.points[SWARM_LIP_LOWER].y - centre.y;
    for (int i = 0; i < BAKE_PIXELS; i++) {
        bake_point at = bake_pixel_centre(i);
        float model = -0.6f + 0.8f * bake_bell((at.x - centre.x) / (0.2f * work->gap),
                                               (at.y - centre.y - 0.5f * lower) / (0.3f * lower + 0.1f));
        float near =
            fmaxf(on_lips(&work->rig, at), bake_bell((at.x - centre.x) / (0.3f * work->gap), (at.y - centre.y) / 2.5f));
        work->shading[i] = bake_mix(work->shading[i], model, near * bake_mix(0.4f, 0.9f, work->smile));
        bake_point corner = work->rig.points[SWARM_MOUTH_CORNER_LEFT + (at.x > centre.x)];
        float along = fabsf(at.x - centre.x) / fmaxf(fabsf(corner.x - centre.x), 1);
        work->shading[i] -= 2 * bake_ramp(1.12f, 0.95f, along) *
                            bake_bell(0, (at.y - bake_mix(centre.y, corner.y, along * along)) / 1.1f);
    }
}

/* Particles would make grime of pores and blemishes, and a tired stare of the shadows under the eyes. */
static float flatter(const natural *work, bake_point at, float stops) {
    bake_point pupil = work->rig.points[SWARM_PUPIL_LEFT + (at.x > BAKE_WIDTH / 2.0f)];
    float x = (at.x - pupil.x) / work->gap, y = (at.y - pupil.y) / work->gap;
    if (stops > 0)
        return stops * (1 - bake_bell(x / 0.25f, y / 0.12f));
    return stops * -stops / (0.35f - stops) * (1 - 0.7f * bake_bell(x / 0.25f, (y - 0.17f) / 0.1f));
}

/* Leaves the face's shading, in stops of light: less of the photograph's side light, and more of its features. */
static const char *shade_face(natural *work) {
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->weight[i] = (work->face[i] + 0.02f * work->core[i]) * (0.02f + bake_ramp(-1.2f, -0.4f, work->tone[i]));
    bake_local_mean(work->tone, work->weight, 14, work->broad, work->scratch);
    bake_local_mean(work->tone, work->core, 3.5f, work->shading, work->scratch);
    for (int i = 0; i < BAKE_PIXELS; i++) {
        float stops = work->tone[i] - 0.6f * work->broad[i] + 0.6f * (work->tone[i] - work->shading[i]);
        float crease = 0.7f * work->smile * bake_smile_crease(&work->rig, bake_pixel_centre(i));
        work->shading[i] = bake_mix(stops, 0.4f * work->broad[i], crease * work->face[i]);
    }
    float levels[5];
    static const float shares[5] = {0.005f, 0.15f, 0.55f, 0.93f, 0.995f};
    for (int i = 0; i < 5; i++)
        levels[i] = bake_quantile(work->shading, work->face, shares[i], -4, 4);
    if (levels[4] - levels[0] < 0.02f)
        return BAKE_BLANK_FACE;
    float shadow_gain = bake_clamp(1 / (levels[2] - levels[1] + 0.02f), 1.5f, 3);
    float light_gain = bake_clamp(0.6f / (levels[3] - levels[2] + 0.02f), 0.8f, 2.2f);
    for (int i = 0; i < BAKE_PIXELS; i++) {
        float stops = work->shading[i] - levels[2];
        work->shading[i] = flatter(work, bake_pixel_centre(i), stops * (stops < 0 ? shadow_gain : light_gain));
    }
    mend_lips(work);
    bake_make_up(&work->rig, work->shading);
    return NULL;
}

/* Black hair on a black screen shows only by its sheen, and by a light from behind on its edge. */
static float hair_density(const natural *work, int index) {
    float strands = bake_clamp(3 * (work->tone[index] - work->broad[index]), -1.5f, 1);
    float body = bake_mix(0.16f, 0.55f, bake_ramp(-2.2f, 0.2f, work->broad[index]));
    float rim = 0.14f * bake_ramp(12, 2, work->inset[index]) * bake_ramp(-0.3f, -1.5f, work->broad[index]);
    return body * bake_exp2(strands) + rim;
}

static void light_the_head(natural *work, uint8_t density[BAKE_PIXELS]) {
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->weight[i] = work->core[i] * (1.01f - work->skin[i]);
    bake_local_mean(work->tone, work->weight, 5, work->broad, work->scratch);
    for (int i = 0; i < BAKE_PIXELS; i++) {
        float stops = work->shading[i], share = bake_outline_share(&work->outline, bake_pixel_centre(i));
        float lit =
            bake_exp2(stops > 0 ? stops / (1 + stops) : stops) * bake_mix(1, 0.5f, bake_ramp(0.5f, 1.1f, share));
        float drop = (bake_pixel_centre(i).y - work->rig.points[SWARM_MOUTH_CENTRE].y) / work->gap;
        lit *= 1 - 0.45f * bake_ramp(0.97f, 1.04f, share) * bake_ramp(-0.2f, 0.2f, drop); /* the jaw's shadow */
        float on_face = fmaxf(work->skin[i], bake_ramp(1, 0.8f, share));
        float hair = hair_density(work, i);
        lit = fmaxf(lit, 0.6f * hair * (1 - work->skin[i])); /* a beard or a fringe */
        density[i] = bake_byte(0.55f * bake_mix(hair, lit, on_face) * work->presence[i]);
    }
}

/* The screen's range is short, so dark colours are lifted, but stay darker than pale ones. */
static void put_colour(const float rgb[3], float exposure, float shown[3]) {
    float most = fmaxf(rgb[0], fmaxf(rgb[1], rgb[2]));
    float level = fminf(0.4f + 0.74f * most * exposure, 1);
    /* Overlapping particles whiten a weak colour, and dim light deepens a strong one, so both are allowed for. */
    float richness = 1.18f / (1 + 0.5f * (most - fminf(rgb[0], fminf(rgb[1], rgb[2]))) / (most + 0.025f));
    for (int channel = 0; channel < 3; channel++)
        shown[channel] = level * fmaxf(1 - richness * (most - rgb[channel]) / (most + 0.025f), 0);
}

static void measure_lips(natural *work, float rgb[3]) {
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->weight[i] = on_lips(&work->rig, bake_pixel_centre(i));
    bake_median_colour(&work->layers, work->weight, rgb);
}

/* A face has few tints, so all of the skin shares one and the lips another, which leaves two for hair and hat. */
static void tint(natural *work, bake_maps *maps) {
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->broad[i] = bake_value(&work->layers, i);
    /* In a dim photograph nothing is near white, not even the eyes or a collar. */
    float exposure = bake_clamp(0.8f / (bake_quantile(work->broad, work->layers.alpha, 0.995f, 0, 1) + 0.01f), 1, 2);
    float skin[3], lips[3];
    measure_lips(work, lips);
    put_colour(lips, exposure, lips);
    put_colour(work->skin_rgb, exposure, skin);
    lips[1] =
        fminf(lips[1], lips[0] * (1.25f * skin[1] / skin[0] - 0.25f)); /* a tooth or a gloss must not turn them grey */
    lips[2] = fminf(lips[2], lips[1]);
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->weight[i] = work->core[i] * (1.01f - work->skin[i]);
    for (int channel = 0; channel < 3; channel++)
        bake_local_mean(work->layers.rgb[channel], work->weight, 5, work->layers.rgb[channel], work->scratch);
    for (int i = 0; i < BAKE_PIXELS; i++) {
        float rgb[3] = {work->layers.rgb[0][i], work->layers.rgb[1][i], work->layers.rgb[2][i]};
        float bare = bake_ramp(0.25f, 0.6f, work->skin[i]), lip = on_lips(&work->rig, bake_pixel_centre(i));
        put_colour(rgb, exposure, rgb);
        for (int channel = 0; channel < 3; channel++) {
            float value = bake_mix(bake_mix(rgb[channel], skin[channel], bare), lips[channel], lip);
            maps->colour[i][channel] = work->presence[i] > 0 ? bake_byte(value) : 0;
        }
    }
}

/* The hair sits behind the face, and moves less when the head turns. */
static void set_depth(natural *work, uint8_t depth[BAKE_PIXELS]) {
    if (work->head.surface_count > 0)
        bake_surface_relief(work->head.surface, work->head.surface_count, &work->outline, work->broad);
    else
        bake_model_relief(&work->rig, &work->outline, work->broad);
    for (int i = 0; i < BAKE_PIXELS; i++) {
        bake_point at = bake_pixel_centre(i);
        float skull = 0.45f * bake_ramp(0, 0.9f * work->gap, work->inset[i]) *
                      bake_ramp(1.2f * work->gap, 0, at.y - work->outline.centre.y);
        depth[i] =
            bake_byte(bake_mix(skull, work->broad[i], bake_ramp(1.22f, 0.9f, bake_outline_share(&work->outline, at))));
    }
}

/* A wide white round a small iris reads as a stare. */
static void soften_eyes(natural *work) {
    for (int side = 0; side < 2; side++)
        work->rig.points[SWARM_LID_UPPER_LEFT + side].y = bake_mix(
            work->rig.points[SWARM_LID_UPPER_LEFT + side].y, work->rig.points[SWARM_LID_LOWER_LEFT + side].y, 0.06f);
    work->rig.iris_radius *= 1.08f;
}

static const char *prepare(natural *work, const bake_picture *picture, const bake_picture *depth, bake_maps *maps) {
    const char *fault = bake_complete_head(picture, &work->head);
    if (fault)
        return fault;
    bake_view view = frame(&work->head);
    work->rig = bake_rig_on_canvas(&view, &work->head.rig);
    work->gap = bake_distance(work->rig.points[SWARM_PUPIL_LEFT], work->rig.points[SWARM_PUPIL_RIGHT]);
    bake_resample(picture, &view, true, &work->layers);
    bake_find_outline(&work->head, &view, &work->layers, &work->rig, &work->outline);
    work->smile = bake_rest_mouth(&work->head, &work->rig, &work->layers, work->scratch);
    soften_eyes(work);
    work->rig = bake_rig_on_canvas(&(bake_view){.step = {1, 0}}, &work->rig); /* rounded again */
    find_person(work, &view);
    clear_the_wall(work);
    measure_skin(work);
    measure_tone(work);
    find_skin(work);
    fault = shade_face(work);
    if (fault)
        return fault;
    light_the_head(work, maps->density);
    tint(work, maps);
    if (depth)
        bake_resample_map(depth, picture, &view, &work->layers, maps->depth);
    else
        set_depth(work, maps->depth);
    maps->true_colours = maps->rigged = true;
    maps->rig = work->rig;
    return NULL;
}

const char *bake_natural_portrait(const bake_picture *picture, const bake_head *head, const bake_picture *depth,
                                  bake_maps *maps) {
    natural *work = malloc(sizeof *work);
    if (!work)
        return BAKE_NO_MEMORY;
    work->head = *head;
    const char *fault = prepare(work, picture, depth, maps);
    free(work);
    return fault;
}
