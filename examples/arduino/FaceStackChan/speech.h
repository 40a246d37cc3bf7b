// Plays sound on M5.Speaker, and gives the same samples to the face, which shapes its lips from them.
#pragma once
#include <M5Unified.h>
#include <stdlib.h>
#include <swarmface.h>

class Speech {
  public:
    bool begin(swarm *face, uint32_t rate_hz) {
        size_t bytes = swarm_voice_memory_needed();
        if (swarm_voice_init(&voice, face, malloc(bytes), bytes) != SWARM_OK)
            return false;
        // Sound waits in the speaker's buffers, and a frame takes a while to reach the glass too.
        auto speaker = M5.Speaker.config();
        uint32_t buffer_ms = speaker.dma_buf_len * speaker.dma_buf_count * 1000 / speaker.sample_rate;
        swarm_voice_set_delay(voice, buffer_ms > PICTURE_LAG_MS ? buffer_ms - PICTURE_LAG_MS : 0);
        rate = rate_hz;
        return swarm_voice_set_format(voice, rate_hz, 1) == SWARM_OK;
    }

    // Cuts off any sound before it, and returns at once. The samples must stay where they are until they have played.
    void play(const int16_t *sound, size_t samples) {
        M5.Speaker.playRaw(sound, samples, rate, false, 1, CHANNEL, true);
        unfed = sound;
        unfed_samples = samples;
        update();
    }

    // Call this from loop(). It feeds the face a tenth of a second at a time, so it stays ahead of the speaker.
    void update() {
        size_t offered = unfed_samples < rate / 10 ? unfed_samples : rate / 10;
        size_t taken = voice && offered ? swarm_voice_feed(voice, unfed, offered) : 0;
        unfed += taken;
        unfed_samples -= taken;
    }

  private:
    enum { CHANNEL = 0, PICTURE_LAG_MS = 30 };
    swarm_voice *voice = nullptr;
    uint32_t rate = 16000;
    const int16_t *unfed = nullptr;
    size_t unfed_samples = 0;
};
