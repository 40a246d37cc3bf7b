/* A cream cat with a ginger ear, whose fur flows out from its nose. */
#include "cartoon.h"

enum { CREAM, GINGER, PINK, IRIS };

static bake_point fur(bake_point at) {
    /* Up the ears and the forehead, and out and down over the cheeks. */
    float out = at.x - 160;
    return (bake_point){out + 0.01F, at.y - 150 + (at.y > 110 ? out * out / 260 : 0)};
}

static bool anywhere(bake_point at) {
    (void)at;
    return true;
}

static void draw_head(bake_character *who) {
    static const cartoon_curve outline[] = {
        {{124, 216}, {92, 208}, {76, 186}, 5},   {{72, 186}, {68, 185}, {62, 182}, 1},
        {{65, 178}, {67, 175}, {68, 171}, 1},    {{64, 170}, {60, 168}, {56, 164}, 1},
        {{66, 150}, {66, 122}, {76, 104}, 4},    {{68, 82}, {68, 52}, {75, 36}, 4},
        {{77, 31}, {81, 31}, {85, 33}, 2},       {{102, 40}, {118, 54}, {128, 68}, 3},
        {{148, 63}, {172, 63}, {192, 68}, 4},    {{202, 54}, {218, 40}, {235, 33}, 3},
        {{239, 31}, {243, 31}, {245, 36}, 2},    {{252, 52}, {252, 82}, {244, 104}, 4},
        {{254, 122}, {254, 150}, {264, 164}, 4}, {{260, 168}, {256, 170}, {252, 171}, 1},
        {{253, 175}, {255, 178}, {258, 182}, 1}, {{252, 185}, {248, 186}, {244, 186}, 1},
        {{228, 208}, {196, 216}, {160, 216}, 5}, {.steps = 0}};
    static const cartoon_curve marking[] = {{{202, 54}, {218, 40}, {235, 33}, 3},
                                            {{239, 31}, {243, 31}, {245, 36}, 2},
                                            {{252, 52}, {252, 82}, {244, 104}, 4},
                                            {{248, 112}, {250, 120}, {252, 132}, 1},
                                            {{220, 136}, {170, 116}, {170, 65}, 7},
                                            {{178, 65}, {186, 66}, {192, 68}, 1},
                                            {.steps = 0}};
    static const cartoon_curve ear[] = {{{80, 76}, {80, 60}, {84, 47}, 3},
                                        {{96, 53}, {108, 63}, {115, 74}, 3},
                                        {{104, 78}, {94, 84}, {86, 92}, 2},
                                        {.steps = 0}};
    static const cartoon_curve stripe[] = {{{146, 64}, {150, 64}, {155, 64}, 1},
                                           {{156, 76}, {155, 88}, {152, 97}, 2},
                                           {{147, 88}, {144, 76}, {143, 65}, 2},
                                           {.steps = 0}};
    static const cartoon_curve short_stripe[] = {{{130, 67}, {133, 66}, {136, 66}, 1},
                                                 {{138, 74}, {138, 82}, {137, 90}, 2},
                                                 {{132, 84}, {128, 76}, {126, 68}, 2},
                                                 {.steps = 0}};
    static const cartoon_curve nose[] = {{{154, 153}, {166, 153}, {167, 157}, 4},
                                         {{166, 160}, {162, 164}, {160, 164}, 2},
                                         {{158, 164}, {154, 160}, {153, 157}, 2},
                                         {.steps = 0}};
    const bake_patch ginger = {.mode = SWARM_PATCH_PAINT, .tint = GINGER, .light = 27, .rim_light = 27};
    cartoon_patch(who, (bake_patch){.light = 36, .rim_light = 21, .middle = {160, 150}, .radii = {122, 108}}, outline);
    cartoon_patch(who, ginger, marking);
    cartoon_patch(who, ginger, stripe);
    cartoon_patch(who, ginger, short_stripe);
    cartoon_mirror(
        who,
        cartoon_patch(who, (bake_patch){.mode = SWARM_PATCH_PAINT, .tint = PINK, .light = 28, .rim_light = 28}, ear));
    cartoon_patch(who, (bake_patch){.mode = SWARM_PATCH_PAINT, .tint = SWARM_TINT_ACCENT, .light = 36, .rim_light = 24},
                  nose);
}

static void add_ears_and_whiskers(bake_character *who) {
    for (int side = -1; side <= 1; side += 2) {
        float out = (float)side;
        who->limbs[who->limb_count++] = (bake_limb){.tip = {160 + 84 * out, 30},
                                                    .radii = {76, 84},
                                                    .shifts = {{26 * out, 38}, {34 * out, 18}, {-7 * out, -10}},
                                                    .lag = 0.8F,
                                                    .flicker = 2,
                                                    .flicker_ms = 2100 + 300 * out};
        who->limbs[who->limb_count++] = (bake_limb){.tip = {160 + 140 * out, 168},
                                                    .radii = {56, 70},
                                                    .shifts = {{-6 * out, 20}, {-3 * out, -8}, {2 * out, -12}},
                                                    .lag = 0.7F,
                                                    .flicker = 2,
                                                    .flicker_ms = 1700 + 200 * out};
        for (int i = -1; i <= 1; i++) {
            float fan = (float)i;
            who->streams[who->stream_count++] = (bake_stream){{160 + 74 * out, 166 + 6 * fan},
                                                              {160 + 106 * out, 160 + 11 * fan},
                                                              {160 + (138 - 4 * fan * fan) * out, 166 + 19 * fan},
                                                              .period_ms = 9000,
                                                              .tint = SWARM_TINT_WHITE,
                                                              .level = 11,
                                                              .particles = 70};
        }
    }
}

static void draw(bake_maps *maps, bake_character *who) {
    /* Like a 3 on its side, from one corner to the middle. */
    static const float lips[] = {-3, -1.5F, 1.5F, 3.5F, 4, 2, -3.5F};
    cartoon_tints(who, (const uint32_t[]){0xFFE6C0, 0xFFA448, 0xFFA8B8, 0x38C890, 0xFFFFFF, 0xFF6C8C});
    who->size = 84;
    who->pivot = (bake_point){160, 180};
    who->fit = (bake_point){300, 240};
    who->particles = 4500;
    who->flow_speed = 1;
    who->blush = 0.5F;
    who->skin_share = 0.12F;
    who->eyes[0] = (bake_feature){.centre = {117, 138},
                                  .has_brows = true,
                                  .tint = IRIS,
                                  .light = 44,
                                  .rim_light = 4,
                                  .outline = 2.5F,
                                  .stroke = 6,
                                  .pupil_radius = 14,
                                  .glint_radius = 6.5F};
    bake_feature_oval(&who->eyes[0], 18, 20, 2.1F);
    cartoon_pair_eyes(who);
    who->mouth = (bake_feature){.centre = {160, 170}, .half_width = 16, .stroke = 3};
    for (int column = 0; column < SWARM_FEATURE_COLUMNS; column++)
        who->mouth.top[column] = who->mouth.bottom[column] =
            lips[swarm_min(column, SWARM_FEATURE_COLUMNS - 1 - column)];
    draw_head(who);
    add_ears_and_whiskers(who);
    cartoon_maps(maps, who, (bake_point){160, 150}, 90);
    cartoon_sow(maps, who, &(cartoon_coat){.flow_at = fur, .may_leave = anywhere, .strand_seeds = 4, .seeds = 3700});
}

const cartoon faces_miso = {"miso", draw};
