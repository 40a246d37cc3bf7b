/* Drawing and touch in LVGL 8, which ESPHome had until 2026.4. */
#ifndef SWARM_WIDGET_LVGL8_H
#define SWARM_WIDGET_LVGL8_H

#include "widget_state.h"

#if LV_COLOR_DEPTH != 16
#error "In LVGL 8, the Swarmface widget needs LV_COLOR_DEPTH 16"
#endif

static inline swarm_format swarm_widget_format(uint32_t background) {
    return background == SWARM_CLEAR ? SWARM_RGBA8888 : LV_COLOR_16_SWAP ? SWARM_RGB565_BE : SWARM_RGB565_LE;
}

static inline size_t swarm_widget_stride(const swarm_widget_state *state) {
    return (size_t)state->width * (state->is_clear ? 4U : 2U);
}

static inline bool swarm_widget_make_band(swarm_widget_state *state) {
    state->band_memory = swarm_widget_allocate(swarm_widget_stride(state) * SWARM_BAND_ROWS);
    return state->band_memory != NULL;
}

static inline lv_area_t swarm_widget_wanted_area(lv_event_t *event) {
    return *lv_event_get_draw_ctx(event)->clip_area;
}

/* From the core's four bytes a pixel to LVGL's three: its colour, and then alpha. */
static inline void swarm_widget_pack_alpha(uint8_t *pixels, size_t count) {
    for (size_t i = 0; i < count; i++) {
        lv_color_t colour = lv_color_make(pixels[4 * i], pixels[4 * i + 1], pixels[4 * i + 2]);
        memcpy(pixels + 3 * i, &colour, sizeof colour);
        pixels[3 * i + 2] = pixels[4 * i + 3];
    }
}

static inline void swarm_widget_draw_band(swarm_widget_state *state, lv_event_t *event, int32_t top,
                                          const lv_area_t *area) {
    uint8_t *pixels = (uint8_t *)state->band_memory;
    swarm_draw(state->face, top, lv_area_get_height(area), pixels, swarm_widget_stride(state));
    if (state->is_clear)
        swarm_widget_pack_alpha(pixels, lv_area_get_size(area));
    lv_draw_img_dsc_t image;
    lv_draw_img_dsc_init(&image);
    lv_obj_init_draw_img_dsc(lv_event_get_current_target(event), LV_PART_MAIN, &image);
    /* This call takes its clip area to lie inside the picture. */
    lv_draw_ctx_t *context = lv_event_get_draw_ctx(event);
    const lv_area_t *whole_clip = context->clip_area;
    lv_area_t clip = {LV_MAX(area->x1, whole_clip->x1), area->y1, LV_MIN(area->x2, whole_clip->x2), area->y2};
    context->clip_area = &clip;
    if (clip.x1 <= clip.x2)
        lv_draw_img_decoded(context, &image, area, pixels,
                            state->is_clear ? LV_IMG_CF_TRUE_COLOR_ALPHA : LV_IMG_CF_TRUE_COLOR);
    context->clip_area = whole_clip;
}

static inline lv_indev_t *swarm_widget_active_input(void) {
    return lv_indev_get_act();
}

static inline void swarm_widget_free_lvgl_parts(swarm_widget_state *state) {
    if (state->timer)
        lv_timer_del(state->timer);
}

static inline lv_obj_t *swarm_widget_of_timer(lv_timer_t *timer) {
    return (lv_obj_t *)timer->user_data;
}

#endif
