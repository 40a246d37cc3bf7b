#include "lend.h"

#include "export.h"

/* element/glyphs.ts makes no larger picture. */
enum { MOST_WIDTH = 4095, MOST_HEIGHT = 256 };

/* element/engine.ts writes the sizes as 32-bit words. */
typedef struct {
    int32_t width, height, left, top, advance, size_px, bytes;
    uint8_t coverage[MOST_WIDTH * MOST_HEIGHT];
} picture;

IMPORT("glyph") void host_glyph(const char *text, size_t bytes, int size_px, picture *made);
IMPORT("time") int32_t host_time(void *user);

static bool lend_glyph(void *user, const char *text, size_t bytes, int size_px, swarm_glyph *glyph) {
    (void)user;
    static picture made;
    host_glyph(text, bytes, size_px, &made);
    *glyph = (swarm_glyph){.pixels = made.coverage,
                           .row_bits = (uint32_t)made.width * 8,
                           .pixel_bits = 8,
                           .width = (uint16_t)made.width,
                           .height = (uint16_t)made.height,
                           .left = (int16_t)made.left,
                           .top = (int16_t)made.top,
                           .advance = (uint16_t)made.advance,
                           .size_px = (uint16_t)made.size_px,
                           .bytes = (uint16_t)made.bytes};
    return true;
}

void lend_from_browser(swarm *face) {
    swarm_lend_glyphs(face, lend_glyph, NULL);
    swarm_lend_time(face, host_time, NULL);
}
