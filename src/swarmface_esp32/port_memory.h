/* Finds the memory for a face and its two bands, and makes do as the configuration allows when RAM is short. */
#ifndef SWARMFACE_ESP32_PORT_MEMORY_H
#define SWARMFACE_ESP32_PORT_MEMORY_H

#include "../swarmface_esp32.h"

typedef struct {
    swarm_blocks blocks;
    swarm_allocator allocator; /* that the blocks came from */
    uint8_t *bands[2];
    size_t band_bytes;
    uint32_t fewer_particles;
    bool in_psram;
} swarm_memory;

/* Lowers config->core.particles if it has to. After an error nothing is held. */
swarm_error swarm_memory_take(swarm_memory *memory, swarm_esp32_config *config);
void swarm_memory_give_back(const swarm_memory *memory);

#endif
