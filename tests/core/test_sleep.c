/* In a bedroom the face goes dark, and stays so until it is wanted. */
#include "support/panel.h"

static take *dozing_after(uint32_t ms) {
    swarm_config config = config_of(&swarm_face_nova);
    config.sleep_after_ms = ms;
    return start(config);
}

TEST(sleep_dissolves_to_black_and_then_sends_nothing) {
    static const char *const befores[] = {"", "scatter", "scatter;form", "emotion angry;state listening"};
    for (int i = 0; i < COUNT(befores); i++) {
        trying("%s", befores[i]);
        panel screen = panel_for(start(config_of(&swarm_face_nova)));
        take *shot = screen.shot;
        tell(shot, befores[i]);
        run(shot, 700);
        tell(shot, "sleep");
        double last_light = 0;
        for (int ms = 0; swarm_get_phase(shot->face) == SWARM_FADING; ms += 100) {
            assert_that(ms < 4000);
            last_light = light_in(glance(shot), WHOLE);
            run(shot, 100);
        }
        assert_below(last_light, 5); /* it faded, and was not cut */
        send_frame(&screen, SWARM_BAND_ROWS, true);
        tell(shot, "emotion happy;state error;blink;viseme oculus aa;face nova;sleep");
        for (int frame = 0; frame < 50; frame++) {
            step(shot, 500);
            assert_int_equal(send_frame(&screen, SWARM_BAND_ROWS, frame % 2), 0);
        }
        assert_int_equal(swarm_get_phase(shot->face), SWARM_ASLEEP);
        assert_below(lit_share(glance(shot), WHOLE), 0);
    }
}

TEST(it_wakes_by_forming_at_any_moment) {
    picture awake = photograph(still_nova());
    for (int ms = 300; ms < 4000; ms += 900) {
        trying("after %d ms", ms);
        take *shot = still_nova();
        tell(shot, "sleep");
        run(shot, ms);
        tell(shot, "wake");
        assert_below(run_until(shot, SWARM_HOLDING), FORMING_MS);
        step(shot, FRAME_MS);
        assert_above(likeness(glance(shot), awake), 0.99);
        assert_near(light_in(glance(shot), WHOLE) / light_in(awake, WHOLE), 1, 0.05);
    }
}

TEST(the_button_wakes_it_too) {
    take *shot = still_nova();
    tell(shot, "sleep");
    run_until(shot, SWARM_ASLEEP);
    tell(shot, "toggle");
    assert_int_equal(swarm_get_phase(shot->face), SWARM_FORMING);
}

TEST(it_dozes_off_when_left_alone_and_any_call_wakes_it) {
    take *shot = dozing_after(5000);
    run(shot, 4000);
    tell(shot, "blink");
    run(shot, 1000);
    tell(shot, "status;help");
    assert_int_equal(swarm_emote(shot->face, "cloud_off", 100), SWARM_ERROR_UNKNOWN_NAME);
    assert_near(run_until(shot, SWARM_FADING), 4000, FRAME_MS);
    run_until(shot, SWARM_ASLEEP);
    tell(shot, "state listening");
    assert_int_equal(swarm_get_phase(shot->face), SWARM_FORMING);
    assert_near(run_until(shot, SWARM_FADING), 5000, FRAME_MS);
}

TEST(a_long_wait_is_counted_whole) {
    take *shot = dozing_after(8 * 3600000);
    for (int hour = 0; hour < 8; hour++) {
        assert_int_equal(swarm_get_phase(shot->face), SWARM_HOLDING);
        step(shot, 3601000);
    }
    assert_int_equal(swarm_get_phase(shot->face), SWARM_ASLEEP);
}

RUN_CASES(CASE(sleep_dissolves_to_black_and_then_sends_nothing), CASE(it_wakes_by_forming_at_any_moment),
          CASE(the_button_wakes_it_too), CASE(it_dozes_off_when_left_alone_and_any_call_wakes_it),
          CASE(a_long_wait_is_counted_whole))
