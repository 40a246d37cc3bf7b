/* Scattering, the forces, and forming again. */
#include "support/take.h"

static take *flying(swarm_style style) {
    swarm_config config = config_of(&swarm_face_nova);
    config.style = style;
    take *shot = start_still(config);
    tell(shot, "scatter");
    run(shot, 3000);
    return shot;
}

/* The other three are set to nothing. */
static void set_only_force(take *shot, int slot, swarm_force force) {
    for (int i = 0; i < SWARM_FORCES; i++)
        assert_int_equal(swarm_set_force(shot->face, i, i == slot ? &force : &(swarm_force){0}), SWARM_OK);
}

TEST(the_button_scatters_and_forms) {
    static const swarm_phase phases[] = {SWARM_FLYING, SWARM_FORMING, SWARM_FLYING, SWARM_FORMING};
    take *shot = still_nova();
    assert_int_equal(swarm_get_phase(shot->face), SWARM_HOLDING);
    for (int press = 0; press < COUNT(phases); press++) {
        swarm_do(shot->face, SWARM_TOGGLE);
        assert_int_equal(swarm_get_phase(shot->face), phases[press]);
        run(shot, 500);
        assert_int_equal(swarm_get_phase(shot->face), phases[press]);
    }
}

TEST(forming_ends_by_itself_with_no_jump) {
    for (swarm_style style = SWARM_STYLE_SOFT; style <= SWARM_STYLE_CLASSIC; style++) {
        trying("style %d", style);
        take *shot = flying(style);
        tell(shot, "form");
        double least_while_forming = 1, at_the_end = 0;
        for (int ms = 0; swarm_get_phase(shot->face) == SWARM_FORMING; ms += FRAME_MS) {
            assert_that(ms < FORMING_MS);
            picture before = photograph(shot);
            step(shot, FRAME_MS);
            at_the_end = likeness(before, glance(shot));
            least_while_forming = fmin(least_while_forming, at_the_end);
        }
        assert_int_equal(swarm_get_phase(shot->face), SWARM_HOLDING);
        assert_above(least_while_forming, 0.8);
        assert_above(at_the_end, style == SWARM_STYLE_SOFT ? 0.998 : 0.97);
    }
}

TEST(scattering_starts_with_no_jump) {
    take *shot = still_nova();
    picture before = photograph(shot);
    tell(shot, "scatter");
    step(shot, FRAME_MS);
    assert_above(likeness(before, glance(shot)), 0.998);
}

TEST(asking_again_changes_nothing) {
    take *asked = still_nova();
    take *left = still_nova();
    static const char *const commands[] = {"form", "scatter", "form", "wake"};
    for (int i = 0; i < COUNT(commands); i++) {
        tell(left, commands[i]);
        for (int again = 0; again < 4; again++) {
            tell(asked, commands[i]);
            assert_in_step(asked, left, 500);
        }
    }
}

TEST(particles_that_are_already_home_stay_near_it) {
    take *shot = still_nova();
    picture held = photograph(shot);
    tell(shot, "scatter;form");
    for (int ms = 0; ms < FORMING_MS; ms += 200) {
        run(shot, 200);
        assert_above(likeness(held, glance(shot)), 0.7);
    }
}

TEST(a_face_may_start_as_a_swarm) {
    swarm_config config = config_of(&swarm_face_nova);
    picture held = photograph(start(config));
    config.start_scattered = true;
    take *shot = start(config);
    assert_below(likeness(held, glance(shot)), 0.7);
    assert_above(lit_share(glance(shot), WHOLE), 0.1);
    assert_between(run_until(shot, SWARM_HOLDING), 1000, FORMING_MS);
    assert_above(likeness(held, glance(shot)), 0.95);
}

TEST(the_flock_keeps_moving_and_stays_spread_out) {
    for (swarm_style style = SWARM_STYLE_SOFT; style <= SWARM_STYLE_CLASSIC; style++) {
        take *shot = flying(style);
        for (int look = 0; look < 5; look++) {
            trying("style %d, look %d", style, look);
            picture before = photograph(shot);
            run(shot, 2000);
            picture now = glance(shot);
            assert_below(likeness(before, now), 0.9);
            assert_above(spread_about(now, centre_of_light(now, WHOLE)), 35);
        }
    }
}

/* The swarm collapses on to the force's own centre, where 1/distance has no value. */
TEST(a_positive_force_attracts_in_any_slot_and_a_negative_repels) {
    const spot at = {110, 90};
    for (int slot = 0; slot < SWARM_FORCES; slot++) {
        trying("slot %d", slot);
        take *shot = flying(SWARM_STYLE_SOFT);
        set_only_force(shot, slot, (swarm_force){110, 90, 100});
        run(shot, 6000);
        spot centre = centre_of_light(glance(shot), WHOLE);
        assert_below(hypot(centre.x - at.x, centre.y - at.y), 15);
        assert_below(spread_about(glance(shot), at), 45);
        set_only_force(shot, slot, (swarm_force){110, 90, -100});
        run(shot, 2000);
        assert_above(spread_about(glance(shot), at), 70);
    }
}

TEST(a_force_is_placed_on_the_face_at_any_size_and_rotation) {
    swarm_config config = config_of(&swarm_face_nova);
    config.width = 480;
    config.height = 640;
    config.rotation = 90;
    take *shot = start_still(config);
    set_only_force(shot, 0, (swarm_force){110, 90, 100});
    tell(shot, "scatter");
    run(shot, 8000);
    spot centre = centre_of_light(glance(shot), WHOLE);
    assert_below(hypot(centre.x - (480 - 2 * 90), centre.y - 2 * 110), 30);
}

TEST(a_force_leaves_a_held_face_alone_and_null_restores_it) {
    take *pushed = still_nova();
    take *plain = still_nova();
    set_only_force(pushed, 1, (swarm_force){160, 120, -100});
    assert_in_step(pushed, plain, 500);
    for (int slot = 0; slot < SWARM_FORCES; slot++)
        assert_int_equal(swarm_set_force(pushed->face, slot, NULL), SWARM_OK);
    assert_int_equal(swarm_set_force(pushed->face, -1, &(swarm_force){0, 0, 100}), SWARM_ERROR_ARGUMENT);
    assert_int_equal(swarm_set_force(pushed->face, SWARM_FORCES, &(swarm_force){0, 0, 100}), SWARM_ERROR_ARGUMENT);
    tell(pushed, "scatter");
    tell(plain, "scatter");
    assert_in_step(pushed, plain, 3000);
}

TEST(particles_do_not_line_up_along_the_edge) {
    take *shot = start_still(config_of(&swarm_face_sage));
    tell(shot, "scatter");
    run(shot, 3000);
    tell(shot, "form");
    run(shot, 1100); /* the crowd round the hair now presses on the top */
    picture seen = glance(shot);
    assert_between(light_in(seen, (box){0, 0, 320, 2}) / light_in(seen, (box){0, 4, 320, 6}), 0.05, 1.4);
}

RUN_CASES(CASE(particles_do_not_line_up_along_the_edge), CASE(the_button_scatters_and_forms),
          CASE(forming_ends_by_itself_with_no_jump), CASE(scattering_starts_with_no_jump),
          CASE(asking_again_changes_nothing), CASE(particles_that_are_already_home_stay_near_it),
          CASE(a_face_may_start_as_a_swarm), CASE(the_flock_keeps_moving_and_stays_spread_out),
          CASE(a_positive_force_attracts_in_any_slot_and_a_negative_repels),
          CASE(a_force_is_placed_on_the_face_at_any_size_and_rotation),
          CASE(a_force_leaves_a_held_face_alone_and_null_restores_it))
