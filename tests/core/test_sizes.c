/* One face on any screen, any way up, and inside its viewport. */
#include "support/face_file.h"
#include "support/tour.h"

static picture on_screen(int width, int height, int rotation) {
    swarm_config config = swarm_defaults(&swarm_face_nova, width, height);
    config.format = SWARM_RGB888;
    config.rotation = rotation;
    return glance(start(config));
}

static double aspect_of(box bounds) {
    return (bounds.right - bounds.left) / (double)(bounds.bottom - bounds.top);
}

TEST(it_is_centred_whole_and_in_proportion) {
    static const int sizes[][2] = {{64, 32}, {128, 64}, {135, 240}, {240, 240}, {466, 466}, {800, 480}, {1920, 1080}};
    picture usual = on_screen(320, 240, 0);
    double usual_aspect = aspect_of(lit_bounds(usual));
    for (int i = 0; i < COUNT(sizes); i++) {
        int width = sizes[i][0], height = sizes[i][1];
        trying("%dx%d", width, height);
        picture seen = on_screen(width, height, 0);
        box lit = lit_bounds(seen);
        assert_that(lit.left > 0 && lit.right < width && (height < 64 || (lit.top > 0 && lit.bottom < height)));
        assert_near((lit.left + lit.right) / 2.0 / width, 0.5, 0.03);
        assert_near((lit.top + lit.bottom) / 2.0 / height, 0.5, 0.06 + 0.5 / height);
        assert_above(fmax((lit.right - lit.left) / (double)width, (lit.bottom - lit.top) / (double)height), 0.8);
        assert_near(aspect_of(lit) / usual_aspect, 1, 0.05 + 2.0 / height);
        assert_between(light_in(seen, lit) / light_in(usual, lit_bounds(usual)), 0.6, 1.4);
    }
}

static picture turned_clockwise(picture image) {
    picture turned = black_picture(image.height, image.width);
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++)
            memcpy(&turned.rgb[3 * (x * turned.width + turned.width - 1 - y)], &image.rgb[3 * (y * image.width + x)],
                   3);
    }
    return turned;
}

TEST(rotation_turns_the_whole_picture_clockwise) {
    picture wanted = {0};
    for (int rotation = 0; rotation < 360; rotation += 90) {
        trying("%d degrees", rotation);
        swarm_config config = config_of(&swarm_face_nova);
        config.width = rotation % 180 == 0 ? 320 : 240;
        config.height = rotation % 180 == 0 ? 240 : 320;
        config.rotation = rotation;
        picture seen = after(start_still(config), "emotion confused;state muted;turn 60 0");
        wanted = rotation == 0 ? seen : turned_clockwise(wanted);
        assert_above(likeness(seen, wanted), 0.995);
    }
}

TEST(a_viewport_is_a_small_frame_inside_a_black_one) {
    swarm_config config = config_for_screen(0, SWARM_RGB888, SWARM_STYLE_SOFT);
    config.viewport = (swarm_rect){7, 0, 301, 200}; /* the bottom 40 rows are for subtitles */
    take *framed = start(config);
    config.viewport = (swarm_rect){0};
    config.width = 301;
    config.height = 200;
    take *bare = start(config);
    picture wanted = black_picture(320, 240);
    for (int leg = 0; leg < COUNT(tour); leg++) {
        trying("%s", tour[leg].commands);
        take *both[] = {framed, bare};
        for (int i = 0; i < COUNT(both); i++) {
            tell(both[i], tour[leg].commands);
            swarm_set_force(both[i]->face, 0, &(swarm_force){160, 260, 100});
        }
        for (int ms = 0; ms < tour[leg].ms; ms += 100) {
            step(framed, 100);
            step(bare, 100);
            picture inside = glance(bare);
            for (int y = 0; y < 200; y++)
                memcpy(&wanted.rgb[3 * (320 * y + 7)], &inside.rgb[3 * 301 * y], 3 * 301);
            assert_that(are_same(glance(framed), wanted));
        }
    }
}

TEST(any_number_of_particles_gives_the_same_face) {
    static const uint32_t counts[] = {2000, 6000, 20000, 120000, SWARM_MAX_PARTICLES};
    picture usual = on_screen(320, 240, 0);
    for (int i = 0; i < COUNT(counts); i++) {
        trying("%u particles", counts[i]);
        swarm_config config = config_of(&swarm_face_nova);
        config.particles = counts[i];
        picture seen = glance(start(config));
        assert_above(likeness(seen, usual), counts[i] < 6000 ? 0.9 : 0.98);
        assert_between(light_in(seen, WHOLE) / light_in(usual, WHOLE), counts[i] < 6000 ? 0.2 : 0.75, 1.25);
    }
}

/* Each particle's light is then less than the least that a pixel can add. */
TEST(far_too_many_particles_still_show) {
    swarm_config config = config_for_screen(4, SWARM_RGB888, SWARM_STYLE_SOFT);
    double usual = light_in(glance(start(config)), WHOLE);
    for (config.particles = 10000; config.particles <= SWARM_MAX_PARTICLES; config.particles *= 5)
        assert_above(light_in(glance(start(config)), WHOLE) / usual, 0.7);
}

TEST(a_small_shape_shows_held_and_in_flight) {
    const box square = {155, 115, 165, 125};
    swarm_face shape = slab(square);
    take *shot = start(config_of(&shape));
    assert_above(light_in(glance(shot), square), 150);
    tell(shot, "scatter");
    run(shot, 4000);
    assert_above(light_in(glance(shot), WHOLE), 8);
}

RUN_CASES(CASE(far_too_many_particles_still_show), CASE(a_small_shape_shows_held_and_in_flight),
          CASE(it_is_centred_whole_and_in_proportion), CASE(rotation_turns_the_whole_picture_clockwise),
          CASE(a_viewport_is_a_small_frame_inside_a_black_one), CASE(any_number_of_particles_gives_the_same_face))
