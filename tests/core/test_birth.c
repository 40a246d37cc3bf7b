/* Where particles are born, the colour that they take, and the way that the classic's climb. */
#include "support/face_file.h"
#include "support/take.h"

static const box left_half = {100, 90, 150, 150}, right_half = {170, 90, 220, 150};

static picture exposure_of(swarm_face face, swarm_style style) {
    swarm_config config = config_of(&face);
    config.style = style;
    return long_exposure(start_still(config));
}

static int seeds_left_of(swarm_face face, int x) {
    const uint8_t *groups = face.data + section_at(face, "CELL");
    int seeds = 0;
    for (const uint8_t *group = groups; group < groups + read_number(groups - 4, 4); group += 4)
        seeds += 8 * group[0] < x ? group[2] : 0;
    return seeds;
}

TEST(light_follows_the_density_and_black_gets_nothing) {
    bake_maps *maps = blank_maps();
    paint(maps, left_half, 80, 0xFFFFFF);
    paint(maps, right_half, 240, 0xFFFFFF);
    swarm_face face = baked(maps, NULL);
    assert_between(seeds_left_of(face, 160) / (double)seeds_left_of(face, 320), 0.2, 0.45);
    picture seen = exposure_of(face, SWARM_STYLE_SOFT);
    assert_between(light_in(seen, left_half) / light_in(seen, right_half), 0.25, 0.7);
    assert_that(lit_share(seen, (box){154, 0, 166, 240}) == 0);
    box lit = lit_bounds(seen);
    assert_that(lit.left >= 96 && lit.top >= 86 && lit.right <= 224 && lit.bottom <= 154);
}

TEST(a_particle_takes_the_colour_of_its_home) {
    bake_maps *maps = blank_maps();
    paint(maps, left_half, 200, 0xFF2000);
    paint(maps, right_half, 200, 0x0020FF);
    swarm_face face = baked(maps, NULL);
    for (swarm_style style = SWARM_STYLE_SOFT; style <= SWARM_STYLE_CLASSIC; style++) {
        picture seen = exposure_of(face, style);
        assert_below(channel_in(seen, left_half, BLUE) / channel_in(seen, left_half, RED), 0.4);
        assert_below(channel_in(seen, right_half, RED) / channel_in(seen, right_half, BLUE), 0.4);
    }
}

TEST(a_black_density_map_is_an_error) {
    size_t bytes;
    const char *problem = bake_face(blank_maps(), scratch(BAKE_FACE_BYTES), &bytes);
    assert_that(problem != NULL && strstr(problem, "black") != NULL);
}

TEST(birth_reaches_the_last_row_and_column) {
    static const box edges[] = {{319, 0, 320, 240}, {0, 239, 320, 240}, {319, 239, 320, 240}};
    for (int i = 0; i < COUNT(edges); i++) {
        trying("edge %d", i);
        assert_above(lit_share(exposure_of(slab(edges[i]), SWARM_STYLE_SOFT), edges[i]), 0.9);
    }
}

/* A cone whose top is the middle of a 2x2 px block. */
static swarm_face cone_at(spot top) {
    bake_maps *maps = blank_maps();
    for (int y = 0; y < BAKE_HEIGHT; y++) {
        for (int x = 0; x < BAKE_WIDTH; x++)
            maps->density[y * BAKE_WIDTH + x] = (uint8_t)fmax(255 - 4 * hypot(x + 0.5 - top.x, y + 0.5 - top.y), 0);
    }
    return baked(maps, NULL);
}

TEST(the_climb_table_picks_each_of_the_eight_neighbours) {
    static const int ways[8][2] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    swarm_face face = cone_at((spot){161, 121});
    const uint8_t *table = face.data + section_at(face, "CLMB");
    for (int way = 0; way < 8; way++) {
        int block = (60 - 5 * ways[way][1]) * 160 + 80 - 5 * ways[way][0];
        assert_int_equal(table[block / 2] >> 4 * (block % 2) & 7, way);
    }
}

TEST(classic_particles_climb_and_are_born_again) {
    const spot top = {161, 121};
    swarm_face face = cone_at(top);
    double at_home_px = spread_about(exposure_of(face, SWARM_STYLE_SOFT), top);
    swarm_config config = config_of(&face);
    config.style = SWARM_STYLE_CLASSIC;
    take *shot = start_still(config);
    double climbing_px = spread_about(after(shot, ""), top);
    assert_between(at_home_px - climbing_px, 3, 20);
    run(shot, 20000);
    assert_near(spread_about(long_exposure(shot), top), climbing_px, 1);
}

/* ASan is the judge here: the table is the last thing in the file. */
TEST(climbing_off_the_canvas_reads_nothing_there) {
    swarm_face face = slab((box){280, 200, 320, 240});
    uint8_t *file = copy_of(face, face.bytes);
    memset(file + section_at(face, "CLMB"), 0x11, 160 * 120 / 2); /* all to the lower right */
    assert_above(light_in(exposure_of(sealed(file, face.bytes), SWARM_STYLE_CLASSIC), WHOLE), 0.1);
}

TEST(a_classic_particle_is_a_disc_of_radius_one) {
    swarm_config config = config_of(&swarm_face_nova);
    config.style = SWARM_STYLE_CLASSIC;
    config.particles = SWARM_MIN_PARTICLES;
    assert_between(lit_share(glance(start(config)), WHOLE) * 320 * 240 / SWARM_MIN_PARTICLES, 3.5, 5);
}

RUN_CASES(CASE(light_follows_the_density_and_black_gets_nothing), CASE(a_particle_takes_the_colour_of_its_home),
          CASE(a_black_density_map_is_an_error), CASE(birth_reaches_the_last_row_and_column),
          CASE(the_climb_table_picks_each_of_the_eight_neighbours), CASE(classic_particles_climb_and_are_born_again),
          CASE(climbing_off_the_canvas_reads_nothing_there), CASE(a_classic_particle_is_a_disc_of_radius_one))
