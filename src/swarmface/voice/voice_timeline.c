#include "voice_timeline.h"

#include "../base/fixed.h"
#include "voice_analyser.h"

enum {
    LONGEST_STEP_MS = 100, /* after a longer gap between steps, the last step says little about when sound came */
    /* Frames run out SWARM_LAG_FRAMES before the sound does. The last is held for that long, and then let go. */
    HOLD_MS = 60,
    RELEASE_MS = 64,
    LIPS_MET = 160,
    WATCH_MS = 2000,
    STEADY_MS = 30, /* a greater change between watches is the feeder's doing, not a clock's */
    SLACK_MS = 20
};

static int32_t frames_waiting(uint32_t pushed, uint32_t next) {
    return (int32_t)(pushed - next);
}

static swarm_waiting_frame packed(const swarm_speech *speech) {
    swarm_waiting_frame frame = {{0}, speech->level, speech->stress, speech->music, speech->beat};
    for (int shape = SWARM_SHAPE_REST + 1; shape < SWARM_SHAPES; shape++)
        frame.moving[shape - 1] = speech->blend[shape];
    return frame;
}

/* Rest is left for `released` to fill in. */
static swarm_speech unpacked(const swarm_waiting_frame *frame) {
    swarm_speech speech = {{0}, frame->level, frame->stress, frame->music, frame->beat};
    for (int shape = SWARM_SHAPE_REST + 1; shape < SWARM_SHAPES; shape++)
        speech.blend[shape] = frame->moving[shape - 1];
    return speech;
}

bool swarm_timeline_has_room(swarm_timeline *timeline) {
    uint32_t pushed = atomic_load_explicit(&timeline->pushed, memory_order_relaxed);
    return frames_waiting(pushed, atomic_load_explicit(&timeline->next, memory_order_acquire)) < SWARM_TIMELINE_FRAMES;
}

void swarm_timeline_push(swarm_timeline *timeline, const swarm_speech *frame) {
    uint32_t pushed = atomic_load_explicit(&timeline->pushed, memory_order_relaxed);
    timeline->frames[pushed % SWARM_TIMELINE_FRAMES] = packed(frame);
    atomic_store_explicit(&timeline->pushed, pushed + 1, memory_order_release);
    swarm_timeline_count_rest(timeline, 0);
}

void swarm_timeline_count_rest(swarm_timeline *timeline, uint32_t rest_ms) {
    uint32_t pushed = atomic_load_explicit(&timeline->pushed, memory_order_relaxed);
    atomic_store_explicit(&timeline->fed_ms, pushed * SWARM_FRAME_MS + rest_ms, memory_order_release);
}

swarm_speech_progress swarm_timeline_progress(swarm_timeline *timeline) {
    return (swarm_speech_progress){atomic_load_explicit(&timeline->fed_ms, memory_order_acquire), timeline->heard_ms};
}

/* The next few frames to be pushed will still describe the old sound, so they are skipped too. */
static void stop(swarm_timeline *timeline, uint32_t pushed) {
    timeline->heard_ms = timeline->fed_seen_ms;
    timeline->playing = false;
    timeline->current = (swarm_speech){0};
    timeline->drift = (swarm_drift){0};
    atomic_store_explicit(&timeline->next, pushed + SWARM_LAG_FRAMES, memory_order_release);
}

void swarm_timeline_hush(swarm_timeline *timeline) {
    timeline->fed_seen_ms = atomic_load_explicit(&timeline->fed_ms, memory_order_acquire);
    stop(timeline, atomic_load_explicit(&timeline->pushed, memory_order_acquire));
}

static int32_t time_passed(swarm_timeline *timeline, uint32_t now_ms) {
    int32_t passed_ms = timeline->has_time ? (int32_t)(now_ms - timeline->last_ms) : 0;
    timeline->has_time = true;
    timeline->last_ms = now_ms;
    return swarm_clamp(passed_ms, 0, UINT16_MAX);
}

/* A feeder that keeps pace with its speaker keeps the same amount waiting. If that creeps, the speaker's clock
 * differs from ours. Returns how far to move on to stay with it. */
static int32_t drift_correction_ms(swarm_drift *drift, int32_t waiting_ms, int32_t passed_ms) {
    drift->most_ms = swarm_max(drift->most_ms, waiting_ms);
    drift->watched_ms += passed_ms;
    if (drift->watched_ms < WATCH_MS)
        return 0;
    int32_t most_ms = drift->most_ms;
    bool steady = swarm_abs(most_ms - drift->most_before_ms) <= STEADY_MS;
    int32_t usual_ms = steady ? drift->usual_ms : most_ms;
    int32_t crept_ms = most_ms - usual_ms;
    int32_t correction_ms = swarm_clamp(crept_ms - swarm_clamp(crept_ms, -SLACK_MS, SLACK_MS), -SLACK_MS, SLACK_MS);
    *drift = (swarm_drift){.most_before_ms = most_ms - correction_ms, .usual_ms = usual_ms};
    return correction_ms;
}

