/* Captions: their pages and their pixels. */
#include "texting.h"

static const char story[] = "The kettle is on. It will boil in about four minutes, so you have time to find the good "
                            "biscuits, which are behind the flour. Shall I tell you when it is ready?";

static picture captioned(take *shot, const char *text) {
    assert_int_equal(swarm_caption(shot->face, text), SWARM_OK);
    step(shot, 0);
    return caption_of(shot);
}

static take *sized(int width, int height, int rotation, bool is_round) {
    swarm_config config = config_of(&swarm_face_nova);
    config.width = (uint16_t)width, config.height = (uint16_t)height, config.rotation = (uint16_t)rotation;
    config.round = is_round, config.particles = 200;
    return start_text(config);
}

TEST(pages_break_between_words_lose_none_and_the_last_stays) {
    const int screens[][3] = {{320, 240, 0}, {128, 64, 0}, {240, 240, 1}, {135, 240, 0}, {128, 32, 0}};
    for (int i = 0; i < COUNT(screens); i++) {
        take *shot = sized(screens[i][0], screens[i][1], 0, screens[i][2]);
        char read[sizeof story + 1] = "";
        const char *last = "";
        swarm_caption(shot->face, story);
        for (int ms = 0; ms < 20000; ms += 100) {
            step(shot, 100);
            const char *page = page_of(shot);
            if (strcmp(page, last) != 0)
                snprintf(read + strlen(read), sizeof read - strlen(read), "%s%s", last[0] != '\0' ? " " : "", page);
            last = page;
        }
        assert_string_equal(read, story);
        assert_above(lit_share(caption_of(shot), WHOLE), 0.001);
        tell(shot, "caption");
        step(shot, 20);
        assert_below(lit_share(caption_of(shot), WHOLE), 0);
    }
}

TEST(chinese_wraps_between_characters_but_not_before_a_comma) {
    take *shot = sized(64, 32, 0, false);
    for (int length = 6; length < 14; length++) {
        char text[80];
        snprintf(text, sizeof text, "%.*s，你你你你你你你你", 3 * length, "好好好好好好好好好好好好好");
        swarm_caption(shot->face, text);
        for (int ms = 0; ms < 5000; ms += 200) {
            step(shot, 200);
            assert_that(page_of(shot)[0] != '\0' && strncmp(page_of(shot), "，", 3) != 0);
        }
    }
}

TEST(the_face_makes_room_and_the_strip_is_sent_only_when_it_changes) {
    take *shot = text_nova();
    tell(shot, "caption Hello there");
    wait_ms(shot, 1000);
    int top = face_place_of(shot).height;
    assert_between(top, 180, lit_bounds(caption_of(shot)).top);
    assert_below(difference(caption_of(shot), glance(shot), (box){0, top, 320, 240}), 1);
    const char *const commands[] = {"caption Hello there", "emotion happy", "caption Hello here", "nod"};
    for (int i = 0; i < COUNT(commands); i++) {
        step(shot, 20);
        glance(shot);
        tell(shot, commands[i]);
        step(shot, 20);
        trying("%s", commands[i]);
        assert_that((swarm_draw_changes(shot->face, top + 4, 236 - top, shot->view.rgb).width > 0) == (i == 2));
        glance(shot);
    }
}

TEST(every_rotation_shows_the_same_pixels) {
    const int sizes[][2] = {{128, 64}, {321, 240}, {480, 400}, {700, 561}};
    for (int i = 0; i < COUNT(sizes); i++) {
        int width = sizes[i][0], height = sizes[i][1];
        picture upright = captioned(sized(width, height, 0, false), "Größe: 12 m², déjà vu");
        assert_above(lit_share(upright, WHOLE), 0.002);
        for (int turns = 1; turns < 4; turns++) {
            trying("%dx%d, %d turns", width, height, turns);
            take *shot = turns == 2 ? sized(width, height, 180, false) : sized(height, width, 90 * turns, false);
            picture turned = captioned(shot, "Größe: 12 m², déjà vu");
            int wrong = 0;
            for (int y = height / 2; y < height; y++) {
                for (int x = 0; x < width; x++) {
                    int to_x = turns == 1 ? height - 1 - y : turns == 2 ? width - 1 - x : y;
                    int to_y = turns == 1 ? x : turns == 2 ? height - 1 - y : width - 1 - x;
                    wrong += light_at(upright, x, y) != light_at(turned, to_x, to_y);
                }
            }
            assert_below(wrong, 0);
        }
    }
}

TEST(captions_stay_on_round_glass) {
    for (int side = 128; side <= 600; side += 112) {
        picture image = captioned(sized(side, side, 0, true), story + 18);
        for (int y = side / 2; y < side; y++) {
            for (int x = 0; x < side; x++)
                assert_that(light_at(image, x, y) == 0 ||
                            hypot(x + 0.5 - side / 2.0, y + 0.5 - side / 2.0) < side / 2.0);
        }
    }
}

TEST(the_font_has_ascii_and_western_europe) {
    take *shot = sized(200, 160, 0, false);
    picture missing = captioned(shot, "好");
    const char *beyond = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿŒœŠšŽžŸ°£¡¿«»";
    picture last = missing;
    for (int i = 0; i < 94 + (int)strlen(beyond) / 2; i++) {
        char text[3] = {i < 94 ? (char)('!' + i) : beyond[2 * (i - 94)], i < 94 ? '\0' : beyond[2 * (i - 94) + 1]};
        trying("%s", text);
        picture image = captioned(shot, text);
        assert_that(!are_same(image, missing) && !are_same(image, last) && lit_share(image, WHOLE) > 0);
        last = image;
    }
    assert_that(!are_same(captioned(shot, "€"), missing));
}

TEST(text_looks_the_same_however_it_was_saved) {
    take *shot = text_nova();
    picture clean = captioned(shot, "Café naïf\nÉa");
    assert_that(are_same(clean, captioned(shot, "\xEF\xBB\xBF Cafe\xCC\x81\tnai\xCC\x88"
                                                "f\r\nE\xCC\x81"
                                                "a\r\n")));
}

TEST(broken_utf8_is_a_box) {
    const char *const broken[] = {"a\xE4\xBD", "a\x80", "a\xFE", "a\xED\xA0\x80", "a\xE0\x80\x80", "a\xF4\x90\x80\x80"};
    take *shot = text_nova();
    picture boxed = captioned(shot, "a好");
    for (int i = 0; i < COUNT(broken); i++)
        assert_that(are_same(boxed, captioned(shot, broken[i])));
}

RUN_CASES(CASE(pages_break_between_words_lose_none_and_the_last_stays),
          CASE(chinese_wraps_between_characters_but_not_before_a_comma),
          CASE(the_face_makes_room_and_the_strip_is_sent_only_when_it_changes),
          CASE(every_rotation_shows_the_same_pixels), CASE(captions_stay_on_round_glass),
          CASE(the_font_has_ascii_and_western_europe), CASE(text_looks_the_same_however_it_was_saved),
          CASE(broken_utf8_is_a_box))
