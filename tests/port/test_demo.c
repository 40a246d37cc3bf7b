/* The demo firmware on a simulated board, as its owner meets it. */
#include "checks.h"

#include <sys/socket.h>
#include <unistd.h>

#include "examples/esp-idf/demo/main/demo.h"
#include "fake_flash.h"
#include "host/host_device.h"
#include "uploading.h"

enum { RED = 0xF800, GREEN = 0x07E0, BLUE = 0x001F };

static demo app;
static int cable[2];

/* All that the board has printed since the last call. */
static const char *printed(void) {
    static char text[4096];
    ssize_t bytes = recv(cable[0], text, sizeof text - 1, MSG_DONTWAIT);
    text[bytes > 0 ? bytes : 0] = '\0';
    return text;
}

static const char *type_bytes(const char *bytes, size_t count) {
    assert_int_equal(write(cable[0], bytes, count), count);
    for (size_t i = 0; i <= count / 100; i++)
        demo_poll(&app);
    host_settle();
    return printed();
}

static const char *type(const char *line) {
    char ended[SWARM_LINE_BYTES + 16];
    return type_bytes(ended, (size_t)snprintf(ended, sizeof ended, "%s\n", line));
}

static void assert_has(const char *text, const char *words) {
    if (!strstr(text, words))
        fail_msg("\"%s\" is not in \"%s\"", words, text);
}

static void assert_ok(const char *line) {
    const char *text = type(line);
    assert_true(strncmp(text, "ok", 2) == 0 || strstr(text, "\nok"));
}

/* Switches the power off and on. Flash and settings last. */
static const char *boot(const sim_model *model) {
    swarm_esp32_stop(&app.live);
    sim_power_on(model);
    demo_start(&app, sim_wired(model));
    host_settle();
    return printed();
}

static int new_board(void **state) {
    (void)state;
    socketpair(AF_UNIX, SOCK_STREAM, 0, cable);
    host_device = (host_device_state){.input = cable[1], .output = cable[1]};
    fake_flash_reset(FAKE_FLASH_BYTES);
    boot(sim_find("cyd"));
    return 0;
}

static int put_away(void **state) {
    (void)state;
    swarm_esp32_stop(&app.live);
    close(cable[0]);
    close(cable[1]);
    return host.unfreed || sim.panel.fault;
}

static void press(void) {
    for (int i = 0; i < 4; i++) {
        sim.button_down = i < 3; /* held for several polls, it still counts once */
        host_run_ms(40);
        demo_poll(&app);
    }
}

static void it_forms_at_power_on_and_the_button_toggles(void **state) {
    (void)state;
    assert_int_equal(swarm_get_phase(app.live.face), SWARM_FORMING);
    host_run_ms(3100);
    assert_has(type("status"), "ok phase=holding fps=");
    press();
    assert_int_equal(swarm_get_phase(app.live.face), SWARM_FLYING);
    press();
    assert_int_equal(swarm_get_phase(app.live.face), SWARM_FORMING);
    assert_ok("sleep");
    press();
    assert_int_equal(swarm_get_phase(app.live.face), SWARM_FORMING);
}

static void events_are_printed_only_while_they_are_on(void **state) {
    (void)state;
    assert_string_equal(type("events on"), "ok\r\n");
    host_run_ms(3100);
    assert_string_equal(type(""), "event formed\r\n");
    assert_ok("events off");
    assert_ok("face pip");
    host_run_ms(200);
    assert_string_equal(type(""), "");
}

static void it_has_all_six_faces(void **state) {
    (void)state;
    static const char *const lines[] = {"face pip", "face sage", "face lumi", "face cinder", "face miso", "face nova"};
    assert_int_equal(app.live.fewer_particles, 0);
    for (size_t i = 0; i < COUNT(lines); i++) {
        assert_ok(lines[i]);
        host_run_ms(60);
        assert_true(count_colour(0) < glass_pixels());
    }
}

