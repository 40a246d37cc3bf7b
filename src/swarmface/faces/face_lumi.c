/* Generated from tools/faces/lumi.c by the build's "faces" target. Do not edit. */
#include "../../swarmface.h"

/* clang-format off */
/* The mark tells swarm_morph that these bytes can never be freed. */
static const struct { char name[8], mark[8]; uint8_t data[198]; } file = {"lumi", "forever", {
83,87,70,67,10,190,137,68,2,0,0,0,198,0,0,0,76,79,79,75,24,0,0,0,224,0,240,0,102,2,40,192,255,24,80,224,40,192,255,40,
192,255,232,255,255,255,120,176,80,65,82,84,142,0,0,0,1,11,0,10,96,9,15,84,94,112,1,0,140,2,41,176,6,208,6,58,3,0,42,
10,0,52,0,0,0,42,248,235,219,205,196,190,188,190,196,205,219,235,248,8,21,37,51,60,66,68,66,60,51,37,21,8,2,41,80,13,
208,6,58,3,0,42,10,0,52,0,0,0,42,248,235,219,205,196,190,188,190,196,205,219,235,248,8,21,37,51,60,66,68,66,60,51,37,
21,8,3,41,0,10,192,9,38,1,0,44,30,0,28,0,0,0,0,245,246,251,0,6,10,11,10,6,0,251,246,245,245,246,251,0,6,10,11,10,6,0,
251,246,245,
}};
/* clang-format on */

const swarm_face swarm_face_lumi = {file.name, file.data, sizeof file.data};

/* This links the code that draws characters. */
swarm_error (*const swarm_face_lumi_check)(const swarm_face *) = swarm_check_face;
