/* The records of a .face file's PART section, read in place. docs/face-format.md describes them in full. */
#ifndef SWARM_PART_FORMAT_H
#define SWARM_PART_FORMAT_H

#include "face_format.h"

/* A record is its kind, the number of bytes that follow, and those bytes. */
typedef enum {
    SWARM_RECORD_BODY = 1,
    SWARM_RECORD_EYE,
    SWARM_RECORD_MOUTH,
    SWARM_RECORD_PATCH,
    SWARM_RECORD_LIMB,
    SWARM_RECORD_STREAM,
    SWARM_RECORD_KINDS
} swarm_record_kind;

enum {
    SWARM_RECORD_HEADER_BYTES = 2,
    SWARM_FEATURE_COLUMNS = 13, /* at -cos(15 degrees times their number) of the half width */
    SWARM_MOST_PATCHES = 9,
    SWARM_MOST_PATCH_CORNERS = 136, /* of all patches together */
    SWARM_MOST_LIMBS = 8,
    SWARM_MOST_STREAMS = 12,
    SWARM_TINT_ACCENT = SWARM_TINT_IRIS /* a character's tongue, blush and hearts */
};

typedef struct {
    uint8_t x[2], y[2]; /* rig units on the canvas */
} swarm_stored_point;

typedef struct {
    swarm_stored_point pivot;                 /* about which it tilts, squashes and stretches */
    uint8_t hundreds;                         /* of particles that it is made for */
    uint8_t size_px;                          /* to which effects are scaled, as a human face's are to its eyes' gap */
    uint8_t close_width_2px, close_height_px; /* a tighter fit for small screens; 0 for none */
    uint8_t flow_speed;
    uint8_t flame; /* 0 to 255: how far it flares, gutters and sinks */
    uint8_t blush; /* 0 to 255, at rest */
} swarm_body_record;

enum {
    SWARM_FEATURE_GLOWS = 1 /* it is made of light and particles, not painted on a skin */,
    SWARM_FEATURE_BROWS = 2
};

/* An eye or the mouth. Lights are from 0 (black) to 127, and 40 is a tint's own colour. */
typedef struct {
    swarm_stored_point centre;
    uint8_t half_width_half_px;
    uint8_t flags;
    uint8_t tint, light, rim_light; /* of its fill, from the middle outwards */
    uint8_t outline_quarter_px;     /* black */
    uint8_t stroke_quarter_px;      /* its thickness when shut */
    uint8_t pupil_half_px, pupil_tint, pupil_light;
    uint8_t glint_quarter_px;
    int8_t top[SWARM_FEATURE_COLUMNS], bottom[SWARM_FEATURE_COLUMNS]; /* half px down from the centre */
} swarm_feature_record;

enum { SWARM_PATCH_GLOW, SWARM_PATCH_PAINT, SWARM_PATCH_MIST, SWARM_PATCH_MODES };

/* A shape that lies on the skin and moves with it. Its corners follow. */
typedef struct {
    uint8_t mode, tint, light, rim_light;
    swarm_stored_point middle; /* of its shading */
    uint8_t radius_x_px, radius_y_px;
} swarm_patch_record;

enum { SWARM_LIMB_SAD, SWARM_LIMB_ANGRY, SWARM_LIMB_ALERT, SWARM_LIMB_MOODS };

/* An ear, a tip or whiskers: all that is near `tip` moves, and less so further out. */
typedef struct {
    swarm_stored_point tip;
    uint8_t radius_x_px, radius_y_px;
    int8_t shift_px[SWARM_LIMB_MOODS][2];
    uint8_t lag;                      /* 0 to 255: how far it trails behind the head */
    uint8_t flicker_px, flicker_10ms; /* its own wavering */
} swarm_limb_record;

/* Particles that run along a curve, as whiskers and sparks do. */
typedef struct {
    swarm_stored_point from, via, to;
    uint8_t spread_px; /* at its end */
    uint8_t period_100ms;
    uint8_t tint, level;
    uint8_t particles; /* when the face has all that it is made for */
} swarm_stream_record;

#endif
