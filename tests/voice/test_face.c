/* Speech seen in the pixels: a face that is fed sound, beside a twin that is treated the same but hears nothing. */
#include <stdlib.h>

#include "src/swarmface/base/fixed.h"
#include "stage.h"

enum { WIDTH = 320, HEIGHT = 240, STEP_MS = 20, BLOCK = 10, MOVED = 80, STILL = 40, DARK = 20, GAP_PX = 3 };

static const swarm_rect mouth = {140, 150, 40, 40}, brows = {110, 110, 100, 30};

static stage talker, twin;

static void run(int ms) {
    for (; ms > 0; ms -= STEP_MS) {
        swarm_step(talker.face, talker.now_ms += STEP_MS);
        swarm_step(twin.face, talker.now_ms);
    }
}

static void tell_both(const char *command) {
    assert_int_equal(swarm_command(talker.face, command, NULL, 0), SWARM_OK);
    assert_int_equal(swarm_command(twin.face, command, NULL, 0), SWARM_OK);
}

static int set_up(void **state) {
    (void)state;
    swarm_config config = swarm_defaults(&swarm_face_nova, WIDTH, HEIGHT);
    config.format = SWARM_GREY8;
    talker = stage_open(&config);
    twin = stage_open(&config);
    tell_both("idle off");
    run(200);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    stage_close(&talker);
    stage_close(&twin);
    return 0;
}

/* How far the light has moved between blocks, in thousandths of all the light in the area. */
static int difference(swarm_rect area) {
    static uint8_t one[HEIGHT][WIDTH];
    static uint8_t other[HEIGHT][WIDTH];
    swarm_draw(talker.face, 0, HEIGHT, one, WIDTH);
    swarm_draw(twin.face, 0, HEIGHT, other, WIDTH);
    int moved = 0;
    int light = 1;
    for (int top = area.y; top < area.y + area.height; top += BLOCK)
        for (int left = area.x; left < area.x + area.width; left += BLOCK) {
            int change = 0;
            for (int i = 0; i < BLOCK * BLOCK; i++) {
                change += one[top + i / BLOCK][left + i % BLOCK] - other[top + i / BLOCK][left + i % BLOCK];
                light += other[top + i / BLOCK][left + i % BLOCK];
            }
            moved += abs(change);
        }
    return moved * 1000 / light;
}

/* Rows down the middle of the mouth that are nearly black. Unlike `difference`, it ignores a stirred swarm. */
static int gap_px(const stage *on) {
    int dark = 0;
    for (int y = mouth.y; y < mouth.y + mouth.height * 3 / 4; y++) {
        uint8_t row[WIDTH];
        swarm_draw(on->face, y, 1, row, WIDTH);
        int light = 0;
        for (int x = WIDTH / 2 - BLOCK; x < WIDTH / 2 + BLOCK; x++)
            light += row[x];
        dark += light < 2 * BLOCK * DARK;
    }
    return dark;
}

static void speak_into_a_vowel(void) {
    stage_feed(&talker, 0, IN_VOWEL_MS);
    run(IN_VOWEL_MS);
    assert_true(difference(mouth) > MOVED);
    assert_true(gap_px(&talker) > gap_px(&twin) + GAP_PX);
}

static void the_mouth_shuts_when_sound_stops_in_a_vowel(void **state) {
    (void)state;
    speak_into_a_vowel();
    run(200);
    assert_true(difference(mouth) < STILL);
}

static void the_speaking_state_waits_for_sound(void **state) {
    (void)state;
    tell_both("state speaking");
    for (int second = 0; second < 3; second++) {
        run(1000);
        assert_int_equal(difference(mouth), 0);
    }
    speak_into_a_vowel();
}

static void sadness_lasts_through_speech_and_after(void **state) {
    (void)state;
    assert_int_equal(swarm_emote(talker.face, "sad", 100), SWARM_OK);
    run(1000);
    int sadness = difference(brows);
    assert_true(sadness > MOVED);
    stage_feed(&talker, 0, 3000);
    for (int ms = 0; ms < 4000; ms += 400) {
        run(400);
        assert_true(difference(brows) > sadness * 2 / 3);
    }
}

static void a_sad_face_still_speaks(void **state) {
    (void)state;
    tell_both("emotion sad");
    speak_into_a_vowel();
}

static void hush_shuts_the_mouth_and_new_speech_opens_it(void **state) {
    (void)state;
    stage_feed(&talker, 0, CLIP_MS);
    run(IN_VOWEL_MS);
    swarm_do(talker.face, SWARM_HUSH);
    for (int ms = 0; ms < 600; ms += 200) {
        run(200);
        assert_true(difference(mouth) < STILL);
    }
    for (int round = 0; round < 5; round++) {
        swarm_do(talker.face, SWARM_HUSH);
        stage_feed(&talker, BABBLE_CYCLE_MS - 100, 1000);
        run(200);
        assert_true(difference(mouth) > MOVED);
    }
}

static void a_listening_face_is_stirred_but_keeps_its_mouth_shut(void **state) {
    (void)state;
    tell_both("state listening");
    run(1000);
    stage_feed(&talker, 0, IN_VOWEL_MS);
    run(IN_VOWEL_MS);
    assert_true(difference((swarm_rect){0, 0, WIDTH, HEIGHT}) > 0);
    assert_true(gap_px(&talker) <= gap_px(&twin) + GAP_PX);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(the_mouth_shuts_when_sound_stops_in_a_vowel),  TEST(the_speaking_state_waits_for_sound),
        TEST(sadness_lasts_through_speech_and_after),       TEST(a_sad_face_still_speaks),
        TEST(hush_shuts_the_mouth_and_new_speech_opens_it), TEST(a_listening_face_is_stirred_but_keeps_its_mouth_shut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
