#include "cartoon.h"

#include <math.h>

enum { MOST_SEEDS = 10000 };

static const float MIDDLE_X = BAKE_WIDTH / 2.0F;

bake_patch *cartoon_patch(bake_character *who, bake_patch look, const cartoon_curve *curves) {
    bake_patch *patch = &who->patches[who->patch_count++];
    *patch = look;
    const cartoon_curve *last = curves;
    while (last[1].steps > 0)
        last++;
    for (const cartoon_curve *curve = curves; curve->steps > 0; last = curve++) {
        for (int step = 1; step <= curve->steps; step++) {
            float t = (float)step / (float)curve->steps;
            float weights[4] = {(1 - t) * (1 - t) * (1 - t), 3 * t * (1 - t) * (1 - t), 3 * t * t * (1 - t), t * t * t};
            const bake_point points[4] = {last->end, curve->leaving, curve->arriving, curve->end};
            bake_point *corner = &patch->corners[patch->corner_count++];
            for (int i = 0; i < 4; i++)
                *corner = (bake_point){corner->x + weights[i] * points[i].x, corner->y + weights[i] * points[i].y};
        }
    }
    return patch;
}

bake_patch *cartoon_mirror(bake_character *who, const bake_patch *patch) {
    bake_patch *copy = &who->patches[who->patch_count++];
    *copy = *patch;
    copy->middle.x = BAKE_WIDTH - patch->middle.x;
    for (int i = 0; i < patch->corner_count; i++)
        copy->corners[i].x = BAKE_WIDTH - patch->corners[i].x;
    return copy;
}

float cartoon_depth_in(const bake_patch *patch, bake_point at) {
    float nearest = INFINITY;
    bool is_inside = false;
    for (int i = 0; i < patch->corner_count; i++) {
        bake_point from = patch->corners[i];
        bake_point to = patch->corners[(i + 1) % patch->corner_count];
        bake_point edge = {to.x - from.x, to.y - from.y};
        bake_point out = {at.x - from.x, at.y - from.y};
        float along = fminf(fmaxf((out.x * edge.x + out.y * edge.y) / (edge.x * edge.x + edge.y * edge.y), 0), 1);
        bake_point gap = {out.x - along * edge.x, out.y - along * edge.y};
        nearest = fminf(nearest, gap.x * gap.x + gap.y * gap.y);
        if ((from.y < at.y) != (to.y < at.y) && out.x < out.y * edge.x / edge.y)
            is_inside = !is_inside;
    }
    return is_inside ? sqrtf(nearest) : -sqrtf(nearest);
}

void cartoon_maps(bake_maps *maps, bake_character *who, bake_point middle, float radius) {
    maps->character = who;
    for (int pixel = 0; pixel < BAKE_PIXELS; pixel++) {
        int row = pixel / BAKE_WIDTH;
        bake_point at = {(float)(pixel % BAKE_WIDTH) + 0.5F, (float)row + 0.5F};
        float inside = cartoon_depth_in(&who->patches[0], at);
        /* Particles crowd the outline and stray a little past it, so that it is soft. */
        maps->density[pixel] =
            (uint8_t)(fminf(fmaxf((inside + 2) / 3, 0), 1) * (170 + 85 / (1 + inside * inside / 30)));
        float out = ((at.x - middle.x) * (at.x - middle.x) + (at.y - middle.y) * (at.y - middle.y)) / (radius * radius);
        maps->depth[pixel] = (uint8_t)(110 + 110 / (1 + out * out + out));
        for (int i = 1; inside > -3 && i < who->patch_count; i++) {
            if (cartoon_depth_in(&who->patches[i], at) > 0)
                who->tint_of_pixel[pixel] = who->patches[i].tint;
        }
        for (int c = 0; c < 3; c++)
            maps->colour[pixel][c] = who->tints[who->tint_of_pixel[pixel]][c];
    }
}

static uint8_t density_at(const bake_maps *maps, bake_point at) {
    bool is_on_canvas = at.x >= 0 && at.y >= 0 && at.x < BAKE_WIDTH && at.y < BAKE_HEIGHT;
    return is_on_canvas ? maps->density[(int)at.y * BAKE_WIDTH + (int)at.x] : 0;
}

