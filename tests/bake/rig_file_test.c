#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "bake/head.h"

#include <cmocka.h>

#define START "swarmface-rig 1\n"

static char text[BAKE_RIG_BYTES + 1];

static bake_head read_good(const char *rig) {
    bake_head head;
    bake_rig_error error;
    if (!bake_read_rig(rig, strlen(rig), &head, &error))
        fail_msg("line %d: %s", error.line, error.message);
    return head;
}

static void expect_fault(const char *rig, size_t bytes, int line, const char *message) {
    bake_head head = {.surface_count = 7};
    bake_rig_error error;
    assert_false(bake_read_rig(rig, bytes, &head, &error));
    if (!strstr(error.message, message))
        fail_msg("\"%s\" lacks \"%s\"", error.message, message);
    assert_int_equal(error.line, line);
    assert_int_equal(head.surface_count, 7);
}

static void reads_rigs_as_people_save_them(void **state) {
    (void)state;
    static const char *const forms[] = {
        START "pupil-left 10.5 20\niris-colour #5080a0\n",
        "\xEF\xBB\xBFswarmface-rig 1\r\npupil-left 10.5 20\r\niris-colour #5080a0\r\n",
        "swarmface-rig 1\rpupil-left 10.5\xC2\xA0 20\riris-colour 5080a0",
        "\n# mine\nSWARMFACE-RIG\t1\n\n  PUPIL-LEFT\t\t+10.50  2e1 \nIris-Color #5080A0 # blue",
        START "iris-colour #5080a0#blue\npupil-left 10.5 20#the viewer's\n\n\n",
    };
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        bake_head head = read_good(forms[i]);
        assert_true(head.placed[SWARM_PUPIL_LEFT] && !head.placed[SWARM_PUPIL_RIGHT]);
        assert_true(head.rig.points[SWARM_PUPIL_LEFT].x == 10.5f && head.rig.points[SWARM_PUPIL_LEFT].y == 20);
        assert_int_equal(head.rig.iris_colour, 0x5080a0);
    }
}

static void names_the_line_and_the_cause(void **state) {
    (void)state;
    static const struct {
        const char *rig;
        int line;
        const char *message;
    } faults[] = {
        {"", 0, "empty"},
        {"chin 1 2\n", 1, "starts with"},
        {"swarmface-rig 2\n", 1, "version 2"},
        {START "\r\nchin 1\n", 3, "takes X and Y"},
        {START "chin 1 2 3 4 5 6 7\n", 2, "takes X and Y"},
        {START "chin 1,5 2\n", 2, "\"1,5\" is not a number"},
        {START "\x1b[32m 1 2\n", 2, "\"?[32m\" is not a name"},
        {START "chin nan 2\n", 2, "not a number"},
        {START "chin 1e99 2\n", 2, "not a number"},
        {START "chin 1 2\nchin 1 2\n", 3, "twice"},
        {START "iris-radius -1\n", 2, "more than 0"},
        {START "iris-colour blue\n", 2, "#5080a0"},
        {START "style oil\n", 2, "style takes relit, natural or drawing"},
        {START "eye-style\n", 2, "eye-style takes own, "},
        {START "mouth-style own\nmouth-style own\n", 3, "twice"},
        {START "picture 0 10\n", 2, "at least 1"},
        {START "outline 1\n", 2, "takes X and Y"},
    };
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        expect_fault(faults[i].rig, strlen(faults[i].rig), faults[i].line, faults[i].message);
    expect_fault("\xFF\xFEs\0w\0", 6, 0, "UTF-8");
}

static void keeps_its_limits(void **state) {
    (void)state;
    snprintf(text, sizeof text, START "%-*s", BAKE_RIG_LINE_BYTES, "chin 1 2");
    assert_true(read_good(text).placed[SWARM_CHIN]);
    expect_fault(text, (size_t)snprintf(text, sizeof text, START "%256s", "#"), 2, "longer than 255");
    int length = snprintf(text, sizeof text, START);
    for (int i = 0; i <= BAKE_SURFACE_POINTS; i++)
        length += snprintf(text + length, sizeof text - (size_t)length, "surface 1 2 3\n");
    expect_fault(text, (size_t)length, BAKE_SURFACE_POINTS + 2, "more than 512");
    length = snprintf(text, sizeof text, START);
    for (int i = 0; i <= BAKE_OUTLINE_POINTS; i++)
        length += snprintf(text + length, sizeof text - (size_t)length, "outline 1 2\n");
    expect_fault(text, (size_t)length, BAKE_OUTLINE_POINTS + 2, "more than 128");
    expect_fault(text, sizeof text, 0, "64 KiB");
}

static void reads_back_the_largest_rig_it_writes(void **state) {
    (void)state;
    static bake_head head = {.rig = {.iris_radius = 7.25f, .iris_colour = 0x00a0ff},
                             .picture_size = {30000, 24},
                             .style = BAKE_DRAWING,
                             .eye_style = BAKE_ROUND_EYES,
                             .mouth_style = BAKE_CAT_MOUTH};
    for (; head.outline_count < BAKE_OUTLINE_POINTS; head.outline_count++)
        head.outline[head.outline_count] = (bake_point){-999999, (float)head.outline_count};
    for (int i = 0; i < SWARM_LANDMARKS; i++) {
        head.rig.points[i] = (bake_point){(float)i + 0.25f, -999999};
        head.placed[i] = true;
    }
    for (; head.surface_count < BAKE_SURFACE_POINTS; head.surface_count++)
        head.surface[head.surface_count] = (bake_vertex){-999999, -999998, (float)-head.surface_count};
    size_t length = bake_write_rig(&head, text);
    assert_int_equal(length, strlen(text));
    bake_head back = read_good(text);
    assert_memory_equal(&back, &head, sizeof head);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_rigs_as_people_save_them),
        cmocka_unit_test(names_the_line_and_the_cause),
        cmocka_unit_test(keeps_its_limits),
        cmocka_unit_test(reads_back_the_largest_rig_it_writes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
