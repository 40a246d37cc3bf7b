#include "matte.h"

swarm_span swarm_matte_row(const swarm_matte *matte, int32_t row, int32_t width, uint8_t *opacity) {
    int32_t down = swarm_abs(row - matte->middle.y);
    if (down >= matte->radii.y)
        return SWARM_NO_SPAN;
    int32_t inside_q10 = swarm_arch(down * SWARM_ONE / matte->radii.y);
    int32_t half = swarm_mul(matte->radii.x, swarm_sqrt((uint32_t)inside_q10 << 10));
    swarm_span covered = {swarm_max(matte->middle.x - half, 0), swarm_min(matte->middle.x + half, width)};
    const int32_t per_px_q20 = (1 << 20) / matte->radii.x;
    for (int32_t x = covered.left; x < covered.right; x++) {
        int32_t across = swarm_mul(x - matte->middle.x, per_px_q20);
        int32_t thick = swarm_min(3 * (inside_q10 - swarm_mul(across, across)), SWARM_ONE);
        opacity[x] = (uint8_t)swarm_max(opacity[x], swarm_mul(thick, matte->strength));
    }
    return covered.left < covered.right ? covered : SWARM_NO_SPAN;
}
