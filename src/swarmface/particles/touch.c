#include "touch.h"

#include "../base/fill.h"

enum { HOLE_PX = 24 /* of the face */ };

static void find_spot(swarm_touch_spot *spot, const swarm_context *context) {
    const swarm_rect *viewport = &context->viewport;
    const swarm_stage *stage = &context->stage;
    swarm_vec way = swarm_stage_turn(stage, context->scene.touch);
    swarm_vec at_q4 = {16 * viewport->x + swarm_mul(8 * viewport->width, SWARM_ONE + way.x),
                       16 * viewport->y + swarm_mul(8 * viewport->height, SWARM_ONE + way.y)};
    spot->centre = swarm_stage_from_frame(stage, at_q4);
    spot->radius = swarm_mul((HOLE_PX * stage->whole.scale_q4) >> 4, context->scene.touch_q10);
}

/* The push fades to nothing at twice the radius. It differs a little for each particle, so that the rim is soft. */
SWARM_INLINE uint32_t pushed(const swarm_stage *stage, uint32_t position, uint32_t link, swarm_touch_spot spot) {
    swarm_vec point = swarm_point_of(position);
    swarm_vec out = swarm_subtract(point, spot.centre);
    int32_t longer = swarm_max(swarm_abs(out.x), swarm_abs(out.y));
    int32_t shorter = swarm_min(swarm_abs(out.x), swarm_abs(out.y));
    int32_t distance = swarm_max(longer + 1, longer - (longer >> 3) + (shorter >> 1)); /* within 3% */
    if (distance >= 2 * spot.radius)
        return position;
    int32_t inside = spot.radius - distance / 2;
    int32_t push = (inside * inside / spot.radius * (200 + (int32_t)(link * 0x9E3779B1U >> 25))) >> 8;
    uint32_t moved =
        swarm_stage_position(stage, point.x + out.x * push / distance, point.y + out.y * push / distance, 1);
    if (swarm_level_of(moved) == 0)
        return position;
    /* The finest bits stay as they are, since they may hold a copy of a seed. */
    const uint32_t kept = swarm_pack(SWARM_LEVEL_MASK, (1 << (stage->subpixel_bits - 2)) - 1);
    return (moved & ~kept) | (position & kept);
}

static SWARM_FOR_SPEED void part_list(const swarm_stage *stage, swarm_particle *bank, uint16_t *heads, int32_t row,
                                      swarm_touch_spot spot) {
    uint32_t link = heads[row];
    for (heads[row] = 0; link != 0;) {
        swarm_particle *particle = swarm_follow(bank, link);
        uint32_t next = particle->next;
        swarm_enlist(particle, pushed(stage, particle->position, link, spot), swarm_tint_in(next), link, heads,
                     stage->subpixel_bits);
        link = swarm_link_in(next);
    }
}

static bool part_round(swarm_context *context, const swarm_store *store, const swarm_touch_spot *spot, uint32_t turn) {
    const swarm_stage *stage = &context->stage;
    /* They are pushed below the rows where the skin would look for them. */
    uint16_t *lowest_px = context->skin.lowest_px;
    swarm_fill((uint8_t *)lowest_px, (uint8_t *)(lowest_px + SWARM_CELL_ROWS), SWARM_BOTH(SWARM_MAX_SIDE));
    /* Particles only move away from the finger, so rows are taken from the outside in and none is moved twice. */
    int32_t middle = spot->centre.y >> stage->subpixel_bits;
    int32_t away = (2 * spot->radius >> stage->subpixel_bits) + 1 - (int32_t)turn;
    for (int32_t row = middle - away; row <= middle + away; row += swarm_max(2 * away, 1)) {
        for (uint32_t bank = 0; row >= 0 && row < stage->area.height && bank < store->bank_count; bank++)
            part_list(stage, swarm_store_bank(store, bank), store->filling + bank * (size_t)store->rows, row, *spot);
    }
    return away <= 0;
}

const swarm_parting swarm_finger_parting = {find_spot, part_round};
