#include <string.h>

#include "stage.h"

/* At this rate 10 ms is no whole number of samples, so any rounding would add up. */
enum { RATE_HZ = 11025, HALF_WAY_MS = 1800000 };

/* Each second of the sound is silent but for a vowel, from 500 ms on. */
static void an_hour_fed_early_is_in_step_across_the_clock_wrap(void **state) {
    (void)state;
    static int16_t second[RATE_HZ];
    memcpy(second + (RATE_HZ + 1) / 2, stage_clip() + 250 * PER_MS, sizeof second / 4);
    stage on = stage_open(NULL);
    stage_wait(&on, 0U - HALF_WAY_MS);
    assert_int_equal(swarm_voice_set_format(on.voice, RATE_HZ, 1), SWARM_OK);
    assert_int_equal(swarm_voice_set_delay(on.voice, 2000), SWARM_OK);
    size_t at = 0;
    int onsets = 0;
    bool was_loud = false;
    for (int ms = 10; ms < 2 * HALF_WAY_MS + 2000; ms += 10) {
        at = (at + swarm_voice_feed(on.voice, second + at, RATE_HZ - at)) % RATE_HZ;
        swarm_speech shown = stage_wait(&on, 10);
        if (shown.level > 0 && !was_loud) {
            assert_in_range(ms - 2000 - 1000 * onsets, 480, 520);
            onsets++;
        }
        was_loud = shown.level > 0;
        assert_true(ms < 2000 || ms % 1000 != 620 || stage_movement(shown) > OPEN_WIDE);
    }
    assert_int_equal(onsets, 3600);
    stage_close(&on);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(an_hour_fed_early_is_in_step_across_the_clock_wrap)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
