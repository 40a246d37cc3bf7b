/* All that swarm_text_init sets up, and the calls as the command language needs them: its words are not terminated. */
#ifndef SWARM_TEXT_H
#define SWARM_TEXT_H

#include "strip.h"
#include "writing.h"

typedef struct {
    swarm_text_source source; /* first, so that a pointer to it is a pointer to the whole */
    swarm *face;

    /* Under the lock. */
    swarm_lender lender;
    swarm_sign sign;
    swarm_prompter prompter;

    /* The stepping task's. */
    swarm_writing writing;
    swarm_strip_shape strip; /* with no lines while there is no caption */

    /* The drawing task's, and the stepping task's in swarm_step_end. */
    swarm_page page;
} swarm_text;

enum { SWARM_TEXT_VERBS = 9 };
extern const swarm_text_verb swarm_text_verbs[SWARM_TEXT_VERBS];

swarm_error swarm_show_named(swarm *face, swarm_name text);
swarm_error swarm_show_timer_named(swarm *face, uint32_t seconds, swarm_name label);
swarm_error swarm_show_level_named(swarm *face, int amount, swarm_name icon);
swarm_error swarm_show_icon_named(swarm *face, swarm_name icon, swarm_name text);
swarm_error swarm_caption_named(swarm *face, swarm_name text);
swarm_error swarm_reply_named(swarm *face, swarm_name piece, swarm_markup_end end);

#endif
