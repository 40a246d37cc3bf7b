/* A checked .face file, read in place. Later stages trust everything in it. */
#ifndef SWARM_FACE_VIEW_H
#define SWARM_FACE_VIEW_H

#include "../../swarmface.h"
#include "part_format.h"

typedef struct swarm_character_kind swarm_character_kind;

typedef struct {
    const swarm_character_kind *kind; /* that draws its records; NULL if it has none */
    const swarm_group *groups;
    const uint8_t *seeds, *depth, *climb; /* NULL for a character with no skin */
    const uint8_t *tints;                 /* R, G, B for each */
    const uint8_t *rig;                   /* NULL for a plain shape */
    const uint8_t *oval;                  /* NULL unless it is a painted face */
    const uint8_t *records, *records_end; /* of the PART section */
    const swarm_body_record *body;        /* NULL unless it is a character */
    uint32_t checksum;
    uint32_t group_count, seed_count;
    int32_t reach_px;               /* from the canvas's centre to the farthest of it */
    uint16_t fit_width, fit_height; /* face px about the canvas's centre that must be on screen */
    uint16_t particles;             /* that it is made for, at 320x240 */
    uint16_t stream_particles;      /* of those */
    uint16_t flow_speed;            /* 1, or more for a flame */
    uint16_t full_light_q8;         /* levels on a face pixel of full density, with a particle on every seed */
} swarm_face_view;

swarm_error swarm_face_open(const swarm_face *face, swarm_face_view *view);

/* All of that but the checksum, which is slow. The view is safe to use, but may show a damaged picture. */
swarm_error swarm_face_open_quickly(const swarm_face *face, swarm_face_view *view);

/* The checksum of a face that opened so, a piece at a time. Starts zeroed. */
typedef struct {
    uint32_t done_bytes, sum;
    bool is_finished;
} swarm_face_check;

swarm_error swarm_face_check_more(const swarm_face *face, swarm_face_check *check);

/* For rigged faces, in rig units. */
swarm_vec swarm_face_point(const swarm_face_view *view, int landmark);
int32_t swarm_face_iris_radius(const swarm_face_view *view);

/* The density of the skin round an eye (0 left, 1 right), from 0 to 255. */
int32_t swarm_face_lid_density(const swarm_face_view *view, int side);

/* The depth at any place, in rig units on the canvas or off it, from 0 to 255. */
int32_t swarm_face_depth(const swarm_face_view *view, swarm_vec at);

/* The way up the density at a place in face px: an index of swarm_compass, or -1 off the canvas. */
int swarm_face_climb(const swarm_face_view *view, int32_t x, int32_t y);

#endif
