/* Time is the clock's and not the frame count's; and what the face does unasked. */
#include "support/face_file.h"
#include "support/take.h"

static int iris_of(take *shot) {
    return iris_pixels(glance(shot), &shot->config.face, 0);
}

static void run_at(take *shot, uint32_t ms, uint32_t fps) {
    uint32_t from_ms = shot->now_ms;
    for (uint32_t frame = 1; frame <= ms * fps / 1000; frame++)
        step(shot, from_ms + frame * 1000 / fps - shot->now_ms);
}

TEST(one_script_looks_the_same_at_15_30_and_60_fps) {
    static const char *const script[] = {"emotion happy",         "blink;look 60 0", "nod;viseme oculus aa",
                                         "state listening",       "hush;turn -80 0", "palette ice",
                                         "emotion sad;wink left", "state idle"};
    for (uint32_t fps = 15; fps < 60; fps *= 2) {
        take *slow = start(config_of(&swarm_face_nova));
        take *quick = start(slow->config);
        for (int line = 0; line < 4 * COUNT(script); line++) {
            trying("%u fps, line %d", fps, line);
            tell(slow, script[line % COUNT(script)]);
            tell(quick, script[line % COUNT(script)]);
            run_at(slow, 200 + 200 * (line % 3), fps);
            run_at(quick, 200 + 200 * (line % 3), 60);
            assert_above(likeness(glance(slow), glance(quick)), 0.995);
        }
    }
}

TEST(phases_end_at_the_same_times_at_any_rate) {
    take *takes[] = {still_nova(), still_nova(), still_nova()};
    static const char *const script[] = {"scatter", "form", "sleep", "wake"};
    for (int tick = 0; tick < 20 * COUNT(script); tick++) {
        for (int i = 0; i < COUNT(takes); i++) {
            tell(takes[i], tick % 20 == 0 ? script[tick / 20] : "");
            run_at(takes[i], 200, 15U << i);
            assert_int_equal(swarm_get_phase(takes[i]->face), swarm_get_phase(takes[0]->face));
        }
    }
}

TEST(flight_covers_the_same_ground_at_any_rate) {
    double moved_px[3];
    for (int i = 0; i < COUNT(moved_px); i++) {
        take *shot = still_nova();
        spot from = centre_of_light(glance(shot), WHOLE);
        tell(shot, "scatter");
        run_at(shot, 1400, 15U << i);
        moved_px[i] = spread_about(glance(shot), from);
        assert_near(moved_px[i] / moved_px[0], 1, 0.1);
    }
}

TEST(the_clock_may_start_anywhere_and_wrap) {
    take *from_zero = start(config_of(&swarm_face_nova));
    take *wrapping = start(from_zero->config);
    size_t bytes = swarm_memory_needed(&wrapping->config);
    assert_int_equal(swarm_init(&wrapping->face, &wrapping->config, scratch(bytes), bytes), SWARM_OK);
    step(wrapping, UINT32_MAX - 1000);
    tell(from_zero, "emotion crying;scatter");
    tell(wrapping, "emotion crying;scatter");
    assert_in_step(from_zero, wrapping, 3000);
}

TEST(a_blink_closes_fast_and_opens_slower) {
    take *shot = start_still(config_of(&swarm_face_sage)); /* whose lid crosses the iris all the way down */
    after(shot, "palette ice");
    int open = iris_of(shot);
    tell(shot, "blink");
    int closing_ms = 0, shut_ms = 0, opening_ms = 0;
    for (int ms = 0; ms < 600; ms += 2) {
        step(shot, 2);
        int iris = iris_of(shot);
        if (iris == 0)
            shut_ms += 2;
        else if (iris < 0.85 * open)
            *(shut_ms == 0 ? &closing_ms : &opening_ms) += 2;
    }
    assert_between(closing_ms, 10, 100);
    assert_above(opening_ms, 1.5 * closing_ms);
    assert_between(shut_ms, 1000 / 15.0, 200); /* no frame rate misses it */
    assert_below(closing_ms + shut_ms + opening_ms, 400);
}

