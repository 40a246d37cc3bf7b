/* The held face is the density map, and stays so. */
#include "support/density.h"
#include "support/take.h"

static void assert_likeness_lasts(const swarm_face *face, picture density, const char *commands, double least) {
    take *shot = start(config_of(face));
    tell(shot, commands);
    run(shot, 1000);
    double at_first = likeness(glance(shot), density);
    run(shot, 59000);
    double later = likeness(glance(shot), density);
    tell(shot, "scatter");
    run(shot, 5000);
    assert_below(likeness(glance(shot), density), 0.7);
    tell(shot, "form");
    run(shot, FORMING_MS);
    double formed_again = likeness(glance(shot), density);
    print_message("%s, %s: %.3f after 1 s, %.3f after 60 s, %.3f after re-forming\n", face->name, commands, at_first,
                  later, formed_again);
    assert_above(fmin(at_first, fmin(later, formed_again)), least);
}

TEST(a_still_face_correlates_with_its_density_map) {
    assert_likeness_lasts(&swarm_face_sage, density_of_sage(), "idle off", 0.95);
}

TEST(so_does_one_that_sways_and_blinks) {
    assert_likeness_lasts(&swarm_face_sage, density_of_sage(), "idle on", 0.95);
}

TEST(a_painted_face_keeps_its_first_look) {
    assert_likeness_lasts(&swarm_face_nova, photograph(still_nova()), "idle off", 0.95);
}

enum { FRAMES = 200 };

/* The furthest that the light strays from its mean, as a share of it. */
static double pulse_of(const double light[FRAMES]) {
    double mean = 0, pulse = 0;
    for (int frame = 0; frame < FRAMES; frame++)
        mean += light[frame] / FRAMES;
    for (int frame = 0; frame < FRAMES; frame++)
        pulse = fmax(pulse, fabs(light[frame] / mean - 1));
    return pulse;
}

/* Births and deaths would show as a pulse in the light of some part of the face. */
static void assert_steady(swarm_style style, double least_likeness, double most_pulse) {
    swarm_config config = config_of(&swarm_face_sage);
    config.style = style;
    picture density = density_of_sage();
    take *shot = start_still(config);
    run(shot, 1500); /* classic particles all start at home */
    const box cheek = {110, 130, 150, 170};
    double whole[FRAMES], cheeks[FRAMES], worst_likeness = 1;
    for (int frame = 0; frame < FRAMES; frame++) {
        run(shot, frame < FRAMES / 2 ? FRAME_MS : 610);
        picture now = glance(shot);
        whole[frame] = light_in(now, WHOLE);
        cheeks[frame] = light_in(now, cheek);
        worst_likeness = frame % 4 == 0 ? fmin(worst_likeness, likeness(now, density)) : worst_likeness;
    }
    assert_below(pulse_of(whole), most_pulse);
    assert_below(pulse_of(cheeks), 4 * most_pulse);
    assert_above(worst_likeness, least_likeness);
}

TEST(soft_never_drains_flickers_or_clumps) {
    assert_steady(SWARM_STYLE_SOFT, 0.95, 0.02);
}

TEST(classic_never_drains_or_flickers) {
    assert_steady(SWARM_STYLE_CLASSIC, 0.6, 0.08);
}

TEST(particles_flow_smoothly_with_idle_off) {
    take *shot = start_still(config_of(&swarm_face_sage));
    picture before = photograph(shot);
    step(shot, FRAME_MS);
    double in_a_frame = difference(before, glance(shot), WHOLE);
    run(shot, 500);
    double in_half_a_life = difference(before, glance(shot), WHOLE);
    assert_above(in_half_a_life, 2);
    assert_between(in_a_frame / in_half_a_life, 0.02, 0.5); /* fresh noise in each frame would give 1 */
}

RUN_CASES(CASE(a_still_face_correlates_with_its_density_map), CASE(so_does_one_that_sways_and_blinks),
          CASE(a_painted_face_keeps_its_first_look), CASE(soft_never_drains_flickers_or_clumps),
          CASE(classic_never_drains_or_flickers), CASE(particles_flow_smoothly_with_idle_off))
