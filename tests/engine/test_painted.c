/* nova is a painted face: her skin is an even lattice, on which the features change shape. */
#include "looks.h"
#include "src/swarmface/face/face_format.h"
#include "tests/core/support/antics.h"
#include "tests/core/support/face_file.h"
#include "tests/core/support/names.h"

#define NOVA (&swarm_face_nova)

/* The light of the darkest pixel, as a share of the mean. */
static double darkest_share(picture seen, box area) {
    double darkest = 255;
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++)
            darkest = fmin(darkest, light_at(seen, x, y));
    }
    return darkest / light_in(seen, area);
}

static int pixels_that(bool (*are)(const uint8_t *rgb), picture seen, box area) {
    int count = 0;
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++)
            count += are(&seen.rgb[3 * (y * seen.width + x)]);
    }
    return count;
}

static bool is_white(const uint8_t *rgb) {
    return rgb[BLUE] > 200 && rgb[BLUE] > rgb[RED];
}

static bool is_pink(const uint8_t *rgb) {
    return rgb[RED] > 180 && rgb[RED] > rgb[GREEN] + 60 && rgb[BLUE] > rgb[GREEN];
}

static picture posed(swarm_side side) {
    take *shot = still_untinted(NOVA);
    swarm_set_pose(shot->face, &(swarm_pose){.left = side, .right = side});
    return snap_after(shot, "");
}

TEST(no_expression_opens_a_gap_in_the_skin) {
    const box nose = {150, 112, 170, 150}, cheek = {126, 172, 138, 177};
    for (int i = 0; i < COUNT(emotions); i++) {
        trying("%s", emotions[i].name);
        take *shot = still_untinted(NOVA);
        swarm_emote(shot->face, emotions[i].name, 100);
        picture seen = snap_after(shot, "");
        assert_above(darkest_share(seen, (box){156, 130, 164, 144}), 0.7);
        release_all(NULL);
    }
    for (int corner = -100; corner <= 100; corner += 200) {
        picture seen = posed((swarm_side){.mouth_corner = (int8_t)corner, .cheek = 100, .jaw = 50});
        assert_above(darkest_share(seen, nose), 0.9);
        assert_above(darkest_share(seen, cheek), 0.9);
    }
}

TEST(the_skin_is_whole_on_other_screens_and_with_fewer_particles) {
    static const struct {
        int width, height, particles;
    } screens[] = {{128, 128, 0}, {480, 320, 0}, {466, 466, 0}, {320, 240, 6000}, {320, 240, 20000}, {960, 720, 90000}};
    for (int i = 0; i < COUNT(screens); i++) {
        trying("%dx%d, %d particles", screens[i].width, screens[i].height, screens[i].particles);
        swarm_config config = config_of(NOVA);
        config.width = screens[i].width;
        config.height = screens[i].height;
        config.particles = screens[i].particles;
        double scale = config.height / 240.0;
        box nose = around((spot){config.width / 2.0, 132 * scale}, 10 * scale, 18 * scale);
        assert_above(darkest_share(glance(start_still(config)), nose), 0.8);
    }
}

/* Every seed of the helmet's lattice has its particle, and holds steady, while dust flows in her hair. */
TEST(the_helmet_is_solid_and_the_hair_is_alive) {
    const box crown = {145, 59, 175, 66}, hair = {120, 80, 160, 100};
    take *shot = still_untinted(NOVA);
    picture before = photograph(shot);
    assert_above(darkest_share(before, crown), 0.7);
    run(shot, 600);
    assert_below(difference(before, glance(shot), crown), 0);
    assert_above(difference(before, glance(shot), hair), 1);
}

TEST(a_broad_smile_arches_the_eyes_and_shows_a_tongue_but_no_teeth) {
    const box eye = {114, 124, 146, 156}, mouth = {146, 152, 174, 186};
    assert_above(pixels_that(is_white, posed((swarm_side){0}), eye), 30);
    picture smile = posed((swarm_side){.lid_lower = 44, .mouth_corner = 88, .jaw = 50});
    assert_int_equal(pixels_that(is_white, smile, eye), 0);
    assert_below(darkest_share(smile, (box){128, 130, 132, 138}), 0.1); /* the top of the arch */
    assert_above(darkest_share(smile, (box){126, 141, 134, 150}), 0.9);
    assert_above(pixels_that(is_pink, smile, mouth), 30);
    assert_int_equal(pixels_that(is_white, smile, mouth), 0);
}

