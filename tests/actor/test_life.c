/* Touch, what the face does when left alone, dancing, and how a character moves. */
#include <stdlib.h>

#include "rehearsal.h"

enum { HALF = SWARM_ONE / 2 };

static void stroke(rehearsal *run, uint32_t for_ms, uint32_t report_ms, double reach) {
    for (uint32_t ms = 0; ms < for_ms; ms += report_ms) {
        swarm_actor_touch(&run->actor, (swarm_vec){(int32_t)(reach * sin(run->now_ms / 200.0)), -HALF});
        pass(run, report_ms);
    }
}

TEST(the_eyes_follow_a_finger_and_go_back_to_where_they_were_told) {
    take *shot = start_still(small_config(&swarm_face_nova));
    tell(shot, "look -20 0;touch 40 -60");
    run(shot, 500);
    swarm_snapshot now = swarm_get_snapshot(shot->face);
    assert_that(now.gaze_x >= 40 && now.gaze_y <= -50);
    tell(shot, "touch off");
    run(shot, 200);
    assert_int_equal(swarm_get_snapshot(shot->face).gaze_x, -20);
}

TEST(a_pixel_is_touched_where_the_viewer_sees_it) {
    static const int8_t seen_at[4][2] = {{100, -100}, {-100, -100}, {-100, 100}, {100, 100}};
    for (int turns = 0; turns < 4; turns++) {
        swarm_config config = small_config(&swarm_face_nova);
        config.rotation = 90 * turns;
        config.viewport = (swarm_rect){10, 20, 60, 40};
        take *by_pixel = start(config);
        take *by_direction = start(config);
        swarm_touch_pixel(by_pixel->face, 69, -5);
        swarm_touch(by_direction->face, seen_at[turns][0], seen_at[turns][1]);
        assert_in_step(by_pixel, by_direction, 200);
    }
}

TEST(a_tap_startles_and_a_press_does_not) {
    for (uint32_t down_ms = 0; down_ms <= 600; down_ms += 300) {
        rehearsal *run = rehearse_still(true);
        swarm_actor_touch(&run->actor, (swarm_vec){HALF, 0});
        assert_int_equal(pass(run, down_ms)->touch_q10, down_ms > 0 ? SWARM_ONE : 0);
        swarm_actor_do(&run->actor, SWARM_TOUCH_OFF);
        const swarm_scene *scene = pass(run, 100);
        assert_that((scene->pose[SWARM_LID_UPPER] > HALF && scene->stretch_q10 > HALF) == (down_ms < 600));
        pass(run, 1500);
        assert_that(scene->pose[SWARM_LID_UPPER] == 0 && scene->touch_q10 == 0 && scene->stretch_q10 == 0);
    }
}

TEST(stroking_pleases_by_degrees_at_any_rate_of_reports_and_wears_off) {
    static const swarm_effect shown[] = {SWARM_EFFECT_NONE, SWARM_EFFECT_BLUSH, SWARM_EFFECT_HEARTS};
    for (uint32_t report_ms = 10; report_ms <= 100; report_ms += 90) {
        rehearsal *run = rehearse_still(false);
        feel(run, "sad", 100);
        int smile = pass(run, SETTLING_MS)->pose[SWARM_MOUTH_CORNER];
        int frown = smile;
        for (int degree = 0; degree < COUNT(shown); degree++) {
            stroke(run, 1200, report_ms, 300);
            assert_above(run->scene.pose[SWARM_MOUTH_CORNER], smile + 100);
            assert_int_equal(run->scene.effects[1].effect, shown[degree]);
            smile = run->scene.pose[SWARM_MOUTH_CORNER];
        }
        assert_above(smile, HALF);
        swarm_actor_do(&run->actor, SWARM_TOUCH_OFF);
        assert_above(pass(run, 1000)->pose[SWARM_MOUTH_CORNER], HALF);
        assert_int_equal(pass(run, 5000)->pose[SWARM_MOUTH_CORNER], frown);
    }
}

