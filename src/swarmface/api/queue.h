/* Commands that wait for speech. */
#ifndef SWARM_QUEUE_H
#define SWARM_QUEUE_H

#include "../../swarmface.h"
#include "../base/words.h"

enum { SWARM_QUEUE_BYTES = 512 };

/* An entry is the clock that it waits for, the time on it, and a command with its terminator. */
typedef struct {
    void (*run_due)(swarm *face); /* a pointer, so that a program that queues nothing links no parser */
    uint16_t used_bytes;
    uint16_t overdue_bytes; /* the first entries, which were waiting for a voice that has been replaced */
    uint8_t bytes[SWARM_QUEUE_BYTES];
} swarm_command_queue;

/* Takes the lock. `command` has been checked. */
swarm_error swarm_queue_add(swarm *face, swarm_name command);

#endif
