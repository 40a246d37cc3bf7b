/* A flame, whose particles rise through it and flicker off its tips. */
#include "cartoon.h"

/* Out round the belly, then in towards the tips. */
static bake_point rising(bake_point at) {
    return (bake_point){(at.x - 158) * (at.y - 152) / 4200, -1};
}

static bool is_high(bake_point at) {
    return at.y < 140;
}

static void draw_body(bake_character *who) {
    static const cartoon_curve outline[] = {{{112, 229}, {78, 204}, {78, 163}, 8},
                                            {{78, 134}, {98, 118}, {94, 84}, 6},
                                            {{108, 88}, {116, 98}, {120, 108}, 4},
                                            {{118, 76}, {156, 66}, {148, 26}, 8},
                                            {{180, 42}, {196, 72}, {197, 100}, 7},
                                            {{206, 96}, {214, 86}, {214, 72}, 4},
                                            {{232, 96}, {242, 130}, {242, 163}, 7},
                                            {{242, 204}, {208, 229}, {160, 229}, 8},
                                            {.steps = 0}};
    cartoon_patch(who, (bake_patch){.light = 60, .rim_light = 12, .middle = {160, 178}, .radii = {84, 118}}, outline);
}

static void add_tips(bake_character *who) {
    static const bake_limb tips[] = {
        {.tip = {150, 24},
         .radii = {76, 104},
         .shifts = {{20, 26}, {0, -10}, {0, -8}},
         .lag = 0.9F,
         .flicker = 11,
         .flicker_ms = 1130},
        {.tip = {92, 82},
         .radii = {44, 60},
         .shifts = {{-10, 16}, {-8, -22}, {-3, -8}},
         .lag = 0.6F,
         .flicker = 7,
         .flicker_ms = 830},
        {.tip = {216, 70},
         .radii = {44, 62},
         .shifts = {{12, 18}, {8, -22}, {3, -8}},
         .lag = 0.6F,
         .flicker = 7,
         .flicker_ms = 950},
    };
    static const bake_stream sparks[] = {
        {{156, 62}, {158, 30}, {146, 2}, .spread = 44, .period_ms = 1300, .level = 15, .particles = 46},
        {{100, 108}, {96, 80}, {92, 44}, .spread = 30, .period_ms = 1500, .level = 15, .particles = 22},
        {{214, 100}, {216, 68}, {218, 32}, .spread = 30, .period_ms = 1400, .level = 15, .particles = 24},
    };
    for (size_t i = 0; i < SWARM_COUNT(tips); i++) {
        who->limbs[who->limb_count++] = tips[i];
        who->streams[who->stream_count++] = sparks[i];
    }
}

static void draw(bake_maps *maps, bake_character *who) {
    cartoon_tints(who, (const uint32_t[]){0xFF7C14, 0xB04810, 0xFF7C14, 0xFF7C14, 0xFFFFFF, 0xFF4C64});
    who->size = 72;
    who->pivot = (bake_point){160, 200};
    who->fit = (bake_point){196, 240};
    who->particles = 6000;
    who->flow_speed = 4;
    who->flame = 1;
    who->blush = 0.55F;
    who->skin_share = 0.3F;
    who->eyes[0] = (bake_feature){.centre = {126, 160},
                                  .has_brows = true,
                                  .tint = 1,
                                  .light = 16,
                                  .outline = 1.5F,
                                  .stroke = 6,
                                  .glint_radius = 6.5F};
    bake_feature_oval(&who->eyes[0], 15, 19, 2.1F);
    cartoon_pair_eyes(who);
    who->mouth = (bake_feature){.centre = {160, 190}, .stroke = 3.5F};
    bake_feature_line(&who->mouth, 11, 6);
    draw_body(who);
    add_tips(who);
    cartoon_maps(maps, who, (bake_point){160, 168}, 74);
    cartoon_sow(maps, who, &(cartoon_coat){.flow_at = rising, .may_leave = is_high, .strand_seeds = 2, .seeds = 5500});
}

const cartoon faces_cinder = {"cinder", draw};
