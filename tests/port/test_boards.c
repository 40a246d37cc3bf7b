/* Every board, through the real driver, into a simulation of what its maker documents. */
#include "checks.h"

#include "swarmface_esp32/port_io.h"

static void check_inputs(swarm_esp32 *live) {
    assert_false(swarm_esp32_pressed(live));
    sim.button_down = true;
    assert_int_equal(swarm_esp32_pressed(live), sim.model.button >= 0);
    assert_int_equal(swarm_esp32_poll(live), sim.model.button >= 0);
    sim.button_down = false;
    sim.fingers = 1;
    assert_int_equal(swarm_esp32_pressed(live), sim_has_touch());
    sim.fingers = 0;
    assert_false(swarm_esp32_pressed(live));
}

static void check_light(swarm_esp32 *live) {
    swarm_esp32_set_brightness(live, 1);
    host_run_ms(60);
    int dimmest = sim_light();
    swarm_esp32_set_brightness(live, 1000);
    host_run_ms(60);
    int most = sim.model.power == SIM_PLAIN ? 256 : sim.model.power == SIM_CORE2_AXP192 ? 0x67 : 0x1C; /* 3.3 V */
    assert_in_range(dimmest, 1, most - 1);
    assert_int_equal(sim_light(), most);
}

static void every_board_shows_the_reference_frames(void **state) {
    (void)state;
    for (size_t i = 0; i < sim_model_count; i++) {
        swarm_esp32_config config = power_on(sim_models[i].name, strcmp(sim_models[i].chip, "esp32c3") ? 2 : 1);
        assert_int_equal(config.core.width, sim.model.glass.width);
        assert_int_equal(config.core.height, sim.model.glass.height);
        assert_int_equal(config.core.round, sim.model.glass.first_setup == 0xFE); /* a GC9A01 */
        config.core.start_scattered = false;
        swarm_esp32 live = start_with_twin(&config);
        twin_command(live.face, "turn 60 -20");
        for (int look = 0; look < 3; look++) {
            host_run_ms(40);
            assert_glass_shows_twin();
        }
        assert_in_range(count_colour(0), glass_pixels() / 4, glass_pixels() - 1000);
        check_inputs(&live);
        check_light(&live);
        stop_with_twin(&live);
        assert_int_equal(sim_light(), 0);
    }
}

static void an_off_centre_glass_stays_in_place_when_mirrored(void **state) {
    (void)state;
    swarm_esp32_config config = power_on("t-display", 2);
    config.board.mirror_x = false;
    config.board.mirror_y = true;
    sim.panel.glass.madctl = 0xA8; /* the other landscape, whose offsets TFT_eSPI gives as 40, 52 */
    sim.panel.glass.offset_y = 52;
    swarm_esp32 live = start_with_twin(&config);
    assert_glass_shows_twin();
    stop_with_twin(&live);
}

static void the_glass_is_cleared_outside_a_viewport(void **state) {
    (void)state;
    swarm_esp32_config config = power_on("cyd", 2);
    config.core.viewport = (swarm_rect){20, 0, 280, 200};
    swarm_esp32 live = start_with_twin(&config);
    const uint16_t *seen = look_at_glass();
    for (size_t i = 200 * 320; i < glass_pixels(); i++)
        assert_int_equal(seen[i], 0);
    stop_with_twin(&live);
}

static void assert_refused(const swarm_esp32_config *config, swarm_error error, const char *words) {
    swarm_esp32 live;
    assert_int_equal(swarm_esp32_start(&live, config), error);
    assert_non_null(strstr(live.cause, words));
    assert_string_equal(host.logged, live.cause);
    assert_null(live.face);
    assert_int_equal(host.unfreed, 0);
    assert_int_equal(sim.panel.commands, 0);
    assert_false(swarm_esp32_pressed(&live));
    swarm_esp32_stop(&live);
}

static void an_unknown_power_chip_is_never_written(void **state) {
    (void)state;
    static const char *const names[] = {"core2", "cores3"};
    for (size_t i = 0; i < COUNT(names); i++) {
        swarm_esp32_config config = power_on(names[i], 2);
        uint8_t before[sizeof sim.power];
        sim.power[0x03] = 0x41;
        memcpy(before, sim.power, sizeof before);
        assert_refused(&config, SWARM_ERROR_DEVICE, "power chip");
        assert_memory_equal(sim.power, before, sizeof before);
    }
}

static void a_box_without_touch_still_shows_the_face(void **state) {
    (void)state;
    swarm_esp32_config config = power_on("box3", 2);
    sim.model.touch_address = 0;
    swarm_esp32 live = start_with_twin(&config);
    assert_glass_shows_twin();
    check_inputs(&live);
    stop_with_twin(&live);
}

static void the_pins_of_a_shared_bus_are_left_alone(void **state) {
    (void)state;
    swarm_esp32_config config = power_on("core2", 2);
    config.board.shares_spi = true;
    sim.card.in_spi_mode = true; /* the program has mounted it */
    swarm_esp32 live = start_with_twin(&config);
    assert_glass_shows_twin();
    assert_int_equal(sim.pins[sim.model.sclk], -1);
    assert_int_equal(sim.pins[sim.model.mosi], -1);
    stop_with_twin(&live);
}

/* Runs a board that was just powered on, and checks its first frame. */
static void assert_it_shows_the_face(swarm_esp32_config *config) {
    config->core.particles = 1000;
    config->core.start_scattered = false;
    swarm_esp32 live = start_with_twin(config);
    assert_glass_shows_twin();
    check_inputs(&live);
    stop_with_twin(&live);
}

