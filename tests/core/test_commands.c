/* The command language as people type it. */
#include "support/take.h"

static char reply[SWARM_REPLY_BYTES];

static swarm_error ask(take *shot, const char *line) {
    return swarm_command(shot->face, line, reply, sizeof reply);
}

TEST(case_blanks_endings_and_comments_do_not_matter) {
    static const char *const lines[] = {
        "EMOTION Happy 80",
        "  emotion \t happy   80  ",
        "emotion happy 80\r\n",
        "emotion happy 80\r",
        "emotion happy +80",
        "emotion happy 080",
        "emotion happy 80 # a comment",
        "emotion happy 80#tight",
        "emotion \"happy\" 80",
        "emotion \u201Chappy\u201D 80",
        "\uFEFFemotion happy 80",
        "emotion\u00A0happy\u00A080",
        "emotion \U0001F642 80",
        "emotion \U0001F642\uFE0F 80",
    };
    take *called = still_nova();
    assert_int_equal(swarm_emote(called->face, "happy", 80), SWARM_OK);
    step(called, 500);
    for (int i = 0; i < COUNT(lines); i++) {
        trying("%s", lines[i]);
        take *typed = still_nova();
        ask(typed, lines[i]);
        assert_string_equal(reply, "ok");
        step(typed, 500);
        assert_that(are_same(glance(typed), glance(called)));
    }
}

TEST(a_command_does_what_its_call_does) {
    static const char *const actions[] = {[SWARM_SCATTER] = "scatter",
                                          [SWARM_FORM] = "form",
                                          [SWARM_TOGGLE] = "toggle",
                                          [SWARM_SLEEP] = "sleep",
                                          [SWARM_WAKE] = "wake",
                                          [SWARM_BLINK] = "blink",
                                          [SWARM_WINK_LEFT] = "wink LEFT",
                                          [SWARM_NOD] = "nod",
                                          [SWARM_SHAKE] = "shake",
                                          [SWARM_HUSH] = "hush",
                                          [SWARM_WINK_RIGHT] = "wink right",
                                          [SWARM_IDLE_ON] = "idle on",
                                          [SWARM_IDLE_OFF] = "idle off"};
    take *typed = still_nova();
    take *called = still_nova();
    tell(typed, "look -30 40;turn 50 -60;eyes 70;mouth 20;palette #20Ff80 # green;state error;viseme oculus O");
    swarm_look(called->face, -30, 40);
    swarm_turn(called->face, 50, -60);
    swarm_set_eyes(called->face, 70);
    swarm_set_mouth(called->face, 20);
    swarm_set_palette(called->face, "#20ff80");
    swarm_set_state(called->face, "error");
    swarm_viseme(called->face, "oculus", "O", 0);
    for (int action = 0; action < COUNT(actions); action++) {
        trying("%s", actions[action]);
        tell(typed, actions[action]);
        swarm_do(called->face, (swarm_action)action);
        assert_in_step(typed, called, action == SWARM_WAKE ? FORMING_MS : 700);
    }
}

TEST(a_blank_line_or_a_comment_has_no_reply) {
    static const char *const lines[] = {"", " \t\r\n", "# scatter", "  #", "\uFEFF", NULL};
    take *shot = still_nova();
    for (int i = 0; i < COUNT(lines); i++) {
        strcpy(reply, "stale");
        assert_int_equal(ask(shot, lines[i]), SWARM_OK);
        assert_string_equal(reply, "");
    }
}

TEST(a_wrong_line_names_the_cause_and_changes_nothing) {
    static const char *const cases[][2] = {
        {"scatter now", "usage: scatter"},
        {"wink", "usage: wink left|right"},
        {"idle maybe", "usage: idle on|off"},
        {"look 10", "usage: look X Y"},
        {"look 10,20", "usage: look X Y"},
        {"look 1 2 3", "usage: look X Y"},
        {"look 50 101", "\"101\" is not a whole number from -100 to 100"},
        {"turn 50 -", "\"-\" is not a whole number"},
        {"eyes -1", "\"-1\" is not a whole number from 0 to 100"},
        {"mouth 0.5", "\"0.5\" is not a whole number"},
        {"mouth 4294967346", "\"4294967346\" is not a whole number"},
        {"emotion happy 80%", "\"80%\" is not a whole number"},
        {"emotion", "usage: emotion NAME|EMOJI [AMOUNT]"},
        {"palette", "usage: palette NAME|#RRGGBB"},
        {"palette #f80", "usage: palette NAME|#RRGGBB"},
        {"palette #gg0000", "usage: palette NAME|#RRGGBB"},
        {"viseme aa", "usage: viseme oculus|rhubarb|azure|polly NAME"},
        {"emotion \x1B[2J", "\"?[2J\""},
    };
    take *shot = still_nova();
    for (int i = 0; i < COUNT(cases); i++) {
        swarm_error error = ask(shot, cases[i][0]);
        trying("%.40s: %.150s", cases[i][0], reply);
        assert_that(error != SWARM_OK && strncmp(reply, "error: ", 7) == 0 && strstr(reply, cases[i][1]) != NULL);
    }
    assert_int_equal(ask(shot, "look 1"), SWARM_ERROR_COMMAND);
    assert_in_step(shot, still_nova(), 500);
}

TEST(a_line_may_fill_the_limit_and_no_more) {
    take *shot = still_nova();
    char line[SWARM_LINE_BYTES + 8];
    snprintf(line, sizeof line, "%-*s\r\n", SWARM_LINE_BYTES, "blink");
    assert_int_equal(ask(shot, line), SWARM_OK);
    snprintf(line, sizeof line, "%-*s", SWARM_LINE_BYTES + 1, "scatter");
    assert_int_equal(ask(shot, line), SWARM_ERROR_LINE_TOO_LONG);
    assert_non_null(strstr(reply, "255"));
    assert_int_equal(swarm_get_phase(shot->face), SWARM_HOLDING);
}

