/* Lends the glyphs of a font that was compiled into the program. */
#include "../../swarmface_text.h"

/* How many bytes the entry and the text start with in common. */
static size_t shared_bytes(const char *entry, const char *text, size_t bytes) {
    size_t shared = 0;
    while (shared < bytes && entry[shared] != '\0' && entry[shared] == text[shared])
        shared++;
    return shared;
}

/* The last entry that does not sort after the text, or NULL. */
static const swarm_font_entry *last_up_to(const swarm_font *font, const char *text, size_t bytes) {
    size_t low = 0;
    for (size_t high = font->entry_count; low < high;) {
        size_t middle = low + (high - low) / 2;
        const char *entry = font->entries[middle].text;
        size_t shared = shared_bytes(entry, text, bytes);
        if ((uint8_t)entry[shared] > (shared < bytes ? (uint8_t)text[shared] : 0))
            high = middle;
        else
            low = middle + 1;
    }
    return low > 0 ? &font->entries[low - 1] : NULL;
}

bool swarm_font_glyph(void *font, const char *text, size_t bytes, int size_px, swarm_glyph *glyph) {
    const swarm_font *from = font;
    (void)size_px;
    /* An entry that starts the text sorts before it, and so within what the nearest entry has in common with it. */
    while (bytes > 0) {
        const swarm_font_entry *entry = last_up_to(from, text, bytes);
        bytes = entry != NULL ? shared_bytes(entry->text, text, bytes) : 0;
        if (bytes > 0 && entry->text[bytes] == '\0') {
            *glyph = (swarm_glyph){.pixels = from->pixels + entry->offset,
                                   .row_bits = (uint32_t)entry->width * from->pixel_bits,
                                   .pixel_bits = from->pixel_bits,
                                   .width = entry->width,
                                   .height = entry->height,
                                   .left = entry->left,
                                   .top = entry->top,
                                   .advance = entry->advance,
                                   .size_px = from->size_px,
                                   .bytes = (uint16_t)bytes};
            return true;
        }
    }
    return false;
}
