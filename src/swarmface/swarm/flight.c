#include "flight.h"

/* Spreads consecutive links evenly over both halves of a word. */
#define SCATTER 0x12339E37U

void swarm_flight_begin(swarm_flight *flight, const swarm_scene *scene, swarm_vec focus) {
    const swarm_stage *stage = flight->stage;
    flight->keep = scene->motion == SWARM_GATHERING ? swarm_field_pull(flight->field, stage, scene)
                                                    : swarm_field_blow(flight->field, stage, scene, focus);
    uint32_t due = flight->stride_owed + SWARM_SPEED_UNIT * scene->step_ms * (uint32_t)stage->face_px_grains;
    flight->stride = due / 16000;
    flight->stride_owed = due % 16000;
    flight->offset = (swarm_hash(scene->clock_ms) & SWARM_LEVEL_MASK) - SWARM_STILL * 0x00010001U * flight->stride;
}

/* A particle that would leave the stage stays where it is and bounces. */
SWARM_LOOP void bounce(swarm_particle *particle, uint32_t place, const swarm_stage *stage) {
    if ((place & 0xFFFFU) >= stage->limit_x)
        particle->speed_x = (uint8_t)(SWARM_STILL + (SWARM_STILL - particle->speed_x) / 2);
    if (place >> 16 >= stage->limit_y)
        particle->speed_y = (uint8_t)(SWARM_STILL + (SWARM_STILL - particle->speed_y) / 2);
}

/* The hot loops copy this to the stack, where the compiler knows that no particle can overwrite it. */
typedef struct {
    const swarm_stage *stage;
    const uint32_t *field;
    uint32_t keep, stride, offset, limit_x, limit_y; /* the limits are in the high half */
} physics;

SWARM_INLINE physics physics_of(const swarm_flight *flight) {
    return (physics){flight->stage,
                     flight->field,
                     flight->keep,
                     flight->stride,
                     flight->offset,
                     flight->stage->limit_x << 16,
                     flight->stage->limit_y << 16};
}

SWARM_INLINE uint32_t advance(const physics *laws, swarm_particle *particle, uint32_t place, uint32_t wanted) {
    uint32_t speed = particle->speed_x | (uint32_t)particle->speed_y << 16;
    uint32_t dragged = speed * laws->keep + wanted;
    particle->speed_x = (uint8_t)(dragged >> 8);
    particle->speed_y = (uint8_t)(dragged >> 24);
    uint32_t moved = place + ((speed * laws->stride + laws->offset) & ~(uint32_t)SWARM_LEVEL_MASK);
    if (SWARM_RARELY(moved >= laws->limit_y || moved << 16 >= laws->limit_x)) {
        bounce(particle, moved, laws->stage);
        return place;
    }
    return moved;
}

SWARM_INLINE uint32_t blown(const physics *laws, swarm_particle *particle, uint32_t link) {
    uint32_t place = particle->place;
    uint32_t seen = place + ((link * SCATTER) & (SWARM_FIELD_ASIDE - 1) * 0x00010001U);
    /* One multiplication brings the top five bits of x up under those of y. */
    uint32_t cell = ((seen & 0xF800F800U) * 0x801U) >> 22;
    return advance(laws, particle, place, laws->field[cell]);
}

SWARM_INLINE void fly_run(const swarm_flight *flight, const swarm_run *run, int32_t grain_bits) {
    const physics laws = physics_of(flight);
    uint16_t *heads = run->heads;
    uint32_t link = run->link;
    swarm_particle *end = run->first + run->count;
    for (swarm_particle *particle = run->first; particle != end; particle++, link += sizeof *particle)
        swarm_enlist(particle, blown(&laws, particle, link), link, heads, grain_bits);
}

void swarm_fly(const swarm_flight *flight, const swarm_run *run) {
    if (flight->stage->grain_bits == SWARM_USUAL_GRAIN_BITS)
        fly_run(flight, run, SWARM_USUAL_GRAIN_BITS);
    else
        fly_run(flight, run, flight->stage->grain_bits);
}

