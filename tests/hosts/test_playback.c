/* The lips against a modelled speaker that buffers, starts late, pauses and stops. */
#include "stage.h"
#include "swarm_playback.h"
#include "tests/voice/babble.h"

enum { SOUND_MS = 4200, STEPS = SOUND_MS / STAGE_STEP_MS, BUFFER_MS = 500, SOUND_SAMPLES = SOUND_MS * 16 };

typedef struct {
    swarm_pcm_format format;
    int late_ms, pause_at_ms, pause_ms, stop_at_ms;
    int busy_until_ms; /* the feeder is elsewhere from when the sound starts */
} speaker;

static const swarm_pcm_format plain = {16000, 1, 2};

static int16_t *make_speech(void) {
    int16_t *pcm = scratch(SOUND_SAMPLES * sizeof *pcm);
    babble_fill(&(babble){0}, pcm, SOUND_SAMPLES);
    return pcm;
}

static uint8_t *convert(const int16_t *pcm, swarm_pcm_format format, size_t frames) {
    uint8_t *bytes = scratch(frames * format.channels * format.sample_bytes), *at = bytes;
    for (size_t i = 0; i < frames * format.channels; i++, at += format.sample_bytes) {
        uint16_t sample = (uint16_t)pcm[i / format.channels * BABBLE_HZ / format.rate_hz];
        at[format.sample_bytes - 2] = (uint8_t)sample;
        at[format.sample_bytes - 1] = (uint8_t)(sample >> 8);
    }
    return bytes;
}

/* How far the mouth is open at each step of the sound, when all of it is fed at once and heard at once. */
static void true_mouths(uint8_t mouths[STEPS]) {
    stage at = open_stage();
    assert_int_equal(swarm_voice_feed(at.voice, make_speech(), SOUND_SAMPLES), SOUND_SAMPLES);
    for (int i = 0; i < STEPS; i++)
        mouths[i] = step_stage(&at).mouth_open;
}

/* The same, by what the speaker has played. */
static void play(stage *at, swarm_playback *playback, speaker out, uint8_t mouths[STEPS]) {
    size_t frame_bytes = out.format.channels * out.format.sample_bytes;
    size_t step_frames = out.format.rate_hz * STAGE_STEP_MS / 1000, written = 0;
    size_t all_bytes = step_frames * STEPS * frame_bytes;
    const uint8_t *sound = convert(make_speech(), out.format, step_frames * STEPS);
    for (int ms = 0, played = 0; played < STEPS; ms += STAGE_STEP_MS) {
        /* An odd count, so that writes end inside samples. */
        size_t room = (played + BUFFER_MS / STAGE_STEP_MS) * step_frames * frame_bytes - 1;
        size_t end = room < all_bytes ? room : all_bytes;
        swarm_playback_write(playback, out.format, sound + written, end - written);
        written = end;
        if (out.stop_at_ms && ms >= out.stop_at_ms) {
            swarm_playback_drop(playback);
            return;
        }
        bool is_playing = ms >= out.late_ms && (ms < out.pause_at_ms || ms >= out.pause_at_ms + out.pause_ms);
        if (is_playing)
            swarm_playback_report(playback, (uint32_t)step_frames, at->now_ms + STAGE_STEP_MS);
        while ((ms < out.late_ms || ms >= out.busy_until_ms) &&
               swarm_playback_feed(playback, at->voice, at->now_ms + STAGE_STEP_MS))
            ;
        swarm_snapshot seen = step_stage(at);
        if (is_playing)
            mouths[played++] = seen.mouth_open;
        else if (ms < out.late_ms || ms > out.pause_at_ms + 400)
            assert_below(seen.mouth_open, 3);
    }
}

/* How much later than the true ones the mouths best match, over the last second and a half. */
static int lag_ms(const uint8_t mouths[STEPS]) {
    enum { MOST_STEPS = 15 };
    uint8_t truth[STEPS];
    true_mouths(truth);
    int best = 0, least_error = INT32_MAX, widest = 0;
    for (int lag = -MOST_STEPS; lag <= MOST_STEPS; lag++) {
        int error = 0;
        for (int i = STEPS - MOST_STEPS - 75; i < STEPS - MOST_STEPS; i++) {
            error += (mouths[i] - truth[i - lag]) * (mouths[i] - truth[i - lag]);
            widest = mouths[i] > widest ? mouths[i] : widest;
        }
        if (error < least_error)
            least_error = error, best = lag;
    }
    assert_above(widest, 20);
    return best * STAGE_STEP_MS;
}