TEST(a_trembling_finger_is_not_stroking) {
    rehearsal *run = rehearse_still(false);
    stroke(run, 5000, 10, 20);
    assert_int_equal(run->scene.pose[SWARM_MOUTH_CORNER], 0);
}

/* Returns a bit for each thing that it did, none of which leaves the holding phase. */
static uint32_t watch(rehearsal *run, uint32_t for_ms) {
    uint32_t done = 0;
    for (uint32_t ms = 0; ms < for_ms; ms += run->frame_ms) {
        pass(run, run->frame_ms);
        const swarm_player *player = &run->actor.fidget.player;
        done |= player->left_ms > 0 ? 1U << player->clip : 0;
        assert_int_equal(run->scene.motion, SWARM_HELD);
    }
    return done;
}

TEST(left_alone_it_does_each_of_ten_things_but_not_at_first) {
    for (uint32_t seed = 1; seed <= 5; seed++) {
        rehearsal *run = rehearse(&swarm_face_nova, false, seed);
        run->frame_ms = 100;
        assert_int_equal(watch(run, 10000), 0);
        assert_int_equal(watch(run, 320000), (1U << 10) - 1);
        assert_int_equal(run->actor.lifecycle.times_formed, 0);
    }
}

TEST(every_clip_shows_clearly_and_ends_where_it_began) {
    for (swarm_clip clip = 0; clip < SWARM_CLIP_PLEASED; clip++) {
        trying("clip %d", clip);
        swarm_player player;
        int32_t most = 0;
        int32_t last = 0;
        for (swarm_player_start(&player, clip); player.left_ms > 0; swarm_player_advance(&player, 5)) {
            swarm_channels channels = {0};
            swarm_player_act(&player, SWARM_ONE, channels);
            last = 0;
            for (int channel = 0; channel < SWARM_ACT_CHANNELS; channel++)
                last = swarm_max(last, abs(channels[channel]));
            most = swarm_max(most, last);
        }
        assert_above(most, 0.7 * SWARM_ONE);
        assert_below(last, 10);
    }
}

TEST(it_does_none_while_busy_or_with_idle_off) {
    rehearsal *still = rehearse_still(false);
    rehearsal *thinking = rehearse(&swarm_face_nova, false, 1);
    rehearsal *speaking = rehearse(&swarm_face_nova, false, 1);
    take_state(thinking, "thinking");
    swarm_mouth_cue(swarm_actor_mouth(&speaking->actor), SWARM_VISEME_AH, 0);
    assert_int_equal(watch(still, 70000) | watch(thinking, 70000) | watch(speaking, 70000), 0);
}

TEST(being_called_on_stops_it_at_once) {
    rehearsal *run = rehearse(&swarm_face_nova, false, 1);
    while (pass(run, 100)->stray_q10 < SWARM_ONE)
        assert_below(run->now_ms, 400000);
    assert_near(pass(run, 500)->pose[SWARM_IRIS_X], run->scene.stray.x, 200);
    take_state(run, "listening");
    assert_between(pass(run, 100)->stray_q10, 100, 900);
    assert_int_equal(pass(run, 200)->stray_q10, 0);
}

TEST(it_lives_the_same_life_at_any_frame_rate) {
    rehearsal *slow = rehearse(&swarm_face_nova, true, 7);
    rehearsal *quick = rehearse(&swarm_face_nova, true, 7);
    slow->frame_ms = 100;
    quick->frame_ms = 7;
    for (int look = 0; look < 1000; look++) {
        if (look % 200 == 199) {
            feel(slow, look % 400 < 200 ? "happy" : "sad", 100);
            feel(quick, look % 400 < 200 ? "happy" : "sad", 100);
        }
        assert_memory_equal(pass(slow, 300)->pose, pass(quick, 300)->pose, sizeof slow->scene.pose);
        assert_that(slow->scene.stretch_q10 == quick->scene.stretch_q10 &&
                    slow->scene.burst_q10 == quick->scene.burst_q10);
    }
}

