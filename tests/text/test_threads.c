/* One task gives commands, one steps and one draws, all at once, under ThreadSanitizer. */
#include <pthread.h>
#include <stdatomic.h>
#include <time.h>

#include "../core/support/check.h"
#include "swarmface_text.h"

enum { WIDTH = 160, HEIGHT = 120, FRAMES = 60 };

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static swarm *face;
static atomic_bool is_over;
static int lent; /* guarded only by the lock under which the lender is promised to run */

static void lock(void *user, bool take) {
    (take ? pthread_mutex_lock : pthread_mutex_unlock)(user);
}

/* Like a font engine with one buffer. */
static bool lend(void *user, const char *text, size_t bytes, int size_px, swarm_glyph *glyph) {
    static uint8_t pixels[8];
    (void)user, (void)bytes, (void)size_px;
    memset(pixels, text[2] + lent++, sizeof pixels);
    *glyph = (swarm_glyph){pixels, 8, 1, 8, 8, 0, 7, 8, 8, 3};
    return true;
}

static void *command(void *unused) {
    const char *const lines[] = {"show 你好", "caption 你好 there", "timer 9 茶", "reply [sad] 世界",
                                 "level 5",   "layout alone",       "hush",       "layout both"};
    for (int i = 0; !atomic_load_explicit(&is_over, memory_order_relaxed); i++) {
        swarm_command(face, lines[i % COUNT(lines)], NULL, 0);
        nanosleep(&(struct timespec){0, 300000}, NULL);
    }
    return unused;
}

static void *draw(void *unused) {
    static uint32_t band[WIDTH * SWARM_BAND_ROWS];
    for (int top = 0; top < HEIGHT; top += SWARM_BAND_ROWS)
        swarm_draw(face, top, SWARM_BAND_ROWS, band, 2 * WIDTH);
    return unused;
}

TEST(three_tasks_do_not_race) {
    static uint8_t memory[100 << 10], text_memory[6 << 10];
    swarm_config config = swarm_defaults(&swarm_face_nova, WIDTH, HEIGHT);
    config.particles = 2000, config.lock = lock, config.lock_user = &mutex;
    assert_int_equal(swarm_init(&face, &config, memory, sizeof memory), SWARM_OK);
    assert_int_equal(swarm_text_init(face, text_memory, sizeof text_memory), SWARM_OK);
    swarm_lend_glyphs(face, lend, NULL);
    swarm_show(face, "你好");
    swarm_caption(face, "你好");
    swarm_step(face, 0);
    pthread_t commander, drawer;
    pthread_create(&commander, NULL, command, NULL);
    for (uint32_t frame = 1; frame <= FRAMES; frame++) {
        pthread_create(&drawer, NULL, draw, NULL);
        swarm_step_begin(face, 100 * frame);
        swarm_step_follow(face, 0);
        pthread_join(drawer, NULL);
        swarm_step_end(face);
    }
    atomic_store(&is_over, true);
    pthread_join(commander, NULL);
    assert_true(lent > 0);
}

int main(void) {
    const struct CMUnitTest cases[] = {cmocka_unit_test(three_tasks_do_not_race)};
    return cmocka_run_group_tests(cases, NULL, NULL);
}
