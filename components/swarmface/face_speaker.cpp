#include "face_speaker.h"

#ifdef USE_SWARMFACE_SPEAKER
#include "esphome/core/log.h"
#include "surface.h"

namespace esphome::swarmface {

static const char *const TAG = "swarmface.speaker";

swarm_playback *FaceSpeaker::setup() {
    uint32_t samples = swarm_playback_ring_samples(buffer_ms_);
    auto *ring = static_cast<int16_t *>(allocate(samples * sizeof(int16_t), SPARE_FOR_OTHERS));
    if (ring == nullptr)
        ESP_LOGE(TAG, "No memory for lip-sync. Sound will still play.");
    swarm_playback_init(&sound_, ring, samples);
    // On the output's task. The time is on the clock that millis() reads.
    output_->add_audio_output_callback([this](uint32_t frames, int64_t at_us) {
        swarm_playback_report(&sound_, frames, static_cast<uint32_t>(at_us / 1000));
        audio_output_callback_(frames, at_us);
    });
    return &sound_;
}

// is_running and is_stopped are not virtual, so the state has to be copied.
void FaceSpeaker::loop() {
    bool was_stopped = is_stopped(), was_starting = state_ == speaker::STATE_STARTING;
    if (output_->is_running())
        state_ = speaker::STATE_RUNNING;
    else if (output_->is_stopped())
        state_ = speaker::STATE_STOPPED;
    else
        state_ = was_stopped || was_starting ? speaker::STATE_STARTING : speaker::STATE_STOPPING;
    if (is_stopped() && !was_stopped)
        swarm_playback_drop(&sound_);
}

size_t FaceSpeaker::keep_(const uint8_t *data, size_t accepted_bytes) {
    swarm_pcm_format format{audio_stream_info_.get_sample_rate(), audio_stream_info_.get_channels(),
                            static_cast<uint8_t>(audio_stream_info_.samples_to_bytes(1))};
    swarm_playback_write(&sound_, format, data, accepted_bytes);
    return accepted_bytes;
}

#ifdef USE_ESP32
size_t FaceSpeaker::play(const uint8_t *data, size_t length, TickType_t ticks_to_wait) {
    output_->set_audio_stream_info(audio_stream_info_);
    return keep_(data, output_->play(data, length, ticks_to_wait));
}
#endif

size_t FaceSpeaker::play(const uint8_t *data, size_t length) {
    output_->set_audio_stream_info(audio_stream_info_);
    return keep_(data, output_->play(data, length));
}

void FaceSpeaker::start() {
    output_->set_audio_stream_info(audio_stream_info_);
    output_->start();
}

void FaceSpeaker::stop() {
    output_->stop();
}

void FaceSpeaker::finish() {
    output_->finish();
}

bool FaceSpeaker::has_buffered_data() const {
    return output_->has_buffered_data();
}

void FaceSpeaker::set_pause_state(bool is_paused) {
    output_->set_pause_state(is_paused);
}

bool FaceSpeaker::get_pause_state() const {
    return output_->get_pause_state();
}

void FaceSpeaker::set_volume(float volume) {
    output_->set_volume(volume);
}

float FaceSpeaker::get_volume() {
    return output_->get_volume();
}

void FaceSpeaker::set_mute_state(bool is_muted) {
    output_->set_mute_state(is_muted);
}

bool FaceSpeaker::get_mute_state() {
    return output_->get_mute_state();
}

} // namespace esphome::swarmface
#endif
