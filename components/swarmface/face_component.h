// The face in ESPHome's loop. Only that loop touches it, so it needs no lock.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "assistant_link.h"
#include "esphome/core/component.h"
#include "esphome/core/defines.h"
#include "esphome/core/helpers.h"
#include "face_speaker.h"
#include "font_lender.h"
#include "kept_settings.h"
#include "surface.h"
#include "swarm_assistant.h"
#include "swarm_playback.h"

#ifdef USE_SWARMFACE_TIME
#include "esphome/components/time/real_time_clock.h"
#endif

namespace esphome::swarmface {

class FaceComponent : public Component {
  public:
    using Watcher = std::function<void(const std::string &value)>;

    void setup() override;
    void loop() override;
    void dump_config() override;
    // After the display and LVGL, and before Wi-Fi, so that the face is there while that connects.
    float get_setup_priority() const override {
        return setup_priority::PROCESSOR - 10;
    }

    // For lambdas. A line of the command language; an error is logged, and gives false.
    bool command(const std::string &line);
    // For lambdas, and the calls of swarmface.h. Null until the face has started.
    swarm *face() const {
        return pacer_.face;
    }

    // The rest is for the generated code and the component's other classes.

    void tell(swarm_assistant_event event, const char *text);
    // The topics are face, emotion, palette, brightness, show and event.
    void watch(const char *topic, Watcher watcher) {
        watchers_.emplace_back(topic, std::move(watcher));
    }

    void add_face(const swarm_face &face) {
        faces_.push_back(face);
    }
    void add_face(const char *name, const uint8_t *data, size_t bytes) {
        faces_.push_back({name, data, bytes});
    }
    void set_surface(Surface *surface) {
        surface_ = surface;
    }
    void set_background(uint32_t background) {
        background_ = background;
    }
    void set_palette(const char *palette) {
        first_palette_ = palette;
    }
    void set_round(bool is_round) {
        is_round_ = is_round;
    }
    void set_particles(uint32_t particles) {
        particles_ = particles;
    }
    void set_frame_rate(uint32_t frames_per_second) {
        pacer_.frame_us = 1000000 / frames_per_second;
    }
    void set_captions(bool shows_captions) {
        follower_.shows_captions = shows_captions;
    }
    void set_sleep_after(uint32_t ms) {
        sleep_after_ms_ = ms;
    }
#ifdef USE_SWARMFACE_SPEAKER
    void set_speaker(FaceSpeaker *speaker) {
        speaker_ = speaker;
    }
#endif
#ifdef USE_SWARMFACE_ASSISTANT
    void set_assistant(AssistantLink *assistant) {
        assistant_ = assistant;
    }
#endif
#ifdef USE_SWARMFACE_TIME
    void set_time(time::RealTimeClock *time, uint32_t clock_after_ms) {
        time_ = time;
        follower_.clock_after_ms = clock_after_ms;
    }
#endif
#ifdef USE_SWARMFACE_FONT
    void set_font(font::Font *font, uint16_t size_px) {
        font_ = {font, size_px};
    }
#endif

  protected:
    // A command that waits for the speaker's copy of the sound to be fed as far as `sample`.
    struct Queued {
        uint32_t sample;
        std::string line;
    };

    swarm_error start_();
    swarm_error start_extras_(swarm *face);
    swarm_error run_(const std::string &verb, const std::string &arguments, char *reply, size_t reply_bytes);
    void publish_(const std::string &topic, const std::string &value);
    bool feed_voice_();
    void follow_();
    void report_();
    int32_t time_of_day_ms_();

    Surface *surface_{nullptr};
    std::vector<swarm_face> faces_;
    const char *first_palette_{""};
    uint32_t background_{0}, particles_{0}, sleep_after_ms_{0};
    bool is_round_{false}, is_moving_{true}, shows_message_{false};

    swarm_error start_error_{SWARM_OK};
    swarm_config config_{};
    swarm_pacer pacer_{};
    swarm_assistant follower_{};
    swarm_voice *voice_{nullptr};
    swarm_playback *speaker_sound_{nullptr};
    HighFrequencyLoopRequester quick_loop_;
    KeptSettings kept_;

    std::vector<std::pair<const char *, Watcher>> watchers_;
    std::vector<std::string> early_commands_; // from on_boot, before there was a face
    std::vector<Queued> queued_;
    std::string emotion_; // as last published

#ifdef USE_SWARMFACE_SPEAKER
    FaceSpeaker *speaker_{nullptr};
#endif
#ifdef USE_SWARMFACE_ASSISTANT
    AssistantLink *assistant_{nullptr};
#endif
#ifdef USE_SWARMFACE_TIME
    time::RealTimeClock *time_{nullptr};
#endif
#ifdef USE_SWARMFACE_FONT
    FontLender font_;
#endif
};

} // namespace esphome::swarmface
