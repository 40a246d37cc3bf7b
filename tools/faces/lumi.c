/* Two eyes and a small mouth, made of light. */
#include "cartoon.h"

enum { IRIS = 1 };

/* A dome: the lower lid is flatter than the upper, as in a smile, so that the eye does not stare. */
static void shape_eye(bake_feature *eye) {
    bake_feature lower = *eye;
    bake_feature_oval(eye, 29, 31, 2.1F);
    bake_feature_oval(&lower, 29, 25, 2.7F);
    for (int column = 0; column < SWARM_FEATURE_COLUMNS; column++)
        eye->bottom[column] = lower.bottom[column];
}

static void draw(bake_maps *maps, bake_character *who) {
    maps->character = who;
    cartoon_tints(who, (const uint32_t[]){0x58D0FF, 0x2890FF, 0x58D0FF, 0x58D0FF, 0xFFFFFF, 0xFF98B8});
    who->size = 80;
    who->pivot = (bake_point){160, 150};
    who->fit = (bake_point){216, 240};
    who->close_fit = (bake_point){180, 108};
    who->particles = 1000;
    who->full_light = 5;
    who->blush = 0.85F;
    who->eyes[0] = (bake_feature){.centre = {111, 113},
                                  .glows = true,
                                  .has_brows = true,
                                  .light = 36,
                                  .rim_light = 40,
                                  .stroke = 13,
                                  .pupil_radius = 27,
                                  .pupil_tint = IRIS,
                                  .pupil_light = 44,
                                  .glint_radius = 8};
    shape_eye(&who->eyes[0]);
    cartoon_pair_eyes(who);
    who->mouth = (bake_feature){.centre = {160, 152}, .glows = true, .light = 40, .rim_light = 36, .stroke = 7.5F};
    bake_feature_line(&who->mouth, 19, 10);
}

const cartoon faces_lumi = {"lumi", draw};
