/* The colour of each tint: a palette's or the picture's own, as the state and the emotion change it. */
#ifndef SWARM_PALETTE_H
#define SWARM_PALETTE_H

#include "../base/words.h"
#include "../face/face_view.h"
#include "mood.h"

/* A mood with this colour_amount turns the picture's colours to its hue. A plain shape has no other way to show it. */
enum { SWARM_SHAPE_TURNS_AT = 59, SWARM_FACE_TURNS_AT = 60 };

typedef struct {
    bool is_picture;
    uint32_t skin, iris; /* 0xRRGGBB */
} swarm_palette_choice;

typedef enum { SWARM_PLAIN_SHAPE, SWARM_HUMAN, SWARM_CHARACTER } swarm_face_kind;

typedef struct {
    swarm_palette_choice choice;
    swarm_face_kind kind;
    int32_t tint_q10; /* how far moods may change the colours */
    uint32_t picture[SWARM_FACE_TINTS];
    swarm_ease ease;
    swarm_tween channels[SWARM_FACE_TINTS * 3]; /* hue, saturation and value */
    uint8_t shown[SWARM_FACE_TINTS][3];         /* R, G, B */
} swarm_palette;

swarm_names swarm_palette_names(void);

/* A name, or RRGGBB with or without a "#". */
bool swarm_palette_parse(swarm_name name, swarm_palette_choice *choice);

void swarm_palette_adopt(swarm_palette *palette, const swarm_face_view *face);

/* After any change to the palette or the moods: glides to the colours that they now call for, if those differ. */
void swarm_palette_aim(swarm_palette *palette, const swarm_mood *emotion, const swarm_mood *state,
                       uint32_t duration_ms);

void swarm_palette_advance(swarm_palette *palette, uint32_t step_ms);

#endif
