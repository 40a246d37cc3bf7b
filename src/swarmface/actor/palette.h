/* The colour of each tint: a palette or the picture's own, leaning towards the state's and the emotion's colours. */
#ifndef SWARM_PALETTE_H
#define SWARM_PALETTE_H

#include "../face/face_view.h"
#include "mood.h"

typedef struct {
    bool is_picture;
    uint32_t skin, iris; /* 0xRRGGBB */
} swarm_palette_choice;

typedef struct {
    swarm_palette_choice choice;
    bool is_rigged;
    uint8_t picture[SWARM_FACE_TINTS * 3];
    swarm_ease ease;
    swarm_tween channels[SWARM_FACE_TINTS * 3];
} swarm_palette;

swarm_names swarm_palette_names(void);

/* A name or #RRGGBB. */
bool swarm_palette_parse(swarm_name name, swarm_palette_choice *choice);

void swarm_palette_choose(swarm_palette *palette, swarm_palette_choice choice);
void swarm_palette_adopt(swarm_palette *palette, const swarm_face_view *face, uint32_t duration_ms);

/* Fills in the scene's colours; its effects are set first. */
void swarm_palette_paint(const swarm_palette *palette, const swarm_mood *emotion, const swarm_mood *state,
                         swarm_scene *scene);

#endif
