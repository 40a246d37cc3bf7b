/* Signs: where they stand, how they change, and what they refuse. */
#include "texting.h"

static const char *sign_name(take *shot) {
    return swarm_get_snapshot(shot->face).sign;
}

TEST(text_must_be_set_up_once_with_enough_memory) {
    take *shot = still_nova();
    size_t bytes = swarm_text_memory_needed();
    assert_below(bytes, 6 * 1024);
    assert_int_equal(swarm_show(shot->face, "Hi"), SWARM_ERROR_NO_TEXT);
    assert_int_equal(swarm_caption(shot->face, "Hi"), SWARM_ERROR_NO_TEXT);
    assert_int_equal(swarm_reply(shot->face, "Hi", 2), SWARM_ERROR_NO_TEXT);
    assert_int_equal(swarm_text_init(shot->face, scratch(bytes), bytes - 1), SWARM_ERROR_MEMORY);
    assert_int_equal(swarm_text_init(shot->face, scratch(bytes), bytes), SWARM_OK);
    assert_int_equal(swarm_text_init(shot->face, scratch(bytes), bytes), SWARM_ERROR_ARGUMENT);
    assert_in_step(shot, still_nova(), 300);
}

TEST(particles_leave_the_face_and_return) {
    take *shot = text_nova();
    const box corner = {0, 150, 80, 240};
    tell(shot, "show Hello");
    assert_string_equal(sign_name(shot), "text");
    wait_ms(shot, 1000);
    assert_above(lit_share(glance(shot), corner), 0.05);
    assert_below(face_place_of(shot).height, 140);
    tell(shot, "hide");
    wait_ms(shot, 1500);
    assert_string_equal(sign_name(shot), "none");
    assert_below(lit_share(glance(shot), corner), 0.01);
    assert_int_equal(face_place_of(shot).height, 240);
}

TEST(the_face_glances_at_a_sign_or_becomes_it) {
    take *shot = text_nova();
    tell(shot, "show 21°");
    wait_ms(shot, 800);
    assert_above(swarm_get_snapshot(shot->face).gaze_x, 30);
    wait_ms(shot, 2000);
    assert_near(swarm_get_snapshot(shot->face).gaze_x, 0, 10);
    tell(shot, "layout alone");
    wait_ms(shot, 1200);
    assert_int_equal(face_place_of(shot).width, 0);
    assert_above(likeness(glance(shot), sign_of(shot)), 0.9);
}

TEST(only_the_changed_letter_moves) {
    const char *const edits[][2] = {
        {"show 1237", "show 1238"}, {"show ABC D", "show ABC E"}, {"show a cat", "show a cap"}};
    for (int i = 0; i < COUNT(edits); i++) {
        trying("%s", edits[i][1]);
        take *edited = text_nova(), *still = text_nova();
        for (take *shot = edited; shot != NULL; shot = shot == edited ? still : NULL) {
            tell(shot, "layout alone");
            tell(shot, edits[i][0]);
            wait_ms(shot, 1000);
            tell(shot, edits[i][shot == edited]);
            wait_ms(shot, 160);
        }
        const box start = {0, 0, 170, 240}, end = {235, 0, 320, 240};
        picture moving = sign_of(edited), held = sign_of(still);
        assert_near(centre_of_light(moving, start).x, centre_of_light(held, start).x, 1.5);
        assert_near(lit_share(moving, start), lit_share(held, start), 0.008);
        assert_above(difference(moving, held, end), 3);
        wait_ms(edited, 200);
        picture landed = sign_of(edited);
        assert_near(centre_of_light(landed, start).x, centre_of_light(held, start).x, 1.5);
        wait_ms(edited, 1000);
        assert_above(likeness(landed, sign_of(edited)), 0.99);
    }
}

TEST(saying_the_same_again_changes_no_pixel) {
    const char *const commands[] = {"show Hello",  "icon sun 21°",        "clock 14:32",
                                    "layout both", "caption Hello there", "hide"};
    take *once = text_nova(), *often = text_nova();
    for (int i = 0; i < COUNT(commands); i++) {
        trying("%s", commands[i]);
        tell(once, commands[i]);
        for (int again = 0; again < 10; again++) {
            tell(often, commands[i]);
            assert_in_step(once, often, 50);
        }
    }
}

