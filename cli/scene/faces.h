/* Faces by built-in name or from .face files. */
#ifndef CLI_FACES_H
#define CLI_FACES_H

#include <glib.h>

#include "swarmface.h"
#include "swarmface/base/words.h"

/* Of the built-in faces. */
swarm_names faces_names(void);

/* All of them, for swarm_config. */
const swarm_face *faces_built_in(size_t *count);

/* Returns the checked bytes of the built-in face `name`, or else of the file at `path`, which may be NULL. On
 * failure it returns NULL, and `cause` says why. */
GBytes *faces_find(const char *name, const char *path, char *cause, size_t cause_bytes);

/* A view of those bytes. */
swarm_face faces_view(GBytes *bytes);

#endif
