/* Any sequence of calls, on any configuration, stays inside the lent memory and can still form the face. */
#include <limits.h>
#include <stdlib.h>

#include "support/antics.h"
#include "support/face_file.h"
#include "support/panel.h"

enum { SEQUENCES = 120, CALLS = 80 };

static int any_side(uint32_t *dice) {
    static const int sides[] = {SWARM_MIN_SIDE, 33, 64, 128, 240, 255, 256, 320, 511, 512, 513, SWARM_MAX_SIDE};
    return roll(dice, 0, 1) ? sides[roll(dice, 0, COUNT(sides) - 1)] : roll(dice, SWARM_MIN_SIDE, 500);
}

static swarm_config any_config(uint32_t *dice) {
    static const uint32_t counts[] = {0, 0, 0, SWARM_MIN_PARTICLES, 101, 2000, 8191, 8192, 12000, 16385, 40000};
    int width = any_side(dice);
    int height = any_side(dice);
    swarm_config config = swarm_defaults(built_in[roll(dice, 0, 2)], width, width * height < 500000 ? height : 200);
    if (roll(dice, 0, 2) == 0) {
        swarm_rect *view = &config.viewport;
        view->width = roll(dice, SWARM_MIN_SIDE, config.width);
        view->height = roll(dice, SWARM_MIN_SIDE, config.height);
        view->x = roll(dice, 0, config.width - view->width);
        view->y = roll(dice, 0, config.height - view->height);
    }
    config.rotation = 90 * roll(dice, 0, 3);
    config.format = roll(dice, SWARM_RGB565_BE, SWARM_MONO1);
    config.style = roll(dice, 0, 2) == 0 ? SWARM_STYLE_CLASSIC : SWARM_STYLE_SOFT;
    config.particles = roll(dice, 0, 59) == 0 ? SWARM_MAX_PARTICLES : counts[roll(dice, 0, COUNT(counts) - 1)];
    config.seed = roll(dice, 0, INT_MAX);
    config.start_scattered = roll(dice, 0, 5) == 0;
    config.sleep_after_ms = roll(dice, 0, 5) == 0 ? 20000 : 0;
    return config;
}

static uint32_t any_step_ms(uint32_t *dice) {
    static const uint32_t odd[] = {0, 0, 1, 999, 2500, 65536, 3600000, INT32_MAX, 0x80000000U, UINT32_MAX};
    return roll(dice, 0, 4) == 0 ? odd[roll(dice, 0, COUNT(odd) - 1)] : (uint32_t)roll(dice, 1, 200);
}

/* The brightest byte of each pixel of the last whole frame, which is enough to compare two frames of one format. */
static picture as_picture(const panel *screen) {
    const swarm_config *config = &screen->shot->config;
    picture image = black_picture(config->width, config->height);
    int bytes = (int)bytes_across(config->format, 1);
    for (int y = 0; y < image.height; y++) {
        const uint8_t *row = screen->whole + y * screen->stride;
        for (int x = 0; x < image.width; x++)
            image.rgb[3 * (y * image.width + x)] = config->format == SWARM_MONO1
                                                       ? row[x / 8] << x % 8 & 0x80
                                                       : row[x * bytes + (config->format == SWARM_RGB565_LE)];
    }
    return image;
}

static picture formed(panel *screen) {
    calm_down(screen->shot);
    assert_that(swarm_get_phase(screen->shot->face) == SWARM_HOLDING);
    send_frame(screen, SWARM_BAND_ROWS, true);
    assert_that(shows_frame_of(screen, screen->shot));
    return as_picture(screen);
}

static void play_sequence(uint32_t seed, const swarm_face *shape) {
    uint32_t dice = seed;
    swarm_config config = any_config(&dice);
    trying("seed %u: %dx%d, style %d, %u particles", seed, config.width, config.height, config.style, config.particles);
    panel screen = panel_for(start(config));
    take *shot = screen.shot;
    for (int call = 0; call < CALLS; call++) {
        do_anything(shot, shape, &dice);
        if (roll(&dice, 0, 2) > 0)
            step(shot, any_step_ms(&dice));
        if (roll(&dice, 0, 3) == 0)
            send_band(&screen, roll(&dice, 0, config.height - 1), roll(&dice, 1, 100), roll(&dice, 0, 1));
    }
    picture ending = formed(&screen);
    /* Few particles are only a sample of the face, so the measure is always a face with plenty. */
    bool is_sparse = config.style == SWARM_STYLE_CLASSIC || (config.particles > 0 && config.particles < 8000);
    config.style = SWARM_STYLE_SOFT;
    config.particles = is_sparse ? 0 : config.particles;
    panel fresh = panel_for(start(config));
    assert_above(likeness(ending, formed(&fresh)), is_sparse ? 0.25 : 0.85);
}

/* SWARM_SEQUENCES=N plays a longer run of them. */
TEST(any_sequence_ends_in_a_formed_face) {
    static uint8_t file[BAKE_FACE_BYTES];
    swarm_face shape = slab((box){0, 100, 320, 120});
    shape.data = memcpy(file, shape.data, shape.bytes);
    const char *wanted = getenv("SWARM_SEQUENCES");
    for (long seed = 0; seed < (wanted != NULL ? strtol(wanted, NULL, 10) : SEQUENCES); seed++) {
        play_sequence((uint32_t)seed, &shape);
        release_all(NULL);
    }
}

RUN_CASES(CASE(any_sequence_ends_in_a_formed_face))
