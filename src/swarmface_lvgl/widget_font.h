/* Lends the glyphs of an LVGL font. */
#ifndef SWARM_WIDGET_FONT_H
#define SWARM_WIDGET_FONT_H

#include "first_character.h"
#include "widget_state.h"

/* LVGL unpacks every kind of bitmap font to a byte a pixel. */
static inline bool swarm_widget_copy_glyph(swarm_widget_state *state, lv_font_glyph_dsc_t *found) {
    lv_draw_buf_t *copy = state->glyph_pixels;
    if (!lv_draw_buf_reshape(copy, LV_COLOR_FORMAT_A8, found->box_w, found->box_h, LV_STRIDE_AUTO)) {
        if (copy)
            lv_draw_buf_destroy(copy);
        copy = lv_draw_buf_create(found->box_w, found->box_h, LV_COLOR_FORMAT_A8, LV_STRIDE_AUTO);
        state->glyph_pixels = copy;
    }
    const lv_draw_buf_t *made = copy ? (const lv_draw_buf_t *)lv_font_get_glyph_bitmap(found, copy) : NULL;
    /* A font that is rendered as it is needed answers with a picture from its own cache. */
    for (uint32_t row = 0; made && made != copy && row < found->box_h; row++)
        memcpy(copy->data + row * copy->header.stride, made->data + row * made->header.stride, found->box_w);
    lv_font_glyph_release_draw_data(found);
    return made != NULL;
}

static inline bool swarm_widget_lend_glyph(void *user, const char *text, size_t bytes, int size_px,
                                           swarm_glyph *glyph) {
    (void)bytes, (void)size_px;
    swarm_widget_state *state = (swarm_widget_state *)user;
    lv_font_glyph_dsc_t found;
    memset(&found, 0, sizeof found);
    if (!lv_font_get_glyph_dsc(state->font, &found, swarm_first_character(text, &glyph->bytes), 0))
        return false;
    glyph->advance = found.adv_w;
    glyph->size_px = state->font_px;
    glyph->pixel_bits = 8;
    if (found.box_w == 0 || found.box_h == 0)
        return true;
    bool is_bitmap = found.format >= LV_FONT_GLYPH_FORMAT_A1 && found.format <= LV_FONT_GLYPH_FORMAT_A8;
    if (!is_bitmap || !swarm_widget_copy_glyph(state, &found))
        return false;
    glyph->pixels = state->glyph_pixels->data;
    glyph->row_bits = state->glyph_pixels->header.stride * 8U;
    glyph->width = found.box_w;
    glyph->height = found.box_h;
    glyph->left = found.ofs_x;
    glyph->top = (int16_t)(found.ofs_y + found.box_h);
    return true;
}

static inline swarm_error swarm_widget_lend_font(lv_obj_t *widget, const lv_font_t *font, int size_px) {
    if (!font || size_px < 1 || size_px > 4095)
        return SWARM_ERROR_ARGUMENT;
    swarm_error error = swarm_widget_add_text(widget);
    if (error != SWARM_OK)
        return error;
    swarm_widget_state *state = (swarm_widget_state *)lv_obj_get_user_data(widget);
    state->font = font;
    state->font_px = (uint16_t)size_px;
    return swarm_lend_glyphs(state->face, swarm_widget_lend_glyph, state);
}

#endif
