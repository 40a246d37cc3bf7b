/* Reading stored text, and the little that typesetting and pacing need to know of a character. */
#ifndef SWARM_UNICODE_H
#define SWARM_UNICODE_H

#include "../base/words.h"

/* Stored text is UTF-8, with meanings for some bytes that UTF-8 never uses. */
enum {
    SWARM_BYTE_NOTHING = 0xFC,
    SWARM_BYTE_EMOJI = 0xFD, /* this and the next start a cue, whose other two bytes number its emotion */
    SWARM_BYTE_TAG = 0xFE,
    SWARM_BYTE_BROKEN = 0xFF,
    SWARM_CUE_BYTES = 3
};

enum {
    SWARM_IS_BLANK = 1,
    SWARM_IS_UNSEEN = 2,
    SWARM_IS_WIDE = 4,     /* Chinese or Japanese: a line may break on either side of it */
    SWARM_IS_CLOSING = 8,  /* never starts a line */
    SWARM_IS_OPENING = 16, /* never ends one */
    SWARM_IS_STOP = 32,    /* ends a sentence */
    SWARM_IS_COMMA = 64,
    SWARM_IS_LEFTWARD = 128, /* of a script that runs from right to left */
    SWARM_IS_LETTER = 256,
    SWARM_IS_DIGIT = 512,
    SWARM_IS_CUE = 1024,
    SWARM_IS_BROKEN = 2048,
    SWARM_IS_CUT = 4096 /* broken only because the text ends inside it */
};

typedef struct {
    uint32_t code;
    uint16_t bytes, traits;
} swarm_character;

/* The first character of text that is not empty. */
swarm_character swarm_read_character(swarm_name text);

/* A byte of a user's text as it is stored: it can never be taken for a cue. */
static inline char swarm_stored_byte(char byte) {
    return (char)((uint8_t)byte >= SWARM_BYTE_NOTHING ? SWARM_BYTE_BROKEN : (uint8_t)byte);
}

static inline swarm_name swarm_text_after(swarm_name text, size_t bytes) {
    return (swarm_name){text.text + bytes, text.bytes - bytes};
}

/* A user's text without the blanks at its ends, or anything unseen at its start. */
swarm_name swarm_text_trimmed(swarm_name text);

/* Stores a user's text, which must fit, and returns whether that changed what was there. */
bool swarm_store_text(char *stored, uint16_t *stored_bytes, swarm_name text);

#endif
