/* Two eyes and a small mouth, made of light. */
#include "cartoon.h"

static void draw(bake_maps *maps, bake_character *who) {
    maps->character = who;
    cartoon_tints(who, (const uint32_t[]){0x30D0FF, 0x1850E0, 0x30D0FF, 0x30D0FF, 0xE8FFFF, 0xFF5CA0});
    who->size = 84;
    who->pivot = (bake_point){160, 150};
    who->fit = (bake_point){224, 240};
    who->close_fit = (bake_point){188, 112};
    who->particles = 1500;
    who->full_light = 2.4F;
    who->blush = 0.2F;
    who->eyes[0] = (bake_feature){.centre = {108, 107},
                                  .glows = true,
                                  .has_brows = true,
                                  .light = 50,
                                  .rim_light = 16,
                                  .stroke = 13,
                                  .pupil_radius = 18,
                                  .pupil_tint = 1,
                                  .pupil_light = 7,
                                  .glint_radius = 8.5F};
    bake_feature_oval(&who->eyes[0], 29, 36, 2.7F);
    cartoon_pair_eyes(who);
    who->mouth = (bake_feature){.centre = {160, 156}, .glows = true, .light = 44, .rim_light = 30, .stroke = 6};
    bake_feature_line(&who->mouth, 16, 8);
}

const cartoon faces_lumi = {"lumi", draw};