/* Moves on through the frames that are due. Returns the last, unless the lips met and parted since the last step:
 * a slow display would otherwise miss a short P. */
static swarm_speech advance(swarm_timeline *timeline, uint32_t pushed) {
    bool met_before = timeline->current.blend[SWARM_SHAPE_CLOSED] >= LIPS_MET;
    swarm_speech tightest = {0};
    uint32_t next = atomic_load_explicit(&timeline->next, memory_order_relaxed);
    for (; timeline->overdue_ms >= 0 && frames_waiting(pushed, next) > 0; timeline->overdue_ms -= SWARM_FRAME_MS) {
        timeline->current = unpacked(&timeline->frames[next++ % SWARM_TIMELINE_FRAMES]);
        if (timeline->overdue_ms < LONGEST_STEP_MS &&
            timeline->current.blend[SWARM_SHAPE_CLOSED] >= tightest.blend[SWARM_SHAPE_CLOSED])
            tightest = timeline->current;
    }
    atomic_store_explicit(&timeline->next, next, memory_order_release);
    return !met_before && tightest.blend[SWARM_SHAPE_CLOSED] >= LIPS_MET ? tightest : timeline->current;
}

/* Keeps `kept` parts in RELEASE_MS of the movement. */
SWARM_APART swarm_speech released(swarm_speech speech, uint32_t kept) {
    uint32_t left = 255;
    for (int shape = SWARM_SHAPE_REST + 1; shape < SWARM_SHAPES; shape++) {
        speech.blend[shape] = (uint8_t)(speech.blend[shape] * kept / RELEASE_MS);
        left -= speech.blend[shape];
    }
    speech.blend[SWARM_SHAPE_REST] = (uint8_t)left;
    speech.level = (uint8_t)(speech.level * kept / RELEASE_MS);
    speech.stress = (uint8_t)(speech.stress * kept / RELEASE_MS);
    speech.music = (uint8_t)(speech.music * kept / RELEASE_MS);
    return speech;
}

/* The sound plays on through the look-ahead and the last part of a frame, for which there are no frames yet. */
static void count_heard(swarm_timeline *timeline) {
    uint32_t next = atomic_load_explicit(&timeline->next, memory_order_relaxed);
    uint32_t now_ms =
        (next - SWARM_LAG_FRAMES) * SWARM_FRAME_MS + (uint32_t)(timeline->overdue_ms + timeline->starved_ms);
    int32_t unheard_ms = (int32_t)(timeline->fed_seen_ms - timeline->heard_ms);
    timeline->heard_ms += (uint32_t)swarm_clamp((int32_t)(now_ms - timeline->heard_ms), 0, unheard_ms);
}

static swarm_speech play(swarm_timeline *timeline, uint32_t pushed, int32_t passed_ms) {
    int32_t waiting = frames_waiting(pushed, atomic_load_explicit(&timeline->next, memory_order_relaxed));
    int32_t waiting_ms = waiting * SWARM_FRAME_MS - timeline->overdue_ms - passed_ms;
    timeline->overdue_ms += passed_ms + drift_correction_ms(&timeline->drift, waiting_ms, passed_ms);
    swarm_speech speech = advance(timeline, pushed);
    /* Waiting for late frames, rather than skipping them, settles on the least lag that shows them all. */
    if (timeline->overdue_ms > 0) {
        timeline->starved_ms += timeline->overdue_ms;
        timeline->overdue_ms = 0;
    }
    count_heard(timeline);
    int32_t kept = swarm_clamp(HOLD_MS + RELEASE_MS - timeline->starved_ms, 0, RELEASE_MS);
    if (kept == 0)
        stop(timeline, pushed);
    return released(speech, (uint32_t)kept);
}

swarm_speech swarm_timeline_sample(swarm_timeline *timeline, uint32_t now_ms) {
    int32_t passed_ms = time_passed(timeline, now_ms);
    uint32_t fed_ms = atomic_load_explicit(&timeline->fed_ms, memory_order_acquire);
    uint32_t pushed = atomic_load_explicit(&timeline->pushed, memory_order_acquire);
    if (fed_ms != timeline->fed_seen_ms) {
        timeline->fed_seen_ms = fed_ms;
        timeline->starved_ms = 0;
        if (!timeline->playing) {
            timeline->playing = true;
            timeline->overdue_ms = -(int32_t)atomic_load_explicit(&timeline->delay_ms, memory_order_relaxed);
            passed_ms = swarm_min(passed_ms, LONGEST_STEP_MS);
        }
    }
    return timeline->playing ? play(timeline, pushed, passed_ms) : (swarm_speech){.blend = {255}};
}
