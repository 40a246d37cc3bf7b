/* Configurations, lent memory and errors. */
#include "support/take.h"

static swarm_config usual(void) {
    return swarm_defaults(&swarm_face_nova, 320, 240);
}

static void assert_refused(swarm_config config, swarm_error error) {
    uint8_t memory[64];
    swarm *face = NULL;
    swarm_blocks blocks;
    assert_int_equal(swarm_memory_needed(&config), 0);
    assert_int_equal(swarm_blocks_needed(&config, &blocks), error);
    assert_int_equal(swarm_init(&face, &config, memory, sizeof memory), error);
    assert_null(face);
}

#define assert_refused_with(field, value, error) \
    do {                                         \
        swarm_config wrong = usual();            \
        wrong.field = value;                     \
        assert_refused(wrong, error);            \
    } while (0)

TEST(a_size_out_of_range_is_refused) {
    static const int sides[] = {-320, 0, SWARM_MIN_SIDE - 1, SWARM_MAX_SIDE + 1, 65536 + 320};
    for (int i = 0; i < COUNT(sides); i++) {
        assert_refused(swarm_defaults(&swarm_face_nova, sides[i], 240), SWARM_ERROR_SIZE);
        assert_refused(swarm_defaults(&swarm_face_nova, 320, sides[i]), SWARM_ERROR_SIZE);
    }
}

TEST(a_viewport_off_the_frame_or_too_small_is_refused) {
    static const swarm_rect views[] = {{-1, 0, 100, 100}, {0, -1, 100, 100}, {1, 0, 320, 240},      {0, 1, 320, 240},
                                       {0, 0, 31, 100},   {0, 0, 100, 0},    {32767, 0, 32767, 50}, {10, 10, 0, 0}};
    for (int i = 0; i < COUNT(views); i++)
        assert_refused_with(viewport, views[i], SWARM_ERROR_VIEWPORT);
}

TEST(other_wrong_settings_are_refused) {
    assert_refused_with(particles, SWARM_MIN_PARTICLES - 1, SWARM_ERROR_PARTICLES);
    assert_refused_with(particles, SWARM_MAX_PARTICLES + 1, SWARM_ERROR_PARTICLES);
    assert_refused_with(rotation, 45, SWARM_ERROR_ARGUMENT);
    assert_refused_with(rotation, 360, SWARM_ERROR_ARGUMENT);
    assert_refused_with(format, (swarm_format)99, SWARM_ERROR_ARGUMENT);
    assert_refused_with(style, (swarm_style)99, SWARM_ERROR_ARGUMENT);
    assert_refused_with(face_count, 1, SWARM_ERROR_ARGUMENT);
    assert_refused_with(emotion_count, 1, SWARM_ERROR_ARGUMENT);
    assert_refused_with(verb_count, 1, SWARM_ERROR_ARGUMENT);
    assert_refused_with(face.bytes, 100, SWARM_ERROR_FACE_CUT_OFF);
    assert_refused(swarm_defaults(NULL, 320, 240), SWARM_ERROR_NO_FACE);
}

TEST(missing_arguments_are_refused) {
    swarm_config config = usual();
    size_t bytes = swarm_memory_needed(&config);
    swarm *face;
    assert_int_equal(swarm_memory_needed(NULL), 0);
    assert_int_equal(swarm_init(&face, NULL, scratch(bytes), bytes), SWARM_ERROR_ARGUMENT);
    assert_int_equal(swarm_init(NULL, &config, scratch(bytes), bytes), SWARM_ERROR_ARGUMENT);
    assert_int_equal(swarm_init(&face, &config, NULL, bytes), SWARM_ERROR_MEMORY);
    assert_int_equal(swarm_blocks_needed(&config, NULL), SWARM_ERROR_ARGUMENT);
    assert_int_equal(swarm_init_blocks(&face, &config, NULL), SWARM_ERROR_ARGUMENT);
}

TEST(one_byte_too_few_is_a_named_error) {
    swarm_config config = usual();
    size_t bytes = swarm_memory_needed(&config) - 1;
    swarm *face;
    assert_int_equal(swarm_init(&face, &config, scratch(bytes), bytes), SWARM_ERROR_MEMORY);
    for (int short_one = 0; short_one < SWARM_BLOCKS; short_one++) {
        swarm_blocks blocks;
        assert_int_equal(swarm_blocks_needed(&config, &blocks), SWARM_OK);
        blocks.bytes[short_one]--;
        for (int i = 0; i < SWARM_BLOCKS; i++)
            blocks.memory[i] = scratch(blocks.bytes[i]);
        assert_int_equal(swarm_init_blocks(&face, &config, &blocks), SWARM_ERROR_MEMORY);
    }
}

