#include "unicode.h"

#include "../base/fixed.h"

enum {
    WIDE_CLOSING = SWARM_IS_WIDE | SWARM_IS_CLOSING,
    WIDE_OPENING = SWARM_IS_WIDE | SWARM_IS_OPENING,
    WIDE_LETTER = SWARM_IS_WIDE | SWARM_IS_LETTER,
    STOP = SWARM_IS_CLOSING | SWARM_IS_STOP,
    COMMA = SWARM_IS_CLOSING | SWARM_IS_COMMA,
    LEFTWARD_LETTER = SWARM_IS_LEFTWARD | SWARM_IS_LETTER,
    REPLACEMENT = 0xFFFD
};

/* Each row holds from its code to the next row's. */
static const struct {
    uint16_t from, traits;
} ranges[] = {
    {0x0000, SWARM_IS_UNSEEN},
    {'\t', SWARM_IS_BLANK},
    {0x000E, SWARM_IS_UNSEEN},
    {' ', SWARM_IS_BLANK},
    {'!', STOP},
    {'"', 0},
    {'(', SWARM_IS_OPENING},
    {')', SWARM_IS_CLOSING},
    {'*', 0},
    {',', COMMA},
    {'-', 0},
    {'.', STOP},
    {'/', 0},
    {'0', SWARM_IS_DIGIT},
    {':', COMMA},
    {'<', 0},
    {'?', STOP},
    {'@', 0},
    {'A', SWARM_IS_LETTER},
    {'[', 0},
    {'a', SWARM_IS_LETTER},
    {'{', 0},
    {0x007F, SWARM_IS_UNSEEN},
    {0x00A0, SWARM_IS_BLANK | SWARM_IS_OPENING}, /* the no-break space */
    {0x00A1, 0},
    {0x00AD, SWARM_IS_UNSEEN}, /* the soft hyphen */
    {0x00AE, 0},
    {0x00C0, SWARM_IS_LETTER},
    {0x0300, SWARM_IS_UNSEEN}, /* accents, which join the letter before */
    {0x0370, SWARM_IS_LETTER},
    {0x0590, LEFTWARD_LETTER}, /* Hebrew and Arabic */
    {0x0900, SWARM_IS_LETTER},
    {0x2000, SWARM_IS_BLANK},
    {0x200C, SWARM_IS_UNSEEN},
    {0x2010, 0},
    {0x2026, STOP},
    {0x2027, 0},
    {0x2028, SWARM_IS_UNSEEN},
    {0x202F, SWARM_IS_BLANK | SWARM_IS_OPENING},
    {0x2030, 0},
    {0x2060, SWARM_IS_UNSEEN},
    {0x2070, 0},
    {0x2E80, WIDE_LETTER},
    {0x3000, SWARM_IS_BLANK},
    {0x3001, SWARM_IS_WIDE | COMMA},
    {0x3002, SWARM_IS_WIDE | STOP},
    {0x3003, WIDE_LETTER},
    {0x3008, WIDE_OPENING}, /* brackets, of which every other one closes */
    {0x3012, WIDE_LETTER},
    {0x3063, WIDE_CLOSING}, /* the small "tsu" */
    {0x3064, WIDE_LETTER},
    {0x30FB, WIDE_CLOSING}, /* the middle dot, and the marks that lengthen or repeat */
    {0x30FF, WIDE_LETTER},
    {0xA000, SWARM_IS_LETTER},
    {0xF900, WIDE_LETTER},
    {0xFB00, SWARM_IS_LETTER},
    {0xFB1D, LEFTWARD_LETTER},
    {0xFE00, SWARM_IS_UNSEEN}, /* variation selectors */
    {0xFE10, SWARM_IS_WIDE},
    {0xFE70, LEFTWARD_LETTER},
    {0xFEFF, SWARM_IS_UNSEEN}, /* the byte-order mark */
    {0xFF00, 0},
};

