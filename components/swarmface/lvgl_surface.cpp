#include "lvgl_surface.h"

#ifdef USE_SWARMFACE_LVGL
#include "swarmface_lvgl.h"

namespace esphome::swarmface {

void LvglSurface::describe(swarm_config &config) {
    lv_obj_update_layout(parent_);
    config.width = std::max<int>(lv_obj_get_content_width(parent_), 0);
    config.height = std::max<int>(lv_obj_get_content_height(parent_), 0);
    config.format = swarm_widget_format(config.background);
    config.start_in_slices = false; // LVGL may draw before the first step
}

// LVGL also draws when it chooses, and a step must not then be half done.
static void finish_step(lv_event_t *event) {
    swarm_pacer_finish_step(static_cast<swarm_pacer *>(lv_event_get_user_data(event)));
}

static void tell_of_touch(lv_event_t *event) {
    static_cast<Surface *>(lv_event_get_user_data(event))->on_touch();
}

bool LvglSurface::start(const swarm_config &config, swarm_pacer &pacer) {
    if (swarm_widget_wrap(&widget_, parent_, pacer.face, config) != SWARM_OK)
        return false;
    lv_timer_pause(swarm_widget_timer(widget_)); // the pacer steps instead
    lv_obj_move_to_index(widget_, 0);            // behind any widgets that the user put in the same object
    lv_obj_add_flag(widget_, LV_OBJ_FLAG_EVENT_BUBBLE);
    lv_obj_add_event_cb(widget_, finish_step, LV_EVENT_DRAW_MAIN_BEGIN, &pacer);
    lv_obj_add_event_cb(widget_, tell_of_touch, LV_EVENT_PRESSING, static_cast<Surface *>(this));
    pacer.band_rows = takes_whole_frames_
                          ? config.height
                          : swarm_pacer_band_rows(config.width, BUS_PIXEL_BITS, bus_bits_per_second_, 2);
    return true;
}

// Left to itself, LVGL would send the whole frame in one pass of the loop.
void LvglSurface::paint(swarm_rect changed) {
    swarm_widget_invalidate(widget_, changed);
    if (!lvgl_->is_paused())
        lv_refr_now(nullptr);
}

} // namespace esphome::swarmface
#endif
