/* What a flying particle feels, worked out once a frame on a coarse grid so that each particle only looks it up.
 *
 * Drag draws a particle's velocity towards the velocity "wanted" where it is, so a force is a wanted velocity times the
 * drag. An entry holds that wanted velocity already weighted for this step: speed = (speed * keep + entry) / 256. */
#ifndef SWARM_FIELD_H
#define SWARM_FIELD_H

#include <stddef.h>

#include "../base/scene.h"
#include "../base/stage.h"

enum {
    SWARM_SPEED_UNIT = 3, /* face px a second */

    /* Free flight: cells of 2^11 grains, 32 to a row. A particle looks up to two cells aside, always by the same
     * amount: that smooths the grid, and keeps the flock from collapsing into a thread. */
    SWARM_FIELD_CELL_BITS = 11,
    SWARM_FIELD_STRIDE = 32,
    SWARM_FIELD_ASIDE = 4096,

    /* The pull home: one table for the distance across and one for down, in steps of 2^9 grains, with 0 in the middle.
     */
    SWARM_PULL_STEP_BITS = 9,
    SWARM_PULL_ENTRIES = 256,
    SWARM_PULL_ASIDE = 1024
};

size_t swarm_field_bytes(const swarm_stage *stage);

/* Each fills `field` and returns the `keep` that goes with it. `focus` is the middle of the face, in rig units. */
uint32_t swarm_field_blow(uint32_t *field, const swarm_stage *stage, const swarm_scene *scene, swarm_vec focus);
uint32_t swarm_field_pull(uint32_t *field, const swarm_stage *stage, const swarm_scene *scene);

/* The wanted velocity, in speed units, that a force gives at an offset from it in face px. Positive attracts. */
swarm_vec swarm_force_at(int32_t strength_percent, swarm_vec offset_px);

#endif
