#include "flight.h"

/* Spreads consecutive links evenly over both halves of a word. */
#define SCATTER 0x12339E37U

/* The grid's cell is the top five bits of each half of a place; this factor brings those of x up under those of y. */
#define CELL_BITS 0xF800F800U
#define CELL_GATHER 0x801U

enum { BLOW_EVERY_MS = 64, PULL_EVERY_MS = 72 };

void swarm_flight_begin(swarm_flight *flight, const swarm_scene *scene, swarm_vec focus, bool is_fresh) {
    const swarm_stage *stage = flight->stage;
    bool is_pull = scene->motion == SWARM_GATHERING;
    uint32_t every_ms = (uint32_t)swarm_max(is_pull ? PULL_EVERY_MS : BLOW_EVERY_MS, (int32_t)scene->step_ms);
    flight->steer_odds = (scene->step_ms << 16) / every_ms;
    flight->steer_turn += flight->steer_odds;
    flight->steer_dice = swarm_hash(scene->clock_ms);
    if (is_pull)
        swarm_field_pull(&flight->field, stage, scene, every_ms);
    else
        swarm_field_blow(&flight->field, stage, scene, every_ms, focus, is_fresh);
    uint32_t due = flight->stride_owed + SWARM_SPEED_UNIT * scene->step_ms * (uint32_t)stage->face_px_grains;
    flight->stride = due / 16000;
    flight->stride_owed = due % 16000;
    flight->offset = (flight->steer_dice & SWARM_LEVEL_MASK) - SWARM_STILL * 0x00010001U * flight->stride;
}

static uint8_t rebound(uint8_t speed, uint32_t at, uint32_t limit) {
    int32_t half = swarm_abs(speed - SWARM_STILL) / 2 + 1;
    return (uint8_t)(at < limit / 2 ? SWARM_STILL + half : SWARM_STILL - half);
}

/* A particle that would leave the stage stays where it is and bounces. */
SWARM_INLINE uint32_t bounce(swarm_particle *particle, uint32_t moved, const swarm_stage *stage) {
    if ((moved & 0xFFFFU) >= stage->limit_x)
        particle->speed_x = rebound(particle->speed_x, particle->place & 0xFFFFU, stage->limit_x);
    if (moved >> 16 >= stage->limit_y)
        particle->speed_y = rebound(particle->speed_y, particle->place >> 16, stage->limit_y);
    return particle->place;
}

/* The hot loops copy this to registers, as the compiler cannot tell that no particle overwrites it. */
typedef struct {
    const swarm_stage *stage;
    const uint32_t *across, *down; /* a grid in `across`, or the pull's two tables */
    uint32_t keep, stride, offset;
    uint32_t limit_x, limit_y; /* in the high half */
    uint32_t aside;
} physics;

typedef enum { COASTING, BLOWN, PULLED } steering;

SWARM_INLINE physics physics_of(const swarm_flight *flight) {
    return (physics){.stage = flight->stage,
                     .across = flight->field.entries,
                     .keep = flight->field.keep,
                     .stride = flight->stride,
                     .offset = flight->offset,
                     .limit_x = flight->stage->limit_x << 16,
                     .limit_y = flight->stage->limit_y << 16,
                     .aside = flight->steer_dice};
}

SWARM_INLINE uint32_t wanted_at(physics *laws, uint32_t place, steering how) {
    laws->aside += SCATTER * (uint32_t)sizeof(swarm_particle);
    if (how == BLOWN)
        return laws
            ->across[(((place + (laws->aside & (SWARM_FIELD_ASIDE - 1) * 0x00010001U)) & CELL_BITS) * CELL_GATHER) >>
                     22];
    uint32_t seen = place + (laws->aside & (SWARM_PULL_ASIDE - 1) * 0x00010001U);
    return laws->across[(seen >> SWARM_PULL_STEP_BITS) & 127U] + laws->down[seen >> (16 + SWARM_PULL_STEP_BITS)];
}

SWARM_INLINE uint32_t advance(physics *laws, swarm_particle *particle, steering how) {
    uint32_t place = particle->place;
    uint32_t speed = particle->speed_x | (uint32_t)particle->speed_y << 16;
    if (how != COASTING) {
        uint32_t dragged = speed * laws->keep + wanted_at(laws, place, how);
        particle->speed_x = (uint8_t)(dragged >> 8);
        particle->speed_y = (uint8_t)(dragged >> 24);
    }
    place += (speed * laws->stride + laws->offset) & ~(uint32_t)SWARM_LEVEL_MASK;
    if (SWARM_RARELY(place >= laws->limit_y || place << 16 >= laws->limit_x))
        place = bounce(particle, place, laws->stage);
    particle->place = place;
    return place;
}

SWARM_INLINE void move_run(physics *laws, const swarm_run *run, steering how, int32_t grain_bits) {
    uint16_t *heads = run->heads;
    uint32_t link = run->link;
    swarm_particle *particle = run->first;
    swarm_particle *end = particle + run->count;
    do {
        if (!SWARM_RARELY((particle->place & SWARM_LEVEL_MASK) == 0)) /* one that left between two lives stays unseen */
            swarm_enlist(particle, advance(laws, particle, how), link, heads, grain_bits);
        link += sizeof *particle;
    } while (++particle != end);
}

