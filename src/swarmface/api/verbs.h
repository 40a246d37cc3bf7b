/* The core's own commands. Each is read whole before it is run, so that a wrong one changes nothing, and so that one
 * can be checked now and run later. */
#ifndef SWARM_VERBS_H
#define SWARM_VERBS_H

#include "line.h"

typedef struct swarm_core_verb swarm_core_verb;

typedef struct {
    swarm *face;
    const swarm_core_verb *verb;
    swarm_name words[2]; /* empty where left out */
    int32_t values[2];   /* what reading made of them */
    swarm_answer reply;
} swarm_call;

struct swarm_core_verb {
    const char *name, *usage;
    swarm_error (*read)(swarm_call *call); /* with the lock held; answers only an error */
    swarm_error (*run)(swarm_call *call);  /* with no lock held; always answers */
    uint8_t least_words, most_words;
    uint8_t action; /* for those that are one, or the first of two */
};

extern const swarm_core_verb swarm_core_verbs[];
extern const size_t swarm_core_verb_count;

/* Reads a line as swarm_command does, and answers only an error. Nothing is run, so the arguments of a program's own
 * verbs, and of text's, are not checked. */
swarm_error swarm_command_check(swarm *face, const char *line, char *reply, size_t reply_bytes);

/* Takes the verb's words off the line and reads them. */
swarm_error swarm_call_read(swarm_call *call, swarm_line *line);

/* Answers "ok", or with the error's text, and returns the error. */
swarm_error swarm_call_done(swarm_call *call, swarm_error error);

/* Answers with the verb's usage. */
swarm_error swarm_call_misused(swarm_call *call, const char *name, const char *usage);

void swarm_answer_add_usage(swarm_answer *reply, const char *name, const char *usage);

/* A usage that ends in "#" is of a verb that takes all the rest of the line, with no comment. */
bool swarm_usage_keeps_comments(const char *usage);

#endif
