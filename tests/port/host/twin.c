#include "twin.h"

#include <stdlib.h>

#include "sim_panel.h"

enum { MOST_STEPS = 8192, MOST_COMMANDS = 32 };

static struct {
    swarm *face;
    void *memory;
    int width, height;
    uint32_t times_ms[MOST_STEPS];
    int steps, painted, replayed;
    struct {
        int before_step;
        const char *line;
    } commands[MOST_COMMANDS];
    int command_count;
    twin_touch touch;
} twin;

static void record(uint32_t now_ms) {
    twin.times_ms[twin.steps++ % MOST_STEPS] = now_ms;
}

void spy_step(swarm *face, uint32_t now_ms) {
    record(now_ms);
    swarm_step(face, now_ms);
}

void spy_step_begin(swarm *face, uint32_t now_ms) {
    record(now_ms);
    swarm_step_begin(face, now_ms);
}

swarm_rect spy_draw_changes(swarm *face, int top, int rows, void *pixels) {
    twin.painted += top == 0;
    return swarm_draw_changes(face, top, rows, pixels);
}

void spy_touch_pixel(swarm *face, int x_px, int y_px) {
    twin.touch = (twin_touch){x_px, y_px, twin.touch.count + 1};
    swarm_touch_pixel(face, x_px, y_px);
}

twin_touch twin_last_touch(void) {
    return twin.touch;
}

void twin_start(swarm_config config) {
    config.format = SWARM_RGB565_LE;
    size_t bytes = swarm_memory_needed(&config);
    twin.steps = twin.painted = twin.replayed = twin.command_count = 0;
    twin.touch.count = 0;
    twin.width = config.width;
    twin.height = config.height;
    twin.memory = malloc(bytes);
    if (swarm_init(&twin.face, &config, twin.memory, bytes) != SWARM_OK)
        abort();
}

void twin_stop(void) {
    free(twin.memory);
}

void twin_command(swarm *live, const char *line) {
    if (swarm_command(live, line, NULL, 0) != SWARM_OK)
        abort();
    twin.commands[twin.command_count].before_step = twin.steps;
    twin.commands[twin.command_count++].line = line;
}

int twin_frames_painted(void) {
    return twin.painted;
}

const uint16_t *twin_picture(void) {
    static uint16_t picture[SIM_MAX_SIDE * SIM_MAX_SIDE];
    for (; twin.replayed < twin.painted; twin.replayed++) {
        for (int i = 0; i < twin.command_count; i++)
            if (twin.commands[i].before_step == twin.replayed)
                swarm_command(twin.face, twin.commands[i].line, NULL, 0);
        swarm_step(twin.face, twin.times_ms[twin.replayed % MOST_STEPS]);
    }
    swarm_draw(twin.face, 0, twin.height, picture, (size_t)twin.width * 2);
    return picture;
}
