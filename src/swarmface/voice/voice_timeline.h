/* Holds mouths from the time their sound is fed until the time it is heard.
 *
 * One task pushes and one shows, and each counter has a single writer, so they need only atomic loads and stores.
 * The feeder has no clock: the showing side learns that an utterance has begun when `fed_ms` moves. */
#ifndef SWARM_VOICE_TIMELINE_H
#define SWARM_VOICE_TIMELINE_H

#include <stdatomic.h>

#include "speech.h"

enum { SWARM_TIMELINE_FRAMES = 512, SWARM_LONGEST_DELAY_MS = 4000 };

/* Compares the speaker's clock with the face's, by how much sound is waiting. */
typedef struct {
    int32_t watched_ms;
    int32_t most_ms, most_before_ms; /* the most that waited in this watch, and in the last */
    int32_t usual_ms;                /* the same, when the feeder settled into its pace */
} swarm_drift;

/* A swarm_speech in a byte less: rest is what the other shapes leave. */
typedef struct {
    uint8_t moving[SWARM_SHAPES - 1];
    uint8_t level, stress, music, beat;
} swarm_waiting_frame;

/* Starts zeroed and hushed. Counters wrap. */
typedef struct {
    _Atomic uint32_t pushed, fed_ms, delay_ms; /* the feeder's */
    _Atomic uint32_t next;                     /* the frame to show next; it may be ahead of `pushed` */

    uint32_t fed_seen_ms, heard_ms, last_ms;
    bool has_time, playing;
    int32_t overdue_ms; /* of frame `next`; negative while it is not yet due */
    int32_t starved_ms; /* spent waiting for it since anything was fed */
    swarm_drift drift;
    swarm_speech current;

    swarm_waiting_frame frames[SWARM_TIMELINE_FRAMES];
} swarm_timeline;

/* For the feeder. Push only when there is room. */
bool swarm_timeline_has_room(swarm_timeline *timeline);
void swarm_timeline_push(swarm_timeline *timeline, const swarm_speech *frame);

/* For the feeder: this much sound has come since the last frame that it pushed. */
void swarm_timeline_count_rest(swarm_timeline *timeline, uint32_t rest_ms);

/* As in swarm_speech_source. */
swarm_speech swarm_timeline_sample(swarm_timeline *timeline, uint32_t now_ms);
void swarm_timeline_hush(swarm_timeline *timeline);
swarm_speech_progress swarm_timeline_progress(swarm_timeline *timeline);

#endif
