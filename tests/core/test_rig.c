/* The geometry of eyes, mouth and head, on every built-in human face. */
#include "support/face_file.h"
#include "support/take.h"

static const swarm_face *try_face(int index) {
    trying("%s", humans[index]->name);
    return humans[index];
}

static picture posed(const swarm_face *face, swarm_pose pose) {
    take *shot = start_still(config_of(face));
    tell(shot, "palette ice");
    swarm_set_pose(shot->face, &pose);
    step(shot, SETTLING_MS);
    return photograph(shot);
}

/* Midway between the irises, though one may be drawn larger. */
static spot eyes_in(picture seen) {
    picture irises = irises_in(seen);
    spot left = centre_of_light(irises, (box){0, 0, 160, 240});
    spot right = centre_of_light(irises, (box){160, 0, 320, 240});
    return (spot){(left.x + right.x) / 2, (left.y + right.y) / 2};
}

/* The eyes stay on the viewer in a gesture, so the head is followed by its cheeks, the only pink of nova. */
static spot cheeks_in(picture seen) {
    picture pink = black_picture(seen.width, seen.height);
    for (int i = 0; i < 3 * seen.width * seen.height; i += 3)
        pink.rgb[i] = seen.rgb[i + RED] > seen.rgb[i + GREEN] + 40 && seen.rgb[i + BLUE] > seen.rgb[i + GREEN];
    return centre_of_light(pink, WHOLE);
}

static picture told(const swarm_face *face, const char *commands) {
    return after(start_still(config_of(face)), commands);
}

TEST(a_closed_eye_hides_the_iris) {
    for (int index = 0; index < COUNT(humans); index++) {
        const swarm_face *face = try_face(index);
        picture open = told(face, "palette ice");
        picture shut = told(face, "palette ice;eyes 0");
        for (int side = 0; side < 2; side++) {
            assert_above(iris_pixels(open, face, side), 20);
            assert_below(iris_pixels(shut, face, side), 0);
            assert_above(lit_share(shut, eye_of(face, side)), 0.55); /* a lid with lashes, not a hole */
        }
    }
}

TEST(teeth_are_drawn_unless_the_picture_grins) {
    uint8_t *file = copy_of(swarm_face_sage, swarm_face_sage.bytes);
    spot lips = landmark(&swarm_face_sage, SWARM_MOUTH_CENTRE, 0);
    write_number(file + section_at(swarm_face_sage, "RIGP") + 4 * SWARM_LIP_UPPER + 2, 2,
                 (uint32_t)(16 * (lips.y - 20)));
    swarm_face grinning = sealed(file, swarm_face_sage.bytes);
    box teeth = around((spot){lips.x, lips.y + 2}, 7, 1);
    assert_above(light_in(told(&swarm_face_sage, "mouth 100"), teeth), 80);
    assert_below(light_in(told(&grinning, "mouth 100"), teeth), 5);
}

TEST(an_open_mouth_has_a_dark_gap_and_the_chin_drops) {
    for (int index = 0; index < COUNT(humans); index++) {
        const swarm_face *face = try_face(index);
        picture shut = told(face, "");
        picture open = told(face, "mouth 100");
        assert_below(light_in(open, gap_of(face)) / light_in(shut, gap_of(face)), 0.1);
        box chin = around(landmark(face, SWARM_CHIN, 0), 10, 22);
        if (face == &swarm_face_sage) /* painted skin holds still */
            assert_above(centre_of_light(open, chin).y - centre_of_light(shut, chin).y, 3);
        assert_below(difference(open, shut, (box){0, 0, 320, eye_of(face, 0).top}), 0.5);
    }
}

/* The middle of what is black on a line through the left eye. */
static double pupil_x_in(picture seen, const swarm_face *face) {
    box line = around(landmark(face, SWARM_PUPIL_LEFT, 0), 16, 1);
    picture black = black_picture(seen.width, seen.height);
    for (int i = 0; i < seen.width * seen.height; i++)
        black.rgb[3 * i + GREEN] = light_at(seen, i % seen.width, i / seen.width) < 10;
    return centre_of_light(black, line).x;
}

