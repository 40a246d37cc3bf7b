/* A finger on each board's glass reaches the face at the pixel under it. */
#include "checks.h"

#include "examples/esp-idf/demo/main/settings.h"

static swarm_esp32 start_quickly(swarm_esp32_config config) {
    config.core.particles = 1000;
    config.core.start_scattered = false;
    return start_with_twin(&config);
}

/* Returns whether that counted as a button. */
static bool put_fingers(swarm_esp32 *live, int count, int x, int y) {
    sim.fingers = count;
    sim.finger_x = x;
    sim.finger_y = y;
    return swarm_esp32_poll(live);
}

static void assert_touched_at(int x, int y) {
    twin_touch touch = twin_last_touch();
    if (touch.x != x || touch.y != y)
        fail_msg("%s: touched at %d, %d and not at %d, %d", sim.model.name, touch.x, touch.y, x, y);
}

static void every_touch_screen_gives_the_place_however_the_picture_is_turned(void **state) {
    (void)state;
    static const char *const names[] = {"core2", "cores3", "dial", "box3", "box3-st7789", "cyd", "cyd-two-usb"};
    for (size_t i = 0; i < COUNT(names) * 4; i++) {
        swarm_esp32_config config = power_on(names[i / 4], 1);
        settings_apply(&(settings){.quarter_turns = i % 4, .brightness = 80}, &config);
        int right = sim.model.glass.width - 1, bottom = sim.model.glass.height - 1, x = right - 30, y = 70;
        const int expected[4][2] = {{x, y}, {y, right - x}, {right - x, bottom - y}, {bottom - y, x}};
        swarm_esp32 live = start_quickly(config);
        assert_false(put_fingers(&live, 0, 0, 0));
        assert_int_equal(twin_last_touch().count, 0);
        for (int poll = 1; poll <= 3; poll++) {
            assert_false(put_fingers(&live, 1, x, y));
            assert_int_equal(twin_last_touch().count, poll);
            assert_touched_at(expected[i % 4][0], expected[i % 4][1]);
        }
        stop_with_twin(&live);
    }
}

static void the_eyes_follow_a_finger_until_it_lifts(void **state) {
    (void)state;
    swarm_esp32 live = start_quickly(power_on("cores3", 1));
    swarm_do(live.face, SWARM_IDLE_OFF);
    put_fingers(&live, 1, 310, 120);
    host_run_ms(700);
    assert_true(swarm_get_snapshot(live.face).gaze_x > 25);
    put_fingers(&live, 0, 0, 0);
    host_run_ms(2500);
    assert_in_range(swarm_get_snapshot(live.face).gaze_x + 10, 0, 20);
    stop_with_twin(&live);
}

static void two_fingers_and_the_core2s_strip_are_a_button(void **state) {
    (void)state;
    swarm_esp32 live = start_quickly(power_on("core2", 1));
    assert_true(put_fingers(&live, 2, 100, 100));
    assert_true(put_fingers(&live, 1, 160, 260));
    assert_int_equal(twin_last_touch().count, 0);
    stop_with_twin(&live);
}

/* Programs written for release 1.0 may drive that chip themselves. */
static void the_yellow_displays_touch_pins_are_left_alone_until_a_place_is_wanted(void **state) {
    (void)state;
    swarm_esp32 live = start_quickly(power_on("cyd", 1));
    sim.fingers = 1;
    assert_true(swarm_esp32_pressed(&live));
    assert_int_equal(sim.pins[25] & sim.pins[32] & sim.pins[39], -1);
    stop_with_twin(&live);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_touch_screen_gives_the_place_however_the_picture_is_turned),
        cmocka_unit_test(two_fingers_and_the_core2s_strip_are_a_button),
        cmocka_unit_test(the_yellow_displays_touch_pins_are_left_alone_until_a_place_is_wanted),
        cmocka_unit_test(the_eyes_follow_a_finger_until_it_lifts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
