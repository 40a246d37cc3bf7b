/* Two eyes and a small mouth, made of light. */
#include "cartoon.h"

enum { TEAR = 1 };

static void draw(bake_maps *maps, bake_character *who) {
    maps->character = who;
    cartoon_tints(who, (const uint32_t[]){0x48C0FF, 0x90DCFF, 0x48C0FF, 0x48C0FF, 0xFFE890, 0xFF88A8});
    who->size = 100;
    who->pivot = (bake_point){160, 150};
    who->fit = (bake_point){250, 240};
    who->close_fit = (bake_point){216, 136};
    who->particles = 1000;
    who->full_light = 6;
    who->blush = 0.85F;
    /* Solid, with no pupil: a ring round a dark middle stares. */
    who->eyes[0] = (bake_feature){.centre = {102, 102},
                                  .glows = true,
                                  .light = 34,
                                  .rim_light = 52,
                                  .stroke = 16,
                                  .pupil_tint = TEAR,
                                  .glint_radius = 8};
    bake_feature_oval(&who->eyes[0], 32, 42, 2.7F);
    cartoon_pair_eyes(who);
    who->mouth = (bake_feature){.centre = {160, 157}, .glows = true, .light = 40, .rim_light = 40, .stroke = 10};
    bake_feature_line(&who->mouth, 20, 10);
}

const cartoon faces_lumi = {"lumi", draw};