TEST(memory_of_any_alignment_and_content_gives_the_same_frames) {
    for (size_t offset = 0; offset < 9; offset++) {
        take *odd = start(config_of(&swarm_face_nova));
        take *plain = start(odd->config);
        size_t bytes = swarm_memory_needed(&odd->config);
        uint8_t *memory = memset(scratch(offset + bytes), (int)(offset * 0xFF / 8), offset + bytes);
        assert_int_equal(swarm_init(&odd->face, &odd->config, memory + offset, bytes), SWARM_OK);
        assert_that(are_same(glance(odd), glance(plain))); /* ready to draw before any step */
        step(odd, 0);
        tell(odd, "emotion crying;scatter");
        tell(plain, "emotion crying;scatter");
        assert_in_step(odd, plain, 1000);
    }
}

TEST(no_block_exceeds_100_kib_up_to_24000_particles) {
    swarm_config config = usual();
    for (config.particles = 2000; config.particles <= 24000; config.particles += 2000) {
        swarm_blocks blocks;
        assert_int_equal(swarm_blocks_needed(&config, &blocks), SWARM_OK);
        for (int i = 0; i < SWARM_BLOCKS; i++)
            assert_that(blocks.bytes[i] <= 100 * 1024 && blocks.memory[i] == NULL);
    }
}

TEST(every_error_has_a_text_of_its_own) {
    for (int error = SWARM_OK; error <= SWARM_ERROR_DEVICE + 1; error++) {
        assert_true(strlen(swarm_error_text((swarm_error)error)) > 5);
        for (int other = SWARM_OK; other < error; other++)
            assert_string_not_equal(swarm_error_text((swarm_error)error), swarm_error_text((swarm_error)other));
    }
    assert_non_null(swarm_error_text((swarm_error)-1));
}

TEST(two_faces_share_nothing) {
    take *alone = start(config_of(&swarm_face_nova));
    tell(alone, "emotion angry;scatter");
    run(alone, 2000);
    take *first = start(config_of(&swarm_face_nova));
    take *second = start(config_of(&swarm_face_pip));
    tell(first, "emotion angry;scatter");
    tell(second, "emotion crying;palette ice;state thinking");
    while (first->now_ms < 2000) {
        step(first, FRAME_MS);
        step(second, 33);
        glance(second);
    }
    assert_that(are_same(glance(first), glance(alone)));
}

TEST(another_seed_gives_other_frames) {
    swarm_config config = config_of(&swarm_face_nova);
    take *first = start(config);
    config.seed++;
    assert_that(!are_same(glance(first), glance(start(config))));
}

static void count_locks(void *user, bool take_it) {
    int *calls = user;
    assert_int_equal(++*calls % 2, take_it);
}

TEST(the_lock_is_never_nested_or_left_held) {
    static const char *const lines[] = {"scatter",  "emotion sad", "emotion nonsense", "state error", "palette ice",
                                        "look 1 2", "face nova",   "viseme oculus aa", "status",      "hush"};
    int calls = 0;
    swarm_config config = usual();
    config.lock = count_locks;
    config.lock_user = &calls;
    take *shot = start(config);
    for (int i = 0; i < COUNT(lines); i++) {
        int before = calls;
        bool is_done = swarm_command(shot->face, lines[i], NULL, 0) == SWARM_OK;
        assert_that(calls % 2 == 0 && (calls > before || !is_done));
        step(shot, FRAME_MS);
        assert_that(calls % 2 == 0);
    }
}

RUN_CASES(CASE(a_size_out_of_range_is_refused), CASE(a_viewport_off_the_frame_or_too_small_is_refused),
          CASE(other_wrong_settings_are_refused), CASE(missing_arguments_are_refused),
          CASE(one_byte_too_few_is_a_named_error), CASE(memory_of_any_alignment_and_content_gives_the_same_frames),
          CASE(no_block_exceeds_100_kib_up_to_24000_particles), CASE(every_error_has_a_text_of_its_own),
          CASE(two_faces_share_nothing), CASE(another_seed_gives_other_frames),
          CASE(the_lock_is_never_nested_or_left_held))