TEST(it_dances_on_the_beat_with_its_mouth_shut_unless_told_not_to) {
    rehearsal *run = rehearse_still(true);
    test_voice *voice = new_voice();
    swarm_actor_mouth(&run->actor)->voice = &voice->source;
    play(voice, music, 60000);
    int tilt = pass(run, 3000)->pose[SWARM_HEAD_TILT];
    assert_int_equal(run->scene.effects[1].effect, SWARM_EFFECT_NOTES);
    for (int beat = 0; beat < 8; beat++) {
        assert_below(pass(run, 250)->pose[SWARM_HEAD_NOD], -100);
        assert_above(pass(run, 250)->pose[SWARM_HEAD_NOD], 300);
        assert_that(run->scene.stretch_q10 < -300 && run->scene.pose[SWARM_JAW] == 0);
        assert_below(tilt * run->scene.pose[SWARM_HEAD_TILT], -300 * 300);
        tilt = run->scene.pose[SWARM_HEAD_TILT];
    }
    swarm_actor_do(&run->actor, SWARM_DANCE_OFF);
    assert_that(pass(run, 1000)->pose[SWARM_HEAD_NOD] == 0 && run->scene.effects[1].strength_q10 == 0);
}

TEST(a_character_draws_back_and_overshoots_and_a_human_does_not) {
    for (int as_character = 0; as_character < 2; as_character++) {
        rehearsal *run = rehearse_still(as_character);
        feel(run, "happy", 80);
        int least = 0, most = 0, squashed = 0, stretched = 0;
        for (int ms = 0; ms < SETTLING_MS; ms += FRAME_MS) {
            const swarm_scene *scene = pass(run, FRAME_MS);
            least = swarm_min(least, scene->pose[SWARM_MOUTH_CORNER]);
            most = swarm_max(most, scene->pose[SWARM_MOUTH_CORNER]);
            squashed = stretched == 0 ? swarm_min(squashed, scene->stretch_q10) : squashed;
            stretched = swarm_max(stretched, scene->stretch_q10);
        }
        int settled = run->scene.pose[SWARM_MOUTH_CORNER];
        assert_int_equal(least < -settled / 20, as_character);
        assert_int_equal(most > settled * 11 / 10, as_character);
        assert_int_equal(squashed < -HALF && stretched > HALF, as_character);
    }
}

TEST(speech_sways_the_head) {
    rehearsal *talker = rehearse(&swarm_face_nova, false, 1);
    rehearsal *silent = rehearse(&swarm_face_nova, false, 1);
    swarm_mouth_cue(swarm_actor_mouth(&talker->actor), SWARM_VISEME_AH, 0);
    for (int axis = SWARM_HEAD_TURN; axis <= SWARM_HEAD_TILT; axis++) {
        int most = 0;
        for (int ms = 0; ms < 3000; ms += 100)
            most = swarm_max(most, abs(pass(talker, 100)->pose[axis] - pass(silent, 100)->pose[axis]));
        assert_between(most, 60, 250);
    }
}

RUN_CASES(CASE(the_eyes_follow_a_finger_and_go_back_to_where_they_were_told),
          CASE(a_pixel_is_touched_where_the_viewer_sees_it), CASE(a_tap_startles_and_a_press_does_not),
          CASE(stroking_pleases_by_degrees_at_any_rate_of_reports_and_wears_off),
          CASE(a_trembling_finger_is_not_stroking), CASE(left_alone_it_does_each_of_ten_things_but_not_at_first),
          CASE(every_clip_shows_clearly_and_ends_where_it_began), CASE(it_does_none_while_busy_or_with_idle_off),
          CASE(being_called_on_stops_it_at_once), CASE(it_lives_the_same_life_at_any_frame_rate),
          CASE(it_dances_on_the_beat_with_its_mouth_shut_unless_told_not_to),
          CASE(a_character_draws_back_and_overshoots_and_a_human_does_not), CASE(speech_sways_the_head))
