/* The widget's life: making it, its events, and deleting it. Include swarmface_lvgl.h, not this. */
#ifndef SWARM_WIDGET_LIFE_H
#define SWARM_WIDGET_LIFE_H

#if LVGL_VERSION_MAJOR >= 9
#include "widget_lvgl9.h"
#else
#include "widget_lvgl8.h"
#endif
#if SWARM_WIDGET_HAS_LVGL_9_2
#include "widget_font.h"
#endif

enum { SWARM_WIDGET_FRAME_MS = 20 };

static inline swarm_widget_state *swarm_widget_state_of(lv_obj_t *widget) {
    return (swarm_widget_state *)lv_obj_get_user_data(widget);
}

static inline void swarm_widget_free_blocks(swarm_blocks *blocks) {
    for (int i = 0; i < SWARM_BLOCKS; i++)
        free(blocks->memory[i]);
}

static inline void swarm_widget_free_state(swarm_widget_state *state) {
    swarm_widget_free_lvgl_parts(state);
    swarm_widget_free_blocks(&state->blocks);
    free(state->band_memory);
    free(state->text_memory);
    free(state->voice_memory);
    free(state);
}

static inline void swarm_widget_on_delete(lv_event_t *event) {
    /* A child's events may bubble up to here. */
    if (lv_event_get_target(event) == lv_event_get_current_target(event))
        swarm_widget_free_state((swarm_widget_state *)lv_event_get_user_data(event));
}

/* Has LVGL draw a rectangle of the face again. */
static inline void swarm_widget_invalidate(lv_obj_t *widget, swarm_rect changed) {
    if (changed.width <= 0 || changed.height <= 0)
        return;
    lv_area_t area;
    lv_obj_get_coords(widget, &area);
    lv_area_move(&area, changed.x, changed.y);
    lv_area_set_width(&area, changed.width);
    lv_area_set_height(&area, changed.height);
    lv_obj_invalidate_area(widget, &area);
}

static inline void swarm_widget_on_timer(lv_timer_t *timer) {
    lv_obj_t *widget = swarm_widget_of_timer(timer);
    swarm *face = swarm_widget_face(widget);
    swarm_step(face, lv_tick_get());
    swarm_widget_invalidate(widget, swarm_changed_bounds(face));
}

/* LVGL asks for whichever strip of the screen it is making, and may ask for the same rows again. */
static inline void swarm_widget_on_draw(lv_event_t *event) {
    swarm_widget_state *state = (swarm_widget_state *)lv_event_get_user_data(event);
    lv_area_t place, wanted = swarm_widget_wanted_area(event);
    lv_obj_get_coords((lv_obj_t *)lv_event_get_current_target(event), &place);
    int32_t end = LV_MIN(wanted.y2 + 1 - place.y1, state->height);
    for (int32_t top = LV_MAX(wanted.y1 - place.y1, 0); top < end; top += SWARM_BAND_ROWS) {
        lv_area_t area = place;
        lv_area_move(&area, 0, top);
        lv_area_set_width(&area, state->width);
        lv_area_set_height(&area, LV_MIN(end - top, (int32_t)SWARM_BAND_ROWS));
        swarm_widget_draw_band(state, event, top, &area);
    }
}

static inline void swarm_widget_on_press(lv_event_t *event) {
    lv_indev_t *input = swarm_widget_active_input();
    if (!input || lv_indev_get_type(input) != LV_INDEV_TYPE_POINTER)
        return;
    lv_point_t finger;
    lv_indev_get_point(input, &finger);
    lv_area_t place;
    lv_obj_t *widget = (lv_obj_t *)lv_event_get_current_target(event);
    lv_obj_get_coords(widget, &place);
    swarm_touch_pixel(swarm_widget_face(widget), finger.x - place.x1, finger.y - place.y1);
}

