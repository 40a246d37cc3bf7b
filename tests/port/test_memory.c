/* Starting in a small, broken-up or failing heap. */
#include "checks.h"

enum { KIB = 1024, DEFAULT_PARTICLES = 12000 };

/* Starts and stops the default face, and returns the heap that it held. */
static size_t try_start(const swarm_esp32_config *config, swarm_error expected) {
    swarm_esp32 live;
    assert_int_equal(swarm_esp32_start(&live, config), expected);
    size_t used_bytes = host.used_bytes;
    swarm_esp32_stop(&live);
    assert_int_equal(host.unfreed, 0);
    return used_bytes;
}

static void the_default_starts_in_140_kb_with_no_block_over_108(void **state) {
    (void)state;
    swarm_esp32_config config = power_on("core2", 2);
    host.free_bytes[0] = 108 * KIB;
    host.free_bytes[1] = 32 * KIB;
    try_start(&config, SWARM_OK);
    host.free_bytes[0] = 32 * KIB;
    host.free_bytes[1] = 108 * KIB;
    try_start(&config, SWARM_OK);
}

static void one_byte_too_few_is_a_named_error(void **state) {
    (void)state;
    swarm_esp32_config config = power_on("cyd", 2);
    host.free_bytes[0] = try_start(&config, SWARM_OK);
    try_start(&config, SWARM_OK);
    host.free_bytes[0]--;
    try_start(&config, SWARM_ERROR_MEMORY);
    assert_non_null(strstr(host.logged, "memory"));
}

static void all_but_the_stacks_is_within_the_budget(void **state) {
    (void)state;
    swarm_esp32_config config = power_on("cyd", 2);
    swarm_esp32 live = start_with_twin(&config);
    assert_in_range(host.used_bytes - host.stack_bytes, 0, 8 * DEFAULT_PARTICLES + 32 * KIB);
    stop_with_twin(&live);
}

static void each_allocation_may_fail(void **state) {
    (void)state;
    static const char *const names[] = {"cores3", "box3", "st7789"};
    for (size_t i = 0; i < COUNT(names); i++) {
        swarm_esp32_config config = power_on(names[i], i == 2 ? 1 : 2);
        try_start(&config, SWARM_OK);
        for (int failing = host.allocations; failing > 0; failing--) {
            swarm_esp32 live;
            host.allocations = 0;
            host.failing_allocation = failing;
            assert_int_not_equal(swarm_esp32_start(&live, &config), SWARM_OK);
            assert_non_null(strstr(live.cause, "memory"));
            assert_null(live.face);
            assert_int_equal(host.unfreed, 0);
            assert_int_equal(sim_light(), 0);
        }
        assert_null(sim.panel.fault);
    }
}

static void nothing_is_allocated_after_the_start(void **state) {
    (void)state;
    static const char *const lines[] = {"form", "emotion crying", "scatter", "sleep", "wake", "palette #ff8000"};
    swarm_esp32_config config = power_on("core2", 2);
    swarm_esp32 live = start_with_twin(&config);
    int allocations = host.allocations;
    for (size_t i = 0; i < COUNT(lines); i++) {
        twin_command(live.face, lines[i]);
        swarm_esp32_show_card(&live, i == 2);
        swarm_esp32_pressed(&live);
        host_run_ms(200);
    }
    assert_int_equal(host.allocations, allocations);
    stop_with_twin(&live);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_default_starts_in_140_kb_with_no_block_over_108),
        cmocka_unit_test(one_byte_too_few_is_a_named_error),
        cmocka_unit_test(all_but_the_stacks_is_within_the_budget),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(nothing_is_allocated_after_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