/* Of the flows `first` to `end`, the nearest to a direction; or 0 if that would leave the outline. */
static uint8_t flow_for(const bake_maps *maps, const bake_character *who, const cartoon_coat *coat, bake_point at,
                        int first, int end) {
    bake_point way = coat->flow_at(at);
    int best = first;
    bake_point reach = {0, 0};
    for (int flow = first; flow < end; flow++) {
        swarm_vec units = swarm_flow_reach(flow);
        bake_point tried = {(float)(units.x * who->flow_speed) / SWARM_PX,
                            (float)(units.y * who->flow_speed) / SWARM_PX};
        if (tried.x * way.x + tried.y * way.y > reach.x * way.x + reach.y * way.y) {
            reach = tried;
            best = flow;
        }
    }
    const float lit = 0.7F; /* of its reach; beyond that a particle has faded */
    bool starts_inside = density_at(maps, (bake_point){at.x - lit * reach.x, at.y - lit * reach.y}) > 0;
    bool ends_inside = density_at(maps, (bake_point){at.x + lit * reach.x, at.y + lit * reach.y}) > 0;
    return (uint8_t)(starts_inside && (ends_inside || (coat->may_leave != NULL && coat->may_leave(at))) ? best : 0);
}

uint8_t cartoon_flow(const bake_maps *maps, const bake_character *who, const cartoon_coat *coat, bake_point at) {
    uint8_t flow = flow_for(maps, who, coat, at, SWARM_FIRST_FAST_FLOW, SWARM_FLOWS);
    return flow != 0 ? flow : flow_for(maps, who, coat, at, SWARM_FIRST_SLOW_FLOW, SWARM_FIRST_FAST_FLOW);
}

bake_point cartoon_even_point(uint32_t number) {
    uint32_t random = swarm_hash(number);
    return (bake_point){(float)((number * 0xC13FA9A9U) >> 16) * BAKE_WIDTH / 65536 + (float)(random >> 24) / 200,
                        (float)((number * 0x91E10DA5U) >> 16) * BAKE_WIDTH / 65536 +
                            (float)(random >> 16 & 255U) / 200};
}

void cartoon_sow(const bake_maps *maps, bake_character *who, const cartoon_coat *coat) {
    static bake_seed seeds[MOST_SEEDS];
    const float strand_step = 0.9F; /* px */
    float levels = 0;
    int count = 0;
    for (uint32_t point = 1; count + coat->strand_seeds <= coat->seeds; point++) {
        uint32_t random = swarm_hash(point);
        bake_point at = cartoon_even_point(point);
        if ((point * 0x9E3779B9U) >> 24 >= density_at(maps, at))
            continue;
        uint8_t flow = cartoon_flow(maps, who, coat, at);
        bake_point way = coat->flow_at(at);
        float step = strand_step / sqrtf(way.x * way.x + way.y * way.y);
        for (int i = 0; i < coat->strand_seeds; i++) {
            float along = step * ((float)i - (float)(coat->strand_seeds - 1) / 2);
            uint8_t light = (uint8_t)(130 + (random >> 8 & 255U) * (random >> 8 & 255U) * 125 / 65536);
            seeds[count++] = (bake_seed){swarm_clamp((int)(2 * (at.x + along * way.x)), 0, 2 * BAKE_WIDTH - 1),
                                         swarm_clamp((int)(2 * (at.y + along * way.y)), 0, 2 * BAKE_HEIGHT - 1),
                                         (uint8_t)(random % SWARM_LAYERS), flow, light};
            levels += 0.75F * SWARM_SEED_LEVELS * (float)light / 255; /* at its mean fade */
        }
    }
    float area = 0;
    for (int pixel = 0; pixel < BAKE_PIXELS; pixel++)
        area += (float)maps->density[pixel] / 180;
    who->seeds = seeds;
    who->seed_count = count;
    who->full_light = levels / area;
}

void cartoon_pair_eyes(bake_character *who) {
    who->eyes[1] = who->eyes[0];
    who->eyes[1].centre.x = 2 * MIDDLE_X - who->eyes[0].centre.x;
}

void cartoon_tints(bake_character *who, const uint32_t colours[SWARM_FACE_TINTS]) {
    for (int tint = 0; tint < SWARM_FACE_TINTS; tint++) {
        for (int c = 0; c < 3; c++)
            who->tints[tint][c] = (uint8_t)(colours[tint] >> (16 - 8 * c));
    }
}
