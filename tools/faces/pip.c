/* A plump seedling, with two leaves that act and pollen that drifts off them. */
#include "cartoon.h"

enum { BODY, LEAF, VEIN, IRIS };

/* Sap rises round the body, and runs out along the leaves. */
static bake_point sap(bake_point at) {
    float out = at.x - 160;
    return (bake_point){at.y < 78 ? out / 22 : out * (at.y - 160) / 4200, -1};
}

static bool is_in_leaves(bake_point at) {
    return at.y < 78;
}

static void draw_body(bake_character *who) {
    static const cartoon_curve body[] = {{{104, 228}, {66, 214}, {66, 170}, 9},
                                         {{66, 116}, {112, 84}, {160, 80}, 9},
                                         {{208, 84}, {254, 116}, {254, 170}, 9},
                                         {{254, 214}, {216, 228}, {160, 228}, 9},
                                         {.steps = 0}};
    static const cartoon_curve leaves[] = {{{157, 76}, {157, 68}, {154, 62}, 2}, {{132, 78}, {100, 64}, {92, 30}, 7},
                                           {{122, 18}, {152, 28}, {160, 54}, 7}, {{166, 20}, {204, 6}, {238, 18}, 7},
                                           {{232, 58}, {192, 76}, {166, 61}, 7}, {{164, 68}, {164, 76}, {167, 83}, 2},
                                           {{163, 85}, {158, 85}, {154, 83}, 2}, {.steps = 0}};
    static const cartoon_curve left_vein[] = {
        {{140, 48}, {124, 40}, {108, 37}, 3}, {{124, 43}, {140, 53}, {155, 60}, 3}, {.steps = 0}};
    static const cartoon_curve right_vein[] = {
        {{180, 42}, {200, 30}, {221, 26}, 3}, {{200, 33}, {182, 47}, {164, 59}, 3}, {.steps = 0}};
    const bake_patch vein = {.mode = SWARM_PATCH_PAINT, .tint = VEIN, .light = 34, .rim_light = 34};
    cartoon_patch(who, (bake_patch){.light = 50, .rim_light = 19, .middle = {160, 172}, .radii = {104, 98}}, body);
    cartoon_patch(who,
                  (bake_patch){.mode = SWARM_PATCH_PAINT,
                               .tint = LEAF,
                               .light = 20,
                               .rim_light = 32,
                               .middle = {160, 72},
                               .radii = {80, 60}},
                  leaves);
    cartoon_patch(who, vein, left_vein);
    cartoon_patch(who, vein, right_vein);
}

static void add_leaves_and_pollen(bake_character *who) {
    for (int side = -1; side <= 1; side += 2) {
        float out = (float)side;
        bake_point tip = {165 + 73 * out, 24 - 6 * out};
        who->limbs[who->limb_count++] = (bake_limb){.tip = tip,
                                                    .radii = {92, 76},
                                                    .shifts = {{2 * out, 30}, {-14 * out, -4}, {-8 * out, -8}},
                                                    .lag = 0.9F,
                                                    .flicker = 3,
                                                    .flicker_ms = 1900 + 300 * out};
        who->streams[who->stream_count++] = (bake_stream){{tip.x - 10 * out, tip.y + 10},
                                                          {tip.x + 24 * out, tip.y},
                                                          {tip.x + 26 * out, tip.y + 60},
                                                          .spread = 40,
                                                          .period_ms = 5200,
                                                          .tint = VEIN,
                                                          .level = 15,
                                                          .particles = 16};
    }
}

static void sow_leaves_too(bake_maps *maps, bake_character *who) {
    for (int pixel = 0; pixel < BAKE_PIXELS; pixel++) {
        int row = pixel / BAKE_WIDTH;
        if (cartoon_depth_in(&who->patches[1], (bake_point){(float)(pixel % BAKE_WIDTH), (float)row}) > -1) {
            maps->density[pixel] = 255;
            who->tint_of_pixel[pixel] = LEAF;
        }
    }
}

static void draw(bake_maps *maps, bake_character *who) {
    cartoon_tints(who, (const uint32_t[]){0xB4E850, 0x38C858, 0xD8FF88, 0x784820, 0xFFFFFF, 0xFF7078});
    who->size = 82;
    who->pivot = (bake_point){160, 206};
    who->fit = (bake_point){220, 240};
    who->particles = 3800;
    who->flow_speed = 2;
    who->blush = 0.7F;
    who->skin_share = 0.13F;
    who->eyes[0] = (bake_feature){.centre = {121, 157},
                                  .has_brows = true,
                                  .tint = IRIS,
                                  .light = 22,
                                  .outline = 1.5F,
                                  .stroke = 6,
                                  .glint_radius = 6.5F};
    bake_feature_oval(&who->eyes[0], 16, 18.5F, 2.1F);
    cartoon_pair_eyes(who);
    who->mouth = (bake_feature){.centre = {160, 183}, .stroke = 3.5F};
    bake_feature_line(&who->mouth, 12, 7);
    draw_body(who);
    add_leaves_and_pollen(who);
    cartoon_maps(maps, who, (bake_point){160, 160}, 88);
    sow_leaves_too(maps, who);
    cartoon_sow(maps, who,
                &(cartoon_coat){.flow_at = sap, .may_leave = is_in_leaves, .strand_seeds = 1, .seeds = 3200});
}

const cartoon faces_pip = {"pip", draw};
