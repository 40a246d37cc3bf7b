/* Sorts a language model's reply into words and cues as it arrives, and drops its Markdown. It decides nothing until
 * it has seen enough, so the result is the same wherever the pieces were cut. */
#ifndef SWARM_MARKUP_H
#define SWARM_MARKUP_H

#include "../actor/repertoire.h"
#include "unicode.h"

enum { SWARM_HELD_BYTES = 40 };

/* Where the result goes, as stored text. What does not fit is dropped. */
typedef struct {
    char *text;
    size_t bytes, room;
    const swarm_repertoire *repertoire;
    bool is_plain; /* no cues, nor anything else that is not UTF-8 */
} swarm_markup_sink;

/* All zero at the start of a reply. */
typedef struct {
    char held[SWARM_HELD_BYTES];
    uint8_t held_bytes;
    uint8_t skipping;
    uint16_t last_traits;  /* of the last character written */
    uint16_t bracket_back; /* bytes written since a "[" that may open a link, that one included; 0 for none */
    char gap;              /* the blank that is owed before the next word, or 0 */
    bool has_words, is_mid_line, is_after_cue;
} swarm_markup;

typedef enum {
    SWARM_MORE_MAY_COME,
    SWARM_LINE_HAS_ENDED, /* only half a tag or half a character still waits */
    SWARM_REPLY_HAS_ENDED
} swarm_markup_end;

/* The result is never longer than what was held and given, and a blank. */
void swarm_markup_read(swarm_markup *markup, swarm_name piece, swarm_markup_end end, swarm_markup_sink *sink);

/* Before the next line of commands: a blank goes between, unless the last was cut inside a tag or a character. */
void swarm_markup_next_line(swarm_markup *markup);

/* Whether all that is held is an emoji, which need not wait long for a skin tone. */
bool swarm_markup_holds_emoji(const swarm_markup *markup);

#endif
