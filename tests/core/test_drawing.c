/* However a frame is drawn and sent, the panel ends up with the same picture. */
#include "support/face_file.h"
#include "support/panel.h"
#include "support/tour.h"

enum { TOUR_STEP_MS = 200 };

/* Bands of one height from the top, from the bottom, or from the top after some stray ones. */
static void send_somehow(panel *screen, uint32_t *dice) {
    int height = screen->shot->config.height;
    int rows = roll(dice, 0, 3) == 0 ? roll(dice, 1, height) : roll(dice, 1, 12);
    bool packed = roll(dice, 0, 1);
    int order = roll(dice, 0, 2);
    for (int stray = 0; order == 2 && stray < 4; stray++)
        send_band(screen, roll(dice, 0, height - 1), roll(dice, 1, 30), roll(dice, 0, 1));
    if (order != 1)
        send_frame(screen, rows, packed);
    for (int top = (height - 1) / rows * rows; order == 1 && top >= 0; top -= rows)
        send_band(screen, top, rows, packed);
}

/* The reference is a twin that is only ever drawn whole, so this also shows that drawing moves nothing. */
static void assert_any_drawing_is_the_same(swarm_config config, int step_ms, uint32_t dice) {
    take *twin = start(config);
    panel screen = panel_for(start(config));
    for (int leg = 0; leg < COUNT(tour); leg++) {
        trying("%dx%d, format %d, style %d, %s", config.width, config.height, config.format, config.style,
               tour[leg].commands);
        tell(twin, tour[leg].commands);
        tell(screen.shot, tour[leg].commands);
        for (int ms = 0; ms < tour[leg].ms; ms += step_ms) {
            step(twin, step_ms);
            step(screen.shot, step_ms);
            if (roll(&dice, 0, 7) == 0)
                continue; /* a dropped frame */
            send_somehow(&screen, &dice);
            assert_that(shows_frame_of(&screen, twin));
        }
    }
    release_all(NULL);
}

TEST(any_bands_in_any_order_give_the_whole_frame) {
    for (int screen = 0; screen < COUNT(screens); screen++) {
        for (swarm_format format = SWARM_RGB565_BE; format <= SWARM_MONO1; format++) {
            swarm_style style = (screen + format) % 3 == 2 ? SWARM_STYLE_CLASSIC : SWARM_STYLE_SOFT;
            assert_any_drawing_is_the_same(config_for_screen(screen, format, style), TOUR_STEP_MS, screen * 8 + format);
        }
    }
}

TEST(so_do_they_at_1920_by_1080) {
    swarm_config config = config_for_screen(0, SWARM_RGBA8888, SWARM_STYLE_SOFT);
    config.width = 1920;
    config.height = 1080;
    config.particles = 100000;
    assert_any_drawing_is_the_same(config, 900, 1);
}

static const uint8_t *frame_in(swarm_format format) {
    panel screen = panel_for(start(config_for_screen(0, format, SWARM_STYLE_SOFT)));
    send_frame(&screen, SWARM_BAND_ROWS, true);
    return screen.shown;
}

TEST(the_colour_formats_hold_the_same_picture) {
    const uint8_t *rgb = frame_in(SWARM_RGB888);
    const uint8_t *rgba = frame_in(SWARM_RGBA8888);
    const uint8_t *big = frame_in(SWARM_RGB565_BE);
    const uint8_t *little = frame_in(SWARM_RGB565_LE);
    picture widened = black_picture(320, 240);
    for (int i = 0; i < 320 * 240; i++) {
        assert_that(memcmp(&rgb[3 * i], &rgba[4 * i], 3) == 0 && rgba[4 * i + 3] == 255);
        assert_that(big[2 * i] == little[2 * i + 1] && big[2 * i + 1] == little[2 * i]);
        int value = big[2 * i] << 8 | big[2 * i + 1];
        memcpy(&widened.rgb[3 * i], (uint8_t[]){value >> 11 << 3, value >> 5 << 2, value << 3}, 3);
    }
    assert_below(difference(widened, (picture){320, 240, (uint8_t *)rgb}, WHOLE), 2.5);
}

