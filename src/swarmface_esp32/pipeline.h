/* The tasks. With two cores, one makes the next frame while the other paints this one, and follows it down the screen
 * so that no second copy of the particles is needed. With one core, one task does both in turn. */
#ifndef SWARMFACE_ESP32_PIPELINE_H
#define SWARMFACE_ESP32_PIPELINE_H

#include "painter.h"
#include "port_os.h"

enum { SWARM_LEAST_STACK_BYTES = 3072 }; /* the core's 2 KiB, and room for the scheduler */

/* What the stepping side hands over with a frame. */
typedef struct {
    uint32_t step_us;
    bool asleep;
} swarm_handover;

typedef struct {
    swarm_painter painter;
    void *mutex; /* the face's lock, which also guards `stats` */
    uint32_t period_us;
    swarm_os_task *stepper, *drawer;

    swarm_handover handover; /* written before `released` moves, and read before `rows_drawn` does */
    atomic_uint released;    /* frames handed over so far */
    atomic_int rows_drawn;   /* of the last of them */
    atomic_int stopping;

    uint64_t counting_since_us;
    uint32_t frames_counted;
    swarm_esp32_stats stats;
} swarm_pipeline;

/* Of all the tasks that it would start. */
size_t swarm_pipeline_stack_bytes(const swarm_esp32_config *config);

/* The painter and the mutex must be ready, and the rest zero. Stop it even if it did not start. */
bool swarm_pipeline_start(swarm_pipeline *pipeline, const swarm_esp32_config *config);
void swarm_pipeline_stop(swarm_pipeline *pipeline);

swarm_esp32_stats swarm_pipeline_stats(swarm_pipeline *pipeline);

#endif
