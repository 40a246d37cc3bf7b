/* Holds the caption or reply, and acts a reply's emotions as their words come. All of it is under the lock. */
#ifndef SWARM_PROMPTER_H
#define SWARM_PROMPTER_H

#include "../../swarmface_text.h"
#include "markup.h"
#include "pace.h"

typedef struct {
    uint16_t bytes;
    uint16_t page;    /* where the page that shows starts; a reply's text before it can be dropped */
    uint32_t edition; /* rises when the text changes */
    swarm_pace pace;

    bool is_reply, is_complete;
    swarm_markup markup;
    uint16_t next_cue;    /* no cue before this is still to be acted */
    const char *emotion;  /* the name of the last that a reply set, until the face relaxes */
    uint32_t emotion_ms;  /* since then */
    uint32_t unfed_ms;    /* since the last piece */
    uint32_t finished_ms; /* since all of it was said */

    char text[SWARM_CAPTION_BYTES + 4]; /* stored text; a reply may gain a blank */
} swarm_prompter;

swarm_error swarm_prompter_caption(swarm_prompter *self, swarm *face, swarm_name text);

/* A piece that ends a line of commands is parted from the one before by a blank. */
swarm_error swarm_prompter_reply(swarm_prompter *self, swarm *face, swarm_name piece, swarm_markup_end end);

/* Drops a reply, and relaxes the face. */
void swarm_prompter_hush(swarm_prompter *self, swarm *face);

void swarm_prompter_advance(swarm_prompter *self, swarm *face, uint32_t step_ms);

static inline bool swarm_prompter_has_words(const swarm_prompter *prompter) {
    return prompter->is_reply ? prompter->markup.has_words : prompter->bytes > 0;
}

/* Whether a reply has words or emotions that have not had their time. */
static inline bool swarm_prompter_is_acting(const swarm_prompter *prompter) {
    return prompter->is_reply && (prompter->pace.place < prompter->bytes || prompter->next_cue < prompter->bytes);
}

#endif
