/* After an hour of anything, the face comes back as sharp as it began. Each hour crosses the wrap of the clock. */
#include "support/antics.h"
#include "tests/voice/babble.h"

enum { HOUR_MS = 3600000, STEP_MS = 50, FLIGHT_MS = 300000, LOOK_EVERY_MS = 5000 };

static take *start_before_the_wrap(void) {
    take *shot = still_nova();
    step(shot, UINT32_MAX - HOUR_MS / 2);
    return shot;
}

static void assert_comes_back_as(take *shot, picture first) {
    calm_down(shot);
    picture last = long_exposure(shot);
    picture fresh = photograph(still_nova());
    assert_above(likeness(glance(shot), fresh), 0.95);
    assert_near(likeness(last, fresh), likeness(first, fresh), 0.002);
    assert_below(difference(last, first, WHOLE), 1); /* with no blur to hide a loss of sharpness */
}

TEST(an_hour_of_commands_and_speech) {
    take *shot = start_before_the_wrap();
    picture first = long_exposure(shot);
    swarm_voice *voice;
    size_t bytes = swarm_voice_memory_needed();
    assert_int_equal(swarm_voice_init(&voice, shot->face, scratch(bytes), bytes), SWARM_OK);
    babble talker = {0};
    uint32_t dice = 7;
    for (int ms = 0; ms < HOUR_MS; ms += STEP_MS) {
        if (roll(&dice, 0, 9) == 0)
            do_anything(shot, &swarm_face_sage, &dice);
        if (ms % 20000 < 8000) {
            int16_t pcm[STEP_MS * BABBLE_HZ / 1000];
            babble_fill(&talker, pcm, COUNT(pcm));
            assert_int_equal(swarm_voice_feed(voice, pcm, COUNT(pcm)), COUNT(pcm));
        }
        step(shot, STEP_MS);
        if (ms % 1000 == 0)
            glance(shot);
    }
    assert_comes_back_as(shot, first);
}

/* A flock may bunch up or brush the edge for a moment, so it is judged over five minutes. */
static void assert_streams_on_screen(take *shot) {
    enum { LOOKS = FLIGHT_MS / LOOK_EVERY_MS };
    double lit = 0, spread_px = 0, inside = 0;
    for (int look = 0; look < LOOKS; look++) {
        for (int ms = 0; ms < LOOK_EVERY_MS; ms += STEP_MS)
            step(shot, STEP_MS);
        picture now = glance(shot);
        assert_above(lit_share(now, WHOLE), 0.03);
        lit += lit_share(now, WHOLE);
        spread_px += spread_about(now, centre_of_light(now, WHOLE));
        inside += light_in(now, (box){4, 4, 316, 236}) * 312 * 232 / (light_in(now, WHOLE) * 320 * 240);
    }
    assert_above(lit / LOOKS, 0.12);
    assert_above(spread_px / LOOKS, 50);
    assert_above(inside / LOOKS, 0.97);
}

TEST(an_hour_of_free_flight) {
    take *shot = start_before_the_wrap();
    picture first = long_exposure(shot);
    tell(shot, "scatter");
    for (int ms = 0; ms < HOUR_MS; ms += FLIGHT_MS)
        assert_streams_on_screen(shot);
    assert_int_equal(swarm_get_phase(shot->face), SWARM_FLYING);
    assert_comes_back_as(shot, first);
}

RUN_CASES(CASE(an_hour_of_commands_and_speech), CASE(an_hour_of_free_flight))
