/* The particles, and the lists that tell the drawing which of them start on each row.
 *
 * A link is a particle's byte offset in its bank, with the particle's tint in the three bits that leaves spare; 0 ends
 * a list. There are two sets of list heads: one is drawn while the next frame fills the other. */
#ifndef SWARM_STORE_H
#define SWARM_STORE_H

#include <stddef.h>

#include "../base/stage.h"

enum {
    SWARM_BANK_CAPACITY = 8191, /* what a 16-bit link can reach, as slot 0 is no particle */
    SWARM_TINT_MASK = 7,
    SWARM_STILL = 128 /* a speed of nothing */
};

/* A held particle's home, flow and age follow from its index, so the bytes that remain are enough for flight. */
typedef struct {
    uint32_t place;
    uint16_t next;
    uint8_t speed_x, speed_y; /* from SWARM_STILL; a held classic particle keeps its way from home here */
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
    uint32_t link; /* to the first, with the tint of all */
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

/* Puts every particle at one place, still and in no list. */
void swarm_store_reset(swarm_store *store, uint32_t place);
void swarm_store_empty_lists(swarm_store *store);
void swarm_store_show(swarm_store *store);

SWARM_INLINE swarm_particle *swarm_store_bank(const swarm_store *store, uint32_t bank) {
    return store->halves[bank & 1U] + (size_t)(bank >> 1) * (store->bank_size + 1);
}

SWARM_INLINE swarm_particle *swarm_follow(swarm_particle *bank, uint32_t link) {
    return (swarm_particle *)(void *)((uint8_t *)bank + (link & ~(uint32_t)SWARM_TINT_MASK));
}

/* Puts a particle, whose place is already stored, in the list of its row. */
SWARM_INLINE void swarm_enlist(swarm_particle *particle, uint32_t place, uint32_t link, uint16_t *heads,
                               int32_t grain_bits) {
    uint16_t *head = &heads[place >> (16 + grain_bits)];
    particle->next = *head;
    *head = (uint16_t)link;
}

void swarm_cursor_enter_bank(swarm_cursor *cursor);

/* The next `count` particles, which the present bank has. */
SWARM_INLINE swarm_run swarm_cursor_take_here(swarm_cursor *cursor, uint32_t count, uint32_t tint) {
    swarm_run *rest = &cursor->rest;
    swarm_run run = {rest->first, count, rest->link | tint, rest->heads};
    rest->first += count;
    rest->count -= count;
    rest->link += count * (uint32_t)sizeof(swarm_particle);
    return run;
}

/* The next `wanted` particles, or fewer at the end of a bank. */
swarm_run swarm_cursor_take(swarm_cursor *cursor, uint32_t wanted, uint32_t tint);

#endif
