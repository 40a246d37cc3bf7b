/* Panels of the program's own esp_lcd, and the settings for bands and cores. */
#include "checks.h"

#include "host/sim_lcd.h"

static struct esp_lcd_panel_t panel;

static swarm_esp32_config on_lcd(swarm_lcd_bus bus, int width, int height) {
    bool has_io = bus != SWARM_LCD_RGB && bus != SWARM_LCD_DSI;
    power_on("cores3", 2);
    panel = (struct esp_lcd_panel_t){.width = width, .height = height, .most_bytes = 32768};
    memset(panel.glass, 0x5A, sizeof panel.glass);
    swarm_lcd lcd = {bus, &panel, has_io ? (struct esp_lcd_panel_io_t *)&panel : NULL};
    swarm_esp32_config config = swarm_esp32_on_lcd(&swarm_face_nova, width, height, lcd);
    config.core.start_scattered = false;
    config.core.particles = 2000;
    return config;
}

static void assert_panel_follows_twin(swarm_esp32 *live) {
    twin_command(live->face, "turn 60 -20");
    for (int look = 0; look < 3; look++) {
        host_run_ms(40);
        if (sim.panel.fault)
            fail_msg("%s", sim.panel.fault);
        assert_memory_equal(panel.glass, twin_picture(), (size_t)(panel.width * panel.height) * 2);
    }
}

static void keep_light(void *user, int amount) {
    *(int *)user = amount;
}

static void every_bus_shows_the_reference_frames(void **state) {
    (void)state;
    for (swarm_lcd_bus bus = SWARM_LCD_SPI; bus <= SWARM_LCD_DSI; bus++) {
        int light = -1;
        swarm_esp32_config config = bus == SWARM_LCD_QSPI ? on_lcd(bus, 466, 466) : on_lcd(bus, 320, 170);
        config.core.round = bus == SWARM_LCD_QSPI;
        config.display.light = keep_light;
        config.display.user = &light;
        swarm_esp32 live = start_with_twin(&config);
        assert_panel_follows_twin(&live);
        assert_int_equal(light, 80);
        assert_false(swarm_esp32_poll(&live));
        stop_with_twin(&live);
        assert_int_equal(light, 0);
        assert_false(panel.has_callback);
    }
}

static void bands_have_the_height_that_was_asked_for_or_one_that_is_aligned(void **state) {
    (void)state;
    static const struct {
        uint8_t align_px, asked, used;
    } cases[] = {{0, 0, 10}, {0, 1, 1}, {0, 37, 37}, {4, 0, 8}, {8, 0, 8}, {8, 24, 24}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        swarm_esp32_config config = on_lcd(SWARM_LCD_SPI, 160, 128);
        config.core.align_px = cases[i].align_px;
        config.band_rows = cases[i].asked;
        swarm_esp32 live = start_with_twin(&config);
        assert_panel_follows_twin(&live);
        assert_int_equal(panel.tallest_band, cases[i].used);
        stop_with_twin(&live);
    }
}

static void assert_task_on(int core, const char *name) {
    assert_string_equal(host_task_on(core) ? host_task_on(core) : "none", name);
}

static void the_tasks_run_on_the_cores_that_were_asked_for(void **state) {
    (void)state;
    static const struct {
        uint8_t cores, draw_core, step_core;
        const char *on_0, *on_1;
    } cases[] = {{2, 0, 1, "swarm_draw", "swarm_step"},
                 {2, 1, 0, "swarm_step", "swarm_draw"},
                 {2, 1, 1, "none", "swarm_draw"},
                 {1, 1, 0, "swarm_draw", "none"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        swarm_esp32_config config = on_lcd(SWARM_LCD_RGB, 160, 128);
        host.cores = cases[i].cores;
        config.draw_core = cases[i].draw_core;
        config.step_core = cases[i].step_core;
        swarm_esp32 live = start_with_twin(&config);
        assert_task_on(0, cases[i].on_0);
        assert_task_on(1, cases[i].on_1);
        assert_panel_follows_twin(&live);
        stop_with_twin(&live);
    }
}

static void a_bus_that_refuses_bands_is_reported_and_never_awaited(void **state) {
    (void)state;
    swarm_esp32_config config = on_lcd(SWARM_LCD_PARALLEL, 160, 128);
    panel.most_bytes = 100;
    swarm_esp32 live = start_with_twin(&config);
    assert_non_null(strstr(host.logged, "refused a band"));
    stop_with_twin(&live);
}

static void a_panel_without_its_io_is_refused(void **state) {
    (void)state;
    swarm_esp32 live;
    swarm_esp32_config config = on_lcd(SWARM_LCD_QSPI, 160, 128);
    config.lcd.io = NULL;
    assert_int_equal(swarm_esp32_start(&live, &config), SWARM_ERROR_ARGUMENT);
    assert_non_null(strstr(live.cause, "lcd.io"));
    assert_int_equal(host.unfreed, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_bus_shows_the_reference_frames),
        cmocka_unit_test(bands_have_the_height_that_was_asked_for_or_one_that_is_aligned),
        cmocka_unit_test(the_tasks_run_on_the_cores_that_were_asked_for),
        cmocka_unit_test(a_bus_that_refuses_bands_is_reported_and_never_awaited),
        cmocka_unit_test(a_panel_without_its_io_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
