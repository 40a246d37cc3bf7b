/* Clocks and timers keep time. */
#include "texting.h"

enum { MINUTE_MS = 60000, HOUR_MS = 60 * MINUTE_MS };

static take *tiny(void) {
    swarm_config config = config_of(&swarm_face_nova);
    config.width = config.height = 32;
    config.particles = 100;
    config.sleep_after_ms = 5000;
    return start_text(config);
}

TEST(a_clock_does_not_drift_through_sleep_midnight_or_a_wrap) {
    take *shot = tiny();
    step(shot, INT32_MAX);
    step(shot, INT32_MAX - HOUR_MS);
    tell(shot, "wake;clock 22:59:30");
    uint32_t dice = 1, start_ms = shot->now_ms;
    for (int i = 0; i < 1000; i++)
        step(shot, (uint32_t)roll(&dice, 1, 77));
    assert_int_equal(swarm_get_phase(shot->face), SWARM_HOLDING);
    tell(shot, "sleep");
    step(shot, start_ms + 26 * HOUR_MS + 29999 - shot->now_ms);
    assert_string_equal(digits_of(shot), "00:59");
    step(shot, 1);
    assert_string_equal(digits_of(shot), "01:00");
}

TEST(a_clock_is_set_only_when_it_disagrees) {
    take *shot = tiny();
    tell(shot, "clock 9:41:50");
    step(shot, 5500);
    tell(shot, "clock 9:41;clock 09:41:55");
    step(shot, 4500);
    assert_string_equal(digits_of(shot), "09:42");
    tell(shot, "clock 9:41:30 # put back");
    wait_ms(shot, 500);
    assert_string_equal(digits_of(shot), "09:41");
}

static int32_t lent_time(void *user) {
    return *(int32_t *)user;
}

TEST(the_local_clock_follows_the_lent_time) {
    take *shot = tiny();
    int32_t time_ms = -1;
    swarm_lend_time(shot->face, lent_time, &time_ms);
    tell(shot, "clock");
    wait_ms(shot, 500);
    assert_string_equal(digits_of(shot), "--:--");
    time_ms = 3 * HOUR_MS + 7 * MINUTE_MS;
    wait_ms(shot, 500);
    assert_string_equal(digits_of(shot), "03:07");
}

TEST(digits_keep_their_places) {
    take *narrow = text_nova(), *wide = text_nova();
    tell(narrow, "layout alone;clock 01:11");
    tell(wide, "layout alone;clock 08:48");
    step(narrow, 1000);
    step(wide, 1000);
    assert_below(difference(sign_of(narrow), sign_of(wide), (box){0, 0, 75, 240}), 0);
    assert_above(lit_share(sign_of(wide), (box){0, 0, 75, 240}), 0.03);
}

TEST(a_clock_wanders_slowly_and_can_be_dim) {
    take *shot = text_nova();
    tell(shot, "layout alone;clock 00:00");
    step(shot, 1000);
    double top = 240, bottom = 0, last = centre_of_light(sign_of(shot), (box){0, 0, 100, 240}).y;
    for (int half_minute = 0; half_minute < 40; half_minute++) {
        step(shot, MINUTE_MS / 2);
        double y = centre_of_light(sign_of(shot), (box){0, 0, 100, 240}).y;
        assert_near(y, last, 3);
        top = fmin(top, y), bottom = fmax(bottom, y), last = y;
    }
    assert_above(bottom - top, 16); /* more than a stroke is thick */
    double bright = light_in(glance(shot), WHOLE);
    tell(shot, "brightness 10");
    wait_ms(shot, 1500);
    assert_between(light_in(glance(shot), WHOLE) / bright, 0.04, 0.4);
    assert_above(likeness(glance(shot), sign_of(shot)), 0.9);
}

TEST(a_timer_counts_in_whole_seconds_rounded_up) {
    const char *const cases[][2] = {{"timer 90", "1:30"},
                                    {"timer 90:00", "1:30:00"},
                                    {"timer 0:05 Tea", "0:05"},
                                    {"timer 99:59:59", "99:59:59"},
                                    {"timer 600", "10:00"}};
    take *shot = tiny();
    for (int i = 0; i < COUNT(cases); i++) {
        tell(shot, cases[i][0]);
        step(shot, 999);
        assert_string_equal(digits_of(shot), cases[i][1]);
    }
    step(shot, 1);
    assert_string_equal(digits_of(shot), "9:59");
}

TEST(a_timer_that_ends_wakes_the_face_once_and_rings_until_hidden) {
    take *shot = tiny();
    tell(shot, "events on;timer 10:00;sleep");
    step(shot, 10 * MINUTE_MS - 1);
    step(shot, 0);
    assert_int_equal(swarm_get_phase(shot->face), SWARM_ASLEEP);
    while (swarm_next_event(shot->face) != NULL)
        continue;
    step(shot, 1);
    assert_string_equal(swarm_next_event(shot->face), "event timer-ended");
    tell(shot, "timer 0");
    wait_ms(shot, 20000);
    swarm_snapshot snapshot = swarm_get_snapshot(shot->face);
    assert_int_equal(snapshot.phase, SWARM_HOLDING);
    assert_int_equal(snapshot.timer_ended, 1);
    assert_string_equal(snapshot.sign, "timer");
    tell(shot, "hide;timer 2;hide");
    wait_ms(shot, 3000);
    assert_int_equal(swarm_get_snapshot(shot->face).timer_ended, 1);
}

TEST(a_timer_that_is_told_what_is_left_runs_on_unchanged) {
    take *once = text_nova(), *told = text_nova();
    tell(once, "timer 3 Eggs");
    for (uint32_t left = 3; left > 0; left--) {
        assert_int_equal(swarm_show_timer(told->face, left, "Eggs"), SWARM_OK);
        assert_in_step(once, told, left == 3 ? 1100 : 1000);
    }
    assert_int_equal(swarm_get_snapshot(told->face).timer_ended, 1);
}

TEST(the_ring_empties_with_the_time) {
    take *shot = text_nova();
    tell(shot, "timer 99:00:00");
    const box right = {235, 0, 320, 240}, left = {0, 0, 85, 240};
    wait_ms(shot, 1000);
    assert_near(light_in(sign_of(shot), left) / light_in(sign_of(shot), right), 1, 0.15);
    step(shot, 50 * HOUR_MS);
    assert_below(light_in(sign_of(shot), left) / light_in(sign_of(shot), right), 0.3);
}

RUN_CASES(CASE(a_clock_does_not_drift_through_sleep_midnight_or_a_wrap), CASE(a_clock_is_set_only_when_it_disagrees),
          CASE(the_local_clock_follows_the_lent_time), CASE(digits_keep_their_places),
          CASE(a_clock_wanders_slowly_and_can_be_dim), CASE(a_timer_counts_in_whole_seconds_rounded_up),
          CASE(a_timer_that_ends_wakes_the_face_once_and_rings_until_hidden),
          CASE(a_timer_that_is_told_what_is_left_runs_on_unchanged), CASE(the_ring_empties_with_the_time))
