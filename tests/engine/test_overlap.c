/* Where one piece of work could tread on another: the step on the drawing, or light on the memory after it. */
#include "looks.h"
#include "swarmface/api/instance.h"
#include "swarmface_text.h"
#include "tests/core/support/panel.h"

static take *with_text(swarm_config config) {
    take *shot = start_still(config);
    size_t bytes = swarm_text_memory_needed();
    assert_int_equal(swarm_text_init(shot->face, scratch(bytes), bytes), SWARM_OK);
    return shot;
}

static void assert_never_torn(swarm_config config, const char *const *commands, int count) {
    take *whole = with_text(config);
    take *banded = with_text(config);
    panel screen = panel_for(banded);
    for (int frame = 0; frame < 16 * count; frame++) {
        trying("%s, frame %d", commands[frame / 16], frame % 16);
        if (frame % 16 == 0) {
            tell(whole, commands[frame / 16]);
            tell(banded, commands[frame / 16]);
        }
        swarm_step_begin(banded->face, whole->now_ms + 80);
        for (int top = 0; top < config.height; top += 2) {
            send_band(&screen, top, 2, true);
            swarm_step_follow(banded->face, top + 2);
        }
        assert_that(shows_frame_of(&screen, whole));
        swarm_step_end(banded->face);
        step(whole, 80);
    }
}

TEST(a_finger_that_pushes_particles_down_tears_no_frame) {
    static const char *const commands[] = {"touch 0 -50", "touch 10 20", "touch off"};
    assert_never_torn(config_of(&swarm_face_nova), commands, COUNT(commands));
}

TEST(nor_does_a_sign_that_gives_particles_back) {
    static const char *const commands[] = {"show Hello", "hide", "layout alone;show 42", "hide"};
    assert_never_torn(config_of(&swarm_face_nova), commands, COUNT(commands));
}

/* The light would land in the ink's corners, which follow in the same block, and so go unseen by ASan. */
TEST(a_sign_beside_a_face_of_few_particles_keeps_to_the_rows_of_sums) {
    swarm_config config = config_of(&swarm_face_lumi);
    config.faces = &swarm_face_nova;
    config.face_count = 1;
    take *shot = with_text(config);
    snap_after(shot, "show Hello");
    const swarm_sim *sim = &shot->face->engine.sim;
    assert_below(swarm_splatter_sum_bytes(320, sim->context.stage.splat_px),
                 swarm_splatter_sum_bytes(320, sim->framing.widest_splat_px));
}

RUN_CASES(CASE(a_finger_that_pushes_particles_down_tears_no_frame), CASE(nor_does_a_sign_that_gives_particles_back),
          CASE(a_sign_beside_a_face_of_few_particles_keeps_to_the_rows_of_sums))
