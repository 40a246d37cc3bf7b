#include "release.h"

enum { BURST_SPEED = 230 /* the width of the square of speeds */ };

SWARM_INLINE int32_t held_within(int32_t at, uint32_t limit) {
    return swarm_min(swarm_max(at, 0), (int32_t)limit - 1);
}

/* Were they to keep their order, each would land at about its old height, and the face would be seen in bands. */
SWARM_APART void shuffle(const swarm_release *release, const swarm_store *store, swarm_particle *particle,
                         uint32_t index) {
    uint32_t random = swarm_hash(index + 1);
    swarm_particle *other = swarm_store_particle(store, (random >> 8) % (index + 1));
    swarm_particle own = *particle;
    *particle = *other;
    if (index < release->shown_count)
        *other = own;
    swarm_vec speed = swarm_spread(random, BURST_SPEED, BURST_SPEED);
    swarm_particle *arrived = index < release->shown_count ? other : particle;
    arrived->speed_x = (uint8_t)(SWARM_STILL + speed.x);
    arrived->speed_y = (uint8_t)(SWARM_STILL + speed.y);
}

SWARM_FOR_SPEED void swarm_release_particles(const swarm_release *release, const swarm_stage *stage,
                                             swarm_cursor *cursor, uint32_t first, uint32_t count) {
    const bool has_moved = release->shift.x != 0 || release->shift.y != 0;
    for (uint32_t index = first; index < first + count;) {
        swarm_run run = swarm_cursor_take(cursor, first + count - index);
        for (swarm_particle *particle = run.first; particle < run.first + run.count; particle++, index++) {
            uint32_t position = particle->position;
            if (SWARM_RARELY(has_moved || position >> 16 >= stage->limit_y || (position & 0xFFFFU) >= stage->limit_x)) {
                swarm_vec at = swarm_add(swarm_point_of(position), release->shift);
                particle->position =
                    swarm_lit(swarm_pack(held_within(at.x, stage->limit_x), held_within(at.y, stage->limit_y)),
                              swarm_level_of(position));
            }
            if (release->is_new_face) {
                shuffle(release, cursor->store, particle, index);
            } else if (release->was_held) {
                particle->speed_x = particle->speed_y = SWARM_STILL;
            }
        }
    }
}
