/* A cartoon character: what bake_face writes into a .face file's PART section. docs/face-format.md explains each part.
 * Lengths are px on the canvas. Lights run from 0 (black) to 127, and 40 is a tint's own colour. */
#ifndef BAKE_CHARACTER_H
#define BAKE_CHARACTER_H

#include "../src/swarmface/face/part_format.h"
#include "maps.h"

enum { BAKE_PATCH_CORNERS = 60 };

/* An eye or the mouth. */
typedef struct {
    bake_point centre;
    float half_width;
    float top[SWARM_FEATURE_COLUMNS], bottom[SWARM_FEATURE_COLUMNS]; /* down from the centre, within 63 px */
    bool glows; /* made of light and particles; otherwise it is painted on the skin */
    bool has_brows;
    uint8_t tint, light, rim_light; /* of its fill */
    float outline;                  /* black, round the fill; 0 for none */
    float stroke;                   /* its thickness when shut */
    float pupil_radius;             /* 0 for none */
    uint8_t pupil_tint, pupil_light;
    float glint_radius; /* 0 for none */
} bake_feature;

/* A shape under the eyes and mouth that moves with the skin. A glow fills the gaps between particles, and is opaque. */
typedef struct {
    uint8_t mode; /* SWARM_PATCH_GLOW, _PAINT or _MIST */
    uint8_t tint, light, rim_light;
    bake_point middle, radii; /* of its shading; radii of 0 fit it to the shape */
    bake_point corners[BAKE_PATCH_CORNERS];
    int corner_count;
} bake_patch;

typedef struct {
    bake_point tip, radii;
    bake_point shifts[SWARM_LIMB_MOODS];
    float lag; /* 0 to 1 */
    float flicker, flicker_ms;
} bake_limb;

typedef struct {
    bake_point from, via, to;
    float spread, period_ms;
    uint8_t tint, level, particles;
} bake_stream;

typedef struct {
    int x, y; /* half pixels */
    uint8_t layer, flow, light;
} bake_seed;

/* The skin of a painted face, about the tip of its nose. */
typedef struct {
    uint8_t half_width;                 /* 0 for any other kind of face */
    uint8_t edges[SWARM_OVAL_KNOTS][2]; /* its top and bottom, at even steps across */
} bake_oval;

typedef struct bake_character {
    /* With a size of 0 it is no character: only its patches count, under a rigged face or a shape. */
    float size; /* to which effects, the mouth's opening and the cheeks are scaled: about the gap between the eyes */
    bake_point pivot;
    bake_point fit,
        close_fit;      /* the size about the canvas's centre to keep on screen; 0 to follow the skin, and none */
    int particles;      /* 0 for the usual 12,000 */
    int flow_speed;     /* 0 or 1 as usual, up to 4 */
    float flame, blush; /* 0 to 1 */
    float skin_share;   /* of full light that the particles give, 0 for all; a glow gives the rest */
    bake_feature eyes[2], mouth;
    bake_oval oval; /* with a rig, and a size of 0 */

    uint8_t tints[SWARM_FACE_TINTS][3]; /* the body's four, the glints' white, and the tongue's pink */
    uint8_t tint_of_pixel[BAKE_PIXELS];

    bake_patch patches[SWARM_MOST_PATCHES];
    bake_limb limbs[SWARM_MOST_LIMBS];
    bake_stream streams[SWARM_MOST_STREAMS];
    int patch_count, limb_count, stream_count;

    /* Seeds of its own, in place of an even stipple of the density map; and the levels that they give a full pixel. */
    const bake_seed *seeds;
    int seed_count;
    float full_light;
} bake_character;

/* Where a column is, from -1 to 1 of the half width. */
float bake_column_x(int column);

/* Gives a feature the shape of an oval; squarer above 2. */
void bake_feature_oval(bake_feature *feature, float half_width, float half_height, float exponent);

/* Gives it the shape of a thin line whose middle hangs `sag` below its ends, as in a smile. */
void bake_feature_line(bake_feature *feature, float half_width, float sag);

#endif
