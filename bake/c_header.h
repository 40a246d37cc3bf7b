/* A .face as source code, for firmware with no file system. */
#ifndef BAKE_C_HEADER_H
#define BAKE_C_HEADER_H

#include "maps.h"

enum { BAKE_HEADER_BYTES = BAKE_FACE_BYTES * 5 };

/* Writes a header for C and C++ that defines a swarm_face, with a terminator, and returns its length. `file_name` may
 * be any text: "photos/My cat.h" gives the variable face_my_cat, named "my_cat". */
size_t bake_c_header(const char *file_name, const uint8_t *face, size_t face_bytes, char text[BAKE_HEADER_BYTES]);

#endif
