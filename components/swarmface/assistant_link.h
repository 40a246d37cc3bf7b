// What can be seen and heard of a voice_assistant. Its events come through FaceComponent::tell.
#pragma once

#include "esphome/core/defines.h"

#ifdef USE_SWARMFACE_ASSISTANT
#include <atomic>

#include "esphome/components/voice_assistant/voice_assistant.h"
#include "swarm_assistant.h"
#include "swarm_playback.h"

namespace esphome::swarmface {

class AssistantLink {
  public:
    AssistantLink(voice_assistant::VoiceAssistant *assistant, microphone::Microphone *microphone,
                  microphone::MicrophoneSource *listener)
        : assistant_(assistant), microphone_(microphone), listener_(listener) {}

#ifdef USE_SPEAKER
    void set_speaker(speaker::Speaker *speaker) {
        speaker_ = speaker;
    }
#endif
#ifdef USE_MEDIA_PLAYER
    void set_media_player(media_player::MediaPlayer *media_player) {
        media_player_ = media_player;
    }
#endif

    void setup();
    void look(swarm_assistant_view &view);
    // The microphone's sound while `is_listening`, and nothing otherwise.
    swarm_playback *microphone_sound(bool is_listening);

  protected:
    voice_assistant::VoiceAssistant *assistant_;
    microphone::Microphone *microphone_;
    microphone::MicrophoneSource *listener_;
#ifdef USE_SPEAKER
    speaker::Speaker *speaker_{nullptr};
#endif
#ifdef USE_MEDIA_PLAYER
    media_player::MediaPlayer *media_player_{nullptr};
#endif
    swarm_playback heard_{};
    std::atomic<bool> is_listening_{false};
};

} // namespace esphome::swarmface
#endif