TEST(idle_blinks_come_at_natural_uneven_intervals) {
    enum { WATCHED_MS = 180000, STEP_MS = 60 };
    take *shot = start(config_of(&swarm_face_nova));
    after(shot, "palette ice");
    bool lengths_seen[WATCHED_MS / STEP_MS] = {false};
    int blinks = 0, lengths = 0, longest_ms = 0, last_ms = 0;
    bool was_shut = false;
    for (int ms = 0; ms < WATCHED_MS; ms += STEP_MS) {
        step(shot, STEP_MS);
        bool is_shut = iris_of(shot) == 0;
        if (is_shut && !was_shut) {
            blinks++;
            lengths += !lengths_seen[(ms - last_ms) / STEP_MS];
            lengths_seen[(ms - last_ms) / STEP_MS] = true;
            longest_ms = ms - last_ms > longest_ms ? ms - last_ms : longest_ms;
            last_ms = ms;
        }
        was_shut = is_shut;
    }
    assert_between(blinks * 60000.0 / WATCHED_MS, 10, 26);
    assert_above(lengths, blinks / 3.0);
    assert_below(longest_ms, 10000);
}

enum { PATH_POINTS = 900, PATH_STEP_MS = 200 };

/* Where the head goes, about its mean place. Returns how far that is on average, in px. */
static double trace_head(take *shot, spot *path) {
    spot mean = {0, 0};
    for (int i = 0; i < PATH_POINTS; i++) {
        step(shot, PATH_STEP_MS);
        path[i] = centre_of_light(glance(shot), WHOLE);
        mean = (spot){mean.x + path[i].x / PATH_POINTS, mean.y + path[i].y / PATH_POINTS};
    }
    double sum = 0;
    for (int i = 0; i < PATH_POINTS; i++)
        sum += pow(path[i].x - mean.x, 2) + pow(path[i].y - mean.y, 2);
    return sqrt(sum / PATH_POINTS);
}

TEST(idle_sway_does_not_loop) {
    spot path[PATH_POINTS];
    double sway_px = trace_head(start(config_of(&swarm_face_nova)), path);
    assert_between(sway_px, 0.35, 5);
    double closest_px = INFINITY;
    for (int lag = 10; lag < PATH_POINTS / 2; lag++) {
        double sum = 0;
        for (int i = lag; i < PATH_POINTS; i++)
            sum += pow(path[i].x - path[i - lag].x, 2) + pow(path[i].y - path[i - lag].y, 2);
        closest_px = fmin(closest_px, sqrt(sum / (PATH_POINTS - lag)));
    }
    assert_above(closest_px / sway_px, 0.4);
}

TEST(idle_off_stops_sway_glances_and_blinks) {
    spot path[PATH_POINTS];
    take *shot = still_nova();
    assert_below(trace_head(shot, path), 0.25);
    picture rest = after(shot, "palette ice");
    for (int ms = 0; ms < 20000; ms += 60) {
        step(shot, 60);
        assert_that(iris_of(shot) > 0.7 * iris_pixels(rest, &swarm_face_nova, 0));
        assert_that(difference(glance(shot), rest, eye_of(&swarm_face_nova, 0)) < 12);
    }
}

RUN_CASES(CASE(one_script_looks_the_same_at_15_30_and_60_fps), CASE(phases_end_at_the_same_times_at_any_rate),
          CASE(flight_covers_the_same_ground_at_any_rate), CASE(the_clock_may_start_anywhere_and_wrap),
          CASE(a_blink_closes_fast_and_opens_slower), CASE(idle_blinks_come_at_natural_uneven_intervals),
          CASE(idle_sway_does_not_loop), CASE(idle_off_stops_sway_glances_and_blinks))
