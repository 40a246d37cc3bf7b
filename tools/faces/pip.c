/* A round child with a green fringe, and a sprout that acts. */
#include "pip.h"

enum { PEACH, GREEN, LEAF, IRIS };

/* Down the hair from the crown, and round the cheeks. */
static bake_point combed(bake_point at) {
    float out = at.x - 160;
    return (bake_point){out * (165 - at.y) / 4000, 1};
}

static bool is_in_hair(bake_point at) {
    return at.y < 130;
}

static void draw_head(bake_character *who) {
    static const cartoon_curve face[] = {{{112, 226}, {76, 208}, {73, 172}, 6},
                                         {{58, 174}, {56, 146}, {72, 146}, 5},
                                         {{72, 96}, {110, 86}, {160, 86}, 3},
                                         {{210, 80}, {248, 96}, {248, 146}, 3},
                                         {{264, 146}, {262, 174}, {247, 172}, 5},
                                         {{244, 208}, {208, 226}, {160, 226}, 6},
                                         {.steps = 0}};
    static const cartoon_curve hair[] = {{{56, 96}, {96, 50}, {160, 50}, 8},
                                         {{224, 50}, {264, 96}, {250, 150}, 8},
                                         {{236, 138}, {226, 118}, {222, 100}, 3},
                                         {{212, 106}, {196, 102}, {186, 90}, 3},
                                         {{182, 102}, {168, 112}, {152, 113}, 4},
                                         {{156, 106}, {156, 100}, {154, 94}, 2},
                                         {{140, 104}, {118, 106}, {100, 102}, 4},
                                         {{94, 122}, {84, 138}, {70, 150}, 3},
                                         {.steps = 0}};
    static const cartoon_curve sprout[] = {{{158, 48}, {158, 44}, {156, 39}, 1}, {{140, 46}, {124, 36}, {120, 19}, 5},
                                           {{138, 13}, {154, 20}, {160, 33}, 5}, {{166, 14}, {186, 7}, {206, 12}, 5},
                                           {{202, 34}, {182, 44}, {164, 38}, 5}, {{163, 44}, {163, 48}, {164, 53}, 1},
                                           {{162, 53}, {160, 53}, {157, 53}, 1}, {.steps = 0}};
    cartoon_patch(who, (bake_patch){.light = 38, .rim_light = 25, .middle = {160, 160}, .radii = {112, 90}}, face);
    cartoon_patch(who,
                  (bake_patch){.mode = SWARM_PATCH_PAINT,
                               .tint = GREEN,
                               .light = 32,
                               .rim_light = 18,
                               .middle = {146, 78},
                               .radii = {120, 84}},
                  hair);
    cartoon_patch(who, (bake_patch){.tint = LEAF, .light = 32, .rim_light = 32}, sprout);
}

static void add_leaves(bake_character *who) {
    for (int side = -1; side <= 1; side += 2) {
        float out = (float)side;
        who->limbs[who->limb_count++] = (bake_limb){.tip = {163 + 44 * out, 14},
                                                    .radii = {52, 44},
                                                    .shifts = {{2 * out, 26}, {-12 * out, -4}, {-6 * out, -7}},
                                                    .lag = 0.9F,
                                                    .flicker = 3,
                                                    .flicker_ms = 1900 + 300 * out};
    }
}

/* Most of the particles stream through the hair and the leaves, which leaves the cheeks smooth. */
static void crowd_hair(bake_maps *maps, bake_character *who) {
    for (int pixel = 0; pixel < BAKE_PIXELS; pixel++) {
        int row = pixel / BAKE_WIDTH;
        bake_point at = {(float)(pixel % BAKE_WIDTH) + 0.5F, (float)row + 0.5F};
        maps->density[pixel] = (uint8_t)(maps->density[pixel] * 2 / 3);
        for (int i = 1; i < who->patch_count; i++) {
            if (cartoon_depth_in(&who->patches[i], at) > -1) {
                maps->density[pixel] = 255;
                who->tint_of_pixel[pixel] = who->patches[i].tint;
            }
        }
    }
}

static void draw(bake_maps *maps, bake_character *who) {
    cartoon_tints(who, (const uint32_t[]){0xFFC498, 0x38D0A0, 0x98E850, 0x3898F0, 0xFFFFFF, 0xFF6078});
    who->size = 82;
    who->pivot = (bake_point){160, 196};
    who->fit = (bake_point){220, 240};
    who->particles = 3600;
    who->flow_speed = 1;
    who->blush = 0.7F;
    who->skin_share = 0.08F;
    who->eyes[0] = (bake_feature){.centre = {121, 153},
                                  .has_brows = true,
                                  .tint = IRIS,
                                  .light = 44,
                                  .rim_light = 4,
                                  .outline = 2.5F,
                                  .stroke = 6,
                                  .pupil_radius = 13,
                                  .glint_radius = 6.5F};
    bake_feature_oval(&who->eyes[0], 16.5F, 19.5F, 2.1F);
    cartoon_pair_eyes(who);
    who->mouth = (bake_feature){.centre = {160, 186}, .stroke = 3.5F};
    bake_feature_line(&who->mouth, 14, 7);
    draw_head(who);
    add_leaves(who);
    cartoon_maps(maps, who, (bake_point){160, 155}, 88);
    crowd_hair(maps, who);
    cartoon_sow(maps, who,
                &(cartoon_coat){.flow_at = combed, .may_leave = is_in_hair, .strand_seeds = 1, .seeds = 3000});
}

const cartoon faces_pip = {"pip", draw};
