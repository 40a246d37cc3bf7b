#include "playback.h"

enum {
    LEAD_MS = 80, /* of silence before a stream: it gives the voice its look-ahead, and the writer some slack */
    DRIFT_SLACK_MS = 80,
    LONGEST_DELAY_MS = 4000 /* that the voice takes */
};

static uint64_t samples_heard(const playback *run, uint32_t now_ms) {
    int32_t heard_for_ms = (int32_t)(now_ms - run->start_ms);
    return MIN((uint64_t)MAX(heard_for_ms, 0) * run->format.rate_hz / 1000, run->given);
}

/* A voice only heeds its delay when it starts from rest. SWARM_HUSH would do that too, but would drop a reply. */
static void restart_voice(playback *run, sound_format format, int32_t delay_ms) {
    swarm_voice_init(&run->voice, run->face, run->memory, swarm_voice_memory_needed());
    swarm_voice_set_format(run->voice, format.rate_hz, format.channels);
    swarm_voice_set_delay(run->voice, (uint32_t)CLAMP(delay_ms, 0, LONGEST_DELAY_MS));
    run->format = format;
}

static void feed_voice(playback *run) {
    if (!run->moves_lips || run->unvoiced == 0)
        return;
    const void *from = run->recent->data + run->recent->len - sound_bytes(run->format, run->unvoiced);
    run->unvoiced -= swarm_voice_feed(run->voice, from, run->unvoiced);
}

void playback_attach(playback *run, swarm *face, uint32_t now_ms) {
    if (!run->memory) {
        run->memory = g_malloc(swarm_voice_memory_needed());
        run->recent = g_byte_array_new();
        run->format = (sound_format){SOUND_LOWEST_HZ, 1};
    }
    run->face = face;
    restart_voice(run, run->format, run->is_playing ? (int32_t)(run->start_ms - now_ms) : 0);
    if (run->is_playing)
        run->unvoiced = MIN(run->given - samples_heard(run, now_ms), run->recent->len / sound_bytes(run->format, 1));
}

void playback_free(playback *run) {
    g_clear_pointer(&run->memory, g_free);
    g_clear_pointer(&run->recent, g_byte_array_unref);
}

void playback_start(playback *run, sound_format format, bool is_streamed, bool moves_lips, uint32_t now_ms) {
    static const int16_t silence[SOUND_HIGHEST_HZ / 1000 * LEAD_MS * 2];
    const audience *listeners = &run->audience;
    uint32_t delay_ms = listeners->start ? listeners->start(listeners->user, format, now_ms) : 0;
    if (is_streamed && listeners->play) {
        listeners->play(listeners->user, &(sound){format, silence, format.rate_hz * LEAD_MS / 1000});
        delay_ms += LEAD_MS;
    }
    restart_voice(run, format, (int32_t)delay_ms);
    g_byte_array_set_size(run->recent, 0);
    run->is_playing = true;
    run->moves_lips = moves_lips;
    run->start_ms = now_ms + delay_ms;
    run->given = run->unvoiced = 0;
}

double playback_left_ms(const playback *run, uint32_t now_ms) {
    double left_ms = sound_ms(run->format, run->given) - (int32_t)(now_ms - run->start_ms);
    return run->is_playing ? MAX(left_ms, 0) : 0;
}

size_t playback_give(playback *run, const sound *piece, uint32_t now_ms) {
    double room_ms = PLAYBACK_AHEAD_MS - sound_ms(run->format, run->given - samples_heard(run, now_ms));
    if (!sound_formats_match(piece->format, run->format) || room_ms <= 0)
        return 0;
    sound taken = *piece;
    taken.samples = MIN(piece->samples, (size_t)(room_ms * run->format.rate_hz / 1000));
    if (run->audience.play)
        run->audience.play(run->audience.user, &taken);
    run->given += taken.samples;
    if (run->moves_lips) {
        g_byte_array_append(run->recent, (const void *)taken.pcm, (guint)sound_bytes(taken.format, taken.samples));
        run->unvoiced += taken.samples;
        feed_voice(run);
    }
    return taken.samples;
}

static double audience_left_ms(const playback *run) {
    return run->audience.left_ms ? run->audience.left_ms(run->audience.user) : -1;
}

bool playback_has_run_dry(const playback *run) {
    return run->given > 0 && audience_left_ms(run) == 0;
}

/* A loudspeaker's clock is not quite ours. Sound is then given at its pace, which the voice notices and follows. */
static void follow_audience(playback *run, uint32_t now_ms) {
    double theirs_ms = audience_left_ms(run), behind_ms = theirs_ms - playback_left_ms(run, now_ms);
    if (theirs_ms > 0 && behind_ms > DRIFT_SLACK_MS)
        run->start_ms++;
    if (theirs_ms > 0 && behind_ms < -DRIFT_SLACK_MS)
        run->start_ms--;
}

static void forget_what_was_heard(playback *run, uint32_t now_ms) {
    size_t kept = sound_bytes(run->format, MAX(run->given - samples_heard(run, now_ms), run->unvoiced));
    if (run->recent->len > 2 * kept)
        g_byte_array_remove_range(run->recent, 0, run->recent->len - (guint)kept);
}

void playback_continue(playback *run, uint32_t now_ms) {
    if (!run->is_playing)
        return;
    follow_audience(run, now_ms);
    feed_voice(run);
    forget_what_was_heard(run, now_ms);
    run->is_playing = playback_left_ms(run, now_ms) > 0;
}

void playback_stop(playback *run, uint32_t now_ms) {
    if (!run->is_playing)
        return;
    if (run->audience.stop)
        run->audience.stop(run->audience.user, now_ms);
    restart_voice(run, run->format, 0);
    run->is_playing = false;
}

void playback_overhear(playback *run, const sound *piece) {
    if (!sound_formats_match(piece->format, run->format))
        swarm_voice_set_format(run->voice, piece->format.rate_hz, piece->format.channels);
    run->format = piece->format;
    swarm_voice_set_delay(run->voice, 0);
    swarm_voice_feed(run->voice, piece->pcm, piece->samples);
}
