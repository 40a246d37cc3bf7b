/* The snapshot, events and lists of names. */
#include "rehearsal.h"
#include "swarmface_text.h"
#include "tests/core/support/names.h"

/* The events waiting, without the word "event". */
static const char *events_of(take *shot) {
    static char all[1024];
    all[0] = '\0';
    for (const char *line; (line = swarm_next_event(shot->face)) != NULL;) {
        assert_memory_equal(line, "event ", 6);
        strncat(all, line + (all[0] == '\0' ? 6 : 5), sizeof all - strlen(all) - 1);
    }
    return all;
}

static take *with_voice(test_voice **voice) {
    take *shot = small_nova();
    *voice = new_voice();
    swarm_attach_speech(shot->face, &(*voice)->source);
    tell(shot, "events on");
    return shot;
}

TEST(the_snapshot_gives_the_face_as_drawn) {
    take *shot = start_still(small_config(&swarm_face_nova));
    tell(shot, "look 40 -30;turn -70 20;mouth 55;emotion default 30");
    swarm_set_pose(shot->face, &(swarm_pose){.tilt = -25});
    assert_int_equal(swarm_get_snapshot(shot->face).turn, 0);
    run(shot, 100);
    assert_between(swarm_get_snapshot(shot->face).turn, -60, -10);
    run(shot, SETTLING_MS);
    swarm_snapshot now = swarm_get_snapshot(shot->face);
    assert_that(now.gaze_x == 40 && now.gaze_y == -30 && now.turn == -70 && now.nod == 20 && now.tilt == -25);
    assert_that(now.mouth_open == 55 && now.emotion_amount == 30 && !now.speaking && now.phase == SWARM_HOLDING);
    assert_string_equal(now.emotion, "neutral");
    assert_string_equal(now.state, "idle");
    assert_string_equal(now.sign, "none");
}

TEST(events_are_counted_always_and_told_only_when_on) {
    take *shot = small_nova();
    tell(shot, "scatter;form");
    run(shot, FORMING_MS);
    assert_string_equal(events_of(shot), "");
    tell(shot, "events on");
    swarm_morph(shot->face, &swarm_face_pip);
    swarm_morph(shot->face, &swarm_face_sage);
    assert_int_equal(swarm_get_snapshot(shot->face).face_released, 0);
    run(shot, FORMING_MS);
    assert_string_equal(events_of(shot), "face-released face-released formed");
    tell(shot, "scatter;form");
    run(shot, FORMING_MS);
    tell(shot, "events off");
    assert_string_equal(events_of(shot), "");
    swarm_snapshot now = swarm_get_snapshot(shot->face);
    assert_that(now.formed == 3 && now.face_released == 2);
}

TEST(a_face_is_released_only_by_the_end_of_a_step_that_began_after_its_morph) {
    take *shot = small_nova();
    swarm_step_begin(shot->face, 20);
    swarm_morph(shot->face, &swarm_face_pip);
    swarm_step_end(shot->face);
    swarm_step_begin(shot->face, 40);
    assert_int_equal(swarm_get_snapshot(shot->face).face_released, 0);
    swarm_morph(shot->face, &swarm_face_sage);
    swarm_step_end(shot->face);
    assert_int_equal(swarm_get_snapshot(shot->face).face_released, 1);
}

TEST(events_that_are_not_taken_make_room_for_the_newest) {
    take *shot = small_nova();
    tell(shot, "events on");
    for (int i = 0; i < 40; i++)
        swarm_morph(shot->face, built_in[1 + i % 2]);
    run(shot, FORMING_MS);
    const char *last = NULL;
    int count = 0;
    for (const char *line; (line = swarm_next_event(shot->face)) != NULL; count++)
        last = line;
    assert_int_equal(count, 32);
    assert_string_equal(last, "event formed");
}

TEST(speech_is_what_is_heard_through_its_pauses) {
    test_voice *voice;
    take *shot = with_voice(&voice);
    play(voice, silence, 3000);
    run(shot, 1000);
    assert_string_equal(events_of(shot), "");
    voice->playing = vowel;
    run(shot, 500);
    assert_string_equal(events_of(shot), "speech-started");
    voice->playing = silence;
    run(shot, 700);
    assert_non_null(strstr(answer_to(shot, "status"), " speaking=yes "));
    voice->playing = vowel;
    run(shot, 800);
    assert_string_equal(events_of(shot), "");
    run(shot, 200);
    assert_string_equal(events_of(shot), "speech-ended");
}

TEST(sound_that_comes_just_in_time_is_one_speech) {
    test_voice *voice;
    take *shot = with_voice(&voice);
    for (int chunk = 0; chunk < 30; chunk++) {
        play(voice, chunk % 10 < 5 ? silence : vowel, 60);
        run(shot, chunk % 7 == 0 ? 140 : 60);
    }
    run(shot, 200);
    assert_string_equal(events_of(shot), "speech-started speech-ended");
}

TEST(endless_silence_or_a_hush_ends_speech) {
    test_voice *voice;
    take *shot = with_voice(&voice);
    play(voice, vowel, 60000);
    run(shot, 200);
    voice->playing = silence;
    run(shot, 1100);
    voice->playing = vowel;
    run(shot, 200);
    tell(shot, "hush");
    step(shot, FRAME_MS);
    assert_string_equal(events_of(shot), "speech-started speech-ended speech-started speech-ended");
}