TEST(the_eyes_look_where_they_are_told) {
    for (int index = 0; index < COUNT(humans); index++) {
        const swarm_face *face = try_face(index);
        picture left = told(face, "palette ice;look -100 0");
        picture right = told(face, "palette ice;look 100 0");
        assert_above(pupil_x_in(right, face) - pupil_x_in(left, face), 8);
        /* An iris fills the opening from lid to lid, so what is seen of it moves far less than it does. */
        assert_above(eyes_in(told(face, "palette ice;look 0 100")).y - eyes_in(told(face, "palette ice;look 0 -100")).y,
                     1);
    }
}

static bool is_eye_white(picture seen, int x, int y) {
    const uint8_t *rgb = seen.rgb + 3 * (y * seen.width + x);
    return rgb[BLUE] > 130 && rgb[RED] > rgb[BLUE] && rgb[RED] - rgb[BLUE] < 50;
}

/* How far upright strokes of the eyes' whites differ from those beside them: the root mean square, as a share. */
static double lines_in_whites(picture seen, int reach) {
    double sum = 0;
    int strokes = 0;
    for (int y = reach; y < seen.height - reach; y++) {
        for (int x = 2; x < seen.width - 2; x++) {
            double light[5] = {0};
            bool is_white = true;
            for (int i = 0; is_white && i < 5 * (2 * reach + 1); i++) {
                is_white = is_eye_white(seen, x + i % 5 - 2, y + i / 5 - reach);
                light[i % 5] += light_at(seen, x + i % 5 - 2, y + i / 5 - reach);
            }
            if (is_white) {
                sum += pow(4 * light[2] / (light[0] + light[1] + light[3] + light[4]) - 1, 2);
                strokes++;
            }
        }
    }
    assert_above(strokes, 10);
    return sqrt(sum / strokes);
}

TEST(no_lines_cross_a_turned_eye_on_a_large_screen) {
    const struct { int width, height, particles; } screens[] = {{466, 466, 30000}, {960, 720, 108000}};
    for (int i = 0; i < COUNT(screens); i++) {
        swarm_config config = config_of(&swarm_face_sage); /* shows the most white */
        config.width = screens[i].width;
        config.height = screens[i].height;
        config.particles = screens[i].particles;
        take *shot = start(config);
        for (int turn = -90; turn <= 90; turn += 60) {
            trying("%d px, turned by %d", config.width, turn);
            swarm_side side = {.lid_upper = 60, .iris_x = (int8_t)(turn < 0 ? -90 : 90)};
            tell(shot, "idle off");
            swarm_set_pose(shot->face, &(swarm_pose){.left = side, .right = side, .turn = (int8_t)turn});
            step(shot, SETTLING_MS);
            step(shot, SETTLING_MS);
            assert_below(lines_in_whites(glance(shot), 3), 0.005);
        }
    }
}

TEST(each_part_moves_on_its_own_side_alone) {
    for (int index = 0; index < COUNT(humans); index++) {
        const swarm_face *face = try_face(index);
        int middle = (int)(0.6 * (landmark(face, SWARM_MOUTH_CORNER_LEFT, 1).x - 160)); /* which both sides move */
        const box halves[] = {{0, 0, 160 - middle, 240}, {160 + middle, 0, 320, 240}};
        picture rest = posed(face, (swarm_pose){0});
        for (size_t field = 0; field < 2 * sizeof(swarm_side); field++) {
            trying("%s, field %zu", face->name, field);
            swarm_pose pose = {0};
            ((int8_t *)&pose)[field] = 100;
            picture moved = posed(face, pose);
            bool is_right = field >= sizeof(swarm_side);
            double own = difference(rest, moved, halves[is_right]);
            assert_above(own, 0.01);
            assert_below(difference(rest, moved, halves[!is_right]) / own, 0.3);
        }
    }
}

