/* The particles lie evenly, whatever their number and whatever came before. */
#include "looks.h"
#include "oddities.h"

/* The mean step in light from one pixel to the next. */
static double grain_of(picture seen) {
    double sum = 0;
    for (int y = 0; y < seen.height; y++) {
        for (int x = 1; x < seen.width; x++)
            sum += fabs(light_at(seen, x, y) - light_at(seen, x - 1, y));
    }
    return sum / (seen.width * seen.height);
}

TEST(a_face_looks_the_same_whatever_came_before) {
    const swarm_face wide_logo = slab((box){0, 100, 320, 140});
    const swarm_face thin_logo = slab((box){150, 0, 170, 240});
    const struct {
        const swarm_face *first, *then;
    } cases[] = {{&wide_logo, &swarm_face_nova},       {&thin_logo, &swarm_face_nova},
                 {&swarm_face_lumi, &swarm_face_nova}, {&swarm_face_cinder, &swarm_face_nova},
                 {&swarm_face_nova, &swarm_face_lumi}, {&wide_logo, &swarm_face_miso}};
    for (int i = 0; i < COUNT(cases); i++) {
        trying("%s, then %s", cases[i].first->name, cases[i].then->name);
        picture seen[2];
        for (int is_direct = 0; is_direct < 2; is_direct++) {
            swarm_config config = config_of(is_direct ? cases[i].then : cases[i].first);
            config.height = 480;
            config.faces = cases[i].then;
            config.face_count = 1;
            take *shot = start(config);
            tell(shot, "idle off");
            assert_int_equal(swarm_morph(shot->face, cases[i].then), SWARM_OK);
            for (int ms = 0; ms < FORMING_MS + 2000; ms += 250)
                step(shot, 250);
            seen[is_direct] = photograph(shot);
        }
        assert_near(light_in(seen[0], WHOLE) / light_in(seen[1], WHOLE), 1, 0.02);
        assert_near(grain_of(seen[0]) / grain_of(seen[1]), 1, 0.04);
        assert_above(likeness(seen[0], seen[1]), 0.99);
    }
}

/* Held particles are in order of row, so a burst that follows from their numbers would throw them out in bands. */
TEST(a_morph_from_hold_shows_no_level_bands) {
    const swarm_face *const pairs[][2] = {{&swarm_face_nova, &swarm_face_pip},
                                          {&swarm_face_nova, &swarm_face_cinder},
                                          {&swarm_face_miso, &swarm_face_nova}};
    for (int i = 0; i < COUNT(pairs); i++) {
        take *shot = still_untinted(pairs[i][0]);
        swarm_morph(shot->face, pairs[i][1]);
        run(shot, 200);
        for (int ms = 200; ms < 1000; ms += 100) {
            trying("%s to %s at %d ms", pairs[i][0]->name, pairs[i][1]->name, ms);
            picture seen = shown(glance(shot), "morph-%d-%d", i, ms);
            box middle = around((spot){160, 120}, 70, 70);
            assert_below(stripes_in(seen, middle, false, 6) / stripes_in(seen, middle, true, 6), 1.7);
            run(shot, 100);
        }
    }
}

/* Seeds lie on a grid of half pixels, which is 4 px here. It shows most where the flow runs along it.
 */
TEST(the_most_particles_on_the_largest_frame_show_no_stripes) {
    static const spot places[] = {{960, 680}, {960, 950}, {700, 1150}, {960, 1500}};
    for (int face = 0; face < COUNT(humans); face++) {
        swarm_config config = config_of(humans[face]);
        config.width = config.height = SWARM_MAX_SIDE;
        config.particles = SWARM_MAX_PARTICLES;
        picture seen = shown(glance(start(config)), "largest-%s", humans[face]->name);
        for (int i = 0; i < 2 * COUNT(places); i++) {
            spot at = places[i / 2];
            trying("%s at %g, %g, %s", humans[face]->name, at.x, at.y, i % 2 == 0 ? "level" : "upright");
            assert_below(stripes_in(seen, around(at, 100, 100), i % 2 == 1, 2), 0.08);
        }
    }
}

RUN_CASES(CASE(a_face_looks_the_same_whatever_came_before), CASE(a_morph_from_hold_shows_no_level_bands),
          CASE(the_most_particles_on_the_largest_frame_show_no_stripes))
