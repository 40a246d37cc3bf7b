/* Drawing and touch in LVGL 9. */
#ifndef SWARM_WIDGET_LVGL9_H
#define SWARM_WIDGET_LVGL9_H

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
#if !SWARM_WIDGET_HAS_LVGL_9_2 || LV_DRAW_TRANSFORM_USE_MATRIX /* a matrix may have turned the physical area */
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
#if SWARM_WIDGET_HAS_LVGL_9_2
    lv_draw_buf_flush_cache(band, NULL);
#endif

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

#endif
