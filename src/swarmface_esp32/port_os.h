/* What the port needs of an operating system. idf/ supplies it on the chip, and the tests supply it on a host. */
#ifndef SWARMFACE_ESP32_PORT_OS_H
#define SWARMFACE_ESP32_PORT_OS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

const char *swarm_os_chip(void); /* such as "esp32s3" */
int swarm_os_cores(void);
void swarm_os_log_error(const char *cause);
void swarm_os_log_warning(const char *text);

uint64_t swarm_os_now_us(void);
void swarm_os_delay_ms(uint32_t ms); /* at least this long */

/* Zeroed internal RAM, fit for DMA. */
void *swarm_os_allocate(size_t bytes);
void *swarm_os_allocate_psram(size_t bytes); /* NULL on a board with none */
void swarm_os_free(void *memory);
size_t swarm_os_free_bytes(void); /* of internal RAM, in all its pieces */

void *swarm_os_mutex_create(void);
void swarm_os_mutex_lock(void *mutex, bool take);
void swarm_os_mutex_free(void *mutex);

typedef struct swarm_os_task swarm_os_task;

typedef struct {
    const char *name;
    void (*run)(void *argument);
    void *argument;
    int core, priority;
    size_t stack_bytes;
} swarm_os_task_plan;

/* Sets `*task` before the task runs, or leaves it NULL if memory is short. */
bool swarm_os_task_start(swarm_os_task **task, const swarm_os_task_plan *plan);

/* A wake that comes before the wait is remembered. */
void swarm_os_task_wake(swarm_os_task *task);
void swarm_os_task_wait(swarm_os_task *self);

/* Really blocks, and for this long whatever the scheduler's tick. */
void swarm_os_task_sleep(swarm_os_task *self, uint32_t us);

void swarm_os_task_join(swarm_os_task *task);
void swarm_os_task_free(swarm_os_task *joined);

#endif
