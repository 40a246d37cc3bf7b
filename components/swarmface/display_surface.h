// The face on a display of its own.
#pragma once

#include "esphome/components/display/display.h"
#include "esphome/core/defines.h"
#include "surface.h"

#ifdef USE_SWARMFACE_TOUCH
#include "esphome/components/touchscreen/touchscreen.h"
#endif

namespace esphome::swarmface {

class DisplaySurface : public Surface
#ifdef USE_SWARMFACE_TOUCH
    ,
                       public touchscreen::TouchListener
#endif
{
  public:
    DisplaySurface(display::Display *display, bool is_direct, bool is_big_endian, uint8_t align_px,
                   uint32_t bus_bits_per_second, bool takes_whole_frames)
        : display_(display), is_direct_(is_direct), is_big_endian_(is_big_endian), align_px_(align_px),
          bus_bits_per_second_(bus_bits_per_second), takes_whole_frames_(takes_whole_frames) {}

    void describe(swarm_config &config) override;
    bool start(const swarm_config &config, swarm_pacer &pacer) override;
    void paint(swarm_rect changed) override;
    void finish_frame() override;

#ifdef USE_SWARMFACE_TOUCH
    void set_touchscreen(touchscreen::Touchscreen *touchscreen) {
        touchscreen->register_listener(this);
    }
    void update(const touchscreen::TouchPoints_t &points) override;
    void release() override;
#endif

  protected:
    void paint_one_bit_(swarm_rect changed);

    display::Display *display_;
    bool is_direct_, is_big_endian_, is_one_bit_{false};
    uint8_t align_px_;
    uint32_t bus_bits_per_second_;
    bool takes_whole_frames_;
    int width_{0}, height_{0}, rotation_{0};
    swarm *face_{nullptr};
    uint8_t *band_{nullptr};
};

} // namespace esphome::swarmface