enum {
    WIDE_BRACKETS = 0x3008,
    WIDE_BRACKET_COUNT = 10,
    WIDE_ASCII = 0xFF00,
    WIDE_ASCII_COUNT = 95,
    IDEOGRAPHS = 0x20000
};

static uint16_t listed_traits(uint32_t code) {
    size_t low = 0;
    for (size_t high = SWARM_COUNT(ranges); high - low > 1;) {
        size_t middle = (low + high) / 2;
        *(ranges[middle].from <= code ? &low : &high) = middle;
    }
    return ranges[low].traits;
}

static uint16_t traits_of(uint32_t code) {
    if (code - 'a' < 26)
        return SWARM_IS_LETTER;
    if (code - WIDE_BRACKETS < WIDE_BRACKET_COUNT && code % 2 != 0)
        return WIDE_CLOSING;
    if (code - WIDE_ASCII < WIDE_ASCII_COUNT)
        return SWARM_IS_WIDE | listed_traits(code - WIDE_ASCII + ' ');
    return code - IDEOGRAPHS < IDEOGRAPHS ? WIDE_LETTER : listed_traits(code);
}

swarm_character swarm_read_character(swarm_name text) {
    uint32_t lead = (uint8_t)text.text[0];
    if (lead < 0x80)
        return (swarm_character){lead, 1, traits_of(lead)};
    if (lead == SWARM_BYTE_NOTHING)
        return (swarm_character){0, 1, SWARM_IS_UNSEEN};
    if ((lead == SWARM_BYTE_EMOJI || lead == SWARM_BYTE_TAG) && text.bytes >= SWARM_CUE_BYTES)
        return (swarm_character){0, SWARM_CUE_BYTES, SWARM_IS_UNSEEN | SWARM_IS_CUE};
    if (lead < 0xC2 || lead > 0xF4)
        return (swarm_character){REPLACEMENT, 1, SWARM_IS_BROKEN};

    uint16_t bytes = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    uint32_t code = lead & (0x7FU >> bytes);
    for (uint16_t at = 1; at < bytes; at++) {
        if (at == text.bytes)
            return (swarm_character){REPLACEMENT, at, SWARM_IS_BROKEN | SWARM_IS_CUT};
        if (((uint8_t)text.text[at] & 0xC0U) != 0x80U)
            return (swarm_character){REPLACEMENT, at, SWARM_IS_BROKEN};
        code = code << 6 | ((uint8_t)text.text[at] & 0x3FU);
    }
    bool is_overlong = bytes > 2 && code < 1U << (5 * bytes - 4);
    if (is_overlong || code - 0xD800 < 0x800 || code > 0x10FFFF)
        return (swarm_character){REPLACEMENT, bytes, SWARM_IS_BROKEN};
    return (swarm_character){code, bytes, traits_of(code)};
}

swarm_name swarm_text_trimmed(swarm_name text) {
    swarm_name kept = {text.text, 0};
    while (text.bytes > 0) {
        swarm_character character = swarm_read_character(text);
        bool is_empty =
            (character.traits & (SWARM_IS_BLANK | SWARM_IS_UNSEEN)) != 0 && (uint8_t)text.text[0] < SWARM_BYTE_NOTHING;
        text = swarm_text_after(text, character.bytes);
        if (is_empty && kept.bytes == 0)
            kept.text = text.text;
        else if ((character.traits & SWARM_IS_BLANK) == 0)
            kept.bytes = (size_t)(text.text - kept.text);
    }
    return kept;
}

bool swarm_store_text(char *stored, uint16_t *stored_bytes, swarm_name text) {
    bool is_changed = *stored_bytes != text.bytes;
    for (size_t i = 0; i < text.bytes; i++) {
        char byte = swarm_stored_byte(text.text[i]);
        is_changed = is_changed || stored[i] != byte;
        stored[i] = byte;
    }
    *stored_bytes = (uint16_t)text.bytes;
    return is_changed;
}
