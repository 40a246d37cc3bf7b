/* For fonts that are searched by code point. LVGL and ESPHome keep their own decoders private. */
#ifndef SWARM_FIRST_CHARACTER_H
#define SWARM_FIRST_CHARACTER_H

#include <stdint.h>

/* `text` is valid UTF-8, as a glyph lender is given. */
static inline uint32_t swarm_first_character(const char *text, uint16_t *bytes) {
    uint8_t lead = (uint8_t)text[0];
    *bytes = lead < 0x80 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    uint32_t character = *bytes == 1 ? lead : lead & (0x7FU >> *bytes);
    for (int i = 1; i < *bytes; i++)
        character = character << 6 | ((uint8_t)text[i] & 0x3FU);
    return character;
}

#endif
