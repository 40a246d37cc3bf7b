/* Under ThreadSanitizer: one thread feeds while another shows and hushes, with no lock between them. */
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

#include "stage.h"

static atomic_bool enough;

static void *feed_until_enough(void *voice) {
    size_t at = 0;
    for (uint32_t round = 0; !atomic_load_explicit(&enough, memory_order_relaxed); round++) {
        swarm_voice_set_delay(voice, round % 50);
        swarm_voice_set_format(voice, BABBLE_HZ, 1);
        at = (at + swarm_voice_feed(voice, stage_clip() + at, round % 3000)) % (BABBLE_CYCLE_MS * PER_MS);
        if (round % 64 == 0)
            sched_yield();
    }
    return NULL;
}

static void feeding_and_showing_do_not_race(void **state) {
    (void)state;
    stage on = stage_open(NULL);
    pthread_t feeder;
    assert_int_equal(pthread_create(&feeder, NULL, feed_until_enough, on.voice), 0);
    /* Enough to go round the queue many times. A frame torn by a race would fail stage_wait's check of the blend. */
    for (int open_frames = 0; open_frames < 1500;) {
        int movement = stage_movement(stage_wait(&on, 20));
        open_frames += movement > OPEN_WIDE;
        if (movement > OPEN_WIDE && open_frames % 400 == 0)
            on.source->hush(on.source);
        if (movement == 0 && on.now_ms % 1000 < 20)
            sched_yield();
    }
    atomic_store(&enough, true);
    assert_int_equal(pthread_join(feeder, NULL), 0);
    on.source->hush(on.source);
    assert_int_equal(stage_movement(stage_wait(&on, 20)), 0);
    stage_close(&on);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(feeding_and_showing_do_not_race)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
