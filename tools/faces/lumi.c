/* Two eyes and a small mouth, made of light. */
#include "cartoon.h"

static void draw(bake_maps *maps, bake_character *who) {
    maps->character = who;
    cartoon_tints(who, (const uint32_t[]){0x50D8FF, 0x2078FF, 0x50D8FF, 0x50D8FF, 0xFFFFFF, 0xFF88A8});
    who->size = 80;
    who->pivot = (bake_point){160, 150};
    who->fit = (bake_point){216, 240};
    who->close_fit = (bake_point){180, 108};
    who->particles = 1000;
    who->full_light = 3.2F;
    who->blush = 0.5F;
    who->eyes[0] = (bake_feature){.centre = {112, 110},
                                  .glows = true,
                                  .has_brows = true,
                                  .light = 48,
                                  .rim_light = 28,
                                  .stroke = 13,
                                  .pupil_radius = 24.5F,
                                  .pupil_tint = 1,
                                  .pupil_light = 31,
                                  .glint_radius = 8.5F};
    bake_feature_oval(&who->eyes[0], 29, 30, 2.3F);
    cartoon_pair_eyes(who);
    who->mouth = (bake_feature){.centre = {160, 152}, .glows = true, .light = 44, .rim_light = 36, .stroke = 7};
    bake_feature_line(&who->mouth, 19, 12);
}

const cartoon faces_lumi = {"lumi", draw};