TEST(music_and_what_it_listens_to_are_not_its_speech) {
    test_voice *voice;
    take *shot = with_voice(&voice);
    play(voice, music, 1000);
    run(shot, 1000);
    tell(shot, "state listening");
    play(voice, vowel, 1000);
    run(shot, 1500);
    assert_string_equal(events_of(shot), "");
}

TEST(cues_are_speech_even_between_two_frames) {
    take *shot = small_nova();
    tell(shot, "events on");
    swarm_viseme(shot->face, "azure", "2", 510);
    swarm_viseme(shot->face, "azure", "0", 530);
    swarm_viseme(shot->face, "azure", "7", 1000);
    swarm_viseme(shot->face, "azure", "0", 1200);
    step(shot, 500);
    assert_string_equal(events_of(shot), "");
    step(shot, 66);
    assert_string_equal(events_of(shot), "speech-started");
    run(shot, 700);
    assert_string_equal(events_of(shot), "");
    run(shot, 100);
    assert_string_equal(events_of(shot), "speech-ended");
}

static take *with_text(void) {
    take *shot = start_still(config_of(&swarm_face_nova));
    size_t bytes = swarm_text_memory_needed();
    assert_int_equal(swarm_text_init(shot->face, scratch(bytes), bytes), SWARM_OK);
    return shot;
}

TEST(it_glances_at_a_new_sign) {
    take *shot = with_text();
    tell(shot, "show 21");
    int furthest = 0;
    for (int ms = 0; ms < 4000; ms += 200) {
        step(shot, 200);
        swarm_snapshot now = swarm_get_snapshot(shot->face);
        furthest = swarm_max(furthest, swarm_abs(now.gaze_x) + swarm_abs(now.gaze_y));
    }
    assert_above(furthest, 40);
    assert_int_equal(swarm_get_snapshot(shot->face).gaze_x, 0);
    assert_non_null(strstr(answer_to(shot, "status"), " sign=text"));
    assert_below(strlen(answer_to(shot, "help")), SWARM_REPLY_BYTES - 2);
    assert_below(strlen(answer_to(shot, "list icons")), SWARM_REPLY_BYTES - 2);
}

static int furthest_tilt(take *shot) {
    int furthest = 0;
    for (int ms = 0; ms < 2100; ms += 70) {
        step(shot, 70);
        furthest = swarm_max(furthest, swarm_abs(swarm_get_snapshot(shot->face).tilt));
    }
    return furthest;
}

TEST(a_timer_wakes_it_and_it_calls_until_the_sign_is_hidden) {
    take *shot = with_text();
    tell(shot, "events on;timer 10;sleep");
    step(shot, 9000);
    assert_int_equal(swarm_get_phase(shot->face), SWARM_ASLEEP);
    step(shot, 1000);
    step(shot, FORMING_MS);
    assert_string_equal(events_of(shot), "timer-ended formed");
    step(shot, 60000);
    assert_above(furthest_tilt(shot), 30);
    tell(shot, "hide");
    step(shot, 2000);
    assert_int_equal(furthest_tilt(shot), 0);
}

TEST(lists_give_each_name_once_and_no_alias) {
    static const swarm_emotion own[] = {{.name = "smug"}, {.name = "sad"}};
    const swarm_face faces[] = {swarm_face_pip, {NULL, swarm_face_sage.data, swarm_face_sage.bytes}, swarm_face_nova};
    for (int i = 0; i < COUNT(emotions); i++)
        assert_string_equal(swarm_list_name(NULL, SWARM_LIST_EMOTIONS, i), emotions[i].name);
    assert_null(swarm_list_name(NULL, SWARM_LIST_EMOTIONS, COUNT(emotions)));
    assert_null(swarm_list_name(NULL, SWARM_LIST_FACES, 0));
    swarm_config config = small_config(&swarm_face_nova);
    config.emotions = own;
    config.emotion_count = COUNT(own);
    config.faces = faces;
    config.face_count = COUNT(faces);
    take *shot = start(config);
    assert_non_null(strstr(answer_to(shot, "list emotions"), "ok smug sad neutral happy laughing funny angry "));
    assert_string_equal(answer_to(shot, "list states"), "ok idle listening thinking speaking error muted");
    assert_string_equal(answer_to(shot, "LIST Palettes"), "ok picture ember ice matrix violet rose gold ghost");
    assert_string_equal(answer_to(shot, "list faces"), "ok pip nova");
    assert_int_equal(swarm_command(shot->face, "list icons", NULL, 0), SWARM_ERROR_NO_TEXT);
    assert_int_equal(swarm_command(shot->face, "show Order #12", NULL, 0), SWARM_ERROR_NO_TEXT);
}

RUN_CASES(CASE(the_snapshot_gives_the_face_as_drawn), CASE(events_are_counted_always_and_told_only_when_on),
          CASE(a_face_is_released_only_by_the_end_of_a_step_that_began_after_its_morph),
          CASE(events_that_are_not_taken_make_room_for_the_newest), CASE(speech_is_what_is_heard_through_its_pauses),
          CASE(sound_that_comes_just_in_time_is_one_speech), CASE(endless_silence_or_a_hush_ends_speech),
          CASE(music_and_what_it_listens_to_are_not_its_speech), CASE(cues_are_speech_even_between_two_frames),
          CASE(it_glances_at_a_new_sign), CASE(a_timer_wakes_it_and_it_calls_until_the_sign_is_hidden),
          CASE(lists_give_each_name_once_and_no_alias))
