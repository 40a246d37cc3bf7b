/* Glyphs that a program lends. */
#include "texting.h"

/* Pictures of 8x8 in one bit, for an em of 8: a bar at the top, one at the bottom, and a whole block. */
static const uint8_t pixels[] = {255, 255, 0,   0,   0,   0,   0,   0,   0,   0,   0,   0,
                                 0,   0,   255, 255, 255, 255, 255, 255, 255, 255, 255, 255};
enum { TOP = 0, BOTTOM = 8, BLOCK = 16 };
static const swarm_font_entry entries[] = {
    {"א", TOP, 8, 8, 0, 7, 8},  {"ב", BOTTOM, 8, 8, 0, 7, 8},   {"سلام", BLOCK, 8, 8, 0, 7, 8},
    {"上", TOP, 8, 8, 0, 7, 8}, {"上海", BLOCK, 8, 8, 0, 7, 8}, {"下", BOTTOM, 8, 8, 0, 7, 8},
};
static const swarm_font font = {entries, COUNT(entries), pixels, 8, 1};

static bool is_locked, is_commanding;

static void lock(void *user, bool take) {
    (void)user;
    assert_true(take != is_locked);
    is_locked = take;
}

static bool lend(void *user, const char *text, size_t bytes, int size_px, swarm_glyph *glyph) {
    assert_true(is_locked && !is_commanding);
    assert_between(size_px, 1, 256);
    assert_between(bytes, 1, 96);
    return swarm_font_glyph(user, text, bytes, size_px, glyph);
}

static take *lent(const char *commands) {
    swarm_config config = config_of(&swarm_face_nova);
    config.lock = lock;
    take *shot = start_text(config);
    is_commanding = true;
    assert_int_equal(swarm_lend_glyphs(shot->face, lend, (void *)&font), SWARM_OK);
    tell(shot, commands);
    is_commanding = false;
    step(shot, 1000);
    glance(shot);
    return shot;
}

static double drop_to_the_right(picture image) {
    return centre_of_light(image, (box){162, 0, 320, 240}).y - centre_of_light(image, (box){0, 0, 158, 240}).y;
}

TEST(a_compiled_font_gives_its_longest_match) {
    const struct {
        const char *text;
        int bytes;
    } cases[] = {{"上", 3},    {"上海人", 6}, {"上下", 3}, {"上龙", 3}, {"下", 3},
                 {"سلام!", 8}, {"سل", 0},     {"é", 0},    {"龙", 0}};
    for (int i = 0; i < COUNT(cases); i++) {
        swarm_glyph glyph = {0};
        bool is_found = swarm_font_glyph((void *)&font, cases[i].text, strlen(cases[i].text), 16, &glyph);
        assert_int_equal(is_found ? glyph.bytes : 0, cases[i].bytes);
    }
}

TEST(lent_glyphs_are_scaled_for_signs_and_captions) {
    picture sign = sign_of(lent("layout alone;show 上下"));
    assert_above(drop_to_the_right(sign), 90);
    assert_above(lit_bounds(sign).right - lit_bounds(sign).left, 260);
    picture caption = caption_of(lent("caption 上下"));
    assert_near(drop_to_the_right(caption), 12, 0.5);
    assert_near(lit_bounds(caption).right - lit_bounds(caption).left, 32, 2);
}

TEST(a_word_may_be_one_picture) {
    assert_that(are_same(caption_of(lent("caption سلام")), caption_of(lent("caption 上海"))));
}

TEST(right_to_left_text_is_put_in_order) {
    assert_near(drop_to_the_right(caption_of(lent("caption אב"))), -12, 0.5);
    assert_that(are_same(caption_of(lent("caption Hi א ב there")), caption_of(lent("caption Hi 下 上 there"))));
    assert_that(are_same(caption_of(lent("caption א 12 ב")), caption_of(lent("caption 下 12 上"))));
}

TEST(without_a_glyph_a_box_is_drawn) {
    take *shot = lent("show 上;caption 上");
    assert_int_equal(swarm_lend_glyphs(shot->face, NULL, NULL), SWARM_OK);
    step(shot, 1000);
    take *boxed = lent("show 龙;caption 龙");
    assert_that(are_same(caption_of(shot), caption_of(boxed)));
    assert_above(likeness(sign_of(shot), sign_of(boxed)), 0.97);
}

RUN_CASES(CASE(a_compiled_font_gives_its_longest_match), CASE(lent_glyphs_are_scaled_for_signs_and_captions),
          CASE(a_word_may_be_one_picture), CASE(right_to_left_text_is_put_in_order),
          CASE(without_a_glyph_a_box_is_drawn))
