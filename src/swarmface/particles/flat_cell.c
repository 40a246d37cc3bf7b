#include "flat_cell.h"

swarm_vec swarm_cell_point(const swarm_flat_cell *cell, int32_t u, int32_t v) {
    swarm_vec centre = swarm_unpack(cell->half_centre);
    swarm_vec across = swarm_unpack(cell->across);
    swarm_vec down = swarm_unpack(cell->down);
    u -= 2 * SWARM_CELL_MIDDLE;
    v -= 2 * SWARM_CELL_MIDDLE;
    return (swarm_vec){2 * centre.x + ((u * across.x + v * down.x) >> 1),
                       2 * centre.y + ((u * across.y + v * down.y) >> 1)};
}
