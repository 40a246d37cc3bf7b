/* The particles, and the lists that tell the drawing which of them start on each row.
 *
 * A link is a particle's byte offset in its bank, and 0 ends a list. That leaves three bits spare in a particle's link
 * to the next, which hold its own tint. There are two sets of list heads: one is drawn while the next frame fills the
 * other. */
#ifndef SWARM_STORE_H
#define SWARM_STORE_H

#include <stddef.h>

#include "../base/stage.h"

enum {
    SWARM_BANK_CAPACITY = 8191, /* what a 16-bit link can reach, as slot 0 is no particle */
    SWARM_TINT_MASK = 7,
    SWARM_STILL = 128 /* a speed of nothing */
};

/* A held particle's home, flow and age follow from its index, so the bytes that remain are enough for flight. While it
 * is held they keep a copy of its seed instead or, in the classic style, its way from home. */
typedef struct {
    uint32_t position;
    uint16_t next;
    uint8_t speed_x, speed_y; /* from SWARM_STILL */
} swarm_particle;
_Static_assert(sizeof(swarm_particle) == SWARM_TINT_MASK + 1, "links count on this size");

typedef struct {
    swarm_particle *halves[2]; /* each has half the banks */
    uint16_t *shown, *filling; /* heads: bank_count times rows */
    uint32_t count, bank_count, bank_size;
    int32_t rows;
} swarm_store;

/* Consecutive particles of one bank. */
typedef struct {
    swarm_particle *first;
    uint32_t count;
    uint32_t link; /* to the first */
    uint16_t *heads;
} swarm_run;

/* Walks the particles in order of index. */
typedef struct {
    const swarm_store *store;
    swarm_run rest; /* of the present bank */
    uint32_t next_bank;
} swarm_cursor;

/* Sets the counts; the caller then lends the memory. */
void swarm_store_plan(swarm_store *store, uint32_t count, int32_t rows);
size_t swarm_store_half_bytes(const swarm_store *store);
size_t swarm_store_heads_bytes(const swarm_store *store); /* of one set */

/* Makes every particle unlit and still. */
void swarm_store_reset(swarm_store *store);
void swarm_store_empty_lists(swarm_store *store);
void swarm_store_show(swarm_store *store);

SWARM_INLINE swarm_particle *swarm_store_bank(const swarm_store *store, uint32_t bank) {
    return store->halves[bank & 1U] + (size_t)(bank >> 1) * (store->bank_size + 1);
}

SWARM_INLINE swarm_particle *swarm_store_particle(const swarm_store *store, uint32_t index) {
    SWARM_ASSERT(index < store->count);
    return swarm_store_bank(store, index / store->bank_size) + 1 + index % store->bank_size;
}

SWARM_INLINE uint32_t swarm_tint_in(uint32_t next) {
    return next & SWARM_TINT_MASK;
}

SWARM_INLINE uint32_t swarm_link_in(uint32_t next) {
    return next & ~(uint32_t)SWARM_TINT_MASK;
}

SWARM_INLINE swarm_particle *swarm_follow(swarm_particle *bank, uint32_t link) {
    SWARM_ASSERT(link != 0 && swarm_tint_in(link) == 0);
    return (swarm_particle *)(void *)((uint8_t *)bank + link);
}

/* Stores a particle's position and tint, and puts it in the list of its row. */
SWARM_INLINE void swarm_enlist(swarm_particle *particle, uint32_t position, uint32_t tint, uint32_t link,
                               uint16_t *heads, int32_t subpixel_bits) {
    SWARM_ASSERT(tint <= SWARM_TINT_MASK && swarm_tint_in(link) == 0 && link <= UINT16_MAX);
    uint16_t *head = &heads[swarm_row_of(position, subpixel_bits)];
    particle->position = position;
    particle->next = (uint16_t)(*head | tint);
    *head = (uint16_t)link;
}

/* The same, but an unlit particle is in no list. */
SWARM_INLINE void swarm_set_down(swarm_particle *particle, uint32_t position, uint32_t tint, uint32_t link,
                                 uint16_t *heads, int32_t subpixel_bits) {
    if (SWARM_RARELY(swarm_level_of(position) == 0))
        particle->position = position;
    else
        swarm_enlist(particle, position, tint, link, heads, subpixel_bits);
}

/* The next `count` particles, which the present bank has. */
SWARM_INLINE swarm_run swarm_cursor_take_here(swarm_cursor *cursor, uint32_t count) {
    swarm_run *rest = &cursor->rest;
    SWARM_ASSERT(count <= rest->count);
    swarm_run run = {rest->first, count, rest->link, rest->heads};
    rest->first += count;
    rest->count -= count;
    rest->link += count * (uint32_t)sizeof(swarm_particle);
    return run;
}

/* The next `wanted` particles, or fewer at the end of a bank. */
swarm_run swarm_cursor_take(swarm_cursor *cursor, uint32_t wanted);

#endif
