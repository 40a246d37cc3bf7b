#include "font.h"

enum { DOTLESS_I = 0x131 };

static swarm_letter listed(uint32_t code) {
    for (uint32_t low = 0, high = swarm_font_count.letters; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (swarm_letters[middle].code == code)
            return swarm_letters[middle];
        if (swarm_letters[middle].code < code)
            low = middle + 1;
        else
            high = middle;
    }
    return (swarm_letter){0};
}

void swarm_add_accent(swarm_letter *letter, uint8_t accent) {
    if (letter->shape == swarm_ascii_shape('i') && swarm_outlines[accent].is_tall)
        letter->shape = listed(DOTLESS_I).shape;
    letter->accent = (uint8_t)(accent + swarm_outlines[letter->shape].is_tall);
}

swarm_letter swarm_find_letter(uint32_t code) {
    if (code > ' ' && code <= '~')
        return (swarm_letter){(uint16_t)code, swarm_ascii_shape((char)code), 0};
    swarm_letter letter = listed(code);
    if (letter.shape != 0 && letter.accent != 0)
        swarm_add_accent(&letter, letter.accent);
    return letter;
}

swarm_names swarm_icon_names(void) {
    return (swarm_names){swarm_string_at, swarm_icon_words, swarm_font_count.icons};
}

uint8_t swarm_find_icon(swarm_name name) {
    int index = swarm_names_find((swarm_names){swarm_string_at, swarm_icon_words, swarm_font_count.icon_names}, name);
    return index < 0 ? 0 : swarm_icon_shapes[index];
}