static void a_panel_with_no_cs_pin_is_in_step_at_every_start(void **state) {
    (void)state;
    power_on("st7789", 1);
    sim.model.cs = -1;
    swarm_esp32_config config = swarm_esp32_on_board(&swarm_face_nova, sim_wired(&sim.model));
    assert_it_shows_the_face(&config);
    assert_it_shows_the_face(&config);
}

static void an_sd_card_is_in_spi_mode_before_the_panel_is_spoken_to(void **state) {
    (void)state;
    static const char *const names[] = {"core-basic-ips", "core2", "cores3"};
    for (size_t i = 0; i < COUNT(names); i++) {
        swarm_esp32_config config = power_on(names[i], 2);
        assert_it_shows_the_face(&config);
        assert_true(sim.card.in_spi_mode);
        assert_it_shows_the_face(&config);
    }
}

static void an_ili9342e_that_is_slow_to_wake_is_still_known(void **state) {
    (void)state;
    for (int i = 0; i < 2; i++) {
        swarm_esp32_config config = power_on(i ? "cores3-ili9342e" : "core2-ili9342e", 2);
        sim.model.panel_deaf_ms = 120;
        assert_it_shows_the_face(&config);
    }
}

static void the_core_basics_speaker_is_held_quiet(void **state) {
    (void)state;
    swarm_esp32_config config = power_on("core-basic-tn", 2);
    assert_it_shows_the_face(&config);
    assert_int_equal(sim.pins[25], SWARM_PIN_LOW);
}

static void the_cores3_gives_5_volts_only_to_a_module_that_drags_the_bus(void **state) {
    (void)state;
    for (int drags = 0; drags < 2; drags++) {
        swarm_esp32_config config = power_on("cores3", 2);
        sim.model.bus_needs_5_volts = drags;
        assert_it_shows_the_face(&config);
        assert_int_equal(sim.expander[0x02] & 0x02, drags ? 0x02 : 0);
        assert_int_equal(sim.expander[0x03] & 0x80, drags ? 0x80 : 0);
    }
}

static void a_restart_finds_the_backlights_pin_free(void **state) {
    (void)state;
    swarm_esp32_config config = power_on("t-display", 2);
    assert_it_shows_the_face(&config);
    assert_it_shows_the_face(&config);
    assert_false(sim.pwm_warned);
}

static void a_box_is_known_by_a_touch_chip_that_is_slow_after_a_reset(void **state) {
    (void)state;
    swarm_esp32_config config = power_on("box3-st7789", 2);
    sim.model.touch_deaf_ms = 200;
    assert_it_shows_the_face(&config);
}

#define ASSERT_REFUSED_WITH(change, error, words)       \
    do {                                                \
        swarm_esp32_config config = power_on("cyd", 2); \
        config.change;                                  \
        assert_refused(&config, error, words);          \
    } while (0)

static void a_wrong_configuration_is_named(void **state) {
    (void)state;
    ASSERT_REFUSED_WITH(board = swarm_board_m5_cores3, SWARM_ERROR_ARGUMENT, "different chip");
    ASSERT_REFUSED_WITH(board = swarm_board_st7789, SWARM_ERROR_ARGUMENT, "pins must be set");
    ASSERT_REFUSED_WITH(board = (swarm_board){0}, SWARM_ERROR_ARGUMENT, "neither a board nor a display");
    ASSERT_REFUSED_WITH(board.offset_x = 1, SWARM_ERROR_ARGUMENT, "do not fit");
    ASSERT_REFUSED_WITH(board.clock_mhz = 0, SWARM_ERROR_ARGUMENT, "clock");
    ASSERT_REFUSED_WITH(board.reset = 60, SWARM_ERROR_DEVICE, "pins");
    ASSERT_REFUSED_WITH(max_fps = 0, SWARM_ERROR_ARGUMENT, "max_fps");
    ASSERT_REFUSED_WITH(step_core = 2, SWARM_ERROR_ARGUMENT, "step_core");
    ASSERT_REFUSED_WITH(core.align_px = 4; config.band_rows = 10, SWARM_ERROR_ARGUMENT, "band_rows");
    ASSERT_REFUSED_WITH(core.format = SWARM_GREY8, SWARM_ERROR_ARGUMENT, "RGB565");
    ASSERT_REFUSED_WITH(core.particles = 1, SWARM_ERROR_PARTICLES, "particles");
    ASSERT_REFUSED_WITH(core.face.bytes = 100, SWARM_ERROR_FACE_CUT_OFF, "cut");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_board_shows_the_reference_frames),
        cmocka_unit_test(an_off_centre_glass_stays_in_place_when_mirrored),
        cmocka_unit_test(the_glass_is_cleared_outside_a_viewport),
        cmocka_unit_test(an_unknown_power_chip_is_never_written),
        cmocka_unit_test(a_box_without_touch_still_shows_the_face),
        cmocka_unit_test(the_pins_of_a_shared_bus_are_left_alone),
        cmocka_unit_test(a_panel_with_no_cs_pin_is_in_step_at_every_start),
        cmocka_unit_test(an_sd_card_is_in_spi_mode_before_the_panel_is_spoken_to),
        cmocka_unit_test(an_ili9342e_that_is_slow_to_wake_is_still_known),
        cmocka_unit_test(the_core_basics_speaker_is_held_quiet),
        cmocka_unit_test(the_cores3_gives_5_volts_only_to_a_module_that_drags_the_bus),
        cmocka_unit_test(a_restart_finds_the_backlights_pin_free),
        cmocka_unit_test(a_box_is_known_by_a_touch_chip_that_is_slow_after_a_reset),
        cmocka_unit_test(a_wrong_configuration_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
