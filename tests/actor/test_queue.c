/* Commands that wait until the speech before them has been heard. */
#include "rehearsal.h"

static char noted[1024];
static swarm *noting_face;

static swarm_error note(void *user, const char *arguments, char *text, size_t text_bytes) {
    (void)user, (void)text, (void)text_bytes;
    strncat(noted, arguments, sizeof noted - strlen(noted) - 1);
    return strcmp(arguments, "again") == 0 ? swarm_queue(noting_face, "note again") : SWARM_OK;
}

static void lock(void *is_held, bool take) {
    assert_that(*(bool *)is_held != take);
    *(bool *)is_held = take;
}

static take *noting(void) {
    static const swarm_verb verbs[] = {{"note", "WORDS", note}, {"quote", "TEXT#", note}};
    static bool is_held;
    swarm_config config = small_config(&swarm_face_nova);
    config.verbs = verbs;
    config.verb_count = COUNT(verbs);
    config.lock = lock;
    config.lock_user = &is_held;
    take *shot = start(config);
    noting_face = shot->face;
    noted[0] = '\0';
    return shot;
}

static uint32_t time_of(take *shot, const char *emotion) {
    while (strcmp(swarm_get_snapshot(shot->face).emotion, emotion) != 0 && shot->now_ms < 5000)
        step(shot, FRAME_MS);
    return shot->now_ms;
}

TEST(each_runs_when_the_sound_fed_before_it_has_been_heard) {
    take *shot = noting();
    test_voice *voice = new_voice();
    swarm_attach_speech(shot->face, &voice->source);
    play(voice, vowel, 500);
    assert_int_equal(swarm_queue(shot->face, "emotion sad"), SWARM_OK);
    play(voice, vowel, 700);
    tell(shot, "queue note a;QUEUE emotion happy 80 # later;queue note b # c;queue quote #1");
    play(voice, vowel, 2000);
    assert_between(time_of(shot, "sad"), 500, 500 + FRAME_MS);
    assert_string_equal(noted, "");
    assert_between(time_of(shot, "happy"), 1200, 1200 + FRAME_MS);
    assert_string_equal(noted, "ab#1");
    assert_non_null(strstr(answer_to(shot, "help"), "quote TEXT"));
    assert_null(strstr(answer_to(shot, "help"), "TEXT#"));
}

TEST(it_waits_for_real_sound_and_the_speakers_delay) {
    static const int16_t second[16000];
    take *shot = noting();
    swarm_voice *voice;
    size_t bytes = swarm_voice_memory_needed();
    assert_int_equal(swarm_voice_init(&voice, shot->face, scratch(bytes), bytes), SWARM_OK);
    swarm_voice_set_delay(voice, 300);
    assert_int_equal(swarm_voice_feed(voice, second, COUNT(second)), COUNT(second));
    tell(shot, "queue emotion sad");
    assert_near(time_of(shot, "sad"), 1320, 2 * FRAME_MS);
}

TEST(it_waits_for_cues_or_else_for_the_next_step) {
    take *shot = noting();
    tell(shot, "queue emotion sad");
    assert_string_equal(swarm_get_snapshot(shot->face).emotion, "neutral");
    assert_int_equal(time_of(shot, "sad"), FRAME_MS);
    swarm_viseme(shot->face, "polly", "a", 100);
    swarm_viseme(shot->face, "polly", "sil", 900);
    tell(shot, "queue emotion happy");
    assert_between(time_of(shot, "happy") - FRAME_MS, 900, 900 + FRAME_MS);
}

TEST(hush_drops_them_and_a_new_voice_runs_them) {
    take *shot = noting();
    test_voice *voice = new_voice();
    swarm_attach_speech(shot->face, &voice->source);
    play(voice, vowel, 500);
    tell(shot, "queue note dropped;hush");
    play(voice, vowel, 60000);
    tell(shot, "queue note kept");
    run(shot, 1000);
    assert_string_equal(noted, "");
    swarm_attach_speech(shot->face, &new_voice()->source);
    step(shot, FRAME_MS);
    assert_string_equal(noted, "kept");
}

TEST(a_wrong_command_is_refused_when_it_is_queued) {
    take *shot = noting();
    assert_non_null(strstr(answer_to(shot, "queue emotion hapy"), "did you mean \"happy\""));
    assert_string_equal(answer_to(shot, "queue look 1"), "error: usage: look X Y");
    assert_string_equal(answer_to(shot, "queue # nothing"), "error: usage: queue COMMAND");
    assert_int_equal(swarm_queue(shot->face, NULL), SWARM_ERROR_COMMAND);
    assert_int_equal(swarm_queue(shot->face, "dance maybe"), SWARM_ERROR_COMMAND);
    assert_int_equal(swarm_queue(shot->face, "caption Hello"), SWARM_ERROR_NO_TEXT);
    assert_in_step(shot, noting(), 200);
}

TEST(a_full_queue_refuses_more_and_loses_none) {
    take *shot = noting();
    char longest[SWARM_LINE_BYTES + 1];
    snprintf(longest, sizeof longest, "note %0*d", SWARM_LINE_BYTES - 5, 0);
    assert_int_equal(swarm_queue(shot->face, longest), SWARM_OK);
    size_t count = 0;
    while (swarm_queue(shot->face, "note x") == SWARM_OK)
        count++;
    assert_int_equal(swarm_queue(shot->face, "note x"), SWARM_ERROR_QUEUE_FULL);
    step(shot, FRAME_MS);
    assert_that(count >= 20 && strlen(noted) == SWARM_LINE_BYTES - 5 + count);
}

TEST(a_command_that_queues_itself_does_not_hold_up_the_step) {
    take *shot = noting();
    tell(shot, "queue queue note again");
    step(shot, FRAME_MS);
    assert_between(strlen(noted), 5, 500);
}

RUN_CASES(CASE(each_runs_when_the_sound_fed_before_it_has_been_heard),
          CASE(it_waits_for_real_sound_and_the_speakers_delay), CASE(it_waits_for_cues_or_else_for_the_next_step),
          CASE(hush_drops_them_and_a_new_voice_runs_them), CASE(a_wrong_command_is_refused_when_it_is_queued),
          CASE(a_full_queue_refuses_more_and_loses_none), CASE(a_command_that_queues_itself_does_not_hold_up_the_step))
