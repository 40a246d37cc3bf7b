#include "outline.h"

#include <string.h>

enum { QUARTER = BAKE_RAYS / 4, STEPS = 29, AVERAGE_STEP = 16, MODEL_POINTS = 9 };

static const float STEP_SHARE = 0.0125f; /* of the average face's radius */

/* Rays pass through evenly spaced points of a diamond, which takes no trigonometry in either direction. */
static bake_point ray_direction(int ray) {
    float t = (float)(ray % QUARTER) / QUARTER, length = sqrtf(t * t + (1 - t) * (1 - t));
    bake_point direction = {t / length, (t - 1) / length};
    for (int turn = 0; turn < ray / QUARTER; turn++)
        direction = (bake_point){-direction.y, direction.x};
    return direction;
}

float bake_outline_share(const bake_outline *outline, bake_point point) {
    float x = point.x - outline->centre.x, y = point.y - outline->centre.y;
    float half = (1 + y / (fabsf(x) + fabsf(y) + 1e-6f)) * QUARTER;
    float ray = x >= 0 ? half : BAKE_RAYS - half;
    float radius =
        bake_mix(outline->radii[(int)ray % BAKE_RAYS], outline->radii[((int)ray + 1) % BAKE_RAYS], ray - floorf(ray));
    return sqrtf(x * x + y * y) / radius;
}

static void smooth(float values[BAKE_RAYS], int passes) {
    for (int pass = 0; pass < passes; pass++) {
        float before[BAKE_RAYS];
        memcpy(before, values, sizeof before);
        for (int ray = 0; ray < BAKE_RAYS; ray++)
            values[ray] =
                (before[(ray + BAKE_RAYS - 1) % BAKE_RAYS] + 2 * before[ray] + before[(ray + 1) % BAKE_RAYS]) / 4;
    }
}

static bake_point middle_of(const bake_rig *rig) {
    bake_point eyes = bake_between(rig->points[SWARM_PUPIL_LEFT], rig->points[SWARM_PUPIL_RIGHT], 0.5f);
    return bake_between(eyes, rig->points[SWARM_MOUTH_CENTRE], 0.35f);
}

/* The convex hull, as the nearest of its supporting lines along each ray. */
static void wrap(const bake_vertex *points, int count, bake_outline *outline) {
    for (int ray = 0; ray < BAKE_RAYS; ray++)
        outline->radii[ray] = BAKE_WIDTH;
    for (int side = 0; side < BAKE_RAYS; side++) {
        bake_point normal = ray_direction(side);
        float reach = 8;
        for (int i = 0; i < count; i++)
            reach = fmaxf(reach,
                          (points[i].x - outline->centre.x) * normal.x + (points[i].y - outline->centre.y) * normal.y);
        for (int ray = 0; ray < BAKE_RAYS; ray++) {
            bake_point direction = ray_direction(ray);
            float facing = direction.x * normal.x + direction.y * normal.y;
            if (facing > 0.1f)
                outline->radii[ray] = fminf(outline->radii[ray], reach / facing);
        }
    }
    smooth(outline->radii, 1);
}

/* The points stop short of the hair, so the forehead is raised. */
static void wrap_surface(const bake_vertex *points, int count, const bake_rig *rig, bake_outline *outline) {
    outline->centre = middle_of(rig);
    wrap(points, count, outline);
    for (int ray = 0; ray < BAKE_RAYS; ray++)
        outline->radii[ray] *= 1 + 0.2f * bake_ramp(0.3f, 1.1f, -ray_direction(ray).y);
}

static void average_outline(const bake_rig *rig, bake_outline *outline) {
    /* Half a face. x is in eye gaps, as y is above the eyes; below them, y is 1 at the chin. */
    static const bake_point half[MODEL_POINTS] = {{0.2f, -1.05f}, {0.62f, -0.9f}, {0.95f, -0.55f},
                                                  {1.08f, -0.1f}, {1.08f, 0.2f},  {1.03f, 0.45f},
                                                  {0.87f, 0.7f},  {0.6f, 0.87f},  {0.2f, 1}};
    const bake_point *at = rig->points;
    bake_point eyes = bake_between(at[SWARM_PUPIL_LEFT], at[SWARM_PUPIL_RIGHT], 0.5f), chin = at[SWARM_CHIN];
    float gap = at[SWARM_PUPIL_RIGHT].x - at[SWARM_PUPIL_LEFT].x;
    /* A turned head shows more of the cheek that its mouth has moved away from. */
    float turn = bake_clamp(at[SWARM_MOUTH_CENTRE].x - eyes.x, -0.08f * gap, 0.08f * gap);
    bake_vertex points[2 * MODEL_POINTS];
    for (int i = 0; i < 2 * MODEL_POINTS; i++) {
        bake_point model = half[i / 2];
        float x = (i % 2 ? model.x : -model.x) * gap - 1.5f * turn * model.x * model.x;
        x += (chin.x - eyes.x) * bake_ramp(0.4f, 1, model.y);
        points[i] = (bake_vertex){eyes.x + x, eyes.y + model.y * (model.y < 0 ? gap : chin.y - eyes.y), 0};
    }
    outline->centre = middle_of(rig);
    wrap(points, 2 * MODEL_POINTS, outline);
}

