/* Joins signs and captions to the engine. */
#ifndef SWARM_ATTACH_TEXT_H
#define SWARM_ATTACH_TEXT_H

#include "../base/text_source.h"

/* Takes the lock itself. */
void swarm_attach_text(swarm *face, swarm_text_source *source);

#endif
