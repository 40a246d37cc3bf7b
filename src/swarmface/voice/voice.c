/* The public calls: an analyser on the feeding task, joined by a timeline to the face. */
#include "voice_analyser.h"
#include "voice_timeline.h"

struct swarm_voice {
    swarm_speech_source source; /* first, so that a pointer to it is a pointer to the voice */
    swarm_analyser analyser;
    swarm_timeline timeline;
};

enum { ALIGNMENT = _Alignof(swarm_voice), FIRST_RATE_HZ = 16000 };

_Static_assert(sizeof(swarm_voice) + ALIGNMENT <= 8192, "lip-sync's RAM budget");

static swarm_speech sample(swarm_speech_source *source, uint32_t now_ms) {
    return swarm_timeline_sample(&((swarm_voice *)source)->timeline, now_ms);
}

static void hush(swarm_speech_source *source) {
    swarm_timeline_hush(&((swarm_voice *)source)->timeline);
}

static swarm_speech_progress progress(swarm_speech_source *source) {
    return swarm_timeline_progress(&((swarm_voice *)source)->timeline);
}

size_t swarm_voice_memory_needed(void) {
    return sizeof(swarm_voice) + ALIGNMENT - 1;
}

swarm_error swarm_voice_init(swarm_voice **voice, swarm *face, void *memory, size_t bytes) {
    if (!voice || !face)
        return SWARM_ERROR_ARGUMENT;
    if (!memory || bytes < swarm_voice_memory_needed())
        return SWARM_ERROR_MEMORY;
    uint8_t *start = (uint8_t *)memory + ((0U - (uintptr_t)memory) & (ALIGNMENT - 1U));
    for (size_t i = 0; i < sizeof(swarm_voice); i++)
        start[i] = 0;
    swarm_voice *made = (void *)start;
    made->source = (swarm_speech_source){sample, hush, progress};
    swarm_resampler_set_format(&made->analyser.resampler, FIRST_RATE_HZ, 1);
    swarm_timeline_hush(&made->timeline);
    swarm_attach_speech(face, &made->source);
    *voice = made;
    return SWARM_OK;
}

swarm_error swarm_voice_set_format(swarm_voice *voice, uint32_t rate_hz, int channels) {
    if (rate_hz < SWARM_ANALYSIS_HZ || rate_hz > SWARM_HIGHEST_HZ || channels < 1 || channels > 2)
        return SWARM_ERROR_AUDIO_FORMAT;
    swarm_resampler_set_format(&voice->analyser.resampler, rate_hz, channels);
    return SWARM_OK;
}

swarm_error swarm_voice_set_delay(swarm_voice *voice, uint32_t delay_ms) {
    if (delay_ms > SWARM_LONGEST_DELAY_MS)
        return SWARM_ERROR_ARGUMENT;
    atomic_store_explicit(&voice->timeline.delay_ms, delay_ms, memory_order_relaxed);
    return SWARM_OK;
}

size_t swarm_voice_feed(swarm_voice *voice, const int16_t *pcm, size_t samples) {
    size_t left = samples;
    while (swarm_timeline_has_room(&voice->timeline) && swarm_analyser_next(&voice->analyser, &pcm, &left))
        swarm_timeline_push(&voice->timeline, &voice->analyser.lips.shown);
    swarm_timeline_count_rest(&voice->timeline, swarm_resampler_unframed_ms(&voice->analyser.resampler));
    return samples - left;
}
