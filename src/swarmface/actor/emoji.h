/* Emoji in UTF-8, and the emotions that they mean. */
#ifndef SWARM_EMOJI_H
#define SWARM_EMOJI_H

#include "../base/words.h"

/* One character beyond ASCII, with the selectors, skin tones and joined characters that follow it. */
typedef struct {
    size_t bytes;        /* 0 if the text starts with no such character */
    uint32_t first;      /* code point */
    const char *emotion; /* the name of a built-in one, or NULL */
} swarm_symbol;

swarm_symbol swarm_symbol_at(swarm_name text);

/* The bytes of the emoji that `text` starts with, or 0. A selector, skin tone or joiner that was cut off from its emoji
 * counts as one. `*emotion` is the name of the emotion that it means, or NULL. */
size_t swarm_emoji_at(swarm_name text, const char **emotion);

#endif
