#include "emoji.h"

#include "../base/fixed.h"
#include "emoji_table.h"

enum { JOINER = 0x200D, KEYCAP = 0x20E3, AS_TEXT = 0xFE0E, AS_EMOJI = 0xFE0F };

static bool is_in(uint32_t code, uint32_t first, uint32_t last) {
    return code >= first && code <= last;
}

/* The character beyond ASCII at `*at`, which is moved past it; 0 if there is none, or it is broken. */
static uint32_t take_character(swarm_name text, size_t *at) {
    uint32_t lead = *at < text.bytes ? (uint8_t)text.text[*at] : 0;
    size_t bytes = 2U + (lead >= 0xE0) + (lead >= 0xF0);
    if (!is_in(lead, 0xC2, 0xF4) || text.bytes - *at < bytes)
        return 0;
    uint32_t code = lead & (0x7FU >> bytes);
    for (size_t i = 1; i < bytes; i++) {
        uint32_t byte = (uint8_t)text.text[*at + i];
        if (!is_in(byte, 0x80, 0xBF))
            return 0;
        code = code << 6 | (byte & 0x3FU);
    }
    *at += bytes;
    return code;
}

typedef struct {
    uint32_t first, last;
} range;

static bool is_among(uint32_t code, const range *ranges, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (is_in(code, ranges[i].first, ranges[i].last))
            return true;
    }
    return false;
}

/* Selectors, a keycap, skin tones, and the letters of a region's flag. */
static bool is_modifier(uint32_t code) {
    static const range modifiers[] = {{AS_TEXT, AS_EMOJI}, {KEYCAP, KEYCAP}, {0x1F3FB, 0x1F3FF}, {0xE0020, 0xE007F}};
    return is_among(code, modifiers, SWARM_COUNT(modifiers));
}

/* Symbols, dingbats and the planes of pictures; among them the clocks, squares and star that stand apart. */
SWARM_APART bool is_picture(uint32_t code) {
    static const range pictures[] = {{0x1F000, 0x1FAFF}, {0x2600, 0x27BF}, {0x231A, 0x231B}, {0x23E9, 0x23FA},
                                     {0x25FD, 0x25FE},   {0x2B1B, 0x2B1C}, {0x2B50, 0x2B55}};
    return is_among(code, pictures, SWARM_COUNT(pictures));
}

static uint32_t key_of(uint32_t first, uint32_t joined) {
    return joined == 0 ? first & 0xFFFFU : 0x8000U | ((first & 0xFFU) << 4 ^ (joined & 0xFFFU));
}

static const char *emotion_of(uint32_t key) {
    size_t emotion = 0;
    for (size_t i = 0; i < SWARM_COUNT(emoji_keys); i++) {
        if (emoji_keys[i] == 0)
            emotion++;
        else if (emoji_keys[i] == key)
            return emoji_emotions[emotion];
    }
    return NULL;
}

swarm_symbol swarm_symbol_at(swarm_name text) {
    swarm_symbol symbol = {0, 0, NULL};
    symbol.first = take_character(text, &symbol.bytes);
    uint32_t joined = 0;
    for (uint32_t last = symbol.first; last != 0;) {
        size_t at = symbol.bytes;
        uint32_t next = take_character(text, &at);
        if (last == JOINER && is_picture(next))
            joined = next;
        else if (next != JOINER && !is_modifier(next))
            break;
        symbol.bytes = at;
        last = next;
    }
    if (is_picture(symbol.first)) {
        symbol.emotion = emotion_of(key_of(symbol.first, joined));
        if (symbol.emotion == NULL)
            symbol.emotion = emotion_of(key_of(symbol.first, 0));
    }
    return symbol;
}

static bool is_flag_letter(uint32_t code) {
    return is_in(code, 0x1F1E6, 0x1F1FF);
}

size_t swarm_emoji_at(swarm_name text, const char **emotion) {
    swarm_symbol symbol = swarm_symbol_at(text);
    *emotion = symbol.emotion;
    size_t at = symbol.first != 0 ? 0 : 1; /* a keycap starts in ASCII */
    if (text.bytes == 0 ||
        (at == 1 && text.text[0] != '#' && text.text[0] != '*' && !is_in((uint8_t)text.text[0], '0', '9')))
        return 0;
    if (at == 0)
        take_character(text, &at);
    swarm_symbol rest = swarm_symbol_at((swarm_name){text.text + at, text.bytes - at});
    if (rest.first == AS_EMOJI || rest.first == KEYCAP || (is_flag_letter(symbol.first) && is_flag_letter(rest.first)))
        return at + rest.bytes;
    /* A joiner between letters, as in Persian or Hindi, is part of the text. */
    bool is_emoji =
        is_picture(symbol.first) || is_modifier(symbol.first) || (symbol.first == JOINER && is_picture(rest.first));
    return is_emoji ? symbol.bytes : 0;
}
