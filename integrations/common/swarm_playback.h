/* Keeps a copy of the sound that a speaker has accepted, and feeds it to a voice as the speaker reports playing it. The
 * lips then keep time through any buffer, pause or gap, and the audio tasks do no more than copy.
 *
 * One task writes, one reports, and one feeds. None waits for another: if the feeder falls behind, sound is skipped. */
#ifndef SWARM_PLAYBACK_H
#define SWARM_PLAYBACK_H

#include "swarmface.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { SWARM_PLAYBACK_HZ = 16000 }; /* the copy is mono, at this rate or somewhat less */

typedef struct {
    uint32_t rate_hz;
    uint8_t channels, sample_bytes; /* signed, low byte first, interleaved */
} swarm_pcm_format;

/* Counters are in samples of the copy, and wrap. */
typedef struct {
    int16_t *ring;
    uint32_t ring_samples; /* a power of two */

    /* The writer's. */
    uint32_t written, source_hz, stops_seen;
    swarm_pcm_format format;
    int32_t sum, summed;      /* of the samples that make the next one of the copy */
    uint8_t byte_index, last; /* a write may end inside a sample */

    /* The reporter's. */
    uint32_t played, played_at_ms, spare_frames;

    /* The feeder's. */
    uint32_t fed, fed_at_ms, stops;
    bool has_rested;
    uint32_t dropped; /* written, but never to be played */
} swarm_playback;

/* Samples of memory for a speaker that holds `buffer_ms` of sound. */
uint32_t swarm_playback_ring_samples(uint32_t buffer_ms);

void swarm_playback_init(swarm_playback *playback, int16_t *ring, uint32_t ring_samples);

/* The bytes that the speaker accepted. Sound outside 8 to 96 kHz, or of fewer than 16 bits, is left out. */
void swarm_playback_write(swarm_playback *playback, swarm_pcm_format format, const uint8_t *data, size_t bytes);

/* The speaker has played `frames` more, or will have by `at_ms`. */
void swarm_playback_report(swarm_playback *playback, uint32_t frames, uint32_t at_ms);

/* For the feeder. Feeds at most 16 ms, and returns false if none was due. */
bool swarm_playback_feed(swarm_playback *playback, swarm_voice *voice, uint32_t now_ms);

/* For the feeder: the speaker has stopped, and what it still held is lost. */
void swarm_playback_drop(swarm_playback *playback);

#ifdef __cplusplus
}
#endif

#endif
