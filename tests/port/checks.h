/* Assertions that the port's tests share. */
#ifndef CHECKS_H
#define CHECKS_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "host/host_os.h"
#include "host/sim_board.h"
#include "host/sim_touch.h"
#include "host/twin.h"

#define COUNT(array) (sizeof(array) / sizeof *(array)) // NOLINT(bugprone-sizeof-expression)

typedef uint16_t picture[SIM_MAX_SIDE * SIM_MAX_SIDE];

static inline size_t glass_pixels(void) {
    return (size_t)sim.model.glass.width * (size_t)sim.model.glass.height;
}

static inline const uint16_t *look_at_glass(void) {
    static picture seen;
    sim_panel_look(&sim.panel, seen);
    if (sim.panel.fault)
        fail_msg("%s: %s", sim.model.name, sim.panel.fault);
    return seen;
}

static inline bool glass_shows(const uint16_t *expected) {
    return memcmp(look_at_glass(), expected, glass_pixels() * 2) == 0;
}

static inline size_t count_colour(uint16_t colour) {
    const uint16_t *seen = look_at_glass();
    size_t count = 0;
    for (size_t i = 0; i < glass_pixels(); i++)
        count += seen[i] == colour;
    return count;
}

static inline void assert_glass_shows_twin(void) {
    if (!glass_shows(twin_picture()))
        fail_msg("%s: frame %d differs from the reference", sim.model.name, twin_frames_painted());
}

/* Powers a board on, and returns the default configuration for it. */
static inline swarm_esp32_config power_on(const char *name, int cores) {
    sim_power_on(sim_find(name));
    host.cores = cores;
    return swarm_esp32_on_board(&swarm_face_nova, sim_wired(&sim.model));
}

static inline swarm_esp32 start_with_twin(const swarm_esp32_config *config) {
    swarm_esp32 live;
    twin_start(config->core);
    assert_int_equal(swarm_esp32_start(&live, config), SWARM_OK);
    host_settle();
    return live;
}

static inline void stop_with_twin(swarm_esp32 *live) {
    swarm_esp32_stop(live);
    twin_stop();
    assert_null(sim.panel.fault);
    assert_null(live->face);
    assert_int_equal(host.unfreed, 0);
}

#endif
