/* The .face format as docs/face-format.md gives it: what a reader refuses, and what it must pass over. */
#include "support/face_file.h"
#include "support/take.h"

#define NOVA swarm_face_nova

static swarm_error check(swarm_face face) {
    return swarm_check_face(&face);
}

static void assert_plays_as_nova(swarm_face face) {
    assert_in_step(start(config_of(&face)), start(config_of(&NOVA)), 200);
}

/* A copy with `bytes` of rubbish let in at `at`, still to be sealed. */
static uint8_t *opened_at(size_t at, size_t bytes) {
    uint8_t *file = copy_of(NOVA, NOVA.bytes + bytes);
    memmove(file + at + bytes, file + at, NOVA.bytes - at);
    return file;
}

TEST(the_checksum_is_crc32_of_all_that_follows_it) {
    uint8_t *file = copy_of(NOVA, NOVA.bytes);
    write_number(file + 4, 4, 0);
    assert_memory_equal(sealed(file, NOVA.bytes).data, NOVA.data, NOVA.bytes);
}

TEST(what_is_no_face_says_so) {
    assert_int_equal(swarm_check_face(NULL), SWARM_ERROR_NO_FACE);
    assert_int_equal(check((swarm_face){NULL, NULL, 100}), SWARM_ERROR_NO_FACE);
    assert_int_equal(check((swarm_face){NULL, NOVA.data, 0}), SWARM_ERROR_NO_FACE);
    uint8_t *erased_flash = memset(scratch(4096), 0xFF, 4096);
    assert_int_equal(check((swarm_face){NULL, erased_flash, 4096}), SWARM_ERROR_NOT_A_FACE);
}

TEST(a_face_cut_anywhere_is_cut_off) {
    for (size_t bytes = 4; bytes < NOVA.bytes; bytes += bytes < 64 ? 1 : 997)
        assert_int_equal(check((swarm_face){NULL, copy_of(NOVA, bytes), bytes}), SWARM_ERROR_FACE_CUT_OFF);
    assert_int_equal(check((swarm_face){NULL, NOVA.data, NOVA.bytes - 1}), SWARM_ERROR_FACE_CUT_OFF);
}

TEST(any_flipped_bit_is_noticed) {
    uint8_t *file = copy_of(NOVA, NOVA.bytes);
    for (size_t bit = 0; bit < 8 * NOVA.bytes; bit += bit < 128 ? 1 : 1009) {
        file[bit / 8] ^= 1 << bit % 8;
        swarm_error error = check((swarm_face){NULL, file, NOVA.bytes});
        assert_that(bit < 128 ? error != SWARM_OK : error == SWARM_ERROR_FACE_CHECKSUM);
        file[bit / 8] ^= 1 << bit % 8;
    }
}

TEST(a_newer_version_says_so) {
    uint8_t *file = copy_of(NOVA, NOVA.bytes);
    write_number(file + 8, 4, 3);
    assert_int_equal(check(sealed(file, NOVA.bytes)), SWARM_ERROR_FACE_VERSION);
}

TEST(nonsense_under_a_good_checksum_is_damage) {
    static const struct {
        const char *tag;
        int at, bytes;
        uint32_t value;
    } faults[] = {
        {"LOOK", -8, 1, 'x'}, {"CELL", -8, 1, 'x'}, {"SEED", -8, 1, 'x'}, {"DPTH", -8, 1, 'x'},
        {"CLMB", -8, 1, 'x'}, {"LOOK", -4, 4, ~0U}, {"LOOK", 0, 2, 0},    {"LOOK", 2, 2, 241},
        {"LOOK", 4, 2, 63},   {"CELL", 0, 1, 40},   {"CELL", 1, 1, 29},   {"CELL", 1, 1, 30},
        {"CELL", 2, 1, 0},    {"CELL", 2, 1, 255},  {"CELL", 3, 1, 6},    {"RIGP", 0, 2, 320 * 16},
        {"RIGP", 2, 2, 9999}, {"RIGP", 84, 2, 15},  {"RIGP", 84, 2, 513},
    };
    for (int i = 0; i < COUNT(faults); i++) {
        trying("%s at %d", faults[i].tag, faults[i].at);
        uint8_t *file = copy_of(NOVA, NOVA.bytes);
        write_number(file + section_at(NOVA, faults[i].tag) + faults[i].at, faults[i].bytes, faults[i].value);
        assert_that(check(sealed(file, NOVA.bytes)) == SWARM_ERROR_FACE_DAMAGED);
    }
    assert_int_equal(check(sealed(copy_of(NOVA, NOVA.bytes + 3), NOVA.bytes + 3)), SWARM_ERROR_FACE_DAMAGED);
}

TEST(unknown_sections_are_passed_over) {
    const size_t places[] = {16, section_at(NOVA, "SEED") - 8, NOVA.bytes};
    for (int i = 0; i < COUNT(places); i++) {
        uint8_t *file = opened_at(places[i], 8 + 5);
        write_number(file + places[i], 4, read_number((const uint8_t *)"NEWS", 4));
        write_number(file + places[i] + 4, 4, 5);
        assert_plays_as_nova(sealed(file, NOVA.bytes + 8 + 5));
    }
}

TEST(the_look_the_rig_and_the_oval_may_grow) {
    static const char *const tags[] = {"LOOK", "RIGP", "OVAL"};
    for (int i = 0; i < COUNT(tags); i++) {
        size_t at = section_at(NOVA, tags[i]);
        uint32_t bytes = read_number(NOVA.data + at - 4, 4);
        uint8_t *file = opened_at(at + bytes, 3);
        write_number(file + at - 4, 4, bytes + 3);
        assert_plays_as_nova(sealed(file, NOVA.bytes + 3));
    }
}

TEST(a_face_may_lie_at_an_odd_address_in_a_larger_partition) {
    uint8_t *partition = scratch(NOVA.bytes + 4096);
    memcpy(partition + 1, NOVA.data, NOVA.bytes);
    assert_plays_as_nova((swarm_face){NULL, partition + 1, NOVA.bytes + 4095});
}

RUN_CASES(CASE(the_checksum_is_crc32_of_all_that_follows_it), CASE(what_is_no_face_says_so),
          CASE(a_face_cut_anywhere_is_cut_off), CASE(any_flipped_bit_is_noticed), CASE(a_newer_version_says_so),
          CASE(nonsense_under_a_good_checksum_is_damage), CASE(unknown_sections_are_passed_over),
          CASE(the_look_the_rig_and_the_oval_may_grow), CASE(a_face_may_lie_at_an_odd_address_in_a_larger_partition))
