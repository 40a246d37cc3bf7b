/* Reading a command's arguments. Each call moves `*rest` past what it took and any blanks after it. */
#ifndef ARGUMENTS_H
#define ARGUMENTS_H

#include <stdbool.h>
#include <stdint.h>

#include "swarmface.h"

bool take_word(const char **rest, const char *word); /* in any case */
bool take_number(const char **rest, uint32_t *number);

/* Returns how many bytes, or 0 if the next word is not hexadecimal pairs that fit. */
size_t take_hex(const char **rest, uint8_t *bytes, size_t room);

/* Writes the cause as the reply. */
swarm_error refuse(char *text, size_t text_bytes, const char *cause);

#endif
