#include "store.h"

#include "../base/fill.h"

void swarm_store_plan(swarm_store *store, uint32_t count, int32_t rows) {
    uint32_t pairs = (count + 2 * SWARM_BANK_CAPACITY - 1) / (2 * SWARM_BANK_CAPACITY);
    *store = (swarm_store){.count = count, .bank_count = 2 * pairs, .rows = rows};
    store->bank_size = (count + store->bank_count - 1) / store->bank_count;
}

size_t swarm_store_half_bytes(const swarm_store *store) {
    return (size_t)(store->bank_count / 2) * (store->bank_size + 1) * sizeof(swarm_particle);
}

size_t swarm_store_heads_bytes(const swarm_store *store) {
    return store->bank_count * (size_t)store->rows * sizeof(uint16_t);
}

void swarm_store_reset(swarm_store *store) {
    size_t slots = swarm_store_half_bytes(store) / sizeof(swarm_particle);
    for (size_t i = 0; i < slots; i++)
        store->halves[0][i] = store->halves[1][i] = (swarm_particle){0, 0, SWARM_STILL, SWARM_STILL};
}

void swarm_store_empty_lists(swarm_store *store) {
    uint8_t *heads = (uint8_t *)store->filling;
    swarm_fill(heads, heads + swarm_store_heads_bytes(store), 0);
}

void swarm_store_show(swarm_store *store) {
    uint16_t *filled = store->filling;
    store->filling = store->shown;
    store->shown = filled;
}

SWARM_HOT swarm_run swarm_cursor_take(swarm_cursor *cursor, uint32_t wanted) {
    if (SWARM_RARELY(cursor->rest.count == 0)) {
        const swarm_store *store = cursor->store;
        uint32_t bank = cursor->next_bank++;
        SWARM_ASSERT(bank < store->bank_count);
        cursor->rest = (swarm_run){swarm_store_bank(store, bank) + 1, store->bank_size, sizeof(swarm_particle),
                                   store->filling + bank * (size_t)store->rows};
    }
    return swarm_cursor_take_here(cursor, wanted < cursor->rest.count ? wanted : cursor->rest.count);
}
