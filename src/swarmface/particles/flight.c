#include "flight.h"

#include "../base/fill.h"

/* In the low 11 bits of each half, its multiples spread evenly over a square. */
#define SCATTER 0x048F060BU

/* A tile is the top five bits of each half; the multiplication brings those of x up under those of y. */
SWARM_INLINE uint32_t tile_at(uint32_t point) {
    return ((point & SWARM_BOTH(0xF800U)) * 0x801U) >> 22;
}

enum { BLOW_EVERY_MS = 76, PULL_EVERY_MS = 72 };

void swarm_flight_begin(swarm_flight *flight, const swarm_stage *stage, const swarm_scene *scene, bool is_fresh) {
    bool is_pull = scene->motion == SWARM_GATHERING;
    uint32_t every_ms = (uint32_t)swarm_max(is_pull ? PULL_EVERY_MS : BLOW_EVERY_MS, (int32_t)scene->step_ms);
    flight->steer_odds = (scene->step_ms << 16) / every_ms;
    flight->steer_turn += flight->steer_odds;
    flight->steer_random = swarm_hash(scene->clock_ms);
    swarm_field_fit(&flight->field, stage);
    if (is_pull)
        swarm_field_pull(&flight->field, stage, scene, every_ms);
    else
        swarm_field_begin_wind(&flight->field, scene, every_ms, is_fresh);
    uint32_t due = flight->stride_owed + SWARM_SPEED_UNIT * scene->step_ms * (uint32_t)stage->whole.scale_q4;
    uint32_t subpixels = due / 16000;
    flight->stride_owed = due % 16000;
    flight->stride =
        (swarm_stride){subpixels, (flight->steer_random & SWARM_LEVEL_MASK) - SWARM_BOTH(SWARM_STILL) * subpixels,
                       stage->limit_x << 16, stage->limit_y << 16, stage->subpixel_bits};
}

SWARM_INLINE uint32_t speed_of(const swarm_particle *particle) {
    return particle->speed_x | (uint32_t)particle->speed_y << 16;
}

SWARM_INLINE void drag(swarm_particle *particle, uint32_t keep, uint32_t wanted) {
    uint32_t dragged = speed_of(particle) * keep + wanted;
    particle->speed_x = (uint8_t)(dragged >> 8);
    particle->speed_y = (uint8_t)(dragged >> 24);
}

SWARM_HOT void swarm_blow(swarm_flight *flight, const swarm_run *run) {
    uint32_t aside = flight->steer_random * 0x2C9277B5U + 0xAC564B05U;
    flight->steer_random = aside;
    if (aside >> 16 >= flight->steer_odds)
        return;
    const uint32_t *grid = flight->field.entries;
    const uint32_t keep = flight->field.keep;
    const int32_t zoom_bits = flight->field.zoom_bits;
    for (swarm_particle *particle = run->first, *end = particle + run->count; particle != end; particle++) {
        aside += SCATTER;
        uint32_t seen = (particle->position << zoom_bits) + (aside & SWARM_BOTH(SWARM_FIELD_ASIDE - 1));
        drag(particle, keep, grid[tile_at(seen)]);
    }
}

SWARM_FOR_SPEED void swarm_pull(const swarm_flight *flight, const swarm_run *run, uint32_t home, uint32_t tint) {
    const int32_t zoom_bits = flight->field.zoom_bits;
    uint32_t aside = (run->link >> 3) * SCATTER;                   /* each keeps its own spot in the crowd */
    home = (home << zoom_bits) + SWARM_BOTH(SWARM_PULL_ASIDE / 2); /* so that the crowd is centred on it */
    const uint32_t *across =
        flight->field.entries + SWARM_PULL_ENTRIES / 2 - swarm_column_of(home, SWARM_PULL_STEP_BITS);
    const uint32_t *down =
        flight->field.entries + SWARM_PULL_ENTRIES * 3 / 2 - swarm_row_of(home, SWARM_PULL_STEP_BITS);
    const uint32_t keep = flight->field.keep;
    for (swarm_particle *particle = run->first, *end = particle + run->count; particle != end; particle++) {
        aside += SCATTER;
        uint32_t seen = (particle->position << zoom_bits) + (aside & SWARM_BOTH(SWARM_PULL_ASIDE - 1));
        drag(particle, keep,
             across[swarm_column_of(seen, SWARM_PULL_STEP_BITS)] + down[swarm_row_of(seen, SWARM_PULL_STEP_BITS)]);
        particle->next = (uint16_t)(swarm_link_in(particle->next) | tint);
    }
}

/* A particle that would leave the stage turns back; if it stopped, they would line up along the edge. */
SWARM_INLINE void coast(const swarm_stride *stride, swarm_particle *particle, uint32_t link, uint16_t *heads) {
    uint32_t position = particle->position;
    uint32_t moved = position + swarm_unlit(speed_of(particle) * stride->subpixels + stride->offset);
    if (SWARM_RARELY(moved >= stride->limit_y || moved << 16 >= stride->limit_x)) {
        particle->speed_x = (uint8_t)~particle->speed_x;
        particle->speed_y = (uint8_t)~particle->speed_y;
        moved = position;
    }
    swarm_enlist(particle, moved, swarm_tint_in(particle->next), link, heads, stride->subpixel_bits);
}

SWARM_HOT void swarm_coast(const swarm_flight *flight, const swarm_run *run) {
    const swarm_stride stride = flight->stride;
    uint16_t *heads = run->heads;
    uint32_t link = run->link;
    for (swarm_particle *particle = run->first, *end = particle + run->count; particle != end; particle++) {
        if (!SWARM_RARELY(swarm_level_of(particle->position) == 0)) /* spare, or between two lives: it stays unseen */
            coast(&stride, particle, link, heads);
        link += sizeof *particle;
    }
}

SWARM_LOOP void coast_list(const swarm_flight *flight, swarm_particle *bank, uint32_t link, uint16_t *heads) {
    const swarm_stride stride = flight->stride;
    while (link != 0) {
        swarm_particle *particle = swarm_follow(bank, link);
        uint32_t next = swarm_link_in(particle->next);
        coast(&stride, particle, link, heads);
        link = next;
    }
}

void swarm_coast_row(const swarm_flight *flight, const swarm_store *store, int32_t row) {
    for (uint32_t bank = 0; bank < store->bank_count; bank++) {
        size_t first_head = bank * (size_t)store->rows;
        coast_list(flight, swarm_store_bank(store, bank), store->shown[first_head + (size_t)row],
                   store->filling + first_head);
    }
}

SWARM_HOT void swarm_land(const swarm_stage *stage, const swarm_run *run, const swarm_mark *marks, uint32_t grip) {
    const int32_t subpixel_bits = stage->subpixel_bits;
    uint16_t *heads = run->heads;
    uint32_t link = run->link;
    swarm_particle *end = run->first + run->count;
    for (swarm_particle *particle = run->first; particle != end; particle++, marks++, link += sizeof *particle) {
        uint32_t position = marks->position;
        if (SWARM_RARELY(grip != SWARM_FULL_GRIP))
            position = swarm_lit(swarm_approach(particle->position, position, grip), swarm_level_of(position));
        swarm_set_down(particle, position, marks->tint, link, heads, subpixel_bits);
    }
}
