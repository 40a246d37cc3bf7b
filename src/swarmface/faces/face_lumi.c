/* Generated from tools/faces/lumi.c by the build's "faces" target. Do not edit. */
#include "../../swarmface.h"

/* clang-format off */
/* The mark tells swarm_morph that these bytes can never be freed. */
static const struct { char name[8], mark[8]; uint8_t data[198]; } file = {"lumi", "forever", {
83,87,70,67,37,127,132,153,2,0,0,0,198,0,0,0,76,79,79,75,24,0,0,0,216,0,240,0,51,3,80,216,255,32,120,255,80,216,255,80,
216,255,255,255,255,255,136,168,80,65,82,84,142,0,0,0,1,11,0,10,96,9,10,80,90,108,1,0,128,2,41,0,7,224,6,58,3,0,48,28,
0,52,49,1,31,34,247,235,221,210,202,197,196,197,202,210,221,235,247,9,21,35,46,54,59,60,59,54,46,35,21,9,2,41,0,13,224,
6,58,3,0,48,28,0,52,49,1,31,34,247,235,221,210,202,197,196,197,202,210,221,235,247,9,21,35,46,54,59,60,59,54,46,35,21,
9,3,41,0,10,128,9,38,1,0,44,36,0,28,0,0,0,0,244,246,250,0,6,10,12,10,6,0,250,246,244,244,246,250,0,6,10,12,10,6,0,250,
246,244,
}};
/* clang-format on */

const swarm_face swarm_face_lumi = {file.name, file.data, sizeof file.data};

/* This links the code that draws characters. */
swarm_error (*const swarm_face_lumi_check)(const swarm_face *) = swarm_check_face;
