/* lumi, cinder and miso do all that a human face does, and things of their own. */
#include "looks.h"
#include "oddities.h"

/* At 320x240. */
static const struct {
    const swarm_face *face;
    box eyes, mouth;
} characters[] = {{&swarm_face_lumi, {65, 65, 255, 150}, {135, 150, 185, 200}},
                  {&swarm_face_cinder, {105, 138, 215, 182}, {142, 183, 178, 215}},
                  {&swarm_face_miso, {95, 114, 225, 162}, {140, 165, 180, 200}}};

#define EACH_CHARACTER for (int i = 0; i < COUNT(characters) && (trying("%s", characters[i].face->name), true); i++)

/* What the commands change in a place, against a twin that was told nothing, so that the flow does not count. */
static double change_from(int character, const char *commands, uint32_t ms, box place) {
    take *told = still_untinted(characters[character].face);
    take *twin = still_untinted(characters[character].face);
    tell(told, commands);
    run(told, ms);
    run(twin, ms);
    return difference(glance(told), glance(twin), place);
}

TEST(each_basic_emotion_has_a_shape_of_its_own) {
    static const char *const basic[] = {"neutral", "happy", "sad", "angry", "surprised", "fear", "disgust", "sleepy"};
    EACH_CHARACTER {
        picture seen[COUNT(basic)];
        for (int one = 0; one < COUNT(basic); one++) {
            take *shot = still_untinted(characters[i].face);
            swarm_emote(shot->face, basic[one], 100);
            seen[one] = shown(snap_after(shot, ""), "%s-%s", characters[i].face->name, basic[one]);
            for (int other = 0; other < one; other++) {
                trying("%s: %s and %s", characters[i].face->name, basic[one], basic[other]);
                assert_above(difference(seen[one], seen[other], characters[i].eyes), 12);
            }
        }
    }
}

TEST(it_blinks_with_its_eyes_alone_and_opens_them_again) {
    EACH_CHARACTER {
        assert_above(change_from(i, "blink", 80, characters[i].eyes), 30);
        assert_below(change_from(i, "blink", 80, characters[i].mouth), 12);
        assert_below(change_from(i, "blink", 600, characters[i].eyes), 1);
    }
}

/* Where the eyes are, as the middle of what shutting them changes. */
static spot eyes_after(int character, const char *commands) {
    take *open = still_untinted(characters[character].face);
    take *shut = still_untinted(characters[character].face);
    tell(shut, "eyes 0");
    picture change = snap_after(open, commands);
    const uint8_t *other = snap_after(shut, commands).rgb;
    for (int i = 0; i < 3 * change.width * change.height; i++)
        change.rgb[i] = change.rgb[i] > other[i] ? change.rgb[i] - other[i] : other[i] - change.rgb[i];
    return centre_of_light(brighter_than(change, 60), WHOLE);
}

TEST(it_looks_where_it_is_told) {
    EACH_CHARACTER {
        spot up_left = eyes_after(i, "look -100 -100");
        spot down_right = eyes_after(i, "look 100 100");
        assert_above(down_right.x - up_left.x, 5);
        assert_above(down_right.y - up_left.y, 4);
    }
}

TEST(it_speaks_with_a_shape_for_each_sound) {
    static const char *const sounds[] = {"viseme oculus sil", "viseme oculus aa", "viseme oculus U", "viseme oculus I"};
    EACH_CHARACTER {
        picture seen[COUNT(sounds)];
        for (int one = 0; one < COUNT(sounds); one++) {
            take *shot = still_untinted(characters[i].face);
            tell(shot, sounds[one]);
            run(shot, 200);
            seen[one] = photograph(shot);
            for (int other = 0; other < one; other++)
                assert_above(difference(seen[one], seen[other], characters[i].mouth), 5);
        }
    }
}

