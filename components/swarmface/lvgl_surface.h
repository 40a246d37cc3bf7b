// The face as a widget that fills one of LVGL's objects.
#pragma once

#include "esphome/core/defines.h"

#ifdef USE_SWARMFACE_LVGL
#include "esphome/components/lvgl/lvgl_esphome.h"
#include "surface.h"

namespace esphome::swarmface {

class LvglSurface : public Surface {
  public:
    LvglSurface(lvgl::LvglComponent *lvgl, lv_obj_t *parent, bool takes_whole_frames, uint32_t bus_bits_per_second)
        : lvgl_(lvgl), parent_(parent), takes_whole_frames_(takes_whole_frames),
          bus_bits_per_second_(bus_bits_per_second) {}

    void describe(swarm_config &config) override;
    bool start(const swarm_config &config, swarm_pacer &pacer) override;
    void paint(swarm_rect changed) override;

  protected:
    lvgl::LvglComponent *lvgl_;
    lv_obj_t *parent_, *widget_{nullptr};
    bool takes_whole_frames_;
    uint32_t bus_bits_per_second_;
};

} // namespace esphome::swarmface
#endif
