/* The built-in cartoons, and what they are drawn with. */
#ifndef FACES_CARTOON_H
#define FACES_CARTOON_H

#include "../../bake/character.h"

/* Each fills in zeroed maps and a zeroed character, whose seeds then last until the next call. */
typedef struct {
    const char *name;
    void (*draw)(bake_maps *maps, bake_character *who);
} cartoon;

extern const cartoon faces_nova, faces_lumi, faces_cinder, faces_miso, faces_pip;

/* A cubic curve from where the last one ended, as `steps` corners. */
typedef struct {
    bake_point leaving, arriving, end;
    int steps;
} cartoon_curve;

/* Adds a patch whose outline is a closed run of curves, which ends with one of no steps. */
bake_patch *cartoon_patch(bake_character *who, bake_patch look, const cartoon_curve *curves);

/* Adds a copy of a patch, mirrored about the canvas's middle. */
bake_patch *cartoon_mirror(bake_character *who, const bake_patch *patch);

/* How far inside a patch a point is, in px; negative outside. */
float cartoon_depth_in(const bake_patch *patch, bake_point at);

/* Makes the maps from an outline: a dome of depth about `middle`, and the tint of the last patch on each pixel. */
void cartoon_maps(bake_maps *maps, bake_character *who, bake_point middle, float radius);

/* How a skin is sown: the way that particles flow at a point, and how many make one strand of it. */
typedef struct {
    bake_point (*flow_at)(bake_point at); /* any length */
    bool (*may_leave)(bake_point at);     /* whether particles there may flow out of the outline; NULL for nowhere */
    int strand_seeds;
    int seeds;
} cartoon_coat;

void cartoon_sow(const bake_maps *maps, bake_character *who, const cartoon_coat *coat);

/* The flow for a seed at a point: the fastest that keeps to the outline, or 0 if none does. */
uint8_t cartoon_flow(const bake_maps *maps, const bake_character *who, const cartoon_coat *coat, bake_point at);

/* Points that spread evenly however few of them are taken, as the engine needs. Some lie off the canvas. */
bake_point cartoon_even_point(uint32_t number);

/* Copies the left eye to the right. */
void cartoon_pair_eyes(bake_character *who);

void cartoon_tints(bake_character *who, const uint32_t colours[SWARM_FACE_TINTS]);

#endif
