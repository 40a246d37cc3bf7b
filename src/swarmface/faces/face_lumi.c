/* Generated from tools/faces/lumi.c by the build's "faces" target. Do not edit. */
#include "../../swarmface.h"

/* clang-format off */
/* The mark tells swarm_morph that these bytes can never be freed. */
static const struct { char name[8], mark[8]; uint8_t data[198]; } file = {"lumi", "forever", {
83,87,70,67,31,237,125,117,2,0,0,0,198,0,0,0,76,79,79,75,24,0,0,0,216,0,240,0,0,5,88,208,255,40,144,255,88,208,255,88,
208,255,255,255,255,255,152,184,80,65,82,84,142,0,0,0,1,11,0,10,96,9,10,80,90,108,1,0,217,2,41,240,6,16,7,58,3,0,36,40,
0,52,54,1,44,32,249,237,223,211,201,196,194,196,201,211,223,237,249,10,21,33,42,47,50,50,50,47,42,33,21,10,2,41,16,13,
16,7,58,3,0,36,40,0,52,54,1,44,32,249,237,223,211,201,196,194,196,201,211,223,237,249,10,21,33,42,47,50,50,50,47,42,33,
21,10,3,41,0,10,128,9,38,1,0,40,36,0,30,0,0,0,0,246,247,251,0,5,9,10,9,5,0,251,247,246,246,247,251,0,5,9,10,9,5,0,251,
247,246,
}};
/* clang-format on */

const swarm_face swarm_face_lumi = {file.name, file.data, sizeof file.data};

/* This links the code that draws characters. */
swarm_error (*const swarm_face_lumi_check)(const swarm_face *) = swarm_check_face;
