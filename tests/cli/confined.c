/* A stage whose commands come from clients names no file outside its folder. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <string.h>
#include <unistd.h>

#include "cli/scene/stage.h"

#define SHARED SWARM_SOURCE_DIR "/tests/compat/1.0"

static scene shown;
static stage playing;
static char reply[SWARM_REPLY_BYTES];

static int open_stage(void **state) {
    (void)state;
    cli_arguments none = {.command = &cli_play};
    if (scene_load(&shown, &none, 30) || stage_open(&playing, &shown, &shown.config, (audience){0}))
        return 1;
    playing.is_confined = true;
    return 0;
}

static int close_stage(void **state) {
    (void)state;
    stage_close(&playing);
    scene_free(&shown);
    return 0;
}

static bool is_taken(const char *line) {
    return stage_command(&playing, line, reply) == SWARM_OK;
}

static void with_no_folder_only_names_work(void **state) {
    (void)state;
    assert_true(is_taken("face pip"));
    assert_false(is_taken("face " SHARED "/logo.face"));
    assert_non_null(strstr(reply, "no folder is shared"));
    assert_false(is_taken("quit"));
}

static void only_files_within_the_folder_are_found(void **state) {
    (void)state;
    playing.folder = SHARED;
    assert_true(is_taken("face logo.face"));
    assert_true(is_taken("face " SHARED "/portrait.face"));
    assert_false(is_taken("say ../README.md"));
    assert_non_null(strstr(reply, "no such file in the shared folder"));
}

static void a_link_and_a_longer_name_do_not_lead_out(void **state) {
    (void)state;
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL), *link = g_build_filename(folder, "a.face", NULL);
    g_autofree char *beside = g_strconcat(folder, ".face", NULL), *line = g_strconcat("face ", beside, NULL);
    assert_int_equal(symlink(SHARED "/logo.face", link), 0);
    assert_true(g_file_set_contents(beside, (const char *)swarm_face_pip.data, (gssize)swarm_face_pip.bytes, NULL));
    playing.folder = folder;
    bool leads_out = is_taken("face a.face") || is_taken(line);
    assert_int_equal(unlink(link) | unlink(beside) | rmdir(folder), 0);
    assert_false(leads_out);
}

static void a_queued_command_is_confined_too_and_waits_for_pushed_sound(void **state) {
    (void)state;
    static const int16_t second[8000];
    for (int i = 0; i < 6; i++)
        speech_push(&playing.speech, &(sound){{8000, 1}, second, G_N_ELEMENTS(second)});
    assert_true(is_taken("queue face " SHARED "/logo.face"));
    for (uint32_t now_ms = 100; now_ms <= 6000; now_ms += 100)
        assert_int_equal(stage_advance(&playing, now_ms), now_ms < 6000 ? CLI_DONE : CLI_BAD_INPUT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(with_no_folder_only_names_work, open_stage, close_stage),
        cmocka_unit_test_setup_teardown(only_files_within_the_folder_are_found, open_stage, close_stage),
        cmocka_unit_test_setup_teardown(a_link_and_a_longer_name_do_not_lead_out, open_stage, close_stage),
        cmocka_unit_test_setup_teardown(a_queued_command_is_confined_too_and_waits_for_pushed_sound, open_stage,
                                        close_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
