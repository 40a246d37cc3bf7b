#include "assistant_link.h"

#ifdef USE_SWARMFACE_ASSISTANT
#include "esphome/core/hal.h"
#include "surface.h"

namespace esphome::swarmface {

using voice_assistant::Timer;

void AssistantLink::setup() {
    uint32_t samples = swarm_playback_ring_samples(0);
    swarm_playback_init(&heard_, static_cast<int16_t *>(allocate(samples * 2, SPARE_FOR_OTHERS)), samples);
    // On the microphone's task. The assistant insists on one channel of 16 bits.
    listener_->add_data_callback([this](const std::vector<uint8_t> &data) {
        if (!is_listening_)
            return;
        swarm_playback_write(&heard_, {listener_->get_audio_stream_info().get_sample_rate(), 1, 2}, data.data(),
                             data.size());
        swarm_playback_report(&heard_, data.size() / 2, millis());
    });
}

swarm_playback *AssistantLink::microphone_sound(bool is_listening) {
    if (is_listening && !is_listening_)
        swarm_playback_drop(&heard_);
    is_listening_ = is_listening;
    return is_listening ? &heard_ : nullptr;
}

// The timers were once a map, and are now a list.
template <typename Entry> static const Timer &timer_of(const Entry &entry) {
    if constexpr (std::is_same_v<Entry, Timer>)
        return entry;
    else
        return entry.second;
}

void AssistantLink::look(swarm_assistant_view &view) {
    view.is_offline = assistant_->get_api_connection() == nullptr;
    view.is_muted = microphone_->get_mute_state();
#ifdef USE_SPEAKER
    if (speaker_ != nullptr)
        view.is_playing = speaker_->is_running() && speaker_->has_buffered_data();
#endif
#ifdef USE_MEDIA_PLAYER
    if (media_player_ != nullptr)
        view.is_playing = media_player_->state == media_player::MEDIA_PLAYER_STATE_ANNOUNCING;
#endif
    for (const auto &entry : assistant_->get_timers()) {
        const Timer &timer = timer_of(entry);
        swarm_assistant_prefer_timer(&view.timer, {timer.name.c_str(), timer.seconds_left, !timer.is_active});
    }
}

} // namespace esphome::swarmface
#endif
