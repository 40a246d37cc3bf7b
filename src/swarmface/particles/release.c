#include "release.h"

static void restage(const swarm_release *release, const swarm_stage *stage, swarm_run run) {
    for (swarm_particle *particle = run.first; particle < run.first + run.count; particle++) {
        swarm_vec at = swarm_add(swarm_point_of(particle->position), release->shift);
        at = (swarm_vec){swarm_min(swarm_max(at.x, 0), (int32_t)stage->limit_x - 1),
                         swarm_min(swarm_max(at.y, 0), (int32_t)stage->limit_y - 1)};
        particle->position = swarm_lit(swarm_pack(at.x, at.y), swarm_level_of(particle->position));
    }
}

/* Were they to keep their order, each would land at about its old height, and the face would be seen in bands. So
 * every second one changes places with one of those before it, in the first bank. */
SWARM_FOR_SPEED void swarm_burst_apart(const swarm_release *release, const swarm_store *store, const swarm_run *run,
                                       uint32_t index) {
    swarm_particle *pool = swarm_store_bank(store, 0) + 1;
    const uint32_t shown = release->shown_count;
    const uint32_t pool_size = shown < store->bank_size ? shown : store->bank_size;
    uint32_t random = index * 0x9E3779B1U;
    for (swarm_particle *particle = run->first, *end = particle + run->count; particle != end; particle++, index++) {
        random = random * 0x2C9277B5U + 0xAC564B05U;
        particle->speed_x = (uint8_t)(random >> 24);
        particle->speed_y = (uint8_t)(random >> 16);
        if (index % 2 == 0 && index < shown)
            continue;
        swarm_particle *other = pool + (((random >> 4 & 0xFFFFU) * (index < pool_size ? index : pool_size)) >> 16);
        const uint32_t position = particle->position;
        const uint16_t next = particle->next;
        particle->position = other->position;
        particle->next = other->next;
        if (index < shown) {
            other->position = position;
            other->next = next;
        }
    }
}

void swarm_release_particles(const swarm_release *release, const swarm_stage *stage, swarm_cursor *cursor,
                             uint32_t first, uint32_t count) {
    for (uint32_t index = first; index < first + count;) {
        swarm_run run = swarm_cursor_take(cursor, first + count - index);
        if (release->is_new_stage)
            restage(release, stage, run);
        if (release->burst != NULL)
            release->burst(release, cursor->store, &run, index);
        else if (release->was_held)
            for (swarm_particle *particle = run.first, *end = particle + run.count; particle != end; particle++)
                particle->speed_x = particle->speed_y = SWARM_STILL;
        index += run.count;
    }
}
