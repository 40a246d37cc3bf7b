/* Conversations in the order that ESPHome's voice_assistant reports them. */
#include "stage.h"
#include "swarm_assistant.h"

static stage at;
static swarm_assistant assistant;
static swarm_assistant_view view;
static swarm_snapshot seen;

static int32_t noon(void *user) {
    (void)user;
    return 12 * 3600 * 1000;
}

static void pass(int ms) {
    for (; ms > 0; ms -= 100) {
        swarm_assistant_update(&assistant, &view, at.now_ms);
        at.now_ms += 100 - STAGE_STEP_MS;
        seen = step_stage(&at);
    }
}

static void start(void) {
    at = open_stage();
    swarm_lend_time(at.face, noon, NULL);
    assistant = (swarm_assistant){.face = at.face, .shows_captions = true, .clock_after_ms = 5000};
    view = (swarm_assistant_view){0};
    pass(100);
}

static void tell(swarm_assistant_event event, const char *text) {
    swarm_assistant_tell(&assistant, event, text, at.now_ms);
    pass(100);
}

static void ask(void) {
    tell(SWARM_ASSISTANT_LISTENING, NULL);
    assert_string_equal(seen.state, "listening");
    tell(SWARM_ASSISTANT_THINKING, NULL);
    tell(SWARM_ASSISTANT_HEARD, "Is it raining?");
    assert_string_equal(seen.state, "thinking");
}

TEST(it_speaks_until_the_sound_ends_and_not_the_server) {
    start();
    ask();
    tell(SWARM_ASSISTANT_REPLYING, "\xF0\x9F\x98\xA2 Yes, all day, and all of tomorrow too.");
    tell(SWARM_ASSISTANT_ENDED, NULL);
    pass(1000);
    view.is_playing = true;
    bool was_sad = false;
    for (int i = 0; i < 80; i++) {
        was_sad = was_sad || strcmp(seen.emotion, "neutral") != 0;
        pass(100);
        assert_string_equal(seen.state, "speaking");
    }
    assert_true(was_sad);
    view.is_playing = false;
    pass(700);
    assert_string_equal(seen.state, "idle");
}

TEST(a_streamed_reply_speaks_before_its_text_comes) {
    start();
    ask();
    view.is_playing = true;
    pass(100);
    assert_string_equal(seen.state, "speaking");
}

TEST(a_reply_that_never_sounds_and_a_turn_with_no_reply_both_end) {
    start();
    ask();
    tell(SWARM_ASSISTANT_ENDED, NULL);
    assert_string_equal(seen.state, "idle");
    tell(SWARM_ASSISTANT_REPLYING, "Done.");
    tell(SWARM_ASSISTANT_ENDED, NULL);
    pass(5100);
    assert_string_equal(seen.state, "idle");
}

TEST(an_error_shows_for_a_moment_but_silence_is_no_error) {
    start();
    ask();
    tell(SWARM_ASSISTANT_FAILED, "intent-failed");
    tell(SWARM_ASSISTANT_ENDED, NULL);
    pass(2000);
    assert_string_equal(seen.state, "error");
    pass(600);
    assert_string_equal(seen.state, "idle");
    tell(SWARM_ASSISTANT_LISTENING, NULL);
    tell(SWARM_ASSISTANT_FAILED, "stt-no-text-recognized");
    assert_string_equal(seen.state, "idle");
}

TEST(mute_and_a_lost_server_show) {
    start();
    view.is_muted = true;
    pass(100);
    assert_string_equal(seen.state, "muted");
    view.is_muted = false;
    ask();
    view.is_offline = true;
    pass(100);
    assert_string_equal(seen.state, "idle");
    assert_string_equal(seen.sign, "icon");
    view.is_offline = false;
    pass(100);
    assert_string_equal(seen.sign, "none");
}

TEST(a_timer_runs_pauses_and_is_cancelled) {
    start();
    view.timer = (swarm_assistant_timer){"Tea", 300, false};
    pass(100);
    assert_string_equal(seen.sign, "timer");
    view.timer.is_paused = true;
    pass(100);
    assert_string_equal(seen.sign, "icon");
    view.timer = (swarm_assistant_timer){"Tea", 2, false};
    pass(1000);
    assert_string_equal(seen.sign, "timer");
    view.timer.name = NULL;
    pass(2000);
    assert_string_equal(seen.sign, "none");
    assert_int_equal(seen.timer_ended, 0);
}

