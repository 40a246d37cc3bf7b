/* The picture that the seeds aim at, and where the rig cuts into it. */
#include "../../src/swarmface/draw/light.h"
#include "../region.h"
#include "encode.h"

static float unit_clamp(float value) {
    if (value < 0)
        return 0;
    return value > 1 ? 1 : value;
}

/* The patch that the engine fills with an eye and its lids, at `along` from -1 (outer corner) to 1 (inner). */
static void eye_patch(const bake_rig *rig, int side, float along, float *top, float *bottom) {
    bake_point outer = rig->points[SWARM_EYE_OUTER_LEFT + side];
    bake_point inner = rig->points[SWARM_EYE_INNER_LEFT + side];
    float middle = (outer.y + inner.y) / 2;
    float base = middle + (inner.y - outer.y) / 2 * along;
    float arch = 1 - along * along;
    float taper = (float)swarm_lid_taper((int32_t)(along * SWARM_ONE)) / (SWARM_ONE * SWARM_PX);
    *top = base + (rig->points[SWARM_LID_UPPER_LEFT + side].y - middle) * arch - SWARM_UPPER_LID_MARGIN * taper;
    *bottom = base + (rig->points[SWARM_LID_LOWER_LEFT + side].y - middle) * arch + SWARM_LOWER_LID_MARGIN * taper;
}

static void darken_eye(const bake_rig *rig, int side, encode_plane *target) {
    float outer = rig->points[SWARM_EYE_OUTER_LEFT + side].x;
    float inner = rig->points[SWARM_EYE_INNER_LEFT + side].x;
    for (int x = 0; x < BAKE_WIDTH; x++) {
        float along = 2 * ((float)x + 0.5F - outer) / (inner - outer) - 1;
        if (!(along > -1 && along < 1))
            continue;
        float top;
        float bottom;
        eye_patch(rig, side, along, &top, &bottom);
        for (int y = 0; y < BAKE_HEIGHT; y++)
            target->values[y * BAKE_WIDTH + x] *=
                unit_clamp(unit_clamp(top - (float)y) + unit_clamp((float)y + 1 - bottom));
    }
}

/* The particles need give only what the glow under them does not. */
static void subtract_glow(const bake_character *parts, encode_plane *target) {
    const float least_share = 0.1F; /* so that no area is left without particles */
    bake_region under;
    for (const bake_patch *patch = parts->patches; patch < parts->patches + parts->patch_count; patch++) {
        bake_fill_polygon(patch->corners, patch->corner_count, under);
        for (int i = 0; i < BAKE_PIXELS; i++) {
            float *value = &target->values[i];
            *value = under[i] ? fmaxf(*value - (float)patch->light / SWARM_FULL_LIGHT, least_share * *value) : *value;
        }
    }
}

void encode_target(const bake_maps *maps, encode_plane *target) {
    /* Density carries the picture. The colour's own brightness counts a little, or shading would be squared. */
    float histogram[256] = {0};
    float total = 0;
    for (int i = 0; i < BAKE_PIXELS; i++) {
        const uint8_t *rgb = maps->colour[i];
        float value = maps->true_colours ? 1 : (float)swarm_max(rgb[0], swarm_max(rgb[1], rgb[2])) / 255;
        target->values[i] = (float)maps->density[i] * (0.75F + 0.25F * value);
        histogram[(int)target->values[i]] += target->values[i];
        total += target->values[i];
    }
    /* Expose for the highlights, so that a dim map makes as bright a face as any. */
    int full = 255;
    float above = histogram[full];
    while (full > 1 && above < 0.20F * total)
        above += histogram[--full];
    /* Full light whitens a tint, which would bleach true colours and flatten the shading. */
    float exposure = maps->true_colours ? 0.85F : 1;
    for (int i = 0; i < BAKE_PIXELS; i++) {
        float value = exposure * target->values[i] / (float)full;
        target->values[i] = value < 1.5F ? value : 1.5F;
    }
    for (int side = 0; maps->rigged && side < 2; side++)
        darken_eye(&maps->rig, side, target);
    if (maps->true_colours && maps->character != NULL)
        subtract_glow(maps->character, target);
}

uint8_t encode_lid_density(const bake_rig *rig, const encode_plane *target, int side) {
    enum { SAMPLES = 9 };
    float outer = rig->points[SWARM_EYE_OUTER_LEFT + side].x;
    float inner = rig->points[SWARM_EYE_INNER_LEFT + side].x;
    float sum = 0;
    for (int i = 0; i < SAMPLES; i++) {
        float share = 0.2F + 0.6F * (float)i / (SAMPLES - 1);
        float x = outer + (inner - outer) * share;
        float top;
        float bottom;
        eye_patch(rig, side, 2 * share - 1, &top, &bottom);
        sum += encode_sample(target, x, top - 3) + encode_sample(target, x, bottom + 3);
    }
    return (uint8_t)(255 * unit_clamp(sum / (2 * SAMPLES)));
}

bool encode_is_below_lips(const bake_rig *rig, float x, float y) {
    bake_point centre = rig->points[SWARM_MOUTH_CENTRE];
    bake_point corner = rig->points[x < centre.x ? SWARM_MOUTH_CORNER_LEFT : SWARM_MOUTH_CORNER_RIGHT];
    float along = unit_clamp((x - centre.x) / (corner.x - centre.x));
    return y > centre.y + (corner.y - centre.y) * along * along;
}
