/* The limits of a character's records, as docs/face-format.md gives them. */
#include "looks.h"
#include "oddities.h"

typedef struct {
    uint8_t bytes[4096];
    size_t count;
} records;

static records records_of(const swarm_face *face) {
    const uint8_t *section = face->data + section_at(*face, "PART");
    records all = {.count = read_number(section - 4, 4)};
    memcpy(all.bytes, section, all.count);
    return all;
}

/* Its kind byte. */
static uint8_t *first_of(records *all, int kind) {
    uint8_t *at = all->bytes;
    for (; *at != kind; at += 2 + at[1])
        assert_that(at < all->bytes + all->count);
    return at;
}

static swarm_face miso_with(const records *all) {
    return with_section(swarm_face_miso, "PART", all->bytes, all->count);
}

static swarm_error check(const records *all) {
    swarm_face face = miso_with(all);
    return swarm_check_face(&face);
}

TEST(each_field_is_taken_at_its_limit_and_refused_past_it) {
    static const struct {
        int kind, offset, bytes, limit, past;
    } limits[] = {
        {BODY, 0, 2, 5120, 5121},   {BODY, 2, 2, 3840, 3841}, {BODY, 4, 1, 1, 0},         {BODY, 4, 1, 120, 121},
        {BODY, 5, 1, 16, 15},       {BODY, 5, 1, 160, 161},   {BODY, 6, 2, 25650, 25649}, {BODY, 6, 2, 25650, 25394},
        {BODY, 8, 1, 1, 0},         {BODY, 8, 1, 4, 5},       {EYE, 0, 2, 5120, 5121},    {EYE, 4, 1, 4, 3},
        {EYE, 6, 1, 5, 6},          {EYE, 7, 1, 127, 128},    {EYE, 8, 1, 127, 128},      {EYE, 12, 1, 5, 6},
        {EYE, 13, 1, 127, 128},     {MOUTH, 4, 1, 4, 3},      {PATCH, 0, 1, 2, 3},        {PATCH, 1, 1, 5, 6},
        {PATCH, 2, 1, 127, 128},    {PATCH, 3, 1, 127, 128},  {PATCH, 4, 2, 5120, 5121},  {PATCH, 20, 2, 3840, 3841},
        {LIMB, 2, 2, 3840, 3841},   {LIMB, 4, 1, 4, 3},       {LIMB, 5, 1, 4, 3},         {LIMB, 14, 1, 1, 0},
        {STREAM, 8, 2, 5120, 5121}, {STREAM, 13, 1, 1, 0},    {STREAM, 14, 1, 5, 6},      {STREAM, 15, 1, 15, 16}};
    for (int i = 0; i < COUNT(limits); i++) {
        trying("kind %d at %d", limits[i].kind, limits[i].offset);
        records all = records_of(&swarm_face_miso);
        uint8_t *field = first_of(&all, limits[i].kind) + 2 + limits[i].offset;
        write_number(field, limits[i].bytes, (uint32_t)limits[i].limit);
        assert_that(check(&all) == SWARM_OK);
        write_number(field, limits[i].bytes, (uint32_t)limits[i].past);
        assert_that(check(&all) == SWARM_ERROR_FACE_DAMAGED);
    }
}

TEST(one_record_too_many_is_damage_and_so_is_one_too_few) {
    static const int most[] = {[BODY] = 1, [EYE] = 2, [MOUTH] = 1, [PATCH] = 9, [LIMB] = 8, [STREAM] = 12};
    for (int kind = BODY; kind <= STREAM; kind++) {
        trying("kind %d", kind);
        records all = records_of(&swarm_face_miso);
        uint8_t *first = first_of(&all, kind);
        int count = 0;
        for (const uint8_t *at = all.bytes; at < all.bytes + all.count; at += 2 + at[1])
            count += *at == kind;
        for (; count <= most[kind]; count++, all.count += 2U + first[1]) {
            assert_that(check(&all) == SWARM_OK);
            memcpy(all.bytes + all.count, first, 2U + first[1]);
        }
        assert_that(check(&all) == SWARM_ERROR_FACE_DAMAGED);

        all = records_of(&swarm_face_miso);
        *first_of(&all, kind) = 200;
        assert_that(check(&all) == (kind <= MOUTH ? SWARM_ERROR_FACE_DAMAGED : SWARM_OK));
    }
}

TEST(a_record_that_is_cut_off_is_damage) {
    records all = records_of(&swarm_face_miso);
    all.count--;
    assert_int_equal(check(&all), SWARM_ERROR_FACE_DAMAGED);
    all.count += 2;
    assert_int_equal(check(&all), SWARM_ERROR_FACE_DAMAGED);
}

TEST(a_character_has_no_rig) {
    records all = records_of(&swarm_face_miso);
    swarm_face both = with_section(swarm_face_nova, "PART", all.bytes, all.count);
    assert_int_equal(swarm_check_face(&both), SWARM_ERROR_FACE_DAMAGED);
}

TEST(unknown_records_and_extra_bytes_change_no_pixel) {
    const records plain = records_of(&swarm_face_miso);
    records grown = {{200, 2, 1, 1}, 4};
    for (const uint8_t *at = plain.bytes; at < plain.bytes + plain.count; at += 2 + at[1]) {
        uint8_t *copy = memcpy(grown.bytes + grown.count, at, 2U + at[1]);
        copy[1] += *at != PATCH ? 3 : 0;
        grown.count += 2U + copy[1];
    }
    swarm_face later = miso_with(&grown);
    assert_in_step(start(config_of(&later)), start(config_of(&swarm_face_miso)), 200);
}

/* Release 1.0 refuses any version but 1, and would show a character or a painted face with no eyes. */
TEST(cartoons_are_version_2_and_stippled_faces_version_1) {
    assert_int_equal(read_number(swarm_face_sage.data + 8, 4), 1);
    assert_int_equal(read_number(swarm_face_nova.data + 8, 4), 2);
    assert_int_equal(read_number(swarm_face_lumi.data + 8, 4), 2);
    assert_int_equal(read_number(swarm_face_miso.data + 8, 4), 2);
}

RUN_CASES(CASE(each_field_is_taken_at_its_limit_and_refused_past_it),
          CASE(one_record_too_many_is_damage_and_so_is_one_too_few), CASE(a_record_that_is_cut_off_is_damage),
          CASE(a_character_has_no_rig), CASE(unknown_records_and_extra_bytes_change_no_pixel),
          CASE(cartoons_are_version_2_and_stippled_faces_version_1))
