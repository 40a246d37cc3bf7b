/* Any bytes as a reply in pieces, as a caption and as a sign, drawn with lent glyphs of every odd shape. */
#include "fuzz.h"
#include "swarmface_text.h"

typedef struct {
    uint32_t choices;
    uint8_t *pixels; /* the last picture's, which lasts only until the next */
} lender;

static bool lend_glyph(void *user, const char *text, size_t bytes, int size_px, swarm_glyph *glyph) {
    lender *self = user;
    REQUIRE(bytes > 0 && bytes <= 96 && size_px > 0 && size_px <= 256);
    size_t first_bytes = 1;
    uint32_t shape = (self->choices ^ (uint8_t)text[0]) * 2654435761U;
    for (; first_bytes < bytes && (text[first_bytes] & 0xC0) == 0x80; first_bytes++)
        shape = (shape ^ (uint8_t)text[first_bytes]) * 2654435761U;
    shape ^= shape >> 15;
    if (shape % 8 == 0)
        return false;
    *glyph = (swarm_glyph){.pixel_bits = 1 << (shape >> 3 & 3),
                           .width = (shape >> 5 & 31) << (shape >> 30 & shape >> 28 & 3),
                           .height = shape >> 10 & 31,
                           .left = (int)(shape >> 15 & 15) - 8,
                           .top = (int)(shape >> 18 & 63) - 16,
                           .advance = shape >> 22 & 31,
                           .size_px = shape >> 27 & 1 ? (uint32_t)size_px : 1 + (shape >> 7 & 63),
                           .bytes = shape >> 29 == 0 ? bytes : first_bytes};
    glyph->row_bits = glyph->width * glyph->pixel_bits + (shape >> 13 & 3) * glyph->pixel_bits;
    size_t picture_bytes = (glyph->row_bits * glyph->height + 7) / 8;
    free(self->pixels);
    glyph->pixels = self->pixels = memset(malloc(picture_bytes), 0xF7, picture_bytes);
    return true;
}

static void reply_in_pieces(fuzz_stage *stage, const uint8_t *data, size_t size, uint32_t choices) {
    for (size_t at = 0, piece = 0; at < size; piece++) {
        size_t bytes = 1 + (choices >> piece % 24 & 31);
        bytes = bytes < size - at ? bytes : size - at;
        char *copy = memcpy(malloc(bytes), data + at, bytes);
        swarm_error error = swarm_reply(stage->face, copy, bytes);
        REQUIRE(error == SWARM_OK || error == SWARM_ERROR_TEXT_TOO_LONG);
        free(copy);
        at += bytes;
        if (piece % 8 == 7)
            fuzz_step(stage, choices >> 20);
    }
    REQUIRE(swarm_reply_end(stage->face) == SWARM_OK);
    fuzz_step(stage, 300);
    fuzz_draw(stage);
    for (int minutes = 0; swarm_is_replying(stage->face); minutes++) {
        REQUIRE(minutes < 1000);
        fuzz_step(stage, 60000);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    lender glyphs = {0};
    for (size_t i = 0; i < size; i++)
        glyphs.choices = (glyphs.choices ^ data[i]) * 2654435761U;
    glyphs.choices ^= glyphs.choices >> 15;
    swarm_config config = fuzz_config(&swarm_face_nova, glyphs.choices);
    config.start_scattered = false;
    config.particles = 6 * SWARM_MIN_PARTICLES;
    config.round = glyphs.choices >> 9 & 1;
    fuzz_stage stage;
    fuzz_start(&stage, &config);
    void *memory = malloc(swarm_text_memory_needed());
    REQUIRE(swarm_text_init(stage.face, memory, swarm_text_memory_needed()) == SWARM_OK);
    swarm_lend_glyphs(stage.face, glyphs.choices >> 10 & 3 ? lend_glyph : NULL, &glyphs);
    reply_in_pieces(&stage, data, size, glyphs.choices);

    char *text = strndup((const char *)data, size);
    char *words = malloc(strlen(text) + 1);
    REQUIRE(swarm_reply_words(stage.face, text, words, strlen(text) + 1) == strlen(words));
    REQUIRE((swarm_caption(stage.face, text) == SWARM_OK) == (strlen(text) <= SWARM_CAPTION_BYTES));
    REQUIRE((swarm_show(stage.face, text) == SWARM_OK) == (strlen(text) <= SWARM_SIGN_BYTES));
    for (int page = 0; page < 3; page++) {
        fuzz_step(&stage, 100 + 2000 * page);
        fuzz_draw(&stage);
    }
    fuzz_stop(&stage);
    free(words);
    free(text);
    free(memory);
    free(glyphs.pixels);
    return 0;
}
