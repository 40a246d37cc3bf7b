/* The next frame is made while this one is drawn, from the same particles, and neither is torn. */
#include "support/panel.h"
#include "support/tour.h"

/* The simulation follows at once, which is the worst case, or lags as a busy core would. */
static void draw_while_stepping(panel *screen, uint32_t step_ms, uint32_t *dice) {
    take *shot = screen->shot;
    int rows = roll(dice, 1, 16);
    bool lags = roll(dice, 0, 3) == 0;
    swarm_step_begin(shot->face, shot->now_ms += step_ms);
    swarm_step_follow(shot->face, 0);
    for (int top = 0; top < shot->config.height; top += rows) {
        send_band(screen, top, rows, true);
        if (!lags || roll(dice, 0, 3) == 0)
            swarm_step_follow(shot->face, top + rows);
    }
    swarm_step_end(shot->face);
}

static void assert_overlap_is_unseen(swarm_config config, uint32_t dice) {
    take *twin = start(config);
    panel screen = panel_for(start(config));
    for (int leg = 0; leg < COUNT(tour); leg++) {
        trying("%dx%d, style %d, %s", config.width, config.height, config.style, tour[leg].commands);
        tell(twin, tour[leg].commands);
        tell(screen.shot, tour[leg].commands);
        for (int ms = 0, step_ms; ms < tour[leg].ms; ms += step_ms) {
            step_ms = roll(&dice, 10, 150);
            draw_while_stepping(&screen, step_ms, &dice);
            assert_that(shows_frame_of(&screen, twin));
            step(twin, step_ms);
        }
    }
}

TEST(stepping_in_parts_gives_the_pixels_of_a_whole_step) {
    for (int screen = 0; screen < COUNT(screens); screen++) {
        for (swarm_style style = SWARM_STYLE_SOFT; style <= SWARM_STYLE_CLASSIC; style++)
            assert_overlap_is_unseen(config_for_screen(screen, SWARM_RGB565_BE, style), screen);
    }
}

TEST(a_call_made_during_a_step_waits_for_the_next) {
    take *split = still_nova();
    take *whole = still_nova();
    swarm_step_begin(split->face, split->now_ms += FRAME_MS);
    tell(split, "emotion angry;palette ice;face nova");
    swarm_step_end(split->face);
    step(whole, FRAME_MS);
    tell(whole, "emotion angry;palette ice;face nova");
    assert_that(are_same(glance(split), glance(whole)));
    assert_in_step(split, whole, 500);
}

RUN_CASES(CASE(stepping_in_parts_gives_the_pixels_of_a_whole_step), CASE(a_call_made_during_a_step_waits_for_the_next))
