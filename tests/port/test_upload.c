/* The upload command and the two slots behind it. */
#include "checks.h"

#include <stdlib.h>

#include "examples/esp-idf/demo/main/upload.h"
#include "fake_flash.h"
#include "uploading.h"

enum { PARTITION_BYTES = 128 * 1024 };

static upload transfer;
static char reply[128];

static bool run(const char *arguments) {
    reply[0] = '\0';
    return upload_run(&transfer, arguments, reply, sizeof reply) == SWARM_OK;
}

static void assert_refused(const char *arguments, const char *words) {
    if (run(arguments) || !strstr(reply, words))
        fail_msg("\"%s\" got \"%s\"", arguments, reply);
}

static bool send_face(const swarm_face *face) {
    for (size_t i = 0; i < upload_line_count(face); i++)
        if (!run(upload_line(face, i)))
            return false;
    return true;
}

static bool stored_is(const swarm_face *expected) {
    swarm_face face;
    face_store_load(&face);
    return expected ? face.bytes == expected->bytes && memcmp(face.data, expected->data, face.bytes) == 0 : !face.data;
}

static int fresh(void **state) {
    (void)state;
    fake_flash_reset(PARTITION_BYTES);
    transfer = (upload){0};
    return 0;
}

static void each_upload_replaces_the_last(void **state) {
    (void)state;
    const swarm_face *faces[] = {&swarm_face_pip, &swarm_face_sage, &swarm_face_nova, &swarm_face_sage};
    assert_true(stored_is(NULL));
    for (size_t i = 0; i < COUNT(faces); i++)
        assert_true(send_face(faces[i]) && stored_is(faces[i]));
    assert_true(run("ERASE") && stored_is(NULL));
    assert_true(send_face(faces[0]) && stored_is(faces[0]));
}

static void every_line_may_be_repeated(void **state) {
    (void)state;
    for (size_t i = 0; i < upload_line_count(&swarm_face_pip) * 2; i++)
        assert_true(run(upload_line(&swarm_face_pip, i / 2)));
    assert_string_equal(reply, "stored");
    assert_true(stored_is(&swarm_face_pip));
}

/* With no, one and two faces in flash. The cut falls on each of the first and last operations, and on a spread. */
static void a_power_cut_leaves_the_previous_face(void **state) {
    (void)state;
    const swarm_face *earlier[] = {NULL, &swarm_face_nova, &swarm_face_sage};
    static uint8_t before[PARTITION_BYTES];
    for (size_t i = 0; i < COUNT(earlier); i++) {
        assert_true(!earlier[i] || send_face(earlier[i]));
        memcpy(before, fake_flash.memory, sizeof before);
        fake_flash.operations = 0;
        assert_true(send_face(&swarm_face_pip));
        long operations = fake_flash.operations;
        for (long cut = 1; cut <= operations; cut += cut < 8 || cut > operations - 24 ? 1 : 15) {
            memcpy(fake_flash.memory, before, sizeof before);
            fake_flash.operations = 0;
            fake_flash.cut_at = cut;
            assert_false(send_face(&swarm_face_pip));
            assert_string_equal(reply, "the flash could not be written");
            assert_true(stored_is(earlier[i]));
        }
        fake_flash.cut_at = 0;
    }
}

static void a_changed_character_is_caught(void **state) {
    (void)state;
    assert_true(run(upload_line(&swarm_face_pip, 0)) && run(upload_line(&swarm_face_pip, 1)));
    char line[SWARM_LINE_BYTES + 1];
    for (size_t at = 0; at < strlen(upload_line(&swarm_face_pip, 2)); at++) {
        snprintf(line, sizeof line, "%s", upload_line(&swarm_face_pip, 2));
        line[at] = line[at] == '0' ? '1' : '0';
        assert_false(run(line));
    }
    assert_int_equal(transfer.writer.written_bytes, SWARM_UPLOAD_CHUNK_BYTES);
}

static void a_damaged_face_is_never_made_current(void **state) {
    (void)state;
    assert_true(send_face(&swarm_face_sage));
    uint8_t *bytes = memcpy(malloc(swarm_face_pip.bytes), swarm_face_pip.data, swarm_face_pip.bytes);
    assert_false(send_face(&(swarm_face){NULL, bytes, swarm_face_pip.bytes - 1}));
    assert_string_equal(reply, swarm_error_text(SWARM_ERROR_FACE_CUT_OFF));
    bytes[1000] ^= 1;
    assert_false(send_face(&(swarm_face){NULL, bytes, swarm_face_pip.bytes}));
    assert_string_equal(reply, swarm_error_text(SWARM_ERROR_FACE_CHECKSUM));
    free(bytes);
    assert_true(stored_is(&swarm_face_sage));
}

static void an_upload_spares_the_face_that_stands_in_for_a_rotten_one(void **state) {
    (void)state;
    assert_true(send_face(&swarm_face_sage) && send_face(&swarm_face_pip));
    fake_flash.memory[PARTITION_BYTES / 2 + 500] ^= 1;
    assert_true(stored_is(&swarm_face_sage));
    assert_true(run(upload_line(&swarm_face_nova, 0)) && run(upload_line(&swarm_face_nova, 1)));
    assert_true(stored_is(&swarm_face_sage));
    assert_true(send_face(&swarm_face_nova) && stored_is(&swarm_face_nova));
}

static void wrong_lines_name_their_cause(void **state) {
    (void)state;
    assert_refused("", "begin, data, end or erase");
    assert_refused("end", "no upload");
    assert_refused(upload_line(&swarm_face_pip, 1), "no upload");
    assert_refused("begin -1", "size");
    assert_refused("begin 0", "size");
    assert_refused("begin 4294967296", "size");
    assert_refused("begin 65521", "holds 65520");
    assert_true(run("begin 100"));
    assert_refused(upload_line(&swarm_face_pip, 2), "out of order");
    assert_true(run(upload_line(&swarm_face_pip, 1)));
    assert_refused(upload_line(&swarm_face_pip, 2), "more data");
    assert_refused("end", "not arrived");
    assert_true(run("data 96 00ff10 2728390000")); /* the example in docs/serial.md */
    fake_flash_reset(0);
    assert_refused("begin 100", "no partition");
    assert_true(stored_is(NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(each_upload_replaces_the_last, fresh),
        cmocka_unit_test_setup(every_line_may_be_repeated, fresh),
        cmocka_unit_test_setup(a_power_cut_leaves_the_previous_face, fresh),
        cmocka_unit_test_setup(a_changed_character_is_caught, fresh),
        cmocka_unit_test_setup(a_damaged_face_is_never_made_current, fresh),
        cmocka_unit_test_setup(an_upload_spares_the_face_that_stands_in_for_a_rotten_one, fresh),
        cmocka_unit_test_setup(wrong_lines_name_their_cause, fresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
