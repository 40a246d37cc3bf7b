/* As much of LVGL 9 as the widget uses, for one object on one screen. It records what it is asked, and draws nothing.
 */
#ifndef STAND_IN_LVGL_H
#define STAND_IN_LVGL_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define LVGL_VERSION_MAJOR 9
#define LVGL_VERSION_MINOR 5
#define LV_DRAW_TRANSFORM_USE_MATRIX 0
#define LV_MIN(a, b) ((a) < (b) ? (a) : (b))
#define LV_MAX(a, b) ((a) > (b) ? (a) : (b))

enum { LV_RESULT_OK = 1, LV_PART_MAIN, LV_INDEV_TYPE_POINTER, LV_STRIDE_AUTO = 0, LV_DRAW_BUF_ALIGN = 4 };
enum { LV_EVENT_DRAW_MAIN, LV_EVENT_PRESSING, LV_EVENT_RELEASED, LV_EVENT_PRESS_LOST, LV_EVENT_DELETE, EVENT_KINDS };
enum { LV_FONT_GLYPH_FORMAT_A1 = 1, LV_FONT_GLYPH_FORMAT_A8 = 8 };
/* Each is its bytes a pixel. */
typedef enum { LV_COLOR_FORMAT_A8 = 1, LV_COLOR_FORMAT_RGB565 = 2, LV_COLOR_FORMAT_ARGB8888 = 4 } lv_color_format_t;

// clang-format off
typedef struct { int32_t x1, y1, x2, y2; } lv_area_t;
typedef struct { int32_t x, y; } lv_point_t, lv_indev_t;
typedef struct { struct { uint32_t w, h, stride; lv_color_format_t cf; } header; uint8_t *data; } lv_draw_buf_t;
typedef struct { const lv_draw_buf_t *src; } lv_draw_image_dsc_t;
typedef struct { lv_area_t phy_clip_area; const void *draw_task_head; } lv_layer_t;
typedef struct lv_timer_t { void (*run)(struct lv_timer_t *); void *user; } lv_timer_t;
typedef struct { void *user; } lv_event_t;
typedef struct { lv_area_t place; void *user; struct { void (*run)(lv_event_t *); void *user; } on[EVENT_KINDS]; } lv_obj_t;
typedef struct { uint32_t only_character; } lv_font_t;
typedef struct { uint16_t adv_w, box_w, box_h; int16_t ofs_x, ofs_y; int format; } lv_font_glyph_dsc_t;

extern struct stand_in {
    lv_obj_t object;
    lv_layer_t layer;
    lv_timer_t timer;
    lv_indev_t finger;
    lv_area_t invalid, queued_area;
    uint32_t now_ms;
} stand_in;

/* The test's: it is given each picture once the widget waits for it. */
void stand_in_draw(const lv_draw_buf_t *picture, const lv_area_t *area);

static inline int32_t lv_area_get_height(const lv_area_t *a) { return a->y2 - a->y1 + 1; }
static inline void lv_area_move(lv_area_t *a, int32_t x, int32_t y) { *a = (lv_area_t){a->x1 + x, a->y1 + y, a->x2 + x, a->y2 + y}; }
static inline void lv_area_set_width(lv_area_t *a, int32_t w) { a->x2 = a->x1 + w - 1; }
static inline void lv_area_set_height(lv_area_t *a, int32_t h) { a->y2 = a->y1 + h - 1; }

#define lv_obj_create(parent) ((void)(parent), &stand_in.object)
#define lv_obj_remove_style_all(o)
#define lv_obj_set_size(o, w, h) ((o)->place = (lv_area_t){0, 0, (w) - 1, (h) - 1})
#define lv_obj_get_coords(o, a) (*(a) = (o)->place)
#define lv_obj_set_user_data(o, data) ((o)->user = (data))
#define lv_obj_get_user_data(o) ((o)->user)
#define lv_obj_add_event_cb(o, callback, kind, data) ((o)->on[kind].run = (callback), (o)->on[kind].user = (data))
#define lv_obj_invalidate_area(o, a) (stand_in.invalid = *(a))
#define lv_obj_init_draw_image_dsc(o, part, image)

static inline lv_obj_t *lv_event_get_target(lv_event_t *e) { (void)e; return &stand_in.object; }
#define lv_event_get_current_target(e) ((void)(e), &stand_in.object)
#define lv_event_get_user_data(e) ((e)->user)
#define lv_event_get_layer(e) ((void)(e), &stand_in.layer)
#define lv_indev_active() (&stand_in.finger)
#define lv_indev_get_type(input) ((input) ? LV_INDEV_TYPE_POINTER : 0)
#define lv_indev_get_point(input, point) (*(point) = *(input))

#define lv_tick_get() stand_in.now_ms
#define lv_timer_create(callback, ms, data) (stand_in.timer = (lv_timer_t){callback, data}, &stand_in.timer)
#define lv_timer_delete(t) ((t)->run = NULL)
#define lv_timer_get_user_data(t) ((t)->user)

/* Rows are padded, as some drawing units want. */
#define lv_draw_buf_width_to_stride(w, format) (((w) * (format) + 31) / 32 * 32)
#define lv_draw_buf_align(memory, format) (memory)
#define lv_draw_buf_init(b, w, h, format, stride, memory, bytes) (*(b) = (lv_draw_buf_t){{w, h, stride, format}, memory}, LV_RESULT_OK)
#define lv_draw_buf_flush_cache(b, a)
#define lv_draw_buf_reshape(b, format, w, h, stride) NULL
#define lv_draw_buf_destroy(b) free(b)
static inline lv_draw_buf_t *lv_draw_buf_create(uint32_t w, uint32_t h, lv_color_format_t format, uint32_t stride) {
    stride = lv_draw_buf_width_to_stride(w, format);
    lv_draw_buf_t *made = malloc(sizeof *made + stride * h);
    *made = (lv_draw_buf_t){{w, h, stride, format}, (uint8_t *)(made + 1)};
    return made;
}

#define lv_draw_image_dsc_init(image)
#define lv_draw_image(to, image, a) ((to)->draw_task_head = (image)->src, stand_in.queued_area = *(a))
#define lv_draw_dispatch_wait_for_request()
#define lv_draw_dispatch() (stand_in_draw(stand_in.layer.draw_task_head, &stand_in.queued_area), stand_in.layer.draw_task_head = NULL)

/* A font's one character is a solid block. */
#define lv_font_get_glyph_dsc(font, glyph, character, next) \
    (*(glyph) = (lv_font_glyph_dsc_t){16, 12, 14, 1, -2, LV_FONT_GLYPH_FORMAT_A8}, (character) == (font)->only_character)
#define lv_font_get_glyph_bitmap(glyph, b) (memset((b)->data, 255, (b)->header.stride * (b)->header.h), (b))
#define lv_font_glyph_release_draw_data(glyph)
// clang-format on

#endif
