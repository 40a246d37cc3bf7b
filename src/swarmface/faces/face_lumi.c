/* Generated from tools/faces/lumi.c by the build's "faces" target. Do not edit. */
#include "../../swarmface.h"

/* clang-format off */
/* The mark tells swarm_morph that these bytes can never be freed. */
static const struct { char name[8], mark[8]; uint8_t data[198]; } file = {"lumi", "forever", {
83,87,70,67,36,129,119,46,2,0,0,0,198,0,0,0,76,79,79,75,24,0,0,0,250,0,240,0,0,6,72,192,255,144,220,255,72,192,255,72,
192,255,255,232,144,255,136,168,80,65,82,84,142,0,0,0,1,11,0,10,96,9,10,100,108,136,1,0,217,2,41,96,6,96,6,64,1,0,34,
52,0,64,0,1,0,32,239,220,200,186,177,173,172,173,177,186,200,220,239,17,36,56,70,79,83,84,83,79,70,56,36,17,2,41,160,
13,96,6,64,1,0,34,52,0,64,0,1,0,32,239,220,200,186,177,173,172,173,177,186,200,220,239,17,36,56,70,79,83,84,83,79,70,
56,36,17,3,41,0,10,208,9,40,1,0,40,40,0,40,0,0,0,0,246,247,251,0,5,9,10,9,5,0,251,247,246,246,247,251,0,5,9,10,9,5,0,
251,247,246,
}};
/* clang-format on */

const swarm_face swarm_face_lumi = {file.name, file.data, sizeof file.data};

/* This links the code that draws characters. */
swarm_error (*const swarm_face_lumi_check)(const swarm_face *) = swarm_check_face;
