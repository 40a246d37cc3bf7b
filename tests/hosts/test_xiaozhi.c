#include "stage.h"
#include "swarm_xiaozhi.h"

enum { KIB = 1024, PSRAM = 4096 * KIB };

static swarm_xiaozhi_plan choose(size_t internal_kib, size_t psram_bytes, bool has_settled, int skipped) {
    return swarm_xiaozhi_choose(&swarm_face_nova, swarm_defaults(&swarm_face_nova, 240, 240),
                                (swarm_xiaozhi_ram){internal_kib * KIB, psram_bytes, has_settled}, skipped);
}

TEST(more_ram_never_gives_a_poorer_face_and_40_kib_always_stays_free) {
    size_t bytes_before = 0;
    int kinds = 0;
    for (size_t kib = 0; kib < 250; kib++) {
        swarm_xiaozhi_plan plan = choose(kib, 0, true, 0);
        assert_above(plan.bytes, bytes_before);
        if (plan.face)
            assert_below(plan.bytes + 40 * KIB, kib * KIB);
        kinds += plan.bytes > bytes_before;
        bytes_before = plan.bytes;
    }
    assert_int_equal(kinds, 4);
    assert_null(choose(35, 0, true, 0).face);
    assert_ptr_equal(choose(100, 0, true, 0).face, &swarm_face_lumi);
}

TEST(psram_is_used_at_the_start_and_when_internal_ram_is_short) {
    assert_true(choose(320, PSRAM, false, 0).is_in_psram);
    assert_false(choose(250, PSRAM, true, 0).is_in_psram);
    swarm_xiaozhi_plan plan = choose(35, PSRAM, true, 0);
    assert_true(plan.is_in_psram);
    assert_ptr_equal(plan.face, &swarm_face_nova);
}

TEST(no_internal_ram_is_taken_before_wi_fi_has_its_own) {
    assert_null(choose(300, 0, false, 0).face);
}

TEST(a_plan_that_failed_can_be_skipped) {
    assert_true(choose(250, PSRAM, true, 1).is_in_psram);
    assert_null(choose(250, PSRAM, true, 5).face);
}

TEST(the_face_is_clear_of_the_bars) {
    swarm_rect bars[] = {{0, 0, 0, 26}, {0, 10, 0, 28}, {0, 204, 0, 36}};
    swarm_rect clear = swarm_xiaozhi_clear_of_bars(320, 240, bars, 3);
    assert_memory_equal(&clear, (&(swarm_rect){0, 38, 320, 166}), sizeof clear);
    assert_int_equal(swarm_xiaozhi_clear_of_bars(320, 240, bars, 2).height, 202);
    assert_int_equal(swarm_xiaozhi_clear_of_bars(320, 240, NULL, 0).height, 240);
    bars[2] = (swarm_rect){0, 40, 0, 200};
    assert_int_equal(swarm_xiaozhi_clear_of_bars(320, 240, bars, 3).height, 120);
}

TEST(icon_names_are_icons_and_the_rest_are_emotions) {
    stage at = open_stage();
    const char *icons[] = {"gear", "link", "warning", "download", "cloud_download", "cloud_off", "cancel"};
    for (int i = 0; i < COUNT(icons); i++) {
        swarm_xiaozhi_emote(at.face, icons[i]);
        assert_string_equal(step_stage(&at).sign, "icon");
        swarm_xiaozhi_emote(at.face, "laughing");
        assert_string_equal(step_stage(&at).sign, "none");
        assert_string_equal(step_stage(&at).emotion, "laughing");
    }
    swarm_xiaozhi_emote(at.face, "robot_2");
    assert_string_equal(step_stage(&at).emotion, "neutral");
}

TEST(it_thinks_from_the_users_words_to_the_first_sound) {
    swarm_xiaozhi_turn turn = {0};
    swarm_xiaozhi_set_mode(&turn, SWARM_XIAOZHI_LISTENING, 0);
    assert_string_equal(swarm_xiaozhi_state(&turn, true, 100), "listening"); /* its chime */
    swarm_xiaozhi_heard(&turn, 2000);
    assert_string_equal(swarm_xiaozhi_state(&turn, false, 2000), "thinking");
    swarm_xiaozhi_set_mode(&turn, SWARM_XIAOZHI_SPEAKING, 2100);
    assert_string_equal(swarm_xiaozhi_state(&turn, false, 3000), "thinking");
    assert_string_equal(swarm_xiaozhi_state(&turn, true, 3500), "speaking");
    assert_string_equal(swarm_xiaozhi_state(&turn, false, 5000), "speaking"); /* between sentences */
    assert_string_equal(swarm_xiaozhi_state(&turn, true, 5500), "speaking");
    swarm_xiaozhi_set_mode(&turn, SWARM_XIAOZHI_LISTENING, 6000);
    assert_string_equal(swarm_xiaozhi_state(&turn, true, 6100), "speaking");
    assert_string_equal(swarm_xiaozhi_state(&turn, false, 6500), "listening");
}

TEST(it_gives_up_on_an_answer_that_never_comes) {
    swarm_xiaozhi_turn turn = {0};
    swarm_xiaozhi_heard(&turn, UINT32_MAX - 100);
    assert_string_equal(swarm_xiaozhi_state(&turn, false, 10000), "thinking");
    assert_string_equal(swarm_xiaozhi_state(&turn, false, 21000), "idle");
}

RUN_CASES(CASE(more_ram_never_gives_a_poorer_face_and_40_kib_always_stays_free),
          CASE(psram_is_used_at_the_start_and_when_internal_ram_is_short),
          CASE(no_internal_ram_is_taken_before_wi_fi_has_its_own), CASE(a_plan_that_failed_can_be_skipped),
          CASE(the_face_is_clear_of_the_bars), CASE(icon_names_are_icons_and_the_rest_are_emotions),
          CASE(it_thinks_from_the_users_words_to_the_first_sound), CASE(it_gives_up_on_an_answer_that_never_comes))
