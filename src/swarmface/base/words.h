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

bool swarm_name_equals(swarm_name one, swarm_name other);

/* The bytes of the quotation that `text` starts with, its straight or curly quotes included; else 0. */
size_t swarm_quoted_bytes(swarm_name text);

/* What is inside the quotes, if all of the name is a quotation. */
swarm_name swarm_name_unquoted(swarm_name name);

/* A list of names, however it is stored. An entry may be NULL. */
typedef struct {
    const char *(*at)(const void *source, size_t index);
    const void *source;
    size_t count;
} swarm_names;

/* The index of the first match, or -1. */
int swarm_names_find(swarm_names names, swarm_name name);

/* Whether an entry has a name that no earlier one has. Single letters may differ by their case alone. */
bool swarm_names_is_listed(swarm_names names, size_t index);

/* The name that the fewest edits would turn it into; NULL if none is near. */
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
void swarm_answer_add_name(swarm_answer *reply, swarm_name text);
void swarm_answer_add_number(swarm_answer *reply, int32_t number);

/* Adds a user's word in quotes, shortened, and with control characters made harmless. */
void swarm_answer_add_quoted(swarm_answer *reply, swarm_name name);

/* A whole error for a name that is not `known`, with the nearest name or else all of them. */
void swarm_answer_unknown(swarm_answer *reply, const char *kind, swarm_name name, swarm_names known);

#endif
