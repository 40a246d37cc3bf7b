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

bool swarm_name_is(swarm_name name, const char *known) {
    if (known == NULL)
        return false;
    for (size_t i = 0; i < name.bytes; i++) {
        if (lower(name.text[i]) != lower(known[i]))
            return false;
    }
    return known[name.bytes] == '\0';
}

uint32_t swarm_name_emoji(swarm_name name) {
    if (name.bytes > 3 && swarm_name_is((swarm_name){name.text + name.bytes - 3, 3}, "\xEF\xB8\x8F"))
        name.bytes -= 3;
    if (name.bytes < 2 || name.bytes > 4 ||
        (uint32_t)(uint8_t)name.text[0] >> (7 - name.bytes) != (2U << name.bytes) - 2)
        return 0;
    uint32_t code = (uint8_t)name.text[0] & (0x7FU >> name.bytes);
    for (size_t i = 1; i < name.bytes; i++) {
        if (!continues_character(name.text[i]))
            return 0;
        code = code << 6 | ((uint8_t)name.text[i] & 0x3FU);
    }
    return code;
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
    return name != NULL && swarm_names_find(names, swarm_name_of(name)) == (int)index;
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

const char *swarm_names_nearest(swarm_names names, swarm_name name) {
    const char *nearest = NULL;
    int32_t least = INT32_MAX;
    for (size_t i = 0; i < names.count; i++) {
        const char *known = names.at(names.source, i);
        int32_t distance = known != NULL ? edit_distance(name, known) : INT32_MAX;
        if (distance < least) {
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

static void add_plain(swarm_answer *reply, swarm_name text) {
    for (size_t i = 0; i < text.bytes; i++) {
        bool is_control = (uint8_t)text.text[i] < ' ' || text.text[i] == 0x7F;
        add_byte(reply, (char)(is_control ? '?' : text.text[i]));
    }
}

void swarm_answer_add(swarm_answer *reply, const char *text) {
    add_plain(reply, swarm_name_of(text));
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
    add_plain(reply, (swarm_name){name.text, shown});
    swarm_answer_add(reply, shown < name.bytes ? "...\"" : "\"");
}