TEST(a_level_interrupts_a_sign_and_gives_it_back) {
    take *shot = text_nova();
    tell(shot, "timer 60");
    wait_ms(shot, 1000);
    tell(shot, "level 25 volume");
    wait_ms(shot, 1900);
    assert_string_equal(sign_name(shot), "level");
    picture ring = sign_of(shot);
    assert_above(light_in(ring, (box){225, 0, 320, 110}), 3 * light_in(ring, (box){0, 0, 95, 110}));
    wait_ms(shot, 600);
    assert_string_equal(sign_name(shot), "timer");
    assert_string_equal(digits_of(shot), "0:57");
}

TEST(long_text_wraps_then_pages_and_starts_again) {
    take *shot = text_nova();
    tell(shot, "layout alone;show one two three four");
    wait_ms(shot, 1000);
    box bounds = lit_bounds(sign_of(shot));
    assert_above(bounds.bottom - bounds.top, 100);
    tell(shot, "show The quick brown fox jumps over the lazy dog, and then it lies down for a nap");
    wait_ms(shot, 1000);
    picture first = sign_of(shot);
    wait_ms(shot, 4000);
    assert_below(likeness(first, sign_of(shot)), 0.85);
    double best = 0;
    for (int second = 0; second < 7; second++) {
        wait_ms(shot, 1000);
        best = fmax(best, likeness(first, sign_of(shot)));
    }
    assert_above(best, 0.97);
}

TEST(signs_stay_on_the_glass_and_off_the_face) {
    const int screens[][3] = {{320, 240, 0}, {240, 320, 0}, {128, 64, 0}, {240, 240, 1}, {800, 200, 0}};
    const char *const signs[] = {
        "show Wg",   "show Åland, you said?",  "clock 20:08",  "timer 1:00:00 Roast potatoes",
        "icon mail", "icon mail Two new ones", "level 80 sun", "show W;layout alone",
        "icon mail", "icon mail Two new ones", "timer 90 Tea", "show A few more words than fit one line"};
    for (int i = 0; i < COUNT(screens); i++) {
        swarm_config config = config_of(&swarm_face_nova);
        config.width = screens[i][0], config.height = screens[i][1], config.round = screens[i][2],
        config.particles = 2000;
        take *shot = start_text(config);
        for (int sign = 0; sign < COUNT(signs); sign++) {
            trying("%s at %dx%d", signs[sign], config.width, config.height);
            tell(shot, signs[sign]);
            step(shot, 1000);
            picture image = sign_of(shot);
            swarm_rect face = face_place_of(shot);
            assert_above(lit_share(image, WHOLE) * config.width * config.height, 150);
            assert_below(lit_share(image, around((spot){face.x + face.width / 2.0, face.y + face.height / 2.0},
                                                 face.width * 0.4 + 0.5, face.height * 0.4 + 0.5)),
                         face.width > 0 ? 0 : 1);
            int outside = 0;
            for (int y = 0; y < image.height; y++) {
                for (int x = 0; x < image.width; x++) {
                    bool is_edge = x == 0 || y == 0 || x == image.width - 1 || y == image.height - 1;
                    outside +=
                        light_at(image, x, y) > 0 && (config.round ? hypot(x - 119.5, y - 119.5) > 119 : is_edge);
                }
            }
            assert_below(outside, 4); /* an ember may stray */
        }
    }
}