TEST(so_do_grey_and_one_bit) {
    picture colour = {320, 240, (uint8_t *)frame_in(SWARM_RGB888)};
    const uint8_t *greys = frame_in(SWARM_GREY8);
    const uint8_t *bits = frame_in(SWARM_MONO1);
    picture grey = black_picture(320, 240);
    picture mono = black_picture(320, 240);
    for (int i = 0; i < 320 * 240; i++) {
        memset(&grey.rgb[3 * i], greys[i], 3);
        memset(&mono.rgb[3 * i], (bits[i / 8] << i % 8 & 0x80) != 0 ? 255 : 0, 3);
        assert_that(mono.rgb[3 * i] == 0 || greys[i] > 0);
    }
    assert_above(likeness(grey, colour), 0.97);
    assert_above(likeness(mono, colour), 0.9);
}

TEST(one_bit_irises_are_black) {
    const uint8_t *bits = frame_in(SWARM_MONO1);
    for (int side = 0; side < 2; side++) {
        spot pupil = landmark(&swarm_face_nova, SWARM_PUPIL_LEFT, side);
        box lower_iris = around((spot){pupil.x, pupil.y + 10}, 5, 2);
        int lit = 0;
        for (int y = lower_iris.top; y < lower_iris.bottom; y++) {
            for (int x = lower_iris.left; x < lower_iris.right; x++)
                lit += (bits[40 * y + x / 8] << x % 8 & 0x80) != 0;
        }
        assert_below(lit, 2);
    }
}

TEST(a_wide_stride_leaves_the_bytes_between_rows_alone) {
    enum { ROW = 3 * 320, STRIDE = ROW + 7 };
    take *shot = still_nova();
    uint8_t *rows = memset(scratch(240 * STRIDE), 1, 240 * STRIDE);
    swarm_draw(shot->face, 0, 240, rows, STRIDE);
    picture packed = glance(shot);
    for (int y = 0; y < 240; y++) {
        assert_memory_equal(rows + y * STRIDE, packed.rgb + y * ROW, ROW);
        assert_memory_equal(rows + y * STRIDE + ROW, "\1\1\1\1\1\1\1", STRIDE - ROW);
    }
}

TEST(rows_past_the_frame_are_not_drawn) {
    take *shot = still_nova();
    uint8_t *one_row = scratch(3 * 320);
    assert_int_equal(swarm_draw(shot->face, 239, 10, one_row, 3 * 320).height, 1);
    assert_int_equal(swarm_draw(shot->face, 240, 10, one_row, 3 * 320).width, 0);
    assert_int_equal(swarm_draw(shot->face, 100, 0, one_row, 3 * 320).width, 0);
    assert_int_equal(swarm_draw_changes(shot->face, 240, 10, one_row).width, 0);
    assert_int_equal(swarm_draw_changes(shot->face, 100, -1, one_row).width, 0);
}

TEST(a_held_face_sends_half_the_frame_until_it_is_invalidated) {
    panel screen = panel_for(still_nova());
    assert_int_equal(send_frame(&screen, SWARM_BAND_ROWS, true), 320 * 240);
    step(screen.shot, FRAME_MS);
    assert_below(send_frame(&screen, SWARM_BAND_ROWS, true), 0.55 * 320 * 240);
    step(screen.shot, FRAME_MS);
    swarm_invalidate(screen.shot->face);
    assert_int_equal(send_frame(&screen, SWARM_BAND_ROWS, true), 320 * 240);
}

RUN_CASES(CASE(any_bands_in_any_order_give_the_whole_frame), CASE(so_do_they_at_1920_by_1080),
          CASE(the_colour_formats_hold_the_same_picture), CASE(so_do_grey_and_one_bit), CASE(one_bit_irises_are_black),
          CASE(a_wide_stride_leaves_the_bytes_between_rows_alone), CASE(rows_past_the_frame_are_not_drawn),
          CASE(a_held_face_sends_half_the_frame_until_it_is_invalidated))
