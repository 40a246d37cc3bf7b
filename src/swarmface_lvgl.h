/* A face as an LVGL widget. It keeps one band of pixels, never a whole canvas.
 *
 *     lv_obj_t *widget;
 *     if (swarm_widget_create(&widget, lv_screen_active(), swarm_defaults(&swarm_face_nova, 320, 240)) == SWARM_OK)
 *         swarm_emote(swarm_widget_face(widget), "happy", 100);
 *
 * The widget is all in headers, so it is compiled with the program's own LVGL and lv_conf.h, and no build needs to know
 * of it. Make these calls as you would LVGL's own: from its task, or with its lock. */
#ifndef SWARMFACE_LVGL_H
#define SWARMFACE_LVGL_H

#include "lvgl.h"
#include "swarmface_text.h"

#define SWARM_WIDGET_HAS_LVGL_9_2 (LVGL_VERSION_MAJOR * 100 + LVGL_VERSION_MINOR >= 902)

/* The widget has the configuration's size, takes touch, and animates until it is deleted. The pixel format is chosen
 * here; with a background of SWARM_CLEAR, the face is blended over whatever lies behind it. */
static inline swarm_error swarm_widget_create(lv_obj_t **widget, lv_obj_t *parent, swarm_config config);

/* For swarm_emote and the other Acting calls. */
static inline swarm *swarm_widget_face(lv_obj_t *widget);

/* Steps the face every 20 ms. Change its period for another frame rate, or pause it; the widget deletes it. */
static inline lv_timer_t *swarm_widget_timer(lv_obj_t *widget);

/* swarm_text_init and swarm_voice_init, with memory that the widget frees. Stop feeding before it is deleted. */
static inline swarm_error swarm_widget_add_text(lv_obj_t *widget);
static inline swarm_error swarm_widget_add_voice(lv_obj_t *widget, swarm_voice **voice);

#if SWARM_WIDGET_HAS_LVGL_9_2
/* Signs and captions take what the built-in font lacks from a font that was made at `size_px`, or from its fallbacks.
 * It is not copied. Adds text, if that has not been done. */
static inline swarm_error swarm_widget_lend_font(lv_obj_t *widget, const lv_font_t *font, int size_px);
#endif

/* For a program that finds the face's memory itself. Start the face in the format that swarm_widget_format gives for
 * its background, and then wrap it. The face must outlive the widget. */
static inline swarm_format swarm_widget_format(uint32_t background);
static inline swarm_error swarm_widget_wrap(lv_obj_t **widget, lv_obj_t *parent, swarm *face, swarm_config config);

#include "swarmface_lvgl/widget.h"

#endif
