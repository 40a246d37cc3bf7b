/* The tasks, on real threads. This program is built twice: under ThreadSanitizer, and under ASan and UBSan. */
#include "checks.h"

#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "swarmface_text.h"

enum { FEW_PARTICLES = 1000 };

static void no_frame_is_torn_in_any_phase(void **state) {
    (void)state;
    static const char *const lines[] = {"emotion angry", "face pip", "scatter", "form", "look -80 40", "sleep", "wake"};
    for (int cores = 1; cores <= 2; cores++) {
        swarm_esp32_config config = power_on("cyd", cores);
        config.core.faces = &swarm_face_pip;
        config.core.face_count = 1;
        config.core.start_scattered = false;
        config.core.style = cores == 1 ? SWARM_STYLE_CLASSIC : SWARM_STYLE_SOFT;
        config.max_fps = 25; /* slower than the bus, so that the tasks block after every frame */
        swarm_esp32 live = start_with_twin(&config);
        for (size_t i = 0; i < COUNT(lines) * 8; i++) {
            if (i % 8 == 0)
                twin_command(live.face, lines[i / 8]);
            host_run_ms(1);
            assert_glass_shows_twin();
        }
        assert_true(twin_frames_painted() >= (int)COUNT(lines) * 6);
        stop_with_twin(&live);
    }
}

static void only_changed_spans_are_sent(void **state) {
    (void)state;
    swarm_esp32_config config = power_on("cyd", 1); /* a second task's sleeps would move the clock too */
    config.core.start_scattered = false;
    swarm_esp32 live = start_with_twin(&config);
    host_run_ms(2100);
    swarm_esp32_stats stats = swarm_esp32_get_stats(&live);
    assert_in_range(stats.sent_bytes, 10000, 320 * 240 * 2 * 6 / 10);
    assert_in_range(stats.send_us, stats.sent_bytes / 5, stats.sent_bytes / 5 + 4000); /* 5 bytes a microsecond */
    assert_in_range(stats.fps_x10, 500, 610);
    assert_glass_shows_twin();
    stop_with_twin(&live);
}

static void asleep_nothing_is_sent_and_the_light_is_off(void **state) {
    (void)state;
    for (int cores = 1; cores <= 2; cores++) {
        swarm_esp32_config config = power_on("core2-v1.1", cores);
        config.core.particles = FEW_PARTICLES;
        config.max_fps = 10;
        swarm_esp32 live = start_with_twin(&config);
        twin_command(live.face, "sleep");
        host_run_ms(5000);
        assert_int_equal(count_colour(0), glass_pixels());
        assert_int_equal(sim_light(), 0);
        size_t commands = sim.panel.commands;
        host_run_ms(2000);
        assert_int_equal(sim.panel.commands, commands);
        twin_command(live.face, "wake");
        host_run_ms(1000);
        assert_true(sim_light() > 0 && count_colour(0) < glass_pixels());
        assert_glass_shows_twin();
        stop_with_twin(&live);
    }
}

/* ---- Displays of the program's own ---- */

static struct {
    uint32_t frame_us;
    sem_t entered, may_leave;
    bool gated, in_frame;
    int misplaced_calls, light;
    uint8_t bits[64][128 / 8];
} own;

static void own_begin(void *user) {
    own.misplaced_calls += own.in_frame || user != &own;
    own.in_frame = true;
    if (own.gated) {
        own.gated = false;
        sem_post(&own.entered);
        sem_wait(&own.may_leave);
    }
}

static void own_send(void *user, swarm_rect area, const void *pixels) {
    size_t row_bytes = ((size_t)area.width + 7) / 8;
    own.misplaced_calls += !own.in_frame || user != &own || area.x % 8 != 0;
    for (int y = 0; y < area.height; y++)
        memcpy(&own.bits[area.y + y][area.x / 8], (const uint8_t *)pixels + y * row_bytes, row_bytes);
}

static void own_end(void *user) {
    own.misplaced_calls += !own.in_frame || user != &own;
    own.in_frame = false;
    host_spend_us(own.frame_us);
}

static void own_light(void *user, int amount) {
    own.misplaced_calls += own.in_frame || user != &own;
    own.light = amount;
}

