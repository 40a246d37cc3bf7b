/* A take with signs and captions, and what it shows of them. */
#ifndef TEXT_TEXTING_H
#define TEXT_TEXTING_H

#include "../core/support/take.h"
#include "swarmface_text.h"

/* With idle off. */
take *start_text(swarm_config config);
take *text_nova(void);

/* Lets time pass in long steps, which is all that text needs. */
void wait_ms(take *shot, uint32_t ms);

/* The digits of the figure that the particles are writing. */
const char *digits_of(take *shot);

/* The borrowed particles of the last frame alone, lit by their own light. */
picture sign_of(take *shot);

/* The caption of the last frame alone. */
picture caption_of(take *shot);

/* The text of the page of captions that shows, without cues or blanks at its ends. */
const char *page_of(take *shot);

const char *emotion_of(take *shot);
swarm_rect face_place_of(take *shot);

#endif