static inline void swarm_widget_on_release(lv_event_t *event) {
    swarm_do(swarm_widget_face((lv_obj_t *)lv_event_get_current_target(event)), SWARM_TOUCH_OFF);
}

static inline swarm_error swarm_widget_wrap(lv_obj_t **widget, lv_obj_t *parent, swarm *face, swarm_config config) {
    if (!widget || !face || config.format != swarm_widget_format(config.background))
        return SWARM_ERROR_ARGUMENT;
    swarm_widget_state *state = (swarm_widget_state *)calloc(1, sizeof *state);
    if (!state)
        return SWARM_ERROR_MEMORY;
    state->face = face;
    state->width = config.width;
    state->height = config.height;
    state->is_clear = config.background == SWARM_CLEAR;
    if (!swarm_widget_make_band(state)) {
        swarm_widget_free_state(state);
        return SWARM_ERROR_MEMORY;
    }
    lv_obj_t *made = lv_obj_create(parent);
    lv_obj_remove_style_all(made);
    lv_obj_set_size(made, config.width, config.height);
    lv_obj_set_user_data(made, state);
    lv_obj_add_event_cb(made, swarm_widget_on_draw, LV_EVENT_DRAW_MAIN, state);
    lv_obj_add_event_cb(made, swarm_widget_on_press, LV_EVENT_PRESSING, state);
    lv_obj_add_event_cb(made, swarm_widget_on_release, LV_EVENT_RELEASED, state);
    lv_obj_add_event_cb(made, swarm_widget_on_release, LV_EVENT_PRESS_LOST, state);
    lv_obj_add_event_cb(made, swarm_widget_on_delete, LV_EVENT_DELETE, state);
    state->timer = lv_timer_create(swarm_widget_on_timer, SWARM_WIDGET_FRAME_MS, made);
    *widget = made;
    return SWARM_OK;
}

static inline swarm_error swarm_widget_create(lv_obj_t **widget, lv_obj_t *parent, swarm_config config) {
    config.format = swarm_widget_format(config.background);
    config.start_in_slices = false; /* LVGL may draw before the first step */
    swarm_blocks blocks;
    swarm_error error = swarm_blocks_needed(&config, &blocks);
    if (error != SWARM_OK)
        return error;
    for (int i = 0; i < SWARM_BLOCKS; i++)
        blocks.memory[i] = swarm_widget_allocate(blocks.bytes[i]);
    swarm *face;
    error = swarm_init_blocks(&face, &config, &blocks);
    if (error == SWARM_OK)
        error = swarm_widget_wrap(widget, parent, face, config);
    if (error == SWARM_OK)
        swarm_widget_state_of(*widget)->blocks = blocks;
    else
        swarm_widget_free_blocks(&blocks);
    return error;
}

static inline swarm *swarm_widget_face(lv_obj_t *widget) {
    return swarm_widget_state_of(widget)->face;
}

static inline lv_timer_t *swarm_widget_timer(lv_obj_t *widget) {
    return swarm_widget_state_of(widget)->timer;
}

static inline swarm_error swarm_widget_add_text(lv_obj_t *widget) {
    swarm_widget_state *state = swarm_widget_state_of(widget);
    if (state->text_memory)
        return SWARM_OK;
    size_t bytes = swarm_text_memory_needed();
    state->text_memory = swarm_widget_allocate(bytes);
    return state->text_memory ? swarm_text_init(state->face, state->text_memory, bytes) : SWARM_ERROR_MEMORY;
}

static inline swarm_error swarm_widget_add_voice(lv_obj_t *widget, swarm_voice **voice) {
    swarm_widget_state *state = swarm_widget_state_of(widget);
    swarm_error error = SWARM_OK;
    if (!state->voice_memory) {
        size_t bytes = swarm_voice_memory_needed();
        state->voice_memory = swarm_widget_allocate(bytes);
        error = swarm_voice_init(&state->voice, state->face, state->voice_memory, bytes);
    }
    *voice = state->voice;
    return error;
}

#endif