SWARM_INLINE void move_list(physics *laws, swarm_particle *bank, uint32_t link, uint16_t *heads, steering how,
                            int32_t grain_bits) {
    do {
        swarm_particle *particle = swarm_follow(bank, link);
        uint32_t next = particle->next;
        swarm_enlist(particle, advance(laws, particle, how), link, heads, grain_bits);
        link = next;
    } while (link != 0);
}

/* Coasting is most of flight, so it alone is specialised for the usual screens. */
SWARM_LOOP void coast_run(const swarm_flight *flight, const swarm_run *run) {
    physics laws = physics_of(flight);
    if (flight->stage->grain_bits == SWARM_USUAL_GRAIN_BITS)
        move_run(&laws, run, COASTING, SWARM_USUAL_GRAIN_BITS);
    else
        move_run(&laws, run, COASTING, flight->stage->grain_bits);
}

SWARM_LOOP void coast_list(const swarm_flight *flight, swarm_particle *bank, uint32_t link, uint16_t *heads) {
    physics laws = physics_of(flight);
    if (flight->stage->grain_bits == SWARM_USUAL_GRAIN_BITS)
        move_list(&laws, bank, link, heads, COASTING, SWARM_USUAL_GRAIN_BITS);
    else
        move_list(&laws, bank, link, heads, COASTING, flight->stage->grain_bits);
}

SWARM_LOOP void blow_run(const swarm_flight *flight, const swarm_run *run) {
    physics laws = physics_of(flight);
    move_run(&laws, run, BLOWN, flight->stage->grain_bits);
}

SWARM_LOOP void blow_list(const swarm_flight *flight, swarm_particle *bank, uint32_t link, uint16_t *heads) {
    physics laws = physics_of(flight);
    move_list(&laws, bank, link, heads, BLOWN, flight->stage->grain_bits);
}

SWARM_LOOP void pull_run(const swarm_flight *flight, const swarm_run *run, uint32_t home) {
    physics laws = physics_of(flight);
    home += (SWARM_PULL_ASIDE / 2) * 0x00010001U; /* so that the crowd is centred on home */
    laws.down = laws.across + SWARM_PULL_ENTRIES * 3 / 2 - (home >> (16 + SWARM_PULL_STEP_BITS));
    laws.across += SWARM_PULL_ENTRIES / 2 - ((home & 0xFFFFU) >> SWARM_PULL_STEP_BITS);
    laws.aside = run->link * SCATTER; /* each keeps its own spot in the crowd */
    move_run(&laws, run, PULLED, flight->stage->grain_bits);
}

SWARM_INLINE bool steers_by_chance(swarm_flight *flight) {
    flight->steer_dice = flight->steer_dice * 0x2C9277B5U + 0xAC564B05U;
    return flight->steer_dice >> 16 < flight->steer_odds;
}

void swarm_fly(swarm_flight *flight, const swarm_run *run) {
    if (steers_by_chance(flight))
        blow_run(flight, run);
    else
        coast_run(flight, run);
}

void swarm_fly_row(swarm_flight *flight, const swarm_store *store, int32_t row) {
    for (uint32_t bank = 0; bank < store->bank_count; bank++) {
        size_t first_head = bank * (size_t)store->rows;
        uint32_t link = store->shown[first_head + (size_t)row];
        if (link != 0)
            (steers_by_chance(flight) ? blow_list : coast_list)(flight, swarm_store_bank(store, bank), link,
                                                                store->filling + first_head);
    }
}

void swarm_pull(const swarm_flight *flight, const swarm_run *run, uint32_t home_place) {
    /* Homing is in strict turns, not by chance: a long wait would overshoot. */
    if (((flight->steer_turn + (run->link >> 3) * 40503U) & 0xFFFFU) < flight->steer_odds)
        pull_run(flight, run, home_place);
    else
        coast_run(flight, run);
}

SWARM_INLINE void land_run(const swarm_run *run, const swarm_mark *marks, uint32_t grip, int32_t grain_bits) {
    uint16_t *heads = run->heads;
    uint32_t link = run->link;
    swarm_particle *end = run->first + run->count;
    for (swarm_particle *particle = run->first; particle != end; particle++, marks++, link += sizeof *particle) {
        uint32_t place = marks->place;
        if (grip != SWARM_FULL_GRIP)
            place = (swarm_approach(particle->place, place, grip) & ~(uint32_t)SWARM_LEVEL_MASK) |
                    (place & SWARM_LEVEL_MASK);
        particle->place = place;
        if (!SWARM_RARELY((place & SWARM_LEVEL_MASK) == 0))
            swarm_enlist(particle, place, link | marks->tint, heads, grain_bits);
    }
}

SWARM_HOT void swarm_land(const swarm_stage *stage, const swarm_run *run, const swarm_mark *marks, uint32_t grip) {
    if (grip == SWARM_FULL_GRIP && stage->grain_bits == SWARM_USUAL_GRAIN_BITS)
        land_run(run, marks, SWARM_FULL_GRIP, SWARM_USUAL_GRAIN_BITS);
    else
        land_run(run, marks, grip, stage->grain_bits);
}