TEST(status_and_help_answer_on_one_line) {
    take *shot = still_nova();
    tell(shot, "emotion doubt;state replying;scatter");
    ask(shot, "status");
    assert_string_equal(reply, "ok phase=flying emotion=confused state=speaking particles=12000 speaking=no sign=none");
    ask(shot, "help");
    assert_that(strstr(reply, "ok scatter, ") == reply && strstr(reply, "look X Y") && strstr(reply, ", help"));
    assert_null(strpbrk(reply, "\r\n"));
}

static swarm_error echo(void *user, const char *arguments, char *text, size_t text_bytes) {
    ++*(int *)user;
    snprintf(text, text_bytes, "%s", arguments);
    return arguments[0] == '!' ? SWARM_ERROR_DEVICE : SWARM_OK;
}

static take *with_own_verbs(int *calls) {
    static const swarm_verb verbs[] = {{"say", "TEXT", echo}, {"scatter", "", echo}};
    swarm_config config = config_of(&swarm_face_nova);
    config.verbs = verbs;
    config.verb_count = COUNT(verbs);
    config.verb_user = calls;
    return start(config);
}

TEST(a_program_may_add_and_replace_commands) {
    int calls = 0;
    take *shot = with_own_verbs(&calls);
    assert_int_equal(ask(shot, " SAY  My File.wav  # aloud\r\n"), SWARM_OK);
    assert_string_equal(reply, "ok My File.wav");
    assert_int_equal(ask(shot, "say !no speaker"), SWARM_ERROR_DEVICE);
    assert_string_equal(reply, "error: !no speaker");
    ask(shot, "scatter");
    assert_string_equal(reply, "ok");
    assert_that(calls == 3 && swarm_get_phase(shot->face) == SWARM_HOLDING);
    ask(shot, "help");
    assert_non_null(strstr(reply, "say TEXT"));
}

TEST(a_reply_is_cut_to_fit) {
    static const char *const lines[] = {"help", "status", "emotion hapy", "say something", "say !wrong"};
    int calls = 0;
    take *shot = with_own_verbs(&calls);
    for (int i = 0; i < COUNT(lines); i++) {
        swarm_error error = ask(shot, lines[i]);
        assert_int_equal(swarm_command(shot->face, lines[i], NULL, 0), error);
        for (size_t bytes = 1; bytes < 40; bytes++) {
            char *cut = scratch(bytes);
            trying("%s in %zu bytes", lines[i], bytes);
            assert_int_equal(swarm_command(shot->face, lines[i], cut, bytes), error);
            assert_that(strlen(cut) < bytes && (bytes < 10 || strncmp(cut, reply, strlen(cut)) == 0));
        }
    }
}

TEST(a_script_line_is_a_time_and_a_command) {
    static const char *const wrong[] = {"scatter", "1.5 blink", "-5 blink", "500", "500 # blink", "2147483648 blink"};
    uint32_t at_ms;
    const char *command;
    assert_int_equal(swarm_script_line("\uFEFF 1500\tPalette #102030\r\n", &at_ms, &command, NULL, 0), SWARM_OK);
    assert_int_equal(at_ms, 1500);
    assert_string_equal(command, "Palette #102030\r\n");
    assert_int_equal(swarm_script_line(" # 100 blink\n", &at_ms, &command, NULL, 0), SWARM_OK);
    assert_null(command);
    for (int i = 0; i < COUNT(wrong); i++) {
        assert_int_equal(swarm_script_line(wrong[i], &at_ms, &command, reply, sizeof reply), SWARM_ERROR_COMMAND);
        assert_non_null(strstr(reply, "time"));
    }
}

TEST(a_comment_may_be_of_any_length_but_what_comes_before_it_may_not) {
    static const struct {
        const char *start;
        int fill;
        swarm_error error;
    } cases[] = {{"# ", 'x', SWARM_OK},
                 {"blink # ", 'x', SWARM_OK},
                 {"say it # ", 'x', SWARM_OK},
                 {"queue nod #", 'x', SWARM_OK},
                 {"say take#", 'x', SWARM_ERROR_LINE_TOO_LONG},
                 {"palette #102030", ' ', SWARM_ERROR_LINE_TOO_LONG}};
    int calls = 0;
    take *shot = with_own_verbs(&calls);
    for (int i = 0; i < COUNT(cases); i++) {
        char line[2000] = "";
        int used = snprintf(line, sizeof line, "10 %s", cases[i].start);
        memset(line + used, cases[i].fill, sizeof line - 1 - used);
        uint32_t at_ms;
        const char *command;
        assert_int_equal(swarm_script_line(line + (i == 0 ? 3 : 0), &at_ms, &command, NULL, 0), SWARM_OK);
        assert_ptr_equal(command, i == 0 ? NULL : line + 3);
        assert_int_equal(ask(shot, line + 3), cases[i].error);
    }
    assert_int_equal(calls, 1);
}

RUN_CASES(CASE(a_comment_may_be_of_any_length_but_what_comes_before_it_may_not),
          CASE(case_blanks_endings_and_comments_do_not_matter), CASE(a_command_does_what_its_call_does),
          CASE(a_blank_line_or_a_comment_has_no_reply), CASE(a_wrong_line_names_the_cause_and_changes_nothing),
          CASE(a_line_may_fill_the_limit_and_no_more), CASE(status_and_help_answer_on_one_line),
          CASE(a_program_may_add_and_replace_commands), CASE(a_reply_is_cut_to_fit),
          CASE(a_script_line_is_a_time_and_a_command))
