/* When frames are shown. Each frame here carries its own number in place of a level and a stress. */
#include <stdlib.h>

#include "src/swarmface/voice/voice_analyser.h"
#include "src/swarmface/voice/voice_timeline.h"
#include "stage.h"

static swarm_timeline timeline;
static uint32_t now_ms;
static int64_t frames_fed;

/* The clock and the counters all wrap early in each test. */
static int start(void **state) {
    (void)state;
    timeline = (swarm_timeline){.pushed = UINT32_MAX - 50};
    swarm_timeline_count_rest(&timeline, 0);
    swarm_timeline_hush(&timeline);
    now_ms = UINT32_MAX - 300;
    frames_fed = 0;
    swarm_timeline_sample(&timeline, now_ms);
    return 0;
}

static void feed(swarm_shape shape, int64_t frames) {
    for (; frames > 0 && swarm_timeline_has_room(&timeline); frames--) {
        uint16_t number = (uint16_t)(frames_fed++ - SWARM_LAG_FRAMES);
        swarm_speech frame = {.level = (uint8_t)number, .stress = (uint8_t)(number >> 8)};
        frame.blend[shape] = 255;
        swarm_timeline_push(&timeline, &frame);
    }
}

static swarm_speech after(uint32_t ms) {
    now_ms += ms;
    return swarm_timeline_sample(&timeline, now_ms);
}

static int number_after(uint32_t ms) {
    swarm_speech speech = after(ms);
    return speech.blend[SWARM_SHAPE_REST] ? -1 : speech.stress << 8 | speech.level;
}

static void each_utterance_waits_for_the_delay(void **state) {
    (void)state;
    for (uint32_t delay_ms = 20; delay_ms <= SWARM_LONGEST_DELAY_MS; delay_ms += 995) {
        timeline.delay_ms = delay_ms;
        int first = (int)frames_fed;
        feed(SWARM_SHAPE_OPEN, 100);
        assert_int_equal(number_after(19), -1);
        assert_int_equal(number_after(delay_ms - 20), -1);
        assert_int_equal(number_after(1), first);
        assert_int_equal(number_after(509), first + 50);
        assert_int_equal(number_after(1000), -1);
    }
}

static void the_frame_rate_does_not_move_the_timeline(void **state) {
    for (uint32_t fps = 15; fps <= 60; fps *= 2) {
        start(state);
        feed(SWARM_SHAPE_OPEN, 500);
        for (uint32_t step = 1; step < 4 * fps; step++)
            assert_int_equal(number_after(step * 1000 / fps - (step - 1) * 1000 / fps), step * 100 / fps);
    }
}

static void a_slow_display_still_shows_the_lips_meet(void **state) {
    for (int before = 10; before < 20; before++) {
        start(state);
        feed(SWARM_SHAPE_OPEN, before);
        feed(SWARM_SHAPE_CLOSED, 2);
        feed(SWARM_SHAPE_OPEN, 50);
        int closed = 0;
        for (int step = 0; step < 6; step++)
            closed += after(67).blend[SWARM_SHAPE_CLOSED] == 255;
        assert_int_equal(closed, 1);
    }
}

static void a_stalled_display_catches_up(void **state) {
    (void)state;
    feed(SWARM_SHAPE_OPEN, 400);
    assert_int_equal(number_after(20), 2);
    assert_int_equal(number_after(3000), 302);
}

static void speech_after_a_long_wait_for_it_starts_near_its_beginning(void **state) {
    (void)state;
    feed(SWARM_SHAPE_OPEN, 400);
    assert_in_range(number_after(3000), 0, 10);
}

/* A speaker with a 300 ms buffer takes 60 ms chunks, each up to 80 ms late, by a clock that is wrong. */
static void an_hour_stays_in_step_with_a_speaker_whose_clock_differs(void **state) {
    static const int errors_ppm[] = {0, 100, -100, 3000, -3000};
    for (size_t i = 0; i < sizeof errors_ppm / sizeof *errors_ppm; i++) {
        start(state);
        uint32_t dice = 1;
        for (int64_t ms = 20; ms < 3600000; ms += 20) {
            int64_t heard_frame = ms * (1000000 + errors_ppm[i]) / 10000000;
            dice = dice * 1664525U + 1013904223U;
            while (frames_fed + 6 + (dice >> 29) <= heard_frame + 30)
                feed(SWARM_SHAPE_OPEN, 6);
            assert_true(abs((int16_t)(number_after(20) - heard_frame)) <= 5);
        }
    }
}

static void feeding_in_bursts_is_not_taken_for_drift(void **state) {
    (void)state;
    uint32_t dice = 1;
    for (int64_t ms = 20; ms < 600000; ms += 20) {
        dice = dice * 1664525U + 1013904223U;
        if (frames_fed < ms / 10 + 20 || dice >> 24 == 0)
            feed(SWARM_SHAPE_OPEN, 20 + (dice >> 8) % 400);
        assert_true(abs((int16_t)(number_after(20) - ms / 10)) <= 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(each_utterance_waits_for_the_delay, start),
        cmocka_unit_test(the_frame_rate_does_not_move_the_timeline),
        cmocka_unit_test(a_slow_display_still_shows_the_lips_meet),
        cmocka_unit_test_setup(a_stalled_display_catches_up, start),
        cmocka_unit_test_setup(speech_after_a_long_wait_for_it_starts_near_its_beginning, start),
        cmocka_unit_test(an_hour_stays_in_step_with_a_speaker_whose_clock_differs),
        cmocka_unit_test_setup(feeding_in_bursts_is_not_taken_for_drift, start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