static void a_timer_runs_and_says_when_it_has_ended(void **state) {
    (void)state;
    assert_ok("rotate 180"); /* which starts the face afresh */
    assert_ok("events on");
    assert_ok("timer 2 Tea #1");
    host_run_ms(1000);
    assert_has(type("status"), " version=" SWARM_VERSION " speaking=no sign=timer\r\n");
    host_run_ms(1500);
    assert_has(type(""), "event timer-ended\r\n");
}

static void a_reply_is_acted_and_captioned(void **state) {
    (void)state;
    assert_ok("reply \xF0\x9F\x98\xA2 Oh no, that did not work at all.");
    host_run_ms(500);
    assert_string_not_equal(swarm_get_snapshot(app.live.face).emotion, "neutral");
    assert_ok("caption Hello");
}

static void a_finger_wakes_the_face_and_does_not_scatter_it(void **state) {
    (void)state;
    assert_ok("sleep");
    sim.finger_x = sim.finger_y = 100;
    for (int i = 0; i < 4; i++) {
        sim.fingers = i < 3;
        host_run_ms(40);
        demo_poll(&app);
    }
    assert_int_equal(swarm_get_phase(app.live.face), SWARM_FORMING);
}

static void only_the_cores_commands_can_be_queued(void **state) {
    (void)state;
    static const char *const lines[] = {"queue rotate 90", " QUEUE queue\xC2\xA0\"brightness\" 5",
                                        "queue upload erase"};
    for (size_t i = 0; i < COUNT(lines); i++)
        assert_has(type(lines[i]), "cannot be queued");
    assert_string_equal(type("# queue rotate 90"), "");
    assert_ok("queue emotion happy");
    host_run_ms(100);
    assert_string_equal(swarm_get_snapshot(app.live.face).emotion, "happy");
    assert_int_equal(host_device.settings_bytes, 0);
}

static void status_gives_the_measured_figures(void **state) {
    (void)state;
    host_run_ms(1100);
    swarm_esp32_stats stats = swarm_esp32_get_stats(&app.live);
    assert_in_range(stats.fps_x10, 200, 610);
    char expected[200];
    snprintf(expected, sizeof expected, "fps=%u.%u step_us=%u draw_us=%u send_us=%u sent_bytes=%u free_heap=%zu ",
             stats.fps_x10 / 10, stats.fps_x10 % 10, stats.step_us, stats.draw_us, stats.send_us, stats.sent_bytes,
             host.free_bytes[0]);
    assert_has(type("status"), expected);
}

static void show_card(void) {
    assert_ok("card on");
    host_run_ms(100);
}

/* Each word has its own count of cells, so the colours cannot trade places unseen. */
static void the_card_comes_and_goes(void **state) {
    (void)state;
    show_card();
    size_t cell = 6 * 6;
    assert_int_equal(count_colour(RED), 30 * cell);
    assert_int_equal(count_colour(GREEN), 51 * cell);
    assert_int_equal(count_colour(BLUE), 38 * cell);
    assert_int_equal(look_at_glass()[0] & look_at_glass()[glass_pixels() - 1], 0xFFFF);
    assert_ok("card off");
    host_run_ms(100);
    assert_true(count_colour(GREEN) < cell && count_colour(0) < glass_pixels());
    host_run_ms(5000); /* until the face has formed: the flock has white particles of its own */
    assert_true(count_colour(0xFFFF) < 100);
}

