/* Fills memory a word at a time. The C library's memset, where there is one, is often a byte at a time. */
#ifndef SWARM_FILL_H
#define SWARM_FILL_H

#include <stddef.h>

#include "fixed.h"

/* Words and halves that may lie over memory of any type. */
typedef uint32_t SWARM_ALIASED swarm_word;
typedef uint16_t SWARM_ALIASED swarm_half;

/* As if all aligned words held `value`, and only these bytes of them were written. */
void swarm_fill(uint8_t *from, uint8_t *to, uint32_t value);

#endif
