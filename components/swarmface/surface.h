// Where the face is drawn, and where its memory comes from.
#pragma once

#include <functional>

#include "swarm_pacer.h"

namespace esphome::swarmface {

class Surface {
  public:
    // Fills in the frame's size, rotation, format and alignment.
    virtual void describe(swarm_config &config) = 0;
    // Sets the pacer's band height. False if there is no memory.
    virtual bool start(const swarm_config &config, swarm_pacer &pacer) = 0;
    virtual void paint(swarm_rect changed) = 0;
    virtual void finish_frame() {}

    std::function<void()> on_touch;

  protected:
    static constexpr int BUS_PIXEL_BITS = 24; // the most that a panel takes
};

// Internal RAM is the quicker, but PSRAM is taken rather than leave less than `spare_bytes` of it. Never freed.
void *allocate(size_t bytes, size_t spare_bytes);

// Wi-Fi, the API and audio all start later than the face, and need internal RAM.
constexpr size_t SPARE_FOR_OTHERS = 150 * 1024;

} // namespace esphome::swarmface
