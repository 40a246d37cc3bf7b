#ifndef CLI_HINT_H
#define CLI_HINT_H

#include <glib.h>

#include "swarmface/base/words.h"

/* What to add to a message about a wrong name: a near one, or else all of them after `lead`, unless that is NULL.
 * `prefix` goes before each. */
char *cli_hint(swarm_names names, const char *typed, const char *prefix, const char *lead);

#endif
