/* Faces by built-in name or from .face files. */
#ifndef CLI_FACES_H
#define CLI_FACES_H

#include <glib.h>

#include "swarmface.h"

enum { BUILT_IN_FACES = 3 };

extern const swarm_face *const built_in_faces[BUILT_IN_FACES];

/* Returns the checked bytes of the built-in face `name`, or else of the file at `path`. On failure it returns NULL,
 * and `cause` says why. */
GBytes *faces_find(const char *name, const char *path, char *cause, size_t cause_bytes);

/* A view of those bytes. */
swarm_face faces_view(GBytes *bytes);

#endif
