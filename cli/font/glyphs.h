/* Pictures of characters and words in any script, shaped and drawn by Pango. */
#ifndef CLI_GLYPHS_H
#define CLI_GLYPHS_H

#include <pango/pango.h>
#include <stdbool.h>

#include "swarmface_text.h"

/* Starts all zero, which uses the system's fonts. They are not loaded until a picture is wanted. */
typedef struct {
    PangoContext *context;
    PangoFontDescription *font;
    GHashTable *made; /* pictures, by their size and text */
    size_t made_bytes;
} glyph_maker;

/* Uses only the first font in this file instead. False if it holds none. */
bool glyph_maker_open_file(glyph_maker *maker, const char *path);
void glyph_maker_free(glyph_maker *maker);

/* A swarm_glyph_lender, whose pictures have 8 bits a pixel. One that no font has still gets its `bytes`. */
bool glyph_maker_lend(void *maker, const char *text, size_t bytes, int size_px, swarm_glyph *glyph);

#endif
