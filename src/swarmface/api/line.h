/* Splits a line of the command language into words, however it was typed or saved. */
#ifndef SWARM_LINE_H
#define SWARM_LINE_H

#include "../../swarmface.h"
#include "../base/words.h"

typedef struct {
    const char *at, *end; /* what is left, without the line's ending */
    bool is_cut;          /* at the limit, which is no error if a comment has begun by then */
} swarm_line;

/* Passes over a byte-order mark. False if the line is too long and can have no comment, which it learns without
 * reading it all. */
bool swarm_line_open(swarm_line *line, const char *text);

/* Whether the words that were taken ran up to the limit. */
bool swarm_line_overran(const swarm_line *line);

void swarm_line_skip_blanks(swarm_line *line);

/* The next word, or all that is in quotes; empty at the end or at a comment. */
swarm_name swarm_line_word(swarm_line *line);

/* The same, but "#" and something more is a word, as a colour is. */
swarm_name swarm_line_colour(swarm_line *line);

/* All that is left, trimmed. A file name may hold "#", so here only one that follows a blank starts a comment. */
swarm_name swarm_line_rest(swarm_line *line);

/* All that is left, trimmed, with no comment taken off. */
swarm_name swarm_line_text(swarm_line *line);

/* A whole number from `low` to `high`. */
bool swarm_parse_number(swarm_name word, int32_t low, int32_t high, int32_t *number);

#endif