TEST(a_programs_warper_bends_the_painting) {
    const box eye = {105, 112, 152, 160}, other_eye = {172, 112, 215, 160};
    take *shot = still_untinted(NOVA);
    picture before = photograph(shot);
    swarm_set_warper(shot->face, 0, &(swarm_warper){130, 140, 16, 36, 100, 100, 0, -6});
    picture bent = snap_after(shot, "");
    assert_above(difference(before, bent, eye), 20);
    assert_below(difference(before, bent, other_eye), 5);
}

TEST(a_shock_throws_skin_and_helmet_apart_where_they_are) {
    const box nose = {152, 112, 168, 146};
    take *shot = still_untinted(NOVA);
    spot before = centre_of_light(glance(shot), WHOLE);
    tell(shot, "emotion shocked");
    run(shot, 140);
    assert_below(darkest_share(glance(shot), nose), 0.2);
    assert_near(centre_of_light(glance(shot), WHOLE).x, before.x, 5);
    run(shot, 1000);
    assert_above(darkest_share(glance(shot), (box){156, 130, 164, 144}), 0.7);
}

TEST(an_oval_needs_a_rig_and_all_its_bytes) {
    uint8_t *file = copy_of(*NOVA, NOVA->bytes);
    file[section_at(*NOVA, "RIGP") - 8] = 'x';
    swarm_face unrigged = sealed(file, NOVA->bytes);
    assert_int_equal(swarm_check_face(&unrigged), SWARM_ERROR_FACE_DAMAGED);

    const size_t at = section_at(*NOVA, "OVAL");
    file = copy_of(*NOVA, NOVA->bytes);
    memmove(file + at, file + at + 1, NOVA->bytes - at - 1);
    write_number(file + at - 4, 4, SWARM_OVAL_BYTES - 1);
    swarm_face short_of_one = sealed(file, NOVA->bytes - 1);
    assert_int_equal(swarm_check_face(&short_of_one), SWARM_ERROR_FACE_DAMAGED);
}

/* The sanitisers watch the arithmetic. */
TEST(any_oval_with_any_size_of_features_opens_and_is_drawn) {
    uint32_t dice = 11;
    for (int round = 0; round < 24; round++) {
        trying("round %d", round);
        uint8_t *file = copy_of(*NOVA, NOVA->bytes);
        uint8_t *rig = file + section_at(*NOVA, "RIGP");
        for (int i = 0; i < SWARM_OVAL_BYTES; i++)
            file[section_at(*NOVA, "OVAL") + i] = (uint8_t)(round == 0 ? 255 * (i % 2 == 0) : roll(&dice, 0, 255));
        write_number(rig + 4 * SWARM_MOUTH_CORNER_RIGHT, 2, (uint32_t)roll(&dice, 162 * 16, 320 * 16));
        write_number(rig + 4 * SWARM_LANDMARKS, 2, (uint32_t)roll(&dice, 16, 32 * 16));
        swarm_face odd = sealed(file, NOVA->bytes);
        swarm_config config = config_of(&odd);
        config.particles = roll(&dice, 100, round % 2 == 0 ? 400 : 14000);
        take *shot = start(config);
        swarm_emote(shot->face, emotions[round].name, 100);
        assert_above(lit_share(snap_after(shot, "mouth 100"), WHOLE), 0.001);
        release_all(NULL);
    }
}

RUN_CASES(CASE(no_expression_opens_a_gap_in_the_skin),
          CASE(the_skin_is_whole_on_other_screens_and_with_fewer_particles),
          CASE(the_helmet_is_solid_and_the_hair_is_alive),
          CASE(a_broad_smile_arches_the_eyes_and_shows_a_tongue_but_no_teeth),
          CASE(a_programs_warper_bends_the_painting), CASE(a_shock_throws_skin_and_helmet_apart_where_they_are),
          CASE(an_oval_needs_a_rig_and_all_its_bytes), CASE(any_oval_with_any_size_of_features_opens_and_is_drawn))