TEST(it_scatters_and_forms_again) {
    EACH_CHARACTER {
        take *shot = still_untinted(characters[i].face);
        picture held = photograph(shot);
        tell(shot, "scatter");
        skip_ahead(shot, 4000);
        assert_below(likeness(shown(glance(shot), "%s-flying", characters[i].face->name), held), 0.6);
        assert_above(lit_share(glance(shot), WHOLE), 0.02);
        tell(shot, "form");
        skip_ahead(shot, FORMING_MS);
        assert_int_equal(swarm_get_phase(shot->face), SWARM_HOLDING);
        assert_above(likeness(glance(shot), held), 0.95);
    }
}

TEST(it_morphs_into_another_character_and_into_a_human_face) {
    EACH_CHARACTER {
        swarm_config config = config_of(characters[i].face);
        config.faces = &swarm_face_nova; /* or lumi would start with too few particles for it */
        config.face_count = 1;
        take *shot = start(config);
        tell(shot, "idle off");
        const swarm_face *const tour[] = {characters[(i + 1) % 3].face, &swarm_face_nova, characters[i].face};
        for (int stop = 0; stop < COUNT(tour); stop++) {
            assert_int_equal(swarm_morph(shot->face, tour[stop]), SWARM_OK);
            skip_ahead(shot, FORMING_MS + 100);
            assert_above(likeness(glance(shot), glance(still_untinted(tour[stop]))), 0.95);
        }
    }
}

TEST(it_sleeps_to_black_and_wakes) {
    EACH_CHARACTER {
        take *shot = still_untinted(characters[i].face);
        picture awake = photograph(shot);
        tell(shot, "sleep");
        skip_ahead(shot, 3000);
        assert_int_equal(swarm_get_phase(shot->face), SWARM_ASLEEP);
        assert_below(light_in(glance(shot), WHOLE), 0);
        step(shot, FRAME_MS);
        assert_int_equal(swarm_changed_bounds(shot->face).width, 0);
        tell(shot, "wake");
        skip_ahead(shot, FORMING_MS + 500);
        assert_above(likeness(glance(shot), awake), 0.95);
    }
}

/* The rows that the body of the flame spans, over several flickers. */
static double flame_height(const char *commands, uint32_t ms) {
    take *shot = still_untinted(&swarm_face_cinder);
    tell(shot, commands);
    skip_ahead(shot, ms);
    double rows = 0;
    for (int frame = 0; frame < 4; frame++) {
        step(shot, 70);
        picture seen = shown(glance(shot), "flame-%s", commands);
        for (int y = 0; y < seen.height; y++)
            rows += (lit_share(seen, (box){0, y, seen.width, y + 1}) > 0.06) / 4.0;
    }
    return rows;
}

TEST(cinder_flares_when_angry_gutters_when_sad_and_sinks_asleep) {
    double usual = flame_height("emotion neutral", 1000);
    assert_above(flame_height("emotion angry", 1000) / usual, 1.03);
    assert_between(flame_height("emotion sad", 1000) / usual, 0.5, 0.92);
    assert_between(flame_height("sleep", 1500) / usual, 0.1, 0.65);
}

/* Of the left ear's top, from the middle of the head below the ears. */
static spot ear_tip(take *shot) {
    picture body = brighter_than(glance(shot), 40);
    int top = 0;
    while (lit_share(body, (box){0, top, 130, top + 1}) < 0.04)
        top++;
    spot tip = centre_of_light(body, (box){0, top, 130, top + 12});
    spot head = centre_of_light(body, (box){0, 110, 320, 240});
    return (spot){tip.x - head.x, tip.y - head.y};
}

TEST(misos_ears_droop_when_it_is_sad) {
    take *shot = still_untinted(&swarm_face_miso);
    spot pricked = ear_tip(shot);
    snap_after(shot, "emotion sad");
    assert_above(ear_tip(shot).y - pricked.y, 15);
}

