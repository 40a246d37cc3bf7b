/* port_os.h on threads. The clock is virtual and the heap is counted, so no test depends on the machine's speed. */
#ifndef HOST_OS_H
#define HOST_OS_H

#include "swarmface_esp32/port_os.h"

enum { HOST_HEAP_PIECES = 4, HOST_PSRAM = HOST_HEAP_PIECES };

typedef struct {
    const char *chip;
    int cores;
    size_t free_bytes[HOST_HEAP_PIECES + 1]; /* the last is PSRAM */
    int failing_allocation;                  /* counted from 1; 0 for none */

    int allocations, unfreed;
    size_t used_bytes, stack_bytes; /* the first includes the second */
    const char *logged;
    char warned[100];
} host_machine;

extern host_machine host;

void host_reset(const char *chip, int cores);

/* Time that the calling task spends busy. */
void host_spend_us(uint32_t us);

/* Lets the tasks run for this long, and returns once all are blocked again. */
void host_run_ms(uint32_t ms);

/* The same in two halves, for a test that acts meanwhile. */
void host_allow_ms(uint32_t ms);
void host_settle(void);

/* The name of the task on a core, or NULL. */
const char *host_task_on(int core);

/* The longest that the task on a core has gone without sleeping. */
uint64_t host_longest_awake_us(int core);

/* Whether the caller is one of the port's tasks, and not the program. */
bool host_is_in_task(void);

#endif
