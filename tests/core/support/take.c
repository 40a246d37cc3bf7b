#include "take.h"

enum { EXPOSURE_FRAMES = 20, EXPOSURE_STEP_MS = 60, PATIENCE_MS = 20000 };

const swarm_face *const built_in[3] = {&swarm_face_nova, &swarm_face_pip, &swarm_face_sage};
const swarm_face *const humans[2] = {&swarm_face_nova, &swarm_face_sage};

swarm_config config_of(const swarm_face *face) {
    swarm_config config = swarm_defaults(face, 320, 240);
    config.format = SWARM_RGB888;
    return config;
}

/* In separate blocks, so that ASan also sees one of them run into the next. */
take *start(swarm_config config) {
    swarm_blocks blocks;
    assert_int_equal(swarm_blocks_needed(&config, &blocks), SWARM_OK);
    for (int i = 0; i < SWARM_BLOCKS; i++)
        blocks.memory[i] = scratch(blocks.bytes[i]);
    take *shot = scratch(sizeof *shot);
    *shot = (take){.config = config, .view = black_picture(config.width, config.height)};
    assert_int_equal(swarm_init_blocks(&shot->face, &config, &blocks), SWARM_OK);
    step(shot, 0);
    return shot;
}

take *start_still(swarm_config config) {
    take *shot = start(config);
    swarm_do(shot->face, SWARM_IDLE_OFF);
    run(shot, 400);
    return shot;
}

take *still_nova(void) {
    return start_still(config_of(&swarm_face_nova));
}

void tell(take *shot, const char *commands) {
    while (*commands != '\0') {
        char line[SWARM_LINE_BYTES + 1];
        char reply[SWARM_REPLY_BYTES];
        size_t length = strcspn(commands, ";");
        snprintf(line, sizeof line, "%.*s", (int)length, commands);
        if (swarm_command(shot->face, line, reply, sizeof reply) != SWARM_OK)
            fail_msg("%s: %s", line, reply);
        commands += length + (commands[length] == ';');
    }
}

void step(take *shot, uint32_t ms) {
    shot->now_ms += ms;
    swarm_step(shot->face, shot->now_ms);
}

void run(take *shot, uint32_t ms) {
    for (; ms > FRAME_MS; ms -= FRAME_MS)
        step(shot, FRAME_MS);
    step(shot, ms);
}

static picture draw_into(take *shot, picture image) {
    assert_int_equal(shot->config.format, SWARM_RGB888);
    swarm_draw(shot->face, 0, image.height, image.rgb, 3 * (size_t)image.width);
    return image;
}

picture glance(take *shot) {
    return draw_into(shot, shot->view);
}

picture photograph(take *shot) {
    return draw_into(shot, black_picture(shot->view.width, shot->view.height));
}

picture long_exposure(take *shot) {
    picture mean = black_picture(shot->view.width, shot->view.height);
    size_t values = 3 * (size_t)mean.width * (size_t)mean.height;
    uint16_t *sums = memset(scratch(values * sizeof *sums), 0, values * sizeof *sums);
    for (int frame = 0; frame < EXPOSURE_FRAMES; frame++) {
        step(shot, EXPOSURE_STEP_MS);
        const uint8_t *rgb = glance(shot).rgb;
        for (size_t i = 0; i < values; i++)
            sums[i] += rgb[i];
    }
    for (size_t i = 0; i < values; i++)
        mean.rgb[i] = (uint8_t)((sums[i] + EXPOSURE_FRAMES - 1) / EXPOSURE_FRAMES); /* what was ever lit stays lit */
    return mean;
}

picture after(take *shot, const char *commands) {
    tell(shot, commands);
    run(shot, SETTLING_MS);
    return long_exposure(shot);
}

void assert_in_step(take *one, take *other, uint32_t ms) {
    for (uint32_t done_ms = 0; done_ms < ms; done_ms += 50) {
        step(one, 50);
        step(other, 50);
        assert_that(are_same(glance(one), glance(other)));
    }
}

uint32_t run_until(take *shot, swarm_phase phase) {
    uint32_t waited_ms = 0;
    for (; swarm_get_phase(shot->face) != phase; waited_ms += FRAME_MS) {
        assert_that(waited_ms < PATIENCE_MS);
        step(shot, FRAME_MS);
    }
    return waited_ms;
}
