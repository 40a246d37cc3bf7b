/* Viewports that move, round glass, backgrounds and a finger. */
#include "looks.h"
#include "oddities.h"

static const swarm_rect corner = {200, 10, 110, 100};

static void assert_only_in_the_corner(take *shot) {
    box lit = lit_bounds(glance(shot));
    assert_that(lit.left >= corner.x && lit.right <= corner.x + corner.width && lit.left < lit.right);
    assert_that(lit.top >= corner.y && lit.bottom <= corner.y + corner.height);
}

TEST(the_face_glides_to_a_new_viewport_and_is_then_as_if_it_had_started_there) {
    for (int i = 0; i < COUNT(cast); i += COUNT(cast) - 1) {
        trying("%s", cast[i]->name);
        take *shot = still_untinted(cast[i]);
        swarm_config config = config_of(cast[i]);
        config.viewport = corner;
        picture wanted = photograph(start_still(config));
        double last_x = centre_of_light(glance(shot), WHOLE).x;
        assert_int_equal(swarm_set_viewport(shot->face, corner), SWARM_OK);
        for (int ms = 0; ms < 800; ms += 40) {
            step(shot, 40);
            double x = centre_of_light(glance(shot), WHOLE).x;
            assert_between(x - last_x, -0.5, 12);
            last_x = x;
        }
        assert_only_in_the_corner(shot);
        assert_above(likeness(glance(shot), wanted), 0.98);
        assert_near(light_in(glance(shot), WHOLE) / light_in(wanted, WHOLE), 1, 0.1);
    }
}

TEST(nothing_leaves_the_new_viewport_whichever_phase_it_was_set_in) {
    static const char *const before[] = {"emotion confused", "scatter", "scatter;form", "sleep"};
    for (int i = 0; i < COUNT(before); i++) {
        trying("%s", before[i]);
        take *shot = still_untinted(&swarm_face_nova);
        tell(shot, before[i]);
        skip_ahead(shot, 500);
        swarm_set_viewport(shot->face, corner);
        skip_ahead(shot, 700);
        for (int frame = 0; frame < 24; frame++) {
            tell(shot, frame < 14 ? "scatter" : "form");
            step(shot, 150);
            assert_only_in_the_corner(shot);
        }
    }
}

static take *on_glass(const swarm_face *face, bool is_round) {
    swarm_config config = config_of(face);
    config.width = is_round ? 240 : 400;
    config.round = is_round;
    take *shot = start(config);
    tell(shot, "idle off;tint 0");
    return shot;
}

static int pixels_off_the_glass(picture seen) {
    int count = 0;
    for (int y = 0; y < seen.height; y++) {
        for (int x = 0; x < seen.width; x++)
            count += hypot(x + 0.5 - 120, y + 0.5 - 120) > 120 && light_at(seen, x, y) > 0;
    }
    return count;
}

TEST(nothing_is_drawn_off_round_glass) {
    static const char *const acts[] = {"emotion shocked;turn 100 100", "emotion loving;state listening", "scatter",
                                       "form"};
    for (int i = 0; i < COUNT(cast); i++) {
        take *shot = on_glass(cast[i], true);
        for (int act = 0; act < COUNT(acts); act++) {
            trying("%s: %s", cast[i]->name, acts[act]);
            assert_int_equal(pixels_off_the_glass(snap_after(shot, acts[act])), 0);
        }
    }
}

/* The face is red, and the "?" blue. */
static picture question_mark(const swarm_face *face, bool is_round) {
    take *shot = on_glass(face, is_round);
    picture seen = shown(snap_after(shot, "palette #FF0000;emotion confused"), "confused-%s-%d", face->name, is_round);
    for (uint8_t *rgb = seen.rgb; rgb < seen.rgb + 3 * seen.width * seen.height; rgb += 3) {
        bool is_blue = rgb[BLUE] > rgb[RED] + 30 && rgb[BLUE] > rgb[GREEN];
        memset(rgb, is_blue ? 255 : 0, 3);
    }
    return seen;
}

TEST(the_question_mark_of_confused_is_whole_on_round_glass) {
    for (int i = 0; i < COUNT(cast); i++) {
        trying("%s", cast[i]->name);
        double widths[2], fills[2]; /* for its height */
        for (int is_round = 0; is_round < 2; is_round++) {
            picture mark = question_mark(cast[i], is_round);
            box lit = lit_bounds(mark);
            assert_above(lit.bottom - lit.top, 24);
            widths[is_round] = (double)(lit.right - lit.left) / (lit.bottom - lit.top);
            fills[is_round] = lit_share(mark, lit);
        }
        assert_near(widths[1] / widths[0], 1, 0.15);
        assert_between(fills[1] / fills[0], 0.6, 1.6);
    }
}

static const uint8_t *rgba_over(const swarm_face *face, uint32_t background) {
    swarm_config config = config_of(face);
    config.format = SWARM_RGBA8888;
    config.background = background;
    take *shot = start(config);
    tell(shot, "idle off;mouth 100");
    skip_ahead(shot, 600);
    uint8_t *pixels = scratch(320 * 240 * 4);
    swarm_draw(shot->face, 0, 240, pixels, 320 * 4);
    return pixels;
}

