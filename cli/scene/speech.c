#include "speech.h"

#include <glib.h>

static size_t feed(speech *speaker, const sound *from, size_t first) {
    if (from->rate_hz != speaker->rate_hz || from->channels != speaker->channels)
        swarm_voice_set_format(speaker->voice, from->rate_hz, from->channels);
    speaker->rate_hz = from->rate_hz;
    speaker->channels = from->channels;
    return swarm_voice_feed(speaker->voice, from->pcm + first * (size_t)from->channels, from->samples - first);
}

static size_t samples_heard(const speech *speaker, uint32_t now_ms) {
    int32_t heard_for_ms = (int32_t)(now_ms - speaker->heard_ms);
    return (size_t)((uint64_t)MAX(heard_for_ms, 0) * speaker->clip.rate_hz / 1000);
}

static void drop_clip(speech *speaker) {
    sound_free(&speaker->clip);
    speaker->clip = (sound){0};
}

/* Starts the mouth from whatever part of the clip is heard next. */
static void join_clip(speech *speaker, uint32_t now_ms) {
    int32_t wait_ms = (int32_t)(speaker->heard_ms - now_ms);
    swarm_voice_set_delay(speaker->voice, (uint32_t)MAX(wait_ms, 0));
    speaker->fed = MIN(samples_heard(speaker, now_ms), speaker->clip.samples);
    speech_continue(speaker, now_ms);
}

void speech_attach(speech *speaker, swarm *face, uint32_t now_ms) {
    size_t bytes = swarm_voice_memory_needed();
    speaker->memory = g_realloc(speaker->memory, bytes);
    speaker->face = face;
    speaker->rate_hz = 0;
    swarm_voice_init(&speaker->voice, face, speaker->memory, bytes);
    if (speaker->clip.pcm)
        join_clip(speaker, now_ms);
}

void speech_free(speech *speaker) {
    drop_clip(speaker);
    g_clear_pointer(&speaker->memory, g_free);
}

void speech_hush(speech *speaker, uint32_t now_ms) {
    swarm_do(speaker->face, SWARM_HUSH);
    if (speaker->audience.stop)
        speaker->audience.stop(speaker->audience.user, now_ms);
    drop_clip(speaker);
}

void speech_say(speech *speaker, sound clip, uint32_t now_ms) {
    speech_hush(speaker, now_ms);
    speaker->clip = clip;
    speaker->heard_ms = now_ms;
    if (speaker->audience.play)
        speaker->heard_ms += speaker->audience.play(speaker->audience.user, &clip, now_ms);
    join_clip(speaker, now_ms);
}

void speech_continue(speech *speaker, uint32_t now_ms) {
    if (!speaker->clip.pcm)
        return;
    if (samples_heard(speaker, now_ms) >= speaker->clip.samples)
        drop_clip(speaker);
    else if (speaker->fed < speaker->clip.samples)
        speaker->fed += feed(speaker, &speaker->clip, speaker->fed);
}

size_t speech_stream(speech *speaker, const sound *chunk, uint32_t delay_ms) {
    if (speaker->clip.pcm)
        return 0;
    swarm_voice_set_delay(speaker->voice, delay_ms);
    return feed(speaker, chunk, 0);
}
