#include "swarm_widget.h"

#include <stdlib.h>

enum { FRAME_MS = 20 };

typedef struct {
    swarm *face;
    swarm_blocks blocks; /* from malloc, since LVGL's own heap is usually too small */
    lv_draw_buf_t *band;
    lv_timer_t *timer;
    int32_t height;  /* px */
    bool was_asleep; /* at the step before */
} widget_state;

static void free_state(widget_state *state) {
    if (state->timer)
        lv_timer_delete(state->timer);
    if (state->band)
        lv_draw_buf_destroy(state->band);
    for (int i = 0; i < SWARM_BLOCKS; i++)
        free(state->blocks.memory[i]);
    free(state);
}

static void on_delete(lv_event_t *event) {
    free_state(lv_event_get_user_data(event));
}

static void on_timer(lv_timer_t *timer) {
    lv_obj_t *widget = lv_timer_get_user_data(timer);
    widget_state *state = lv_obj_get_user_data(widget);
    swarm_step(state->face, lv_tick_get());
    bool asleep = swarm_get_phase(state->face) == SWARM_ASLEEP;
    if (!asleep || !state->was_asleep)
        lv_obj_invalidate(widget);
    state->was_asleep = asleep;
}

/* LVGL only queues a drawing, and the band is about to be used again. */
static void finish_drawing(lv_layer_t *layer) {
    while (layer->draw_task_head) {
        lv_draw_dispatch_wait_for_request();
        lv_draw_dispatch();
    }
}

/* LVGL asks for whichever strip of the screen it is making, and may ask for the same rows again. */
static void on_draw(lv_event_t *event) {
    widget_state *state = lv_event_get_user_data(event);
    lv_layer_t *layer = lv_event_get_layer(event);
    lv_draw_buf_t *band = state->band;
    lv_area_t place;
    lv_obj_get_coords(lv_event_get_current_target(event), &place);
    int32_t end = LV_MIN(layer->_clip_area.y2 + 1 - place.y1, state->height);

    lv_draw_image_dsc_t image;
    lv_draw_image_dsc_init(&image);
    image.src = band;
    for (int32_t top = LV_MAX(layer->_clip_area.y1 - place.y1, 0); top < end; top += SWARM_BAND_ROWS) {
        int32_t rows = LV_MIN(end - top, SWARM_BAND_ROWS);
        band->header.h = (uint16_t)rows;
        swarm_draw(state->face, top, rows, band->data, band->header.stride);
        lv_area_t area = {place.x1, place.y1 + top, place.x1 + band->header.w - 1, place.y1 + top + rows - 1};
        lv_draw_image(layer, &image, &area);
        finish_drawing(layer);
    }
}

static swarm_error start_face(widget_state *state, swarm_config config) {
    config.format = SWARM_RGB565_LE;
    swarm_error error = swarm_blocks_needed(&config, &state->blocks);
    if (error != SWARM_OK)
        return error;
    for (int i = 0; i < SWARM_BLOCKS; i++)
        state->blocks.memory[i] = malloc(state->blocks.bytes[i]);
    state->height = config.height;
    state->band = lv_draw_buf_create(config.width, SWARM_BAND_ROWS, LV_COLOR_FORMAT_RGB565, LV_STRIDE_AUTO);
    return state->band ? swarm_init_blocks(&state->face, &config, &state->blocks) : SWARM_ERROR_MEMORY;
}

swarm_error swarm_widget_create(lv_obj_t **widget, lv_obj_t *parent, swarm_config config) {
    widget_state *state = calloc(1, sizeof *state);
    if (!state)
        return SWARM_ERROR_MEMORY;
    swarm_error error = start_face(state, config);
    if (error != SWARM_OK) {
        free_state(state);
        return error;
    }
    *widget = lv_obj_create(parent);
    lv_obj_remove_style_all(*widget);
    lv_obj_set_size(*widget, config.width, config.height);
    lv_obj_set_user_data(*widget, state);
    lv_obj_add_event_cb(*widget, on_draw, LV_EVENT_DRAW_MAIN, state);
    lv_obj_add_event_cb(*widget, on_delete, LV_EVENT_DELETE, state);
    state->timer = lv_timer_create(on_timer, FRAME_MS, *widget);
    return SWARM_OK;
}

swarm *swarm_widget_face(lv_obj_t *widget) {
    return ((widget_state *)lv_obj_get_user_data(widget))->face;
}
