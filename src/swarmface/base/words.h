/* Reading words, looking names up and writing replies, with no C library. */
#ifndef SWARM_WORDS_H
#define SWARM_WORDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *text; /* not terminated */
    size_t bytes;
} swarm_name;

/* NULL is the empty name. */
swarm_name swarm_name_of(const char *text);

/* Ignores ASCII case; `known` may be NULL. */
bool swarm_name_is(swarm_name name, const char *known);

/* The one character that a name consists of, in UTF-8, with or without an emoji's variation selector; else 0. */
uint32_t swarm_name_emoji(swarm_name name);

/* A list of names, however it is stored. An entry may be NULL. */
typedef struct {
    const char *(*at)(const void *source, size_t index);
    const void *source;
    size_t count;
} swarm_names;

/* The index of the first match, or -1. */
int swarm_names_find(swarm_names names, swarm_name name);

/* Whether an entry has a name that no earlier one has. */
bool swarm_names_is_listed(swarm_names names, size_t index);

/* The name that the fewest edits would turn it into; NULL if there are none. */
const char *swarm_names_nearest(swarm_names names, swarm_name name);

/* `at` for a plain array of strings. */
const char *swarm_string_at(const void *strings, size_t index);

/* A reply being written. What does not fit is dropped, and it is always terminated. */
typedef struct {
    char *at;
    size_t room;
} swarm_answer;

swarm_answer swarm_answer_start(char *buffer, size_t bytes);
void swarm_answer_add(swarm_answer *reply, const char *text);
void swarm_answer_add_number(swarm_answer *reply, int32_t number);

/* Adds a user's word in quotes, shortened, and with control characters made harmless. */
void swarm_answer_add_quoted(swarm_answer *reply, swarm_name name);

#endif
