#include "caption_overlay.h"

enum { LIGHT_TEXT = 0xF0F0F0, DARK_TEXT = 0x181818 };

#define PLATE 0xB0000000U /* behind the text when the background is clear, and so might be any colour */

static void draw(const swarm_overlay *self, const swarm_pixels *pixels, const swarm_band *band) {
    swarm_text_source *source = self->source;
    const swarm_span columns = swarm_span_meet(band->columns, swarm_columns_in(&self->area));
    const swarm_span rows = swarm_span_meet(band->rows, swarm_rows_in(&self->area));
    const uint32_t plate = pixels->background == 0 ? PLATE : 0;
    for (int32_t y = rows.left; y < rows.right; y++) {
        uint8_t *row = band->pixels + (size_t)(y - band->rows.left) * band->stride_bytes;
        for (int32_t x = columns.left; x < columns.right; x += SWARM_CAPTION_CHUNK_PX) {
            uint8_t coverage[SWARM_CAPTION_CHUNK_PX] = {0};
            int32_t count = swarm_min(columns.right - x, SWARM_CAPTION_CHUNK_PX);
            source->caption_row(source, x, y, count, coverage);
            for (int32_t i = 0; i < count; i++) {
                if (coverage[i] == 0 && plate == 0)
                    continue;
                /* Dithered edges would fray small letters. */
                uint32_t weight =
                    pixels->format == SWARM_MONO1 ? (coverage[i] >> 7) * 256U : coverage[i] + (coverage[i] >> 7U);
                swarm_pixels_put(pixels, row, x + i - band->columns.left, y,
                                 swarm_colour_scaled(self->colour, weight) + swarm_colour_scaled(plate, 256 - weight));
            }
        }
    }
}

static uint32_t text_colour(const swarm_pixels *pixels, const swarm_scene *scene) {
    if (swarm_colour_grey(pixels->background) >= 128)
        return SWARM_OPAQUE | DARK_TEXT;
    uint32_t dimmer_q8 = swarm_dimmer_q8(pixels, scene);
    return SWARM_OPAQUE |
           swarm_colour_scaled(LIGHT_TEXT, pixels->format == SWARM_MONO1 && dimmer_q8 > 0 ? 256 : dimmer_q8);
}

void swarm_show_caption(swarm_bands *bands, swarm_text_source *source, const swarm_rect *area, bool has_changed,
                        const swarm_scene *scene) {
    swarm_overlay wanted = {draw, source, {0, 0, 0, 0}, text_colour(&bands->rows.ramp.pixels, scene)};
    if (scene->motion != SWARM_DARK)
        wanted.area = swarm_rect_from(swarm_span_meet(swarm_columns_in(area), swarm_columns_in(&bands->viewport)),
                                      swarm_span_meet(swarm_rows_in(area), swarm_rows_in(&bands->viewport)));
    if (has_changed || wanted.colour != bands->overlay.colour ||
        !swarm_rects_are_equal(&wanted.area, &bands->overlay.area)) {
        swarm_bands_invalidate(bands, &bands->overlay.area);
        swarm_bands_invalidate(bands, &wanted.area);
    }
    bands->overlay = wanted;
}