static swarm_esp32_config on_oled(int cores, uint32_t frame_us) {
    power_on("cyd", cores);
    memset(&own, 0, sizeof own);
    own.frame_us = frame_us;
    swarm_display display = {own_send, own_begin, own_end, own_light, &own};
    swarm_esp32_config config = swarm_esp32_on_display(&swarm_face_nova, 128, 64, display);
    config.core.format = SWARM_MONO1;
    return config;
}

static void a_display_gets_whole_frames_between_begin_and_end(void **state) {
    (void)state;
    swarm_esp32_config config = on_oled(2, 0);
    config.core.start_scattered = false;
    memset(own.bits, 0xFF, sizeof own.bits);
    swarm_esp32 live = start_with_twin(&config);
    host_run_ms(200);
    assert_int_equal(own.bits[0][0] | own.bits[63][15], 0);
    int middle = 0;
    for (int y = 0; y < 64; y++)
        middle += __builtin_popcount(own.bits[y][7]);
    assert_true(middle > 20);
    assert_int_equal(own.light, 80);
    assert_int_equal(swarm_esp32_show_card(&live, true), SWARM_ERROR_ARGUMENT);
    stop_with_twin(&live);
    assert_int_equal(own.light, 0);
    assert_int_equal(own.misplaced_calls, 0);
    assert_int_equal(sim.panel.commands, 0);
}

/* None of these periods is a whole number of 10 ms ticks. */
static void the_rate_is_kept(void **state) {
    (void)state;
    for (int i = 0; i < 6; i++) {
        swarm_esp32_config config = on_oled(1 + i % 2, 0);
        config.max_fps = (uint8_t)(15 << i / 2);
        swarm_esp32 live = start_with_twin(&config);
        host_run_ms(3000);
        assert_in_range(twin_frames_painted(), config.max_fps * 3 - 1, config.max_fps * 3 + 2);
        assert_in_range(swarm_esp32_get_stats(&live).fps_x10, config.max_fps * 10 - 11, config.max_fps * 10 + 11);
        stop_with_twin(&live);
    }
}

static void a_task_that_is_always_behind_still_lets_the_watchdog_be_fed(void **state) {
    (void)state;
    for (int cores = 1; cores <= 2; cores++) {
        swarm_esp32_config config = on_oled(cores, 100000);
        swarm_esp32 live = start_with_twin(&config);
        host_run_ms(6000);
        for (int core = 0; core < cores; core++)
            assert_in_range(host_longest_awake_us(core), 100000, 1000000);
        assert_in_range(swarm_esp32_get_stats(&live).fps_x10, 80, 110);
        stop_with_twin(&live);
    }
}

/* The panel does not come back until every call has returned, so a call that waited for it would hang the test. */
static void a_stalled_panel_never_holds_up_the_caller(void **state) {
    (void)state;
    for (int cores = 1; cores <= 2; cores++) {
        swarm_esp32_config config = on_oled(cores, 100000);
        swarm_esp32 live;
        sem_init(&own.entered, 0, 0);
        sem_init(&own.may_leave, 0, 0);
        own.gated = true;
        assert_int_equal(swarm_esp32_start(&live, &config), SWARM_OK);
        sem_wait(&own.entered);
        for (int i = 0; i < 1000; i++)
            assert_int_equal(swarm_command(live.face, i % 2 ? "emotion happy" : "toggle", NULL, 0), SWARM_OK);
        swarm_esp32_set_brightness(&live, 30);
        assert_int_equal(swarm_esp32_get_stats(&live).fps_x10, 0);
        sem_post(&own.may_leave);
        host_run_ms(500);
        assert_int_equal(own.light, 30);
        swarm_esp32_stop(&live);
    }
}

/* ---- Other tasks ---- */

static atomic_bool meddling;

