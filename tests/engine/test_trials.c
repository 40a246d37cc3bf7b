/* Random shows on random screens. SWARM_TRIALS="FIRST COUNT" tries other seeds, or one again. */
#include <stdlib.h>

#include "trial.h"

static void for_each_seed(void (*attempt)(uint32_t seed), unsigned long count) {
    unsigned long first = 0;
    char *given = getenv("SWARM_TRIALS");
    if (given != NULL) {
        first = strtoul(given, &given, 10);
        count = strtoul(given, NULL, 10);
    }
    for (unsigned long seed = first; seed < first + count; seed++) {
        if (getenv("SWARM_TRIALS") != NULL)
            print_error("seed %lu\n", seed);
        attempt((uint32_t)seed);
        release_all(NULL);
    }
}

static void try_the_cast(uint32_t seed) {
    static const box shapes[] = {{0, 100, 320, 130}, {150, 0, 170, 240}, {150, 110, 170, 130}};
    swarm_face guest = seed % 4 == 0 ? slab(shapes[seed % 3]) : *cast[seed % 5];
    run_trial(seed % 8 == 0 ? &guest : cast[seed % 7 % 6], &guest, seed);
}

static void try_a_character(uint32_t seed) {
    uint32_t dice = seed * 0xC2B2AE35U;
    swarm_face first = any_character(&dice);
    swarm_face guest = any_character(&dice);
    assert_int_equal(swarm_check_face(&first), SWARM_OK);
    assert_int_equal(swarm_check_face(&guest), SWARM_OK);
    run_trial(&first, &guest, ~seed);
}

TEST(every_way_of_stepping_and_drawing_gives_the_same_pixels) {
    for_each_seed(try_the_cast, 24);
}

TEST(so_it_does_for_the_oddest_characters_that_load) {
    for_each_seed(try_a_character, 24);
}

RUN_CASES(CASE(every_way_of_stepping_and_drawing_gives_the_same_pixels),
          CASE(so_it_does_for_the_oddest_characters_that_load))
