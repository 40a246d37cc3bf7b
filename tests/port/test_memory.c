/* Starting in a small, broken-up or failing heap. */
#include "checks.h"

#include <stdio.h>

enum { KIB = 1024, DEFAULT_PARTICLES = 12000 };
enum { PORT_BYTES = 1536 }; /* its own state, and this host's wider pointers */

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
    assert_in_range(host.used_bytes - host.stack_bytes, 0, 8 * DEFAULT_PARTICLES + 34 * KIB + PORT_BYTES);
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
        swarm_esp32_poll(&live);
        host_run_ms(200);
    }
    assert_int_equal(host.allocations, allocations);
    stop_with_twin(&live);
}

static void the_port_makes_do_with_fewer_particles_and_says_so(void **state) {
    (void)state;
    swarm_esp32_config config = power_on("cyd", 2);
    config.may_use_fewer_particles = config.may_use_psram = true;
    config.keep_free_bytes = 40 * KIB;
    host.free_bytes[0] = 130 * KIB;
    host.free_bytes[HOST_PSRAM] = 2048 * KIB;
    swarm_esp32 live;
    assert_int_equal(swarm_esp32_start(&live, &config), SWARM_OK);
    assert_in_range(host.free_bytes[0], 40 * KIB, 48 * KIB); /* and gave up no more than it had to */
    assert_false(live.uses_psram);
    assert_in_range(live.fewer_particles, 1000, DEFAULT_PARTICLES - 1);
    char words[40];
    snprintf(words, sizeof words, " %u particles", (unsigned)live.fewer_particles);
    assert_non_null(strstr(host.warned, words));
    config.core.particles = live.fewer_particles;
    swarm_esp32_stop(&live);

    host.warned[0] = '\0';
    live = start_with_twin(&config);
    assert_glass_shows_twin();
    assert_int_equal(live.fewer_particles, 0);
    assert_string_equal(host.warned, "");
    stop_with_twin(&live);
}

static void psram_is_used_only_when_allowed_and_needed(void **state) {
    (void)state;
    swarm_esp32_config config = power_on("core2", 2);
    host.free_bytes[HOST_PSRAM] = 2048 * KIB;
    host.free_bytes[0] = 26 * KIB;
    config.may_use_fewer_particles = true;
    try_start(&config, SWARM_ERROR_MEMORY);
    config.may_use_psram = true;
    swarm_esp32 live = start_with_twin(&config);
    assert_true(live.uses_psram);
    assert_int_equal(live.fewer_particles, 0);
    assert_non_null(strstr(host.warned, "PSRAM"));
    assert_glass_shows_twin();
    stop_with_twin(&live);

    host.free_bytes[0] = 200 * KIB;
    live = start_with_twin(&config);
    assert_false(live.uses_psram);
    assert_int_equal(host.free_bytes[HOST_PSRAM], 2048 * KIB);
    stop_with_twin(&live);
}

static void ram_that_is_to_be_kept_free_is_never_taken(void **state) {
    (void)state;
    swarm_esp32_config config = power_on("cyd", 2);
    config.keep_free_bytes = UINT32_MAX;
    try_start(&config, SWARM_ERROR_MEMORY);
}

typedef struct {
    uint8_t bytes[140 * KIB];
    size_t used_bytes;
    int held;
} pool;

static void *from_pool(void *user, size_t bytes) {
    pool *own = user;
    own->held++;
    own->used_bytes += bytes + 1; /* which leaves the next at an odd address */
    return own->bytes + own->used_bytes - bytes;
}

static void to_pool(void *user, void *memory) {
    pool *own = user;
    assert_in_range((uint8_t *)memory - own->bytes, 0, own->used_bytes);
    own->held--;
}

static void the_face_may_live_in_the_programs_own_memory(void **state) {
    (void)state;
    static pool own;
    swarm_esp32_config config = power_on("cyd", 2);
    config.allocator = (swarm_allocator){from_pool, to_pool, &own};
    host.free_bytes[0] = 22 * KIB;
    swarm_esp32 live = start_with_twin(&config);
    assert_glass_shows_twin();
    assert_true(own.held > 0);
    stop_with_twin(&live);
    assert_int_equal(own.held, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_default_starts_in_140_kb_with_no_block_over_108),
        cmocka_unit_test(one_byte_too_few_is_a_named_error),
        cmocka_unit_test(all_but_the_stacks_is_within_the_budget),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(the_port_makes_do_with_fewer_particles_and_says_so),
        cmocka_unit_test(psram_is_used_only_when_allowed_and_needed),
        cmocka_unit_test(ram_that_is_to_be_kept_free_is_never_taken),
        cmocka_unit_test(the_face_may_live_in_the_programs_own_memory),
        cmocka_unit_test(nothing_is_allocated_after_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
