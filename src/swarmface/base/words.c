#include "words.h"

#include "fixed.h"

enum { LONGEST_NAME = 32 }; /* bytes that are compared or echoed */

static int lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static bool continues_character(char byte) {
    return ((uint8_t)byte & 0xC0U) == 0x80U;
}

swarm_name swarm_name_of(const char *text) {
    swarm_name name = {text != NULL ? text : "", 0};
    while (name.text[name.bytes] != '\0')
        name.bytes++;
    return name;
}

bool swarm_name_equals(swarm_name one, swarm_name other) {
    for (size_t i = 0; one.bytes == other.bytes && i < one.bytes; i++) {
        if (lower(one.text[i]) != lower(other.text[i]))
            return false;
    }
    return one.bytes == other.bytes;
}

bool swarm_name_is(swarm_name name, const char *known) {
    return known != NULL && (name.bytes == 0 || lower(name.text[0]) == lower(known[0])) &&
           swarm_name_equals(name, swarm_name_of(known));
}

/* The length of the quotation mark at a place in a text, or 0; and whether it is a double one. */
static size_t quote_at(swarm_name text, size_t at, bool *is_double) {
    const uint8_t *bytes = (const uint8_t *)text.text + at;
    if (at < text.bytes && (bytes[0] == '"' || bytes[0] == '\'')) {
        *is_double = bytes[0] == '"';
        return 1;
    }
    if (at + 3 > text.bytes || bytes[0] != 0xE2 || bytes[1] != 0x80 || bytes[2] < 0x98 || bytes[2] > 0x9F)
        return 0;
    *is_double = bytes[2] >= 0x9C; /* U+2018 to U+201F: four single marks, then four double */
    return 3;
}

/* Returns the bytes of the whole quotation. */
static size_t find_quotation(swarm_name text, swarm_name *inside) {
    bool opens_double = false;
    bool closes_double = false;
    size_t start = quote_at(text, 0, &opens_double);
    for (size_t at = start + 1; start > 0 && at < text.bytes; at++) {
        size_t mark_bytes = quote_at(text, at, &closes_double);
        if (mark_bytes > 0 && closes_double == opens_double) {
            *inside = (swarm_name){text.text + start, at - start};
            return at + mark_bytes;
        }
    }
    return 0;
}

size_t swarm_quoted_bytes(swarm_name text) {
    swarm_name inside;
    return find_quotation(text, &inside);
}

swarm_name swarm_name_unquoted(swarm_name name) {
    swarm_name inside = name;
    return find_quotation(name, &inside) == name.bytes ? inside : name;
}

int swarm_names_find(swarm_names names, swarm_name name) {
    for (size_t i = 0; i < names.count; i++) {
        if (swarm_name_is(name, names.at(names.source, i)))
            return (int)i;
    }
    return -1;
}

bool swarm_names_is_listed(swarm_names names, size_t index) {
    const char *name = names.at(names.source, index);
    swarm_name text = swarm_name_of(name);
    return text.bytes == 1 || (name != NULL && swarm_names_find(names, text) == (int)index);
}

/* Edits cost 2 and a changed letter 3, so that "hapy" is nearer to "happy" than any name of its own length. */
static int32_t edit_distance(swarm_name name, const char *known) {
    int32_t length = name.bytes < LONGEST_NAME ? (int32_t)name.bytes : LONGEST_NAME;
    uint8_t costs[LONGEST_NAME + 1];
    for (int32_t i = 0; i <= LONGEST_NAME; i++)
        costs[i] = (uint8_t)(2 * i);
    for (int32_t done = 0; done < LONGEST_NAME && known[done] != '\0'; done++) {
        int32_t diagonal = costs[0];
        costs[0] = (uint8_t)(diagonal + 2);
        for (int32_t i = 1; i <= length; i++) {
            int32_t changed = diagonal + (lower(name.text[i - 1]) == lower(known[done]) ? 0 : 3);
            diagonal = costs[i];
            costs[i] = (uint8_t)swarm_min(changed, swarm_min(costs[i], costs[i - 1]) + 2);
        }
    }
    return costs[length];
}

