/* Emotion, state, gaze, lids and speech act at once, and none cancels another. */
#include "support/face_file.h"
#include "support/names.h"
#include "support/take.h"

#define NOVA (&swarm_face_nova)

static const box brows = {100, 50, 220, 130}, mouth = {135, 150, 185, 190};

static take *cued(const char *set, const char *name) {
    take *shot = still_nova();
    assert_int_equal(swarm_viseme(shot->face, set, name, 0), SWARM_OK);
    run(shot, 400);
    return shot;
}

static bool is_open(take *shot) {
    return light_in(glance(shot), gap_of(NOVA)) < 20;
}

TEST(each_layer_shows_on_top_of_all_the_others) {
    static const char *const layers[] = {"emotion sad 60", "state speaking", "look 80 0",   "turn -50 0",
                                         "eyes 70",        "mouth 30",       "palette ice", "viseme oculus O"};
    picture seen[COUNT(layers) + 1];
    for (int left_out = 0; left_out <= COUNT(layers); left_out++) {
        take *shot = still_nova();
        for (int i = 0; i < COUNT(layers); i++)
            tell(shot, i != left_out ? layers[i] : "");
        seen[left_out] = after(shot, "");
    }
    for (int i = 0; i < COUNT(layers); i++) {
        trying("%s", layers[i]);
        assert_above(difference(seen[i], seen[COUNT(layers)], WHOLE), 0.1);
    }
    take *backwards = still_nova();
    for (int i = COUNT(layers) - 1; i >= 0; i--)
        tell(backwards, layers[i]);
    assert_that(are_same(after(backwards, ""), seen[COUNT(layers)]));
}

TEST(a_sad_face_is_sad_during_and_after_speech) {
    take *talker = still_nova();
    take *silent = still_nova();
    after(talker, "emotion sad");
    after(silent, "emotion sad");
    for (int syllable = 0; syllable < 15; syllable++) {
        tell(talker, syllable % 2 == 0 ? "viseme oculus aa" : "viseme oculus O");
        run(talker, 200);
        run(silent, 200);
        assert_below(difference(glance(talker), glance(silent), brows), 1);
        assert_above(difference(glance(talker), glance(silent), mouth), 8);
    }
    assert_below(difference(after(talker, "viseme oculus sil"), after(silent, ""), WHOLE), 0.05);
}

TEST(a_blink_shuts_even_the_widest_eyes) {
    take *shot = still_nova();
    swarm_set_pose(shot->face, &(swarm_pose){.left = {.lid_upper = 100, .lid_lower = -100}});
    after(shot, "palette ice;emotion surprised 50;look 40 -100");
    assert_above(iris_pixels(glance(shot), NOVA, 0), 20);
    tell(shot, "blink");
    run(shot, 100);
    assert_below(iris_pixels(glance(shot), NOVA, 0), 0);
    run(shot, 400);
    assert_above(iris_pixels(glance(shot), NOVA, 0), 20);
}

TEST(every_cue_but_silence_shapes_the_mouth) {
    picture rest = photograph(cued("oculus", "sil"));
    for (int i = 1; i < COUNT(visemes); i++) {
        trying("%s %s", visemes[i].set, visemes[i].name);
        picture seen = glance(cued(visemes[i].set, visemes[i].name));
        assert_that(are_same(seen, rest) == (strcmp(visemes[i].name, "X") == 0));
    }
    assert_that(is_open(cued("oculus", "AA")) && is_open(cued("rhubarb", "d")));
    assert_that(!is_open(cued("oculus", "PP")) && !is_open(cued("rhubarb", "A")));
    assert_that(!are_same(glance(cued("oculus", "E")), glance(cued("rhubarb", "E"))));
}

TEST(cues_show_at_their_times_in_whatever_order_they_came) {
    take *shot = still_nova();
    swarm_viseme(shot->face, "rhubarb", "X", 1000);
    swarm_viseme(shot->face, "rhubarb", "D", 500);
    for (int ms = 250; ms <= 1250; ms += 250) {
        run(shot, 250);
        trying("%d ms", ms);
        assert_that(is_open(shot) == (ms > 500 && ms <= 1000));
    }
}

TEST(a_full_queue_is_an_error_and_hush_empties_it) {
    take *shot = cued("oculus", "aa");
    for (int cue = 0; cue < 256; cue++)
        assert_int_equal(swarm_viseme(shot->face, "oculus", "aa", 300 + cue), SWARM_OK);
    assert_int_equal(swarm_viseme(shot->face, "oculus", "aa", 300), SWARM_ERROR_QUEUE_FULL);
    tell(shot, "mouth 100;hush");
    for (int look = 0; look < 4; look++) {
        run(shot, 200);
        assert_that(!is_open(shot));
    }
    assert_int_equal(swarm_viseme(shot->face, "oculus", "aa", 300), SWARM_OK);
}

TEST(the_speaking_state_alone_leaves_the_mouth_shut) {
    take *shot = still_nova();
    tell(shot, "state speaking");
    for (int ms = 0; ms < 3000; ms += 100) {
        run(shot, 100);
        assert_that(!is_open(shot));
    }
}

RUN_CASES(CASE(each_layer_shows_on_top_of_all_the_others), CASE(a_sad_face_is_sad_during_and_after_speech),
          CASE(a_blink_shuts_even_the_widest_eyes), CASE(every_cue_but_silence_shapes_the_mouth),
          CASE(cues_show_at_their_times_in_whatever_order_they_came),
          CASE(a_full_queue_is_an_error_and_hush_empties_it), CASE(the_speaking_state_alone_leaves_the_mouth_shut))
