#include "relief.h"

#include <string.h>

static float bump(bake_point at, bake_point centre, float width, float height) {
    return bake_bell((at.x - centre.x) / width, (at.y - centre.y) / height);
}

/* A ridge that grows from the bridge to the tip and drops away under it, with a wing on each side. */
static float nose(bake_point at, bake_point bridge, bake_point tip, float gap) {
    float t = bake_clamp((at.y - bridge.y) / fmaxf(tip.y - bridge.y, 1), 0, 1);
    bake_point crest = bake_between(bridge, tip, t);
    float ridge = bump(at, crest, gap * bake_mix(0.1f, 0.14f, t), gap * (t < 0.5f ? 0.2f : 0.1f));
    float wings =
        bump(at, (bake_point){bake_mix(tip.x, bridge.x, 0.4f), tip.y + 0.04f * gap}, 0.22f * gap, 0.09f * gap);
    return bake_mix(0.04f, 0.18f, t) * ridge + 0.06f * wings;
}

static float features(const bake_rig *rig, bake_point at) {
    const bake_point *points = rig->points;
    bake_point bridge = bake_between(points[SWARM_PUPIL_LEFT], points[SWARM_PUPIL_RIGHT], 0.5f);
    bake_point tip = points[SWARM_NOSE_TIP], chin = bake_between(points[SWARM_CHIN], points[SWARM_LIP_LOWER], 0.4f);
    float gap = bake_distance(points[SWARM_PUPIL_LEFT], points[SWARM_PUPIL_RIGHT]);
    float height = nose(at, bridge, tip, gap) + 0.06f * bump(at, points[SWARM_MOUTH_CENTRE], 0.3f * gap, 0.17f * gap) +
                   0.07f * bump(at, chin, 0.28f * gap, 0.16f * gap);
    for (int side = 0; side < 2; side++) {
        bake_point eye = bake_between(points[SWARM_PUPIL_LEFT + side], bridge, 0.15f);
        bake_point brow =
            bake_between(points[SWARM_BROW_INNER_LEFT + side], points[SWARM_BROW_OUTER_LEFT + side], 0.4f);
        bake_point cheek = {bridge.x + (side ? 0.62f : -0.62f) * gap, bake_mix(eye.y, tip.y, 0.85f)};
        height += 0.04f * bump(at, brow, 0.3f * gap, 0.13f * gap) + 0.05f * bump(at, cheek, 0.24f * gap, 0.22f * gap) -
                  0.07f * bump(at, eye, 0.22f * gap, 0.14f * gap);
    }
    return height;
}

void bake_model_relief(const bake_rig *rig, const bake_outline *outline, bake_plane depth) {
    for (int i = 0; i < BAKE_PIXELS; i++) {
        bake_point at = bake_pixel_centre(i);
        float share = fminf(bake_outline_share(outline, at) / 1.04f, 1);
        /* The chin and the forehead stand well forward of the ears. */
        float upright = fabsf(at.y - outline->centre.y) / (bake_distance(at, outline->centre) + 1);
        float rim = 0.4f * upright * upright * upright * upright;
        depth[i] = bake_mix(rim, 0.76f, sqrtf(1 - share * share * share)) + features(rig, at);
    }
    bake_blur(depth, 1.5f);
}

/* Weights that fall fast with distance, yet never to nothing, follow the points where they crowd round the nose and
 * still bridge the gaps of the forehead. */
static float interpolate(const bake_vertex *points, int count, bake_point at) {
    float sum = 0, total = 1e-30f;
    for (int i = 0; i < count; i++) {
        float x = at.x - points[i].x, y = at.y - points[i].y, weight = 1 / (x * x + y * y + 60);
        weight = weight * weight * weight;
        sum += weight * points[i].z;
        total += weight;
    }
    return sum / total;
}

void bake_surface_relief(const bake_vertex *points, int count, const bake_outline *outline, bake_plane depth) {
    float nearest = points[0].z, farthest = points[0].z;
    for (int i = 1; i < count; i++) {
        nearest = fminf(nearest, points[i].z);
        farthest = fmaxf(farthest, points[i].z);
    }
    /* Every other pixel each way is enough for so smooth a thing; the blur fills in the rest. */
    memset(depth, 0, sizeof(bake_plane));
    for (int y = 0; y < BAKE_HEIGHT; y += 2)
        for (int x = 0; x < BAKE_WIDTH; x += 2) {
            bake_point at = bake_pixel_centre(y * BAKE_WIDTH + x);
            if (bake_outline_share(outline, at) < 1.3f)
                depth[y * BAKE_WIDTH + x] = 4 * (farthest - interpolate(points, count, at)) / (farthest - nearest + 1);
        }
    bake_blur(depth, 3);
}
