/* cmocka, with assertions on measures, and memory that lasts until the end of a test. */
#ifndef CORE_CHECK_H
#define CORE_CHECK_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#include "swarmface.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

#define TEST(name) static void name(void **state __attribute__((unused)))
#define CASE(name) cmocka_unit_test_teardown(name, release_all)
#define RUN_CASES(...)                                    \
    int main(void) {                                      \
        const struct CMUnitTest cases[] = {__VA_ARGS__};  \
        return cmocka_run_group_tests(cases, NULL, NULL); \
    }

/* Inclusive. With SWARM_SHOW_MEASURES set, every measure is printed, so that its margin can be seen. */
#define assert_between(value, low, high) check_between((value), (low), (high), #value, __FILE__, __LINE__)
#define assert_above(value, low) check_between((value), (low), INFINITY, #value, __FILE__, __LINE__)
#define assert_below(value, high) check_between((value), -INFINITY, (high), #value, __FILE__, __LINE__)
#define assert_near(value, wanted, slack) assert_between((value) - (wanted), -(slack), (slack))
#define assert_that(condition) check_between((condition) ? 1 : 0, 1, 1, #condition, __FILE__, __LINE__)
void check_between(double value, double low, double high, const char *what, const char *file, int line);

/* Names the case that a loop has reached, for the message of any assertion above that fails. */
__attribute__((format(printf, 1, 2))) void trying(const char *format, ...);

/* Exactly this many bytes, so that ASan sees any overrun; filled with rubbish, so that nothing relies on zeros. */
void *scratch(size_t bytes);
int release_all(void **state);

/* From low to high inclusive, and the same on every machine. */
int roll(uint32_t *dice, int low, int high);

#endif
