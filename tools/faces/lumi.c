/* Two eyes and a small mouth, made of light. */
#include "cartoon.h"

static void draw(bake_maps *maps, bake_character *who) {
    maps->character = who;
    cartoon_tints(who, (const uint32_t[]){0x28C0FF, 0x1850E0, 0x28C0FF, 0x28C0FF, 0xE8FFFF, 0xFF78B0});
    who->size = 84;
    who->pivot = (bake_point){160, 150};
    who->fit = (bake_point){224, 240};
    who->close_fit = (bake_point){188, 112};
    who->particles = 1500;
    who->full_light = 2.4F;
    who->blush = 0.55F;
    who->eyes[0] = (bake_feature){.centre = {107, 109},
                                  .glows = true,
                                  .has_brows = true,
                                  .light = 42,
                                  .rim_light = 10,
                                  .stroke = 13,
                                  .glint_radius = 10.5F};
    bake_feature_oval(&who->eyes[0], 29, 34, 2.15F);
    cartoon_pair_eyes(who);
    who->mouth = (bake_feature){.centre = {160, 156}, .glows = true, .light = 44, .rim_light = 30, .stroke = 7};
    bake_feature_line(&who->mouth, 19, 11);
}

const cartoon faces_lumi = {"lumi", draw};