static swarm_playback *open_playback(uint32_t buffer_ms) {
    swarm_playback *playback = scratch(sizeof *playback);
    uint32_t samples = swarm_playback_ring_samples(buffer_ms);
    swarm_playback_init(playback, scratch(samples * sizeof(int16_t)), samples);
    return playback;
}

static void assert_in_step(speaker out) {
    stage at = open_stage();
    uint8_t mouths[STEPS];
    play(&at, open_playback(BUFFER_MS), out, mouths);
    assert_near(lag_ms(mouths), 0, 40);
}

TEST(the_lips_wait_for_a_speaker_that_starts_late) {
    assert_in_step((speaker){plain, .late_ms = 900});
}

TEST(a_feeder_that_was_busy_at_the_start_catches_up) {
    assert_in_step((speaker){plain, .late_ms = 400, .busy_until_ms = 700});
}

TEST(the_lips_stop_for_a_pause_and_are_in_step_after_it) {
    assert_in_step((speaker){plain, .pause_at_ms = 1000, .pause_ms = 1500});
    assert_in_step((speaker){plain, .pause_at_ms = 1000, .pause_ms = 100});
}

TEST(every_format_is_in_step) {
    const swarm_pcm_format formats[] = {{8000, 1, 2}, {22050, 1, 2}, {44100, 2, 2}, {48000, 1, 3}, {48000, 2, 4}};
    for (int i = 0; i < COUNT(formats); i++) {
        trying("format %d", i);
        assert_in_step((speaker){formats[i], .late_ms = 60});
    }
}

TEST(sound_lost_at_a_stop_does_not_delay_the_next) {
    stage at = open_stage();
    swarm_playback *playback = open_playback(BUFFER_MS);
    uint8_t mouths[STEPS];
    play(&at, playback, (speaker){plain, .stop_at_ms = 600}, mouths);
    for (int i = 0; i < 30; i++)
        step_stage(&at);
    play(&at, playback, (speaker){plain, .late_ms = 200}, mouths);
    assert_near(lag_ms(mouths), 0, 40);
}

TEST(sound_that_went_round_the_copy_does_not_hurry_the_next) {
    stage at = open_stage();
    swarm_playback *playback = open_playback(BUFFER_MS);
    swarm_playback_write(playback, plain, NULL, 0);
    swarm_playback_report(playback, 4000, at.now_ms - 1000);
    assert_false(swarm_playback_feed(playback, at.voice, at.now_ms));
    uint8_t mouths[STEPS];
    play(&at, playback, (speaker){plain, .late_ms = 200}, mouths);
    assert_near(lag_ms(mouths), 0, 40);
}

TEST(a_feeder_that_falls_far_behind_skips_to_the_present) {
    stage at = open_stage();
    swarm_playback *playback = open_playback(0);
    swarm_playback_write(playback, plain, (const uint8_t *)make_speech(), SOUND_SAMPLES * 2);
    swarm_playback_report(playback, SOUND_SAMPLES, at.now_ms);
    int pieces = 0;
    while (swarm_playback_feed(playback, at.voice, at.now_ms))
        pieces++;
    assert_between(pieces, 1, 10);
    assert_int_equal(playback->fed, SOUND_SAMPLES);
}

TEST(sound_that_cannot_be_used_is_left_out) {
    stage at = open_stage();
    const swarm_pcm_format formats[] = {{16000, 1, 1}, {4000, 1, 2}, {16000, 0, 2}, {0, 0, 0}};
    swarm_playback *playback = open_playback(0);
    for (int i = 0; i < COUNT(formats); i++) {
        swarm_playback_write(playback, formats[i], (const uint8_t *)make_speech(), 1000);
        swarm_playback_report(playback, 500, at.now_ms);
        assert_false(swarm_playback_feed(playback, at.voice, at.now_ms));
    }
}

RUN_CASES(CASE(a_feeder_that_was_busy_at_the_start_catches_up), CASE(the_lips_wait_for_a_speaker_that_starts_late),
          CASE(the_lips_stop_for_a_pause_and_are_in_step_after_it), CASE(every_format_is_in_step),
          CASE(sound_lost_at_a_stop_does_not_delay_the_next),
          CASE(sound_that_went_round_the_copy_does_not_hurry_the_next),
          CASE(a_feeder_that_falls_far_behind_skips_to_the_present), CASE(sound_that_cannot_be_used_is_left_out))