/* A slip or two, more in a long name; or the start of the name, as "listen" is. One or two letters are near nothing. */
static bool is_near(swarm_name name, swarm_name known, int32_t distance) {
    size_t longer = name.bytes > known.bytes ? name.bytes : known.bytes;
    bool is_start = name.bytes < known.bytes && swarm_name_equals(name, (swarm_name){known.text, name.bytes});
    return name.bytes > 2 && name.bytes <= LONGEST_NAME && (is_start || (size_t)distance <= 2 + longer / 2);
}

const char *swarm_names_nearest(swarm_names names, swarm_name name) {
    const char *nearest = NULL;
    int32_t least = INT32_MAX;
    for (size_t i = 0; i < names.count; i++) {
        const char *known = names.at(names.source, i);
        int32_t distance = known != NULL ? edit_distance(name, known) : INT32_MAX;
        if (distance < least && is_near(name, swarm_name_of(known), distance)) {
            least = distance;
            nearest = known;
        }
    }
    return nearest;
}

const char *swarm_string_at(const void *strings, size_t index) {
    return ((const char *const *)strings)[index];
}

swarm_answer swarm_answer_start(char *buffer, size_t bytes) {
    if (buffer == NULL || bytes == 0)
        return (swarm_answer){NULL, 0};
    buffer[0] = '\0';
    return (swarm_answer){buffer, bytes - 1};
}

static void add_byte(swarm_answer *reply, char byte) {
    if (reply->room == 0)
        return;
    *reply->at++ = byte;
    *reply->at = '\0';
    reply->room--;
}

void swarm_answer_add_name(swarm_answer *reply, swarm_name text) {
    for (size_t i = 0; i < text.bytes; i++) {
        bool is_control = (uint8_t)text.text[i] < ' ' || text.text[i] == 0x7F;
        add_byte(reply, (char)(is_control ? '?' : text.text[i]));
    }
}

void swarm_answer_add(swarm_answer *reply, const char *text) {
    swarm_answer_add_name(reply, swarm_name_of(text));
}

void swarm_answer_add_number(swarm_answer *reply, int32_t number) {
    if (number < 0)
        add_byte(reply, '-');
    int32_t unit = 1;
    while (swarm_abs(number) / unit >= 10)
        unit *= 10;
    for (; unit > 0; unit /= 10)
        add_byte(reply, (char)('0' + swarm_abs(number) / unit % 10));
}

void swarm_answer_add_quoted(swarm_answer *reply, swarm_name name) {
    size_t shown = name.bytes < LONGEST_NAME ? name.bytes : LONGEST_NAME;
    while (shown > 0 && shown < name.bytes && continues_character(name.text[shown]))
        shown--;
    add_byte(reply, '"');
    swarm_answer_add_name(reply, (swarm_name){name.text, shown});
    swarm_answer_add(reply, shown < name.bytes ? "...\"" : "\"");
}

void swarm_answer_unknown(swarm_answer *reply, const char *kind, swarm_name name, swarm_names known) {
    swarm_answer_add(reply, "error: unknown ");
    swarm_answer_add(reply, kind);
    swarm_answer_add(reply, " ");
    swarm_answer_add_quoted(reply, name);
    const char *nearest = swarm_names_nearest(known, name);
    if (nearest != NULL) {
        swarm_answer_add(reply, "; did you mean ");
        swarm_answer_add_quoted(reply, swarm_name_of(nearest));
        swarm_answer_add(reply, "?");
        return;
    }
    const char *separator = "; the choices are ";
    for (size_t i = 0; i < known.count; i++) {
        if (swarm_names_is_listed(known, i)) {
            swarm_answer_add(reply, separator);
            swarm_answer_add(reply, known.at(known.source, i));
            separator = ", ";
        }
    }
}
