#include "arguments.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char BLANKS[] = " \t";

static size_t word_length(const char *text) {
    return strcspn(text, BLANKS);
}

static void skip_word(const char **rest) {
    *rest += word_length(*rest);
    *rest += strspn(*rest, BLANKS);
}

bool take_word(const char **rest, const char *word) {
    size_t length = word_length(*rest);
    if (length != strlen(word) || strncasecmp(*rest, word, length) != 0)
        return false;
    skip_word(rest);
    return true;
}

bool take_number(const char **rest, uint32_t *number) {
    size_t digits = strspn(*rest, "0123456789");
    unsigned long long value = strtoull(*rest, NULL, 10);
    if (digits == 0 || digits != word_length(*rest) || value > UINT32_MAX)
        return false;
    *number = (uint32_t)value;
    skip_word(rest);
    return true;
}

size_t take_hex(const char **rest, uint8_t *bytes, size_t room) {
    size_t digits = strspn(*rest, "0123456789abcdefABCDEF");
    if (digits != word_length(*rest) || digits % 2 != 0 || digits / 2 > room)
        return 0;
    for (size_t i = 0; i < digits / 2; i++)
        bytes[i] = (uint8_t)strtoul((char[]){(*rest)[2 * i], (*rest)[2 * i + 1], '\0'}, NULL, 16);
    skip_word(rest);
    return digits / 2;
}

swarm_error refuse(char *text, size_t text_bytes, const char *cause) {
    snprintf(text, text_bytes, "%s", cause);
    return SWARM_ERROR_COMMAND;
}
