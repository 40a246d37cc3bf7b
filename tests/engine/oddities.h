/* Random configurations and characters that are valid, however unlikely. */
#ifndef ENGINE_ODDITIES_H
#define ENGINE_ODDITIES_H

#include "tests/core/support/face_file.h"

/* The kinds of record in a PART section. */
enum { BODY = 1, EYE, MOUTH, PATCH, LIMB, STREAM };

/* nova, pip, sage, lumi, cinder and miso. */
extern const swarm_face *const cast[6];

swarm_rect any_viewport(int width, int height, uint32_t *dice);
swarm_config any_config(const swarm_face *face, uint32_t *dice);

/* A copy of a face, with one more section. It takes the place of any other of its tag. */
swarm_face with_section(swarm_face face, const char *tag, const uint8_t *contents, size_t bytes);

/* Written from docs/face-format.md, with each field often at an end of its range. */
swarm_face any_character(uint32_t *dice);

#endif