TEST(a_wink_shuts_the_eye_on_the_viewers_side) {
    for (int side = 0; side < 2; side++) {
        take *shot = still_nova();
        after(shot, "palette ice");
        tell(shot, side == 0 ? "wink left" : "wink right");
        run(shot, 200);
        assert_below(iris_pixels(glance(shot), &swarm_face_nova, side), 0);
        assert_above(iris_pixels(glance(shot), &swarm_face_nova, !side), 20);
    }
}

TEST(the_head_turns_nods_tilts_and_leans_the_documented_way) {
    const box brow = {0, 0, 320, 100}, jaw = {0, 160, 320, 240};
    for (int index = 0; index < COUNT(humans); index++) {
        const swarm_face *face = try_face(index);
        picture rest = posed(face, (swarm_pose){0});
        spot centre = centre_of_light(rest, WHOLE);
        spot eyes = eyes_in(rest);
        assert_above(eyes_in(posed(face, (swarm_pose){.turn = 100})).x - eyes.x, 6);
        assert_above(eyes_in(posed(face, (swarm_pose){.nod = 100})).y - eyes.y, 4);
        picture tilted = posed(face, (swarm_pose){.tilt = 100});
        assert_above((centre_of_light(tilted, brow).x - centre_of_light(rest, brow).x) -
                         (centre_of_light(tilted, jaw).x - centre_of_light(rest, jaw).x),
                     4);
        assert_above(spread_about(posed(face, (swarm_pose){.lean = 100}), centre) / spread_about(rest, centre), 1.02);
    }
}

TEST(what_is_nearer_moves_further_in_a_turn) {
    const box near = {140, 60, 180, 90}, far = {140, 150, 180, 180};
    bake_maps *maps = blank_maps();
    paint(maps, near, 255, 0xFFFFFF);
    paint(maps, far, 255, 0xFFFFFF);
    memset(maps->depth, 255, BAKE_PIXELS / 2);
    swarm_face face = baked(maps, NULL);
    picture turned = told(&face, "turn 100 0");
    assert_above(centre_of_light(turned, (box){0, 0, 320, 120}).x - centre_of_light(turned, (box){0, 120, 320, 240}).x,
                 8);
}

TEST(a_nod_and_a_shake_swing_both_ways_and_end) {
    for (int is_shake = 0; is_shake < 2; is_shake++) {
        take *shot = still_nova();
        take *twin = still_nova();
        spot rest = cheeks_in(glance(shot));
        tell(shot, is_shake ? "shake" : "nod");
        double least = 0, most = 0;
        for (int ms = 0; ms < 1500; ms += 50) {
            step(shot, 50);
            step(twin, 50);
            spot now = cheeks_in(glance(shot));
            least = fmin(least, is_shake ? now.x - rest.x : now.y - rest.y);
            most = fmax(most, is_shake ? now.x - rest.x : now.y - rest.y);
        }
        assert_above(fmin(-least, most), 2);
        assert_in_step(shot, twin, 100);
    }
}

RUN_CASES(CASE(no_lines_cross_a_turned_eye_on_a_large_screen), CASE(teeth_are_drawn_unless_the_picture_grins),
          CASE(a_closed_eye_hides_the_iris), CASE(an_open_mouth_has_a_dark_gap_and_the_chin_drops),
          CASE(the_eyes_look_where_they_are_told), CASE(each_part_moves_on_its_own_side_alone),
          CASE(a_wink_shuts_the_eye_on_the_viewers_side), CASE(the_head_turns_nods_tilts_and_leans_the_documented_way),
          CASE(what_is_nearer_moves_further_in_a_turn), CASE(a_nod_and_a_shake_swing_both_ways_and_end))
