/* Drawing, touch and fonts in LVGL 9. */
#ifndef SWARM_WIDGET_LVGL9_H
#define SWARM_WIDGET_LVGL9_H

#include "first_character.h"
#include "widget_state.h"

static inline swarm_format swarm_widget_format(uint32_t background) {
    return background == SWARM_CLEAR ? SWARM_RGBA8888 : SWARM_RGB565_LE;
}

static inline bool swarm_widget_make_band(swarm_widget_state *state) {
    lv_color_format_t format = state->is_clear ? LV_COLOR_FORMAT_ARGB8888 : LV_COLOR_FORMAT_RGB565;
    uint32_t width = (uint32_t)state->width, stride = lv_draw_buf_width_to_stride(width, format);
    uint32_t bytes = stride * SWARM_BAND_ROWS;
    state->band_memory = swarm_widget_allocate(bytes + LV_DRAW_BUF_ALIGN);
    return state->band_memory && lv_draw_buf_init(&state->band, width, SWARM_BAND_ROWS, format, stride,
                                                  lv_draw_buf_align(state->band_memory, format), bytes) == LV_RESULT_OK;
}

/* The part of the screen that LVGL is making. */
static inline lv_area_t swarm_widget_wanted_area(lv_event_t *event) {
#if LV_DRAW_TRANSFORM_USE_MATRIX /* which may have turned the physical area */
    return lv_event_get_layer(event)->buf_area;
#else
    return lv_event_get_layer(event)->phy_clip_area;
#endif
}

/* The core's bytes are R, G, B, A, and LVGL's are B, G, R, A. */
static inline void swarm_widget_swap_red_and_blue(uint8_t *pixels, size_t bytes) {
    for (uint8_t *pixel = pixels; pixel < pixels + bytes; pixel += 4) {
        uint8_t red = pixel[0];
        pixel[0] = pixel[2];
        pixel[2] = red;
    }
}

/* `area` is the place on the screen of the face's rows from `top`. */
static inline void swarm_widget_draw_band(swarm_widget_state *state, lv_event_t *event, int32_t top,
                                          const lv_area_t *area) {
    lv_draw_buf_t *band = &state->band;
    int32_t rows = lv_area_get_height(area);
    band->header.h = (uint16_t)rows;
    swarm_draw(state->face, top, rows, band->data, band->header.stride);
    if (state->is_clear)
        swarm_widget_swap_red_and_blue(band->data, (size_t)rows * band->header.stride);
    lv_draw_buf_flush_cache(band, NULL);

    lv_layer_t *layer = lv_event_get_layer(event);
    lv_draw_image_dsc_t image;
    lv_draw_image_dsc_init(&image);
    lv_obj_init_draw_image_dsc((lv_obj_t *)lv_event_get_current_target(event), LV_PART_MAIN, &image);
    image.src = band;
    lv_draw_image(layer, &image, area);
    /* LVGL only queues a drawing, and the band is about to be used again. */
    while (layer->draw_task_head) {
        lv_draw_dispatch_wait_for_request();
        lv_draw_dispatch();
    }
}

static inline lv_indev_t *swarm_widget_active_input(void) {
    return lv_indev_active();
}

static inline void swarm_widget_free_lvgl_parts(swarm_widget_state *state) {
    if (state->timer)
        lv_timer_delete(state->timer);
    if (state->glyph_pixels)
        lv_draw_buf_destroy(state->glyph_pixels);
}

static inline lv_obj_t *swarm_widget_of_timer(lv_timer_t *timer) {
    return (lv_obj_t *)lv_timer_get_user_data(timer);
}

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