TEST(misos_ears_trail_behind_a_turn_and_swing_on_after_it) {
    take *shot = still_untinted(&swarm_face_miso);
    take *twin = still_untinted(&swarm_face_miso); /* which has turned already, and whose ears waver in step */
    swarm_set_pose(twin->face, &(swarm_pose){.turn = 60});
    skip_ahead(shot, 2000);
    skip_ahead(twin, 2000);
    swarm_set_pose(shot->face, &(swarm_pose){.turn = 60});
    double most_behind = 0, most_ahead = 0, lead = 0;
    for (int ms = 0; ms < 1200; ms += 40) {
        step(shot, 40);
        step(twin, 40);
        lead = ear_tip(shot).x - ear_tip(twin).x;
        most_behind = fmax(most_behind, -lead);
        most_ahead = fmax(most_ahead, lead);
    }
    assert_above(most_behind, 3);
    assert_above(most_ahead, 1);
    assert_near(lead, 0, 1);
}

TEST(lumi_has_stars_in_joy_and_a_tear_in_sorrow) {
    const box over_the_eye = {50, 35, 85, 75}, under_the_eye = {215, 158, 250, 215};
    assert_below(lit_share(brighter_than(glance(still_untinted(&swarm_face_lumi)), 100), (box){0, 0, 320, 58}), 0);
    picture glad = snap_after(still_untinted(&swarm_face_lumi), "emotion happy");
    assert_above(channel_in(glad, over_the_eye, RED) - channel_in(glad, over_the_eye, BLUE), 4);

    take *shot = still_untinted(&swarm_face_lumi);
    tell(shot, "emotion sad");
    skip_ahead(shot, 1000);
    double highest = INFINITY, lowest = 0;
    for (int ms = 0; ms < 3400; ms += 100) {
        step(shot, 100);
        picture tear = brighter_than(glance(shot), 100);
        if (lit_share(tear, under_the_eye) > 0.02) {
            highest = fmin(highest, centre_of_light(tear, under_the_eye).y);
            lowest = fmax(lowest, centre_of_light(tear, under_the_eye).y);
        }
    }
    assert_above(lowest - highest, 12);
}

TEST(lumi_fills_a_one_bit_screen_of_128_by_64) {
    swarm_config config = swarm_defaults(&swarm_face_lumi, 128, 64);
    config.format = SWARM_MONO1;
    uint8_t bits[128 * 64 / 8];
    swarm_draw(start_still(config)->face, 0, 64, bits, 128 / 8);
    picture seen = black_picture(128, 64);
    for (int i = 0; i < 128 * 64; i++)
        memset(&seen.rgb[3 * i], (bits[i / 8] & 0x80 >> i % 8) != 0 ? 255 : 0, 3);
    box lit = lit_bounds(shown(seen, "lumi-one-bit"));
    assert_above(lit.right - lit.left, 80);
    assert_above(lit.bottom - lit.top, 46);
    assert_between(lit_share(seen, WHOLE), 0.1, 0.5);
    assert_below(lit_share(seen, (box){60, 0, 68, 40}), 0.05); /* two eyes, not one bar */
    assert_near(centre_of_light(seen, WHOLE).x, 64, 2);
}

RUN_CASES(CASE(each_basic_emotion_has_a_shape_of_its_own), CASE(it_blinks_with_its_eyes_alone_and_opens_them_again),
          CASE(it_looks_where_it_is_told), CASE(it_speaks_with_a_shape_for_each_sound),
          CASE(it_scatters_and_forms_again), CASE(it_morphs_into_another_character_and_into_a_human_face),
          CASE(it_sleeps_to_black_and_wakes), CASE(cinder_flares_when_angry_gutters_when_sad_and_sinks_asleep),
          CASE(misos_ears_droop_when_it_is_sad), CASE(misos_ears_trail_behind_a_turn_and_swing_on_after_it),
          CASE(lumi_has_stars_in_joy_and_a_tear_in_sorrow), CASE(lumi_fills_a_one_bit_screen_of_128_by_64))