static void *send_commands(void *argument) {
    static const char *const lines[] = {"toggle",
                                        "emotion shocked",
                                        "blink",
                                        "look 50 50",
                                        "state listening",
                                        "face pip",
                                        "viseme oculus aa",
                                        "palette #20ff80",
                                        "hush",
                                        "status",
                                        "sleep",
                                        "wake",
                                        "state speaking",
                                        "face nova",
                                        "turn -70 10",
                                        "form",
                                        "timer 5 Tea",
                                        "touch 10 10",
                                        "reply [sad] Oh dear",
                                        "queue nod",
                                        "level 30",
                                        "hide",
                                        "caption Hello"};
    swarm_esp32 *live = argument;
    char reply[SWARM_REPLY_BYTES];
    for (size_t i = 0; atomic_load_explicit(&meddling, memory_order_relaxed); i++) {
        swarm_command(live->face, lines[i % COUNT(lines)], reply, sizeof reply);
        swarm_set_force(live->face, 0, &(swarm_force){(int16_t)(i % 320), 100, 50});
        swarm_set_warper(live->face, 0, &(swarm_warper){160, 120, 10, 60, 120, 100, (int16_t)(i % 9), 0});
        swarm_esp32_set_brightness(live, (int)(i % 100));
        swarm_esp32_show_card(live, i % 97 == 50);
        swarm_esp32_get_stats(live);
        swarm_get_snapshot(live->face);
        usleep(2000);
    }
    return NULL;
}

static void *feed_sound(void *voice) {
    int16_t pcm[160];
    for (unsigned at = 0; atomic_load_explicit(&meddling, memory_order_relaxed); usleep(1000)) {
        for (size_t i = 0; i < COUNT(pcm); i++, at++)
            pcm[i] = (int16_t)(at % 100 * (at / 20 % 200));
        swarm_voice_feed(voice, pcm, COUNT(pcm));
    }
    return NULL;
}

static void other_tasks_may_command_and_speak_at_any_time(void **state) {
    (void)state;
    swarm_esp32_config config = power_on("cyd", 2);
    config.core.particles = FEW_PARTICLES;
    config.core.faces = &swarm_face_pip;
    config.core.face_count = 1;
    swarm_esp32 live = start_with_twin(&config);
    host_allow_ms(2500);

    swarm_voice *voice;
    void *memory = malloc(swarm_voice_memory_needed());
    assert_int_equal(swarm_voice_init(&voice, live.face, memory, swarm_voice_memory_needed()), SWARM_OK);
    void *text_memory = malloc(swarm_text_memory_needed());
    assert_int_equal(swarm_text_init(live.face, text_memory, swarm_text_memory_needed()), SWARM_OK);
    pthread_t threads[3];
    atomic_store(&meddling, true);
    for (int i = 0; i < 3; i++)
        pthread_create(&threads[i], NULL, i ? send_commands : feed_sound, i ? (void *)&live : voice);
    host_settle();
    atomic_store(&meddling, false);
    for (int i = 0; i < 3; i++)
        pthread_join(threads[i], NULL);

    swarm_do(live.face, SWARM_HUSH);
    swarm_do(live.face, SWARM_WAKE);
    swarm_do(live.face, SWARM_FORM);
    swarm_esp32_show_card(&live, true); /* which saves drawing while the time passes */
    host_run_ms(3500);
    assert_int_equal(swarm_get_phase(live.face), SWARM_HOLDING);
    stop_with_twin(&live);
    free(memory);
    free(text_memory);
}

static void it_may_be_stopped_in_the_middle_of_a_frame(void **state) {
    (void)state;
    for (int i = 0; i < 20; i++) {
        swarm_esp32_config config = power_on("t-display", 2);
        config.core.particles = FEW_PARTICLES;
        swarm_esp32 live;
        assert_int_equal(swarm_esp32_start(&live, &config), SWARM_OK);
        host_allow_ms(1000);
        usleep((unsigned)i * 300);
        swarm_esp32_stop(&live);
        assert_null(sim.panel.fault);
        assert_int_equal(host.unfreed + sim_light(), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_frame_is_torn_in_any_phase),
        cmocka_unit_test(only_changed_spans_are_sent),
        cmocka_unit_test(asleep_nothing_is_sent_and_the_light_is_off),
        cmocka_unit_test(a_display_gets_whole_frames_between_begin_and_end),
        cmocka_unit_test(the_rate_is_kept),
        cmocka_unit_test(a_task_that_is_always_behind_still_lets_the_watchdog_be_fed),
        cmocka_unit_test(a_stalled_panel_never_holds_up_the_caller),
        cmocka_unit_test(other_tasks_may_command_and_speak_at_any_time),
        cmocka_unit_test(it_may_be_stopped_in_the_middle_of_a_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
