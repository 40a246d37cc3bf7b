// A speaker that passes everything on to another, and keeps a copy of the sound for the face's lips.
#pragma once

#include "esphome/core/defines.h"

#ifdef USE_SWARMFACE_SPEAKER
#include "esphome/components/speaker/speaker.h"
#include "swarm_playback.h"

namespace esphome::swarmface {

class FaceSpeaker : public speaker::Speaker {
  public:
    FaceSpeaker(speaker::Speaker *output, uint32_t buffer_ms) : output_(output), buffer_ms_(buffer_ms) {}

    // The face's component calls these.
    swarm_playback *setup();
    void loop();

#ifdef USE_ESP32
    size_t play(const uint8_t *data, size_t length, TickType_t ticks_to_wait) override;
#endif
    size_t play(const uint8_t *data, size_t length) override;
    void start() override;
    void stop() override;
    void finish() override;
    bool has_buffered_data() const override;
    void set_pause_state(bool is_paused) override;
    bool get_pause_state() const override;
    void set_volume(float volume) override;
    float get_volume() override;
    void set_mute_state(bool is_muted) override;
    bool get_mute_state() override;

  protected:
    size_t keep_(const uint8_t *data, size_t accepted_bytes);

    speaker::Speaker *output_;
    uint32_t buffer_ms_;
    swarm_playback sound_{};
};

} // namespace esphome::swarmface
#endif
