/* The classic style's flow table: from each 2x2 px block, the way to the densest of its eight neighbours. */
#include <string.h>

#include "encode.h"

static int block_density(const bake_maps *maps, int column, int row) {
    if (column < 0 || row < 0 || column >= SWARM_CLIMB_COLUMNS || row >= SWARM_CLIMB_ROWS)
        return -1;
    const uint8_t *at = &maps->density[2 * row * BAKE_WIDTH + 2 * column];
    return at[0] + at[1] + at[BAKE_WIDTH] + at[BAKE_WIDTH + 1];
}

void encode_climb(const bake_maps *maps, uint8_t table[SWARM_CLIMB_BYTES]) {
    memset(table, 0, SWARM_CLIMB_BYTES);
    for (int index = 0; index < SWARM_CLIMB_COLUMNS * SWARM_CLIMB_ROWS; index++) {
        int column = index % SWARM_CLIMB_COLUMNS;
        int row = index / SWARM_CLIMB_COLUMNS;
        int first = (int)(swarm_hash((uint32_t)index) & 7U); /* ties go any way, or flat areas would drift as one */
        int best = first;
        int densest = -1;
        for (int turn = 0; turn < 8; turn++) {
            int way = (first + turn) & 7;
            int density = block_density(maps, column + swarm_compass[way][0], row + swarm_compass[way][1]);
            if (density > densest) {
                densest = density;
                best = way;
            }
        }
        table[index / 2] |= (uint8_t)(best << (4 * (index & 1)));
    }
}