TEST(a_timer_rings_once_until_it_is_touched_or_spoken_to) {
    const swarm_assistant_event stoppers[] = {SWARM_ASSISTANT_TOUCHED, SWARM_ASSISTANT_LISTENING};
    for (int i = 0; i < COUNT(stoppers); i++) {
        start();
        for (int seconds = 3; seconds >= 0; seconds--) {
            view.timer = (swarm_assistant_timer){"Tea", (uint32_t)seconds, false};
            pass(seconds ? 1000 : 300);
        }
        view.timer.name = NULL;
        tell(SWARM_ASSISTANT_RINGING, "Tea");
        pass(8000);
        assert_string_equal(seen.sign, "timer");
        assert_int_equal(seen.timer_ended, 1);
        tell(stoppers[i], NULL);
        assert_string_equal(seen.sign, "none");
    }
}

TEST(a_sign_given_just_before_an_update_is_not_lost) {
    start();
    view.knows_time = true;
    pass(5000 - 100);
    tell(SWARM_ASSISTANT_RINGING, "Tea");
    pass(6000);
    tell(SWARM_ASSISTANT_TOUCHED, NULL);
    assert_string_equal(seen.sign, "none");

    view.timer = (swarm_assistant_timer){"Tea", 300, false};
    pass(1000);
    view.timer.seconds_left--;
    swarm_show(at.face, "Bins tonight");
    swarm_assistant_note_command(&assistant, "show", at.now_ms);
    pass(1000);
    assert_string_equal(seen.sign, "text");
}

TEST(the_clock_makes_way_for_the_programs_own_reply) {
    start();
    view.knows_time = true;
    pass(6000);
    swarm_assistant_note_command(&assistant, "brightness", at.now_ms);
    pass(200);
    assert_string_equal(seen.sign, "clock");
    swarm_assistant_note_command(&assistant, "reply", at.now_ms);
    pass(200);
    assert_string_equal(seen.sign, "none");
}

TEST(the_running_timer_that_ends_first_is_shown) {
    const swarm_assistant_timer timers[] = {{"paused", 5, true}, {"late", 90, false}, {"", 60, false}, {"b", 1, true}};
    swarm_assistant_timer best = {0};
    for (int i = 0; i < COUNT(timers); i++)
        swarm_assistant_prefer_timer(&best, timers[i]);
    assert_int_equal(best.seconds_left, 60);
}

TEST(the_clock_comes_when_it_is_left_alone_and_knows_the_time) {
    start();
    pass(6000);
    assert_string_equal(seen.sign, "none");
    view.knows_time = true;
    pass(100);
    assert_string_equal(seen.sign, "clock");
    ask();
    assert_string_equal(seen.sign, "none");
    tell(SWARM_ASSISTANT_ENDED, NULL);
    pass(4000);
    assert_string_equal(seen.sign, "none");
    pass(1200);
    assert_string_equal(seen.sign, "clock");
}

TEST(the_programs_own_sign_and_state_are_left_alone) {
    start();
    view.knows_time = true;
    pass(6000);
    swarm_show(at.face, "Bins tonight");
    swarm_set_state(at.face, "error");
    pass(1000);
    assert_string_equal(seen.state, "error");
    ask();
    tell(SWARM_ASSISTANT_ENDED, NULL);
    pass(6000);
    assert_string_equal(seen.sign, "text");
    swarm_hide(at.face);
    pass(200);
    assert_string_equal(seen.sign, "clock");
}

TEST(a_question_wakes_the_face) {
    start();
    swarm_do(at.face, SWARM_SLEEP);
    pass(4000);
    assert_int_equal(seen.phase, SWARM_ASLEEP);
    ask();
    pass(3000);
    assert_int_equal(seen.phase, SWARM_HOLDING);
}

RUN_CASES(CASE(a_sign_given_just_before_an_update_is_not_lost), CASE(the_clock_makes_way_for_the_programs_own_reply),
          CASE(it_speaks_until_the_sound_ends_and_not_the_server), CASE(a_streamed_reply_speaks_before_its_text_comes),
          CASE(a_reply_that_never_sounds_and_a_turn_with_no_reply_both_end),
          CASE(an_error_shows_for_a_moment_but_silence_is_no_error), CASE(mute_and_a_lost_server_show),
          CASE(a_timer_runs_pauses_and_is_cancelled), CASE(a_timer_rings_once_until_it_is_touched_or_spoken_to),
          CASE(the_running_timer_that_ends_first_is_shown),
          CASE(the_clock_comes_when_it_is_left_alone_and_knows_the_time),
          CASE(the_programs_own_sign_and_state_are_left_alone), CASE(a_question_wakes_the_face))