static void one_command_mends_each_odd_panel_for_good(void **state) {
    (void)state;
    static const struct {
        const char *command;
        uint8_t madctl_change;
        bool inverted, low_byte_first;
    } cases[] = {{"invert on", .inverted = true},
                 {"swap-colours on", .madctl_change = 0x08},
                 {"swap-bytes on", .low_byte_first = true},
                 {"mirror on", .madctl_change = 0x80},
                 {"rotate 180", .madctl_change = 0xC0}};
    static picture right;
    show_card();
    memcpy(right, look_at_glass(), sizeof right);
    for (size_t i = 0; i < COUNT(cases); i++) {
        sim_model odd = *sim_find("cyd");
        odd.glass.madctl ^= cases[i].madctl_change;
        odd.glass.inverted = cases[i].inverted;
        odd.glass.low_byte_first = cases[i].low_byte_first;
        host_device.settings_bytes = 0;
        boot(&odd);
        show_card();
        assert_false(glass_shows(right));
        assert_ok(cases[i].command);
        host_run_ms(100);
        assert_true(glass_shows(right));
        boot(&odd);
        show_card();
        assert_true(glass_shows(right));
    }
}

static void a_quarter_turn_is_clockwise(void **state) {
    (void)state;
    assert_ok("rotate 90");
    show_card();
    const uint16_t *seen = look_at_glass();
    size_t red = 0, blue = 0;
    for (size_t i = 0; i < glass_pixels(); i++) {
        red = seen[i] == RED ? i % 320 : red;
        blue = seen[i] == BLUE ? i % 320 : blue;
    }
    assert_true(blue > 0 && red > blue); /* the top of the card is on the right */
}

static void the_panel_turns_the_card_as_the_core_would(void **state) {
    (void)state;
    static picture by_panel;
    static const char *const turns[] = {"rotate 90", "rotate 180", "rotate 270"};
    for (size_t i = 0; i < COUNT(turns); i++) {
        boot(sim_find("t-display"));
        assert_ok(turns[i]);
        show_card();
        memcpy(by_panel, look_at_glass(), sizeof by_panel);
        swarm_esp32_stop(&app.live);
        swarm_esp32_config config = power_on("t-display", 2);
        config.core.rotation = (uint16_t)(90 + 90 * i);
        assert_int_equal(swarm_esp32_start(&app.live, &config), SWARM_OK);
        swarm_esp32_show_card(&app.live, true);
        host_run_ms(100);
        assert_true(glass_shows(by_panel));
    }
}

static void brightness_is_kept_unless_it_cannot_be_saved(void **state) {
    (void)state;
    assert_ok("brightness 25");
    host_run_ms(100);
    assert_int_equal(sim_light(), 64);
    host_device.settings_fail = true;
    assert_has(type("brightness 50"), "error: the setting could not be saved");
    assert_has(type("status"), "brightness=25");
    boot(sim_find("cyd"));
    assert_int_equal(sim_light(), 64);
    memset(host_device.settings, 0xFF, sizeof host_device.settings);
    boot(sim_find("cyd"));
    assert_has(type("status"), "invert=off swap-colours=off swap-bytes=off mirror=off rotate=0 brightness=80");
}

#define TYPED(bytes) type_bytes(bytes, sizeof(bytes) - 1)

static void lines_are_taken_as_terminals_send_them(void **state) {
    (void)state;
    assert_string_equal(TYPED("blink\r\n\r\nBLINK\r  blink\t\n# nothing\n"), "ok\r\nok\r\nok\r\n");
    assert_string_equal(TYPED("\bblinx\x7Fk\n"), "ok\r\n");
    assert_has(TYPED("scatter\0junk\n"), "error: ");
    char line[2000];
    memset(line, ' ', sizeof line);
    memcpy(line, "scatter", 8);
    line[7] = ' ';
    type_bytes(line, sizeof line);
    assert_has(TYPED("\b\n"), "error: ");
    assert_int_equal(swarm_get_phase(app.live.face), SWARM_FORMING);
    static const char *const wrong[] = {"rotate 45",      "rotate",       "brightness 0",
                                        "brightness 5 5", "invert maybe", "card"};
    for (size_t i = 0; i < COUNT(wrong); i++)
        assert_memory_equal(type(wrong[i]), "error: ", 7);
    assert_int_equal(host_device.settings_bytes, 0);
    assert_has(type("help"), "upload begin|data|end|erase ...");
}