SWARM_INLINE void fly_list(const swarm_flight *flight, swarm_particle *bank, uint32_t link, uint16_t *heads,
                           int32_t grain_bits) {
    const physics laws = physics_of(flight);
    while (link != 0) {
        swarm_particle *particle = swarm_follow(bank, link);
        uint32_t next = particle->next;
        swarm_enlist(particle, blown(&laws, particle, link), link, heads, grain_bits);
        link = next;
    }
}

SWARM_LOOP void fly_bank_row(const swarm_flight *flight, swarm_particle *bank, uint32_t link, uint16_t *heads) {
    if (flight->stage->grain_bits == SWARM_USUAL_GRAIN_BITS)
        fly_list(flight, bank, link, heads, SWARM_USUAL_GRAIN_BITS);
    else
        fly_list(flight, bank, link, heads, flight->stage->grain_bits);
}

void swarm_fly_row(const swarm_flight *flight, const swarm_store *store, int32_t row) {
    for (uint32_t bank = 0; bank < store->bank_count; bank++) {
        size_t first_head = bank * (size_t)store->rows;
        fly_bank_row(flight, swarm_store_bank(store, bank), store->shown[first_head + (size_t)row],
                     store->filling + first_head);
    }
}

SWARM_INLINE void pull_run(const swarm_flight *flight, const swarm_run *run, uint32_t home, int32_t grain_bits) {
    const physics laws = physics_of(flight);
    /* Half of the look aside, less half a step for rounding down, so that the crowd is centred on home. */
    home += (SWARM_PULL_ASIDE / 2) * 0x00010001U;
    const uint32_t *across = laws.field + SWARM_PULL_ENTRIES / 2 - ((home & 0xFFFFU) >> SWARM_PULL_STEP_BITS);
    const uint32_t *down = laws.field + SWARM_PULL_ENTRIES * 3 / 2 - (home >> (16 + SWARM_PULL_STEP_BITS));
    uint16_t *heads = run->heads;
    uint32_t link = run->link;
    swarm_particle *end = run->first + run->count;
    for (swarm_particle *particle = run->first; particle != end; particle++, link += sizeof *particle) {
        uint32_t place = particle->place;
        uint32_t seen = place + ((link * SCATTER) & (SWARM_PULL_ASIDE - 1) * 0x00010001U);
        uint32_t wanted = across[(seen >> SWARM_PULL_STEP_BITS) & 127U] + down[seen >> (16 + SWARM_PULL_STEP_BITS)];
        swarm_enlist(particle, advance(&laws, particle, place, wanted), link, heads, grain_bits);
    }
}

void swarm_pull(const swarm_flight *flight, const swarm_run *run, uint32_t home_place) {
    if (flight->stage->grain_bits == SWARM_USUAL_GRAIN_BITS)
        pull_run(flight, run, home_place, SWARM_USUAL_GRAIN_BITS);
    else
        pull_run(flight, run, home_place, flight->stage->grain_bits);
}

void swarm_land(const swarm_stage *stage, const swarm_run *run, const swarm_mark *marks, uint32_t grip) {
    const int32_t grain_bits = stage->grain_bits;
    uint16_t *heads = run->heads;
    uint32_t link = run->link & ~(uint32_t)SWARM_TINT_MASK;
    swarm_particle *end = run->first + run->count;
    for (swarm_particle *particle = run->first; particle != end; particle++, marks++, link += sizeof *particle) {
        uint32_t place = marks->place;
        if (grip != SWARM_FULL_GRIP) {
            place = swarm_approach(particle->place, place, grip);
            particle->speed_x = particle->speed_y = SWARM_STILL;
        }
        if ((place & SWARM_LEVEL_MASK) != 0)
            swarm_enlist(particle, place, link | marks->tint, heads, grain_bits);
        else
            particle->place = place;
    }
}
