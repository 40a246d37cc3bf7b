#include "swarm_playback.h"

enum {
    LOWEST_HZ = 8000,
    HIGHEST_HZ = 96000,
    LEAD_MS = 90,   /* lip-sync must hear a little of what is to come, and the reports come in steps */
    REPORT_MS = 30, /* the most sound that is usually in one report */
    REST_MS = 100,  /* with nothing fed for longer, the voice may end its utterance */
    PIECE_MS = 16,  /* about as much work as a slice of a step */
    MARGIN_MS = 120 /* for the sound in a speaker's DMA buffers, and a feeder that is late */
};

/* GCC's and Clang's atomics, since C++ includes the header and has no _Atomic. */
static uint32_t load(const uint32_t *shared) {
    return __atomic_load_n(shared, __ATOMIC_ACQUIRE);
}

static void store(uint32_t *shared, uint32_t value) {
    __atomic_store_n(shared, value, __ATOMIC_RELEASE);
}

/* Frames of the source that are averaged into a sample of the copy. */
static uint32_t frames_per_sample(uint32_t source_hz) {
    return (source_hz + SWARM_PLAYBACK_HZ - 1) / SWARM_PLAYBACK_HZ;
}

uint32_t swarm_playback_ring_samples(uint32_t buffer_ms) {
    uint32_t samples = 1;
    while (samples < (buffer_ms + MARGIN_MS) * (SWARM_PLAYBACK_HZ / 1000))
        samples *= 2;
    return samples;
}

void swarm_playback_init(swarm_playback *playback, int16_t *ring, uint32_t ring_samples) {
    *playback = (swarm_playback){.ring = ring, .ring_samples = ring_samples};
}

/* A new stream starts on a whole frame, wherever the last one was cut. */
static void follow_stream(swarm_playback *playback, swarm_pcm_format format) {
    const swarm_pcm_format *old = &playback->format;
    uint32_t stops = load(&playback->stops);
    if (stops == playback->stops_seen && format.rate_hz == old->rate_hz && format.channels == old->channels &&
        format.sample_bytes == old->sample_bytes)
        return;
    playback->stops_seen = stops;
    playback->format = format;
    playback->sum = playback->summed = playback->byte_index = 0;
    bool is_usable =
        format.rate_hz >= LOWEST_HZ && format.rate_hz <= HIGHEST_HZ && format.channels > 0 && format.sample_bytes >= 2;
    store(&playback->source_hz, is_usable ? format.rate_hz : 0);
}

void swarm_playback_write(swarm_playback *playback, swarm_pcm_format format, const uint8_t *data, size_t bytes) {
    follow_stream(playback, format);
    int32_t group = (int32_t)frames_per_sample(playback->source_hz) * format.channels;
    if (!playback->ring || group == 0)
        return;
    uint32_t written = playback->written;
    for (size_t i = 0; i < bytes; i++) {
        if (++playback->byte_index < format.sample_bytes) {
            playback->last = data[i];
            continue;
        }
        playback->byte_index = 0;
        playback->sum += (int16_t)(data[i] << 8 | playback->last);
        if (++playback->summed == group) {
            playback->ring[written++ & (playback->ring_samples - 1)] = (int16_t)(playback->sum / group);
            playback->sum = playback->summed = 0;
        }
    }
    store(&playback->written, written);
}

void swarm_playback_report(swarm_playback *playback, uint32_t frames, uint32_t at_ms) {
    uint32_t group = frames_per_sample(load(&playback->source_hz));
    if (group == 0)
        return;
    frames += playback->spare_frames;
    playback->spare_frames = frames % group;
    store(&playback->played_at_ms, at_ms);
    store(&playback->played, playback->played + frames / group);
}

static bool rest(swarm_playback *playback, uint32_t now_ms) {
    playback->has_rested = playback->has_rested || now_ms - playback->fed_at_ms > REST_MS;
    return false;
}

bool swarm_playback_feed(swarm_playback *playback, swarm_voice *voice, uint32_t now_ms) {
    uint32_t source_hz = load(&playback->source_hz), played = load(&playback->played) + playback->dropped;
    uint32_t written = load(&playback->written);
    /* More was played than was written, so some sound reached the speaker by another way. */
    if ((int32_t)(played - written) > 0) {
        playback->dropped -= played - written;
        played = written;
    }
    if (source_hz == 0 || playback->fed == written)
        return rest(playback, now_ms);
    if (written - playback->fed > playback->ring_samples)
        playback->fed = written - playback->ring_samples / 2;
    int32_t rate_hz = (int32_t)(source_hz / frames_per_sample(source_hz));
    int32_t ahead_ms = (int32_t)(playback->fed - played) * 10 / (rate_hz / 100);
    int32_t since_report_ms = (int32_t)(now_ms - load(&playback->played_at_ms));
    /* With no fresh report, the speaker has not started yet, or is paused. */
    bool is_playing = since_report_ms > -MARGIN_MS && since_report_ms < LEAD_MS;
    if (ahead_ms >= (is_playing ? LEAD_MS : 0))
        return rest(playback, now_ms);
    if (playback->has_rested) {
        /* The voice will time all that follows from this piece, so it must not be one that was heard long ago. */
        if (ahead_ms < -REPORT_MS)
            playback->fed = played - 1;
        int32_t delay_ms = is_playing ? ahead_ms - since_report_ms : 0;
        swarm_voice_set_delay(voice, delay_ms > 0 ? (uint32_t)delay_ms : 0);
    }
    playback->has_rested = false;
    playback->fed_at_ms = now_ms;

    uint32_t at = playback->fed & (playback->ring_samples - 1), count = (uint32_t)rate_hz * PIECE_MS / 1000;
    if (count > written - playback->fed)
        count = written - playback->fed;
    if (count > playback->ring_samples - at)
        count = playback->ring_samples - at;
    swarm_voice_set_format(voice, (uint32_t)rate_hz, 1);
    size_t taken = swarm_voice_feed(voice, playback->ring + at, count);
    playback->fed += (uint32_t)taken;
    return taken > 0;
}

void swarm_playback_drop(swarm_playback *playback) {
    playback->fed = load(&playback->written);
    playback->dropped = playback->fed - load(&playback->played);
    store(&playback->stops, playback->stops + 1);
}
