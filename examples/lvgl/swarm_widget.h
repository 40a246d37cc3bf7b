/* A Swarmface as an LVGL 9 widget. It keeps one band of pixels, never a whole canvas. */
#ifndef SWARM_WIDGET_H
#define SWARM_WIDGET_H

#include "lvgl.h"
#include "swarmface.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The widget has the configuration's size, and animates until it is deleted. The pixel format is chosen here. */
swarm_error swarm_widget_create(lv_obj_t **widget, lv_obj_t *parent, swarm_config config);

/* For swarm_emote and the other Acting calls. */
swarm *swarm_widget_face(lv_obj_t *widget);

#ifdef __cplusplus
}
#endif

#endif
