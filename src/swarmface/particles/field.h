/* What a flying particle feels, worked out once a frame on a coarse grid so that each particle only looks it up.
 *
 * Drag draws a particle's velocity towards the velocity "wanted" where it is, so a force is a wanted velocity times the
 * drag. An entry holds that wanted velocity already weighted for one steer: speed = (speed * keep + entry) / 256. */
#ifndef SWARM_FIELD_H
#define SWARM_FIELD_H

#include <stddef.h>

#include "../base/scene.h"
#include "../base/stage.h"

enum {
    SWARM_SPEED_UNIT = 3, /* face px a second */

    /* Free flight: tiles of 2^11 subpixels, 32 to a row. A particle looks a random way aside, which smooths the grid
     * and keeps the flock from collapsing into a thread. */
    SWARM_FIELD_TILE_BITS = 11,
    SWARM_FIELD_STRIDE = 32,
    SWARM_FIELD_ASIDE = 2048,

    /* The pull home: a table for the distance across and one for down, in steps of 2^9 subpixels, 0 in the middle. */
    SWARM_PULL_STEP_BITS = 9,
    SWARM_PULL_ENTRIES = 256,
    SWARM_PULL_ASIDE = 2048
};

/* Those sizes are of positions that have been zoomed, so that a small stage has as fine a field as a large one. */
typedef struct {
    uint32_t *entries;
    int32_t most_rows; /* of tiles, that there is memory for */
    int32_t zoom_bits;
    uint32_t keep;               /* of the old speed, out of 256 */
    int32_t first_row, row_step; /* the wind changes slowly, so most frames renew only every third row of its grid */
    int32_t next_row;
} swarm_field;

void swarm_field_plan(swarm_field *field, int32_t frame_width, int32_t frame_height);
size_t swarm_field_bytes(const swarm_field *field);

void swarm_field_fit(swarm_field *field, const swarm_stage *stage);

/* These fill the field for particles that are steered every `every_ms`. */
void swarm_field_pull(swarm_field *field, const swarm_stage *stage, const swarm_scene *scene, uint32_t every_ms);
void swarm_field_begin_wind(swarm_field *field, const swarm_scene *scene, uint32_t every_ms, bool is_fresh);

/* Fills some more rows of the wind, and returns true after the last. `focus` is the face's middle, in rig units. */
bool swarm_field_blow(swarm_field *field, const swarm_stage *stage, const swarm_scene *scene, swarm_vec focus);

#endif