static void a_missing_or_cut_off_face_gives_the_built_in_one_and_a_message(void **state) {
    (void)state;
    assert_has(boot(sim_find("cyd")), "built-in face, as none has been uploaded");
    char line[SWARM_LINE_BYTES + 8];
    for (size_t i = 0; i < upload_line_count(&swarm_face_sage); i++) {
        snprintf(line, sizeof line, "upload %s", upload_line(&swarm_face_sage, i));
        assert_ok(line);
    }
    assert_ok("face uploaded");
    assert_string_equal(boot(sim_find("cyd")), "");
    assert_ok("face uploaded");

    swarm_esp32_stop(&app.live);
    memset(fake_flash.memory + 8192, 0xFF, FAKE_FLASH_BYTES - 8192);
    assert_has(boot(sim_find("cyd")), "showing the built-in face: ");
    assert_has(type("face uploaded"), "error: ");
    assert_true(count_colour(0) < glass_pixels());
}

/* Never edit these bytes: boards hold them. */
static void what_release_1_0_stored_is_read(void **state) {
    (void)state;
    static const uint8_t kept_settings[] = {1, 0, 1, 0, 3, 40};
    uint32_t bytes = (uint32_t)swarm_face_sage.bytes;
    const uint32_t mark[] = {7, ~7U, bytes, ~bytes};
    swarm_esp32_stop(&app.live);
    memcpy(host_device.settings, kept_settings, sizeof kept_settings);
    host_device.settings_bytes = sizeof kept_settings;
    memcpy(fake_flash.memory + FAKE_FLASH_BYTES / 2, mark, sizeof mark);
    memcpy(fake_flash.memory + FAKE_FLASH_BYTES / 2 + sizeof mark, swarm_face_sage.data, bytes);
    assert_string_equal(boot(sim_find("cyd")), "");
    assert_has(type("status"), "invert=on swap-colours=off swap-bytes=on mirror=off rotate=270 brightness=40");
    assert_ok("face uploaded");
}

static void the_wrong_board_says_so_on_the_serial_port(void **state) {
    (void)state;
    sim_model no_power_chip = *sim_find("cyd");
    no_power_chip.board = &swarm_board_m5_core2;
    boot(&no_power_chip);
    assert_has(type("status"), "error: the face is not running: the power chip did not answer");
}

#define DEMO_TEST(test) cmocka_unit_test_setup_teardown(test, new_board, put_away)

int main(void) {
    const struct CMUnitTest tests[] = {
        DEMO_TEST(it_forms_at_power_on_and_the_button_toggles),
        DEMO_TEST(events_are_printed_only_while_they_are_on),
        DEMO_TEST(it_has_all_six_faces),
        DEMO_TEST(a_timer_runs_and_says_when_it_has_ended),
        DEMO_TEST(a_reply_is_acted_and_captioned),
        DEMO_TEST(a_finger_wakes_the_face_and_does_not_scatter_it),
        DEMO_TEST(only_the_cores_commands_can_be_queued),
        DEMO_TEST(status_gives_the_measured_figures),
        DEMO_TEST(the_card_comes_and_goes),
        DEMO_TEST(one_command_mends_each_odd_panel_for_good),
        DEMO_TEST(a_quarter_turn_is_clockwise),
        DEMO_TEST(the_panel_turns_the_card_as_the_core_would),
        DEMO_TEST(brightness_is_kept_unless_it_cannot_be_saved),
        DEMO_TEST(lines_are_taken_as_terminals_send_them),
        DEMO_TEST(a_missing_or_cut_off_face_gives_the_built_in_one_and_a_message),
        DEMO_TEST(what_release_1_0_stored_is_read),
        DEMO_TEST(the_wrong_board_says_so_on_the_serial_port),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
