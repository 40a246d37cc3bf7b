// Lends the glyphs of an ESPHome font, straight from flash.
#pragma once

#include "esphome/core/defines.h"

#ifdef USE_SWARMFACE_FONT
#include <string>

#include "esphome/components/font/font.h"
#include "swarmface_lvgl/first_character.h"
#include "swarmface_text.h"

namespace esphome::swarmface {

struct FontLender {
    font::Font *font{nullptr};
    uint16_t size_px{0}; // 0 for a bitmap font, which states none

    // ESPHome looked glyphs up by their text until the end of 2025, and by code point since.
    template <typename Font> static auto find(Font *font, const char *text, uint16_t *bytes) {
        uint32_t character = swarm_first_character(text, bytes);
        if constexpr (requires { font->find_glyph(character); }) {
            return font->find_glyph(character);
        } else {
            int matched_bytes;
            std::string wanted(text, *bytes);
            int index = font->match_next_glyph(reinterpret_cast<const uint8_t *>(wanted.c_str()), &matched_bytes);
            return index < 0 ? nullptr : font->get_glyphs()[index].get_glyph_data();
        }
    }

    static bool lend(void *user, const char *text, size_t, int, swarm_glyph *glyph) {
        auto *lender = static_cast<FontLender *>(user);
        font::Font *font = lender->font;
        const auto *found = find(font, text, &glyph->bytes);
        if (found == nullptr)
            return false;
        glyph->pixels = found->data;
        glyph->pixel_bits = font->get_bpp();
        glyph->row_bits = found->width * font->get_bpp();
        glyph->width = found->width;
        glyph->height = found->height;
        glyph->left = found->offset_x;
        glyph->top = font->get_baseline() - found->offset_y;
        glyph->advance = found->advance;
        glyph->size_px = lender->size_px > 0 ? lender->size_px : font->get_height();
        return true;
    }
};

} // namespace esphome::swarmface
#endif