/* Just below the centre of a character's left eye or mouth, at 320x240. */
static box under_feature(const swarm_face *face, int kind, int down_px) {
    const uint8_t *look = face->data + section_at(*face, "LOOK");
    const uint8_t *at = face->data + section_at(*face, "PART");
    while (*at != kind)
        at += 2 + at[1];
    double scale = fmin(320.0 / read_number(look, 2), 240.0 / read_number(look + 2, 2));
    return around((spot){160 + scale * (read_number(at + 2, 2) / 16.0 - 160),
                         120 + scale * (read_number(at + 4, 2) / 16.0 + down_px - 120)},
                  4, 4);
}

/* Where the left pupil, the open mouth and a human's left brow are, at 320x240. */
static int dark_places(const swarm_face *face, box places[3]) {
    if (face != &swarm_face_nova && face != &swarm_face_sage) {
        places[0] = under_feature(face, EYE, 3);
        places[1] = under_feature(face, MOUTH, 6);
        return face == &swarm_face_lumi ? 1 : 2; /* its mouth is a thin line */
    }
    spot inner = landmark(face, SWARM_BROW_INNER_LEFT, 0);
    spot outer = landmark(face, SWARM_BROW_OUTER_LEFT, 0);
    places[0] = around(landmark(face, SWARM_PUPIL_LEFT, 0), 3, 3);
    places[1] = gap_of(face);
    places[2] = around((spot){(inner.x + outer.x) / 2, (inner.y + outer.y) / 2}, 6, 6);
    return 3;
}

TEST(over_any_background_pupils_brows_and_the_open_mouth_are_as_on_black_and_opaque) {
    static const uint32_t backgrounds[] = {0xFFFFFF, 0x20C040, SWARM_CLEAR};
    for (int i = 0; i < COUNT(cast); i++) {
        const uint8_t *on_black = rgba_over(cast[i], 0);
        box places[3];
        int place_count = dark_places(cast[i], places);
        for (int b = 0; b < COUNT(backgrounds); b++) {
            const uint8_t *seen = rgba_over(cast[i], backgrounds[b]);
            const uint8_t bare[4] = {backgrounds[b] >> 16, backgrounds[b] >> 8, backgrounds[b], b == 2 ? 0 : 255};
            assert_memory_equal(seen, bare, 4);
            for (int place = 0; place < place_count; place++) {
                trying("%s over %X, place %d", cast[i]->name, backgrounds[b], place);
                double most_changed = 0, darkest = 255;
                for (int y = places[place].top; y < places[place].bottom; y++) {
                    for (int at = 4 * (320 * y + places[place].left); at < 4 * (320 * y + places[place].right); at++) {
                        most_changed = fmax(most_changed, fabs((double)seen[at] - on_black[at]));
                        darkest = at % 4 == GREEN ? fmin(darkest, seen[at]) : darkest;
                    }
                }
                assert_below(most_changed, 8);
                if (place < 2 && cast[i] != &swarm_face_lumi) /* a brow may be white, and lumi has no pupil */
                    assert_below(darkest, 80);
            }
        }
    }
}

TEST(particles_part_round_a_finger_and_flow_back) {
    static const struct {
        const swarm_face *face;
        spot finger;
    } cases[] = {{&swarm_face_nova, {160, 55}}, {&swarm_face_miso, {160, 90}}, {&swarm_face_cinder, {160, 110}}};
    for (int i = 0; i < COUNT(cases); i++) {
        trying("%s", cases[i].face->name);
        take *shot = still_untinted(cases[i].face);
        box hole = around(cases[i].finger, 10, 10);
        picture before = photograph(shot);
        swarm_touch_pixel(shot->face, (int)cases[i].finger.x, (int)cases[i].finger.y);
        skip_ahead(shot, 1000);
        picture touched = shown(photograph(shot), "touched-%s", cases[i].face->name);
        assert_below(light_in(touched, hole) / light_in(before, hole), 0.1);
        assert_above(light_in(touched, WHOLE) / light_in(before, WHOLE), 0.8);
        tell(shot, "touch off");
        step(shot, FRAME_MS);
        assert_below(light_in(glance(shot), hole) / light_in(before, hole), 0.3);
        skip_ahead(shot, 2000);
        assert_near(light_in(glance(shot), hole) / light_in(before, hole), 1, 0.15);
    }
}

RUN_CASES(CASE(the_face_glides_to_a_new_viewport_and_is_then_as_if_it_had_started_there),
          CASE(nothing_leaves_the_new_viewport_whichever_phase_it_was_set_in), CASE(nothing_is_drawn_off_round_glass),
          CASE(the_question_mark_of_confused_is_whole_on_round_glass),
          CASE(over_any_background_pupils_brows_and_the_open_mouth_are_as_on_black_and_opaque),
          CASE(particles_part_round_a_finger_and_flow_back))