static float step_share(float step) {
    return 1 + (step - AVERAGE_STEP) * STEP_SHARE;
}

/* As ratios, so that an edge counts the same on dark and pale skin. */
static float edge_strength(const bake_layers *layers, bake_point at, bake_point direction) {
    float strength = 0;
    for (int channel = 0; channel < 3; channel++) {
        float sums[2] = {0.3f, 0.3f};
        for (int tap = 0; tap < 12; tap++) {
            static const float alongs[4] = {-1, 1, -3, 3}, asides[3] = {-3, 0, 3};
            float along = alongs[tap % 4], aside = asides[tap / 4];
            sums[tap % 2] += bake_sample(layers->rgb[channel], at.x + along * direction.x - aside * direction.y,
                                         at.y + along * direction.y + aside * direction.x);
        }
        strength += fabsf(sums[0] - sums[1]) / (sums[0] + sums[1]);
    }
    return strength / (strength + 0.2f);
}

/* An edge beyond another belongs to an ear, the hair or the room, so each one crossed counts against the rest. */
static void score_ray(const bake_layers *layers, const bake_outline *outline, int ray, float scores[STEPS]) {
    bake_point direction = ray_direction(ray);
    float crossed = 0;
    for (int step = 0; step < STEPS; step++) {
        float share = step_share((float)step), radius = outline->radii[ray] * share;
        bake_point at = {outline->centre.x + direction.x * radius, outline->centre.y + direction.y * radius};
        float edge = edge_strength(layers, at, direction);
        scores[step] = edge - 0.06f * crossed - 8 * (share - 1) * (share - 1);
        crossed += edge * edge;
    }
}

/* The path from the top round to the top again with the best total of scores, less a cost for each bend. */
static void best_path(float scores[BAKE_RAYS][STEPS], float path[BAKE_RAYS]) {
    uint8_t came_from[BAKE_RAYS][STEPS] = {{0}};
    for (int ray = 1; ray < BAKE_RAYS; ray++)
        for (int step = 0; step < STEPS; step++) {
            float best = -1e9f;
            for (int from = 0; from < STEPS; from++) {
                float total = scores[ray - 1][from] - 0.05f * (float)((from - step) * (from - step));
                if (total > best) {
                    best = total;
                    came_from[ray][step] = (uint8_t)from;
                }
            }
            scores[ray][step] += best;
        }
    int step = 0;
    for (int other = 1; other < STEPS; other++)
        if (scores[BAKE_RAYS - 1][other] > scores[BAKE_RAYS - 1][step])
            step = other;
    for (int ray = BAKE_RAYS - 1; ray >= 0; step = came_from[ray--][step])
        path[ray] = (float)step;
}

void bake_trace_outline(const bake_layers *layers, const bake_rig *rig, bake_outline *outline) {
    float scores[BAKE_RAYS][STEPS], path[BAKE_RAYS];
    average_outline(rig, outline);
    for (int ray = 0; ray < BAKE_RAYS; ray++)
        score_ray(layers, outline, ray, scores[ray]);
    best_path(scores, path);
    smooth(path, 3);
    /* The forehead keeps its average shape: a fringe is part of the likeness. */
    for (int ray = 0; ray < BAKE_RAYS; ray++)
        outline->radii[ray] *= bake_mix(step_share(path[ray]), 1, bake_ramp(0.35f, 0.8f, -ray_direction(ray).y));
}

void bake_find_outline(bake_head *head, const bake_view *view, const bake_layers *layers, const bake_rig *rig,
                       bake_outline *outline) {
    for (bake_vertex *vertex = head->surface; vertex < head->surface + head->surface_count; vertex++) {
        bake_point point = bake_to_canvas(view, (bake_point){vertex->x, vertex->y});
        *vertex = (bake_vertex){point.x, point.y, vertex->z / bake_view_scale(view)};
    }
    if (head->surface_count > 0)
        wrap_surface(head->surface, head->surface_count, rig, outline);
    else
        bake_trace_outline(layers, rig, outline);
}
