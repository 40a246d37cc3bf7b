/* The LVGL widget, against a stand-in for LVGL. */
#include "examples/lvgl/swarm_widget.h"
#include "tests/core/support/check.h"

enum { WIDTH = 100, HEIGHT = 84, LEFT = 30, TOP = -9, STRIP_ROWS = 13 };

struct stand_in stand_in;

static uint8_t screen[HEIGHT][WIDTH * 4]; /* in the widget's own coordinates */
static int pixel_bytes;

void stand_in_draw(const lv_draw_buf_t *picture, const lv_area_t *area) {
    assert_int_equal(area->x1, LEFT);
    assert_int_equal(lv_area_get_height(area), picture->header.h);
    pixel_bytes = (int)picture->header.cf;
    const lv_area_t *clip = &stand_in.layer.phy_clip_area;
    assert_true(area->y1 >= clip->y1 && area->y2 <= clip->y2);
    for (int y = area->y1; y <= area->y2; y++) {
        const uint8_t *row = picture->data + (uint32_t)(y - area->y1) * picture->header.stride;
        memcpy(screen[y - TOP] + (clip->x1 - LEFT) * pixel_bytes, row + (clip->x1 - LEFT) * pixel_bytes,
               (size_t)((clip->x2 - clip->x1 + 1) * pixel_bytes));
    }
}

static void send(int kind) {
    stand_in.object.on[kind].run(&(lv_event_t){stand_in.object.on[kind].user});
}

static void draw(lv_area_t area) {
    for (int y = area.y1; y <= area.y2; y += STRIP_ROWS) {
        stand_in.layer.phy_clip_area = (lv_area_t){area.x1, y, area.x2, LV_MIN(y + STRIP_ROWS - 1, area.y2)};
        send(LV_EVENT_DRAW_MAIN);
    }
}

/* Returns the pixels that were invalidated. */
static int next_frame(void) {
    stand_in.invalid = (lv_area_t){0, 0, -1, -1};
    stand_in.now_ms += 40;
    stand_in.timer.run(&stand_in.timer);
    draw(stand_in.invalid);
    return (stand_in.invalid.x2 - stand_in.invalid.x1 + 1) * lv_area_get_height(&stand_in.invalid);
}

static lv_obj_t *create(uint32_t background) {
    swarm_config config = swarm_defaults(&swarm_face_nova, WIDTH, HEIGHT);
    config.background = background;
    lv_obj_t *widget = NULL;
    assert_int_equal(swarm_widget_create(&widget, NULL, config), SWARM_OK);
    lv_area_move(&stand_in.object.place, LEFT, TOP);
    draw(stand_in.object.place);
    return widget;
}

static void assert_screen_shows(swarm *face) {
    for (int y = 0; y < HEIGHT; y++) {
        _Alignas(4) uint8_t row[WIDTH * 4];
        swarm_draw(face, y, 1, row, sizeof row);
        for (int i = 0; i < WIDTH * pixel_bytes; i++) /* LVGL has blue first */
            assert_int_equal(screen[y][pixel_bytes == 4 && i % 2 == 0 ? i ^ 2 : i], row[i]);
    }
}

TEST(drawing_only_what_was_invalidated_keeps_the_screen_right) {
    const uint32_t backgrounds[] = {0, 0xFFFFFF, SWARM_CLEAR};
    for (int i = 0; i < COUNT(backgrounds); i++) {
        swarm *face = swarm_widget_face(create(backgrounds[i]));
        assert_int_equal(pixel_bytes, backgrounds[i] == SWARM_CLEAR ? 4 : 2);
        for (int frame = 0; frame < 30; frame++) {
            int invalidated = next_frame();
            assert_screen_shows(face);
            if (frame == 10) {
                assert_between(invalidated, 1, WIDTH * HEIGHT * 0.9);
                swarm_do(face, SWARM_SCATTER);
            }
        }
        send(LV_EVENT_DELETE);
        assert_null(stand_in.timer.run);
    }
}

TEST(a_sleeping_face_invalidates_nothing) {
    swarm_do(swarm_widget_face(create(0)), SWARM_SLEEP);
    for (int frame = 0; frame < 100; frame++)
        next_frame();
    assert_int_equal(next_frame(), 0);
    send(LV_EVENT_DELETE);
}

TEST(the_eyes_follow_a_finger_wherever_the_widget_is) {
    swarm *face = swarm_widget_face(create(0));
    swarm_do(face, SWARM_IDLE_OFF);
    stand_in.finger = (lv_point_t){LEFT + 25, TOP + HEIGHT / 2};
    for (int frame = 0; frame < 30; frame++) {
        send(LV_EVENT_PRESSING);
        next_frame();
    }
    assert_below(swarm_get_snapshot(face).gaze_x, -15);
    send(LV_EVENT_RELEASED);
    for (int frame = 0; frame < 80; frame++)
        next_frame();
    assert_near(swarm_get_snapshot(face).gaze_x, 0, 5);
    send(LV_EVENT_DELETE);
}

TEST(a_font_lends_the_glyphs_that_it_has) {
    lv_obj_t *widget = create(0);
    const lv_font_t font = {0x4F60};
    assert_int_equal(swarm_widget_lend_font(widget, &font, 16), SWARM_OK);
    swarm_glyph glyph = {0};
    assert_false(swarm_widget_lend_glyph(lv_obj_get_user_data(widget), "\xE5\xA5\xBD", 3, 20, &glyph));
    assert_true(swarm_widget_lend_glyph(lv_obj_get_user_data(widget), "\xE4\xBD\xA0\xE5\xA5\xBD", 6, 20, &glyph));
    assert_true(glyph.bytes == 3 && glyph.top == 12 && glyph.size_px == 16 && glyph.row_bits == 32 * 8);
    assert_int_equal(swarm_caption(swarm_widget_face(widget), "\xE4\xBD\xA0"), SWARM_OK);
    for (int frame = 0; frame < 20; frame++) {
        next_frame();
        assert_screen_shows(swarm_widget_face(widget));
    }
    swarm_voice *voice, *again;
    assert_int_equal(swarm_widget_add_voice(widget, &voice), SWARM_OK);
    assert_int_equal(swarm_widget_add_voice(widget, &again), SWARM_OK);
    assert_ptr_equal(voice, again);
    send(LV_EVENT_DELETE);
}

TEST(a_wrong_configuration_makes_nothing) {
    lv_obj_t *widget = NULL;
    assert_int_equal(swarm_widget_create(&widget, NULL, swarm_defaults(&swarm_face_nova, 8, 8)), SWARM_ERROR_SIZE);
    swarm_face cut = swarm_face_nova;
    cut.bytes /= 2;
    assert_int_equal(swarm_widget_create(&widget, NULL, swarm_defaults(&cut, 64, 64)), SWARM_ERROR_FACE_CUT_OFF);
    assert_null(widget);
}

RUN_CASES(CASE(drawing_only_what_was_invalidated_keeps_the_screen_right), CASE(a_sleeping_face_invalidates_nothing),
          CASE(the_eyes_follow_a_finger_wherever_the_widget_is), CASE(a_font_lends_the_glyphs_that_it_has),
          CASE(a_wrong_configuration_makes_nothing))
