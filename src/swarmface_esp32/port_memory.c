#include "port_memory.h"

#include <stdio.h>

#include "pipeline.h"

enum {
    MOST_BY_DEFAULT = 12000, /* particles */
    FEWEST = 1000,
    COUNT_STEP = 500,
    SMALL_THINGS_BYTES = 3072 /* the tasks' records, the drivers and the port's own state, all still to be allocated */
};

static void *from_internal_ram(void *user, size_t bytes) {
    (void)user;
    return swarm_os_allocate(bytes);
}

static void *from_psram(void *user, size_t bytes) {
    (void)user;
    return swarm_os_allocate_psram(bytes);
}

static void to_heap(void *user, void *memory) {
    (void)user;
    swarm_os_free(memory);
}

/* The largest first, while the heap's big pieces are whole. */
static bool allocate_blocks(swarm_blocks *blocks, swarm_allocator allocator) {
    for (;;) {
        int next = -1;
        for (int i = 0; i < SWARM_BLOCKS; i++)
            if (!blocks->memory[i] && blocks->bytes[i] > (next < 0 ? 0 : blocks->bytes[next]))
                next = i;
        if (next < 0)
            return true;
        if (!(blocks->memory[next] = allocator.allocate(allocator.user, blocks->bytes[next])))
            return false;
    }
}

/* With nothing to fall back on and nothing to keep free, the start may as well go on and find out. */
static bool leaves_enough(const swarm_esp32_config *config) {
    if (!config->keep_free_bytes && !config->may_use_fewer_particles && !config->may_use_psram)
        return true;
    size_t free_bytes = swarm_os_free_bytes(), still_needed = swarm_pipeline_stack_bytes(config) + SMALL_THINGS_BYTES;
    return free_bytes >= still_needed && free_bytes - still_needed >= config->keep_free_bytes;
}

/* Takes all or nothing. */
static swarm_error try_to_take(swarm_memory *memory, const swarm_esp32_config *config, swarm_allocator allocator) {
    *memory = (swarm_memory){.allocator = allocator};
    swarm_error error = swarm_blocks_needed(&config->core, &memory->blocks);
    if (error != SWARM_OK)
        return error;
    memory->band_bytes = swarm_painter_row_bytes(config->core.format, config->core.width) * config->band_rows;
    if (allocate_blocks(&memory->blocks, allocator) && (memory->bands[0] = swarm_os_allocate(memory->band_bytes)) &&
        (memory->bands[1] = swarm_os_allocate(memory->band_bytes)) && leaves_enough(config))
        return SWARM_OK;
    swarm_memory_give_back(memory);
    return SWARM_ERROR_MEMORY;
}

static bool take_for_fewer(swarm_memory *memory, swarm_esp32_config *config, swarm_allocator allocator) {
    uint32_t wanted = config->core.particles;
    for (uint32_t count = wanted ? wanted : MOST_BY_DEFAULT; count > FEWEST;) {
        count = (count - 1 - count / 32) / COUNT_STEP * COUNT_STEP; /* in longer strides from a great many */
        config->core.particles = count = count > FEWEST ? count : FEWEST;
        if (try_to_take(memory, config, allocator) == SWARM_OK) {
            char text[64];
            snprintf(text, sizeof text, "RAM is short, so the face has %u particles", (unsigned)count);
            swarm_os_log_warning(text);
            memory->fewer_particles = count;
            return true;
        }
    }
    config->core.particles = wanted;
    return false;
}

static bool take_from_psram(swarm_memory *memory, const swarm_esp32_config *config) {
    if (try_to_take(memory, config, (swarm_allocator){from_psram, to_heap, NULL}) != SWARM_OK)
        return false;
    swarm_os_log_warning("RAM is short, so the face is in PSRAM, which is slower");
    memory->in_psram = true;
    return true;
}

swarm_error swarm_memory_take(swarm_memory *memory, swarm_esp32_config *config) {
    swarm_allocator usual =
        config->allocator.allocate ? config->allocator : (swarm_allocator){from_internal_ram, to_heap, NULL};
    swarm_error error = try_to_take(memory, config, usual);
    bool made_do =
        error == SWARM_ERROR_MEMORY && ((config->may_use_fewer_particles && take_for_fewer(memory, config, usual)) ||
                                        (config->may_use_psram && take_from_psram(memory, config)));
    return made_do ? SWARM_OK : error;
}

void swarm_memory_give_back(const swarm_memory *memory) {
    swarm_os_free(memory->bands[0]);
    swarm_os_free(memory->bands[1]);
    for (int i = 0; i < SWARM_BLOCKS; i++)
        if (memory->blocks.memory[i] && memory->allocator.release)
            memory->allocator.release(memory->allocator.user, memory->blocks.memory[i]);
}
