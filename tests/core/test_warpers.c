/* Warpers, seen on a row of dots whose drawn places can be measured. */
#include "support/face_file.h"
#include "support/take.h"

enum { DOTS = 6, SPACING_PX = 24, FIRST_X = 160, ROW_Y = 120, INNER_PX = 36, OUTER_PX = 104 };

static picture dots_under(swarm_warper warper, swarm_style style) {
    bake_maps *maps = blank_maps();
    for (int dot = 0; dot < DOTS; dot++)
        paint(maps, around((spot){FIRST_X + dot * SPACING_PX, ROW_Y}, 2, 2), 255, 0xFFFFFF);
    swarm_face face = baked(maps, NULL);
    swarm_config config = config_of(&face);
    config.style = style;
    take *shot = start_still(config);
    assert_int_equal(swarm_set_warper(shot->face, 0, &warper), SWARM_OK);
    return long_exposure(shot);
}

static spot dot_near(picture seen, int x) {
    return centre_of_light(seen, around((spot){x, ROW_Y}, SPACING_PX / 2.0, 100));
}

TEST(a_shift_is_full_inside_and_fades_to_nothing) {
    for (swarm_style style = SWARM_STYLE_SOFT; style <= SWARM_STYLE_CLASSIC; style++) {
        picture seen = dots_under((swarm_warper){FIRST_X, ROW_Y, INNER_PX, OUTER_PX, 100, 100, 0, 20}, style);
        double before_px = 20;
        for (int dot = 0; dot < DOTS; dot++) {
            trying("style %d, dot %d", style, dot);
            int distance_px = dot * SPACING_PX;
            double shift_px = dot_near(seen, FIRST_X + distance_px).y - ROW_Y;
            if (distance_px < INNER_PX)
                assert_near(shift_px, 20, 1);
            else if (distance_px < OUTER_PX)
                assert_between(shift_px, -0.5, before_px + 0.5);
            else
                assert_near(shift_px, 0, 1);
            assert_below(before_px - shift_px, 12); /* no tear */
            before_px = shift_px;
        }
    }
}

TEST(a_scale_acts_on_the_offset_from_the_centre) {
    const int centre_x = FIRST_X + SPACING_PX;
    picture seen = dots_under((swarm_warper){centre_x, ROW_Y - 10, 60, 70, 125, 300, 0, 0}, SWARM_STYLE_SOFT);
    for (int offset = -SPACING_PX; offset <= SPACING_PX; offset += SPACING_PX) {
        spot drawn = dot_near(seen, centre_x + offset * 5 / 4);
        assert_near(drawn.x, centre_x + offset * 1.25, 1);
        assert_near(drawn.y, ROW_Y - 10 + 30, 1.5);
    }
}

TEST(a_warp_leaves_the_simulation_untouched) {
    for (swarm_style style = SWARM_STYLE_SOFT; style <= SWARM_STYLE_CLASSIC; style++) {
        swarm_config config = config_of(&swarm_face_nova);
        config.style = style;
        take *warped = start(config);
        take *plain = start(config);
        swarm_set_warper(warped->face, 3, &(swarm_warper){160, 120, 30, 90, 150, 60, 40, -30});
        swarm_set_pose(warped->face, &(swarm_pose){.left = {.jaw = 100, .lid_upper = -100}, .turn = 100});
        run(warped, 2000);
        run(plain, 2000);
        assert_below(likeness(glance(warped), glance(plain)), 0.9);
        swarm_set_warper(warped->face, 3, NULL);
        swarm_set_pose(warped->face, NULL);
        assert_in_step(warped, plain, 500);
    }
}

TEST(a_warper_does_nothing_in_flight) {
    take *takes[] = {still_nova(), still_nova()};
    for (int i = 0; i < COUNT(takes); i++) {
        tell(takes[i], "scatter");
        run(takes[i], 2000);
    }
    swarm_set_warper(takes[0]->face, 0, &(swarm_warper){160, 120, 100, 200, 200, 200, 50, 50});
    assert_in_step(takes[0], takes[1], 1000);
}

TEST(a_wrong_warper_is_refused_and_changes_nothing) {
    static const int16_t radii[][2] = {{-1, 50}, {50, 50}, {60, 50}, {0, 0}, {0, 401}};
    take *shot = still_nova();
    for (int i = 0; i < COUNT(radii); i++) {
        swarm_warper warper = {160, 120, radii[i][0], radii[i][1], 100, 100, 30, 0};
        assert_int_equal(swarm_set_warper(shot->face, 0, &warper), SWARM_ERROR_ARGUMENT);
    }
    assert_int_equal(swarm_set_warper(shot->face, -1, NULL), SWARM_ERROR_ARGUMENT);
    assert_int_equal(swarm_set_warper(shot->face, SWARM_WARPERS, NULL), SWARM_ERROR_ARGUMENT);
    assert_in_step(shot, still_nova(), 100);
}

RUN_CASES(CASE(a_shift_is_full_inside_and_fades_to_nothing), CASE(a_scale_acts_on_the_offset_from_the_centre),
          CASE(a_warp_leaves_the_simulation_untouched), CASE(a_warper_does_nothing_in_flight),
          CASE(a_wrong_warper_is_refused_and_changes_nothing))
