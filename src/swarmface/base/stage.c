#include "stage.h"

#include "canvas.h"

int32_t swarm_subpixel_bits_for(int32_t frame_width, int32_t frame_height) {
    int32_t bits = SWARM_USUAL_SUBPIXEL_BITS;
    while (swarm_max(frame_width, frame_height) << bits > SWARM_SUBPIXEL_SPAN)
        bits--;
    return bits;
}

int32_t swarm_stage_scale_q8(const swarm_stage *stage, int32_t scale_q4) {
    return (scale_q4 << 4) >> stage->subpixel_bits;
}

swarm_vec swarm_stage_turn(const swarm_stage *stage, swarm_vec direction) {
    for (int turn = 0; turn < stage->quarter_turns; turn++)
        direction = (swarm_vec){-direction.y, direction.x};
    return direction;
}

swarm_vec swarm_stage_offset(const swarm_stage *stage, swarm_vec offset) {
    swarm_vec turned = swarm_stage_turn(stage, offset);
    return (swarm_vec){(turned.x * stage->face.scale_q4) >> 8, (turned.y * stage->face.scale_q4) >> 8};
}

swarm_vec swarm_stage_point(const swarm_stage *stage, swarm_vec at) {
    const swarm_vec middle = {SWARM_CANVAS_WIDTH * SWARM_PX / 2, SWARM_CANVAS_HEIGHT * SWARM_PX / 2};
    return swarm_add(stage->face.centre, swarm_stage_offset(stage, swarm_subtract(at, middle)));
}

/* The point of the frame, in 1/16 px, that a particle at 0, 0 lights. */
static swarm_vec origin_q4(const swarm_stage *stage) {
    int32_t half_splat_q4 = 8 * (stage->splat_px - 1);
    return (swarm_vec){16 * stage->area.x + half_splat_q4, 16 * stage->area.y + half_splat_q4};
}

swarm_vec swarm_stage_from_frame(const swarm_stage *stage, swarm_vec at_q4) {
    swarm_vec offset = swarm_subtract(at_q4, origin_q4(stage));
    int32_t factor = 1 << (stage->subpixel_bits - 4);
    return (swarm_vec){offset.x * factor, offset.y * factor};
}

swarm_vec swarm_stage_to_frame(const swarm_stage *stage, swarm_vec point) {
    int32_t bits = stage->subpixel_bits - 4;
    return swarm_add(origin_q4(stage), (swarm_vec){point.x >> bits, point.y >> bits});
}

SWARM_HOT uint32_t swarm_stage_position(const swarm_stage *stage, int32_t x, int32_t y, uint32_t level) {
    if (SWARM_RARELY((uint32_t)x >= stage->limit_x || (uint32_t)y >= stage->limit_y))
        return swarm_unlit(
            swarm_pack(swarm_clamp(x, 0, (int32_t)stage->limit_x - 1), swarm_clamp(y, 0, (int32_t)stage->limit_y - 1)));
    return swarm_lit(swarm_pack(x, y), level);
}

swarm_vec swarm_stage_keep_in_view(const swarm_stage *stage, swarm_vec point, int32_t margin) {
    point = (swarm_vec){swarm_min(swarm_max(point.x, margin), (int32_t)stage->limit_x - 1 - margin),
                        swarm_min(swarm_max(point.y, margin), (int32_t)stage->limit_y - 1 - margin)};
    if (stage->glass_radius == 0)
        return point;
    /* In coarser units, so that squares and products fit. */
    swarm_vec out = {(point.x - stage->glass_centre.x) >> 2, (point.y - stage->glass_centre.y) >> 2};
    int32_t allowed = swarm_max(stage->glass_radius - margin, 0) >> 2;
    if (out.x * out.x + out.y * out.y <= allowed * allowed)
        return point;
    int32_t distance = swarm_length(out);
    return swarm_add(stage->glass_centre,
                     (swarm_vec){4 * (out.x * allowed / distance), 4 * (out.y * allowed / distance)});
}