TEST(every_icon_has_a_picture_of_its_own) {
    swarm_config config = config_of(&swarm_face_nova);
    config.width = config.height = 64;
    config.particles = 2000;
    take *shot = start_text(config);
    picture icons[64];
    int count = 0;
    tell(shot, "layout alone");
    for (const char *name; (name = swarm_list_name(shot->face, SWARM_LIST_ICONS, (size_t)count)) != NULL; count++) {
        trying("%s", name);
        assert_int_equal(swarm_show_icon(shot->face, name, NULL), SWARM_OK);
        step(shot, 1000);
        icons[count] = sign_of(shot);
        assert_above(lit_share(icons[count], WHOLE), 0.05);
        for (int other = 0; other < count; other++)
            assert_above(difference(icons[count], icons[other], WHOLE), 3);
    }
    assert_above(count, 16);
}

TEST(text_stays_text) {
    take *typed = text_nova(), *called = text_nova();
    tell(typed, "SHOW   Order #12 \r");
    swarm_show(called->face, "Order #12");
    assert_in_step(typed, called, 900);
    tell(typed, "timer 60 #2 eggs;caption <b>[sad] *so*</b> # no comment");
    swarm_show_timer(called->face, 60, "#2 eggs");
    step(typed, 0);
    assert_string_equal(page_of(typed), "<b>[sad] *so*</b> # no comment");
    swarm_caption(called->face, page_of(typed));
    step(called, 0);
    assert_in_step(typed, called, 700);
    assert_string_equal(emotion_of(typed), "neutral");
}

TEST(a_wrong_command_names_the_cause_and_changes_nothing) {
    const char *const wrong[][2] = {
        {"show", "usage: show TEXT"},
        {"clock", "does not know the time"},
        {"clock 24:00", "\"24:00\" is not a time"},
        {"clock 12:5", "is not a time"},
        {"clock 12", "is not a time"},
        {"clock 2:30 pm", "usage: clock"},
        {"timer 1:60", "\"1:60\" is not SECONDS"},
        {"timer -5", "is not SECONDS"},
        {"timer 5m", "is not SECONDS"},
        {"timer 100:00:00", "up to 99:59:59"},
        {"timer 1:00:00:00", "is not SECONDS"},
        {"level 101", "from 0 to 100"},
        {"level 5 volum", "did you mean \"volume\""},
        {"icon wif Hello", "did you mean \"wifi\""},
        {"hide now", "usage: hide"},
        {"layout", "usage: layout both|alone"},
    };
    take *shot = text_nova(), *untouched = text_nova();
    tell(shot, "show Hi;caption Hi");
    tell(untouched, "show Hi;caption Hi");
    for (int i = 0; i < COUNT(wrong); i++) {
        char reply[SWARM_REPLY_BYTES];
        assert_int_not_equal(swarm_command(shot->face, wrong[i][0], reply, sizeof reply), SWARM_OK);
        trying("%s: %s", wrong[i][0], reply);
        assert_that(strstr(reply, wrong[i][1]) != NULL);
    }
    char *letters = memset(scratch(SWARM_CAPTION_BYTES + 1), 'a', SWARM_CAPTION_BYTES + 1); /* not even terminated */
    assert_int_equal(swarm_show(shot->face, letters), SWARM_ERROR_TEXT_TOO_LONG);
    assert_int_equal(swarm_show_timer(shot->face, 5, letters), SWARM_ERROR_TEXT_TOO_LONG);
    assert_int_equal(swarm_caption(shot->face, letters), SWARM_ERROR_TEXT_TOO_LONG);
    assert_int_equal(swarm_reply(shot->face, letters, SWARM_CAPTION_BYTES + 1), SWARM_ERROR_TEXT_TOO_LONG);
    assert_in_step(shot, untouched, 900);
}

RUN_CASES(CASE(text_must_be_set_up_once_with_enough_memory), CASE(particles_leave_the_face_and_return),
          CASE(the_face_glances_at_a_sign_or_becomes_it), CASE(only_the_changed_letter_moves),
          CASE(saying_the_same_again_changes_no_pixel), CASE(a_level_interrupts_a_sign_and_gives_it_back),
          CASE(long_text_wraps_then_pages_and_starts_again), CASE(signs_stay_on_the_glass_and_off_the_face),
          CASE(every_icon_has_a_picture_of_its_own), CASE(text_stays_text),
          CASE(a_wrong_command_names_the_cause_and_changes_nothing))
