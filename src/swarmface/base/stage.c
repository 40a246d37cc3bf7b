#include "stage.h"

#include "canvas.h"

void swarm_stage_frame(swarm_stage *stage, int32_t width, int32_t height, int32_t degrees) {
    *stage = (swarm_stage){.width = width, .height = height, .quarter_turns = degrees / 90};
    while (swarm_max(width, height) << (stage->grain_bits + 1) <= SWARM_GRAIN_SPAN)
        stage->grain_bits++;
}

void swarm_stage_fit(swarm_stage *stage, int32_t fit_width, int32_t fit_height) {
    int32_t across = stage->quarter_turns % 2 == 0 ? stage->width : stage->height;
    int32_t down = stage->quarter_turns % 2 == 0 ? stage->height : stage->width;
    int32_t bits = stage->grain_bits + 4;
    stage->face_px_grains = swarm_min((across << bits) / fit_width, (down << bits) / fit_height);
}

void swarm_stage_set_splat(swarm_stage *stage, int32_t splat_px) {
    stage->splat_px = splat_px;
    stage->limit_x = (uint32_t)(stage->width - splat_px + 1) << stage->grain_bits;
    stage->limit_y = (uint32_t)(stage->height - splat_px + 1) << stage->grain_bits;
    stage->centre = (swarm_vec){(int32_t)stage->limit_x / 2, (int32_t)stage->limit_y / 2};
}

int32_t swarm_stage_scale_q8(const swarm_stage *stage) {
    return (stage->face_px_grains << 4) >> stage->grain_bits;
}

swarm_vec swarm_stage_turn(const swarm_stage *stage, swarm_vec direction) {
    for (int turn = 0; turn < stage->quarter_turns; turn++)
        direction = (swarm_vec){-direction.y, direction.x};
    return direction;
}

swarm_vec swarm_stage_grains(const swarm_stage *stage, swarm_vec offset) {
    swarm_vec turned = swarm_stage_turn(stage, offset);
    return (swarm_vec){(turned.x * stage->face_px_grains) >> 8, (turned.y * stage->face_px_grains) >> 8};
}

uint32_t swarm_stage_place(const swarm_stage *stage, int32_t x, int32_t y, uint32_t level) {
    if (SWARM_RARELY((uint32_t)x >= stage->limit_x || (uint32_t)y >= stage->limit_y)) {
        x = swarm_clamp(x, 0, (int32_t)stage->limit_x - 1);
        y = swarm_clamp(y, 0, (int32_t)stage->limit_y - 1);
        level = 0;
    }
    return (swarm_pack(x, y) & ~(uint32_t)SWARM_LEVEL_MASK) | level;
}

swarm_vec swarm_stage_point(const swarm_stage *stage, swarm_vec at) {
    swarm_vec offset = swarm_stage_grains(
        stage, (swarm_vec){at.x - SWARM_CANVAS_WIDTH * SWARM_PX / 2, at.y - SWARM_CANVAS_HEIGHT * SWARM_PX / 2});
    return (swarm_vec){stage->centre.x + offset.x, stage->centre.y + offset.y};
}
