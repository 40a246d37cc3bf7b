#include "patch.h"

swarm_vec swarm_patch_point(const swarm_patch *patch, int32_t u, int32_t v) {
    swarm_vec centre = swarm_unpack(patch->half_centre);
    swarm_vec across = swarm_unpack(patch->across);
    swarm_vec down = swarm_unpack(patch->down);
    u -= 2 * SWARM_PATCH_MIDDLE;
    v -= 2 * SWARM_PATCH_MIDDLE;
    return (swarm_vec){2 * centre.x + ((u * across.x + v * down.x) >> 1),
                       2 * centre.y + ((u * across.y + v * down.y) >> 1)};
}
