#include "host_os.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct swarm_os_task {
    swarm_os_task_plan plan;
    void *stack; /* only to charge the heap */
    pthread_t thread;
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    enum { RUNNING, WAITING, SLEEPING } state;
    bool woken;
    uint64_t horizon_us, awake_since_us, longest_awake_us;
};

typedef struct {
    _Alignas(16) size_t bytes;
    int piece;
} heap_note;

host_machine host;

static swarm_os_task *on_core[2];

/* Relaxed, so that reading the clock orders nothing and hides no race from the sanitiser. */
static _Atomic uint64_t clock_us;

void host_reset(const char *chip, int cores) {
    host = (host_machine){.chip = chip, .cores = cores, .free_bytes = {4 << 20}};
    /* Two seconds before a 32-bit count of milliseconds wraps. */
    atomic_store(&clock_us, ((UINT64_C(1) << 32) - 2000) * 1000);
}

const char *swarm_os_chip(void) {
    return host.chip;
}

int swarm_os_cores(void) {
    return host.cores;
}

void swarm_os_log_error(const char *cause) {
    host.logged = cause;
}

void swarm_os_log_warning(const char *text) {
    snprintf(host.warned, sizeof host.warned, "%s", text);
}

uint64_t swarm_os_now_us(void) {
    return atomic_load_explicit(&clock_us, memory_order_relaxed);
}

void host_spend_us(uint32_t us) {
    atomic_fetch_add_explicit(&clock_us, us, memory_order_relaxed);
}

void swarm_os_delay_ms(uint32_t ms) {
    host_spend_us(ms * 1000);
}

/* ---- The heap ---- */

/* Takes `charge` from the first piece with room, as the SDK does, and gives `bytes` of real memory. */
static void *allocate_from(int piece, int pieces_end, size_t charge, size_t bytes) {
    while (piece < pieces_end && host.free_bytes[piece] < charge)
        piece++;
    if (++host.allocations == host.failing_allocation || piece == pieces_end)
        return NULL;
    heap_note *note = calloc(1, sizeof *note + bytes);
    *note = (heap_note){charge, piece};
    host.free_bytes[piece] -= charge;
    host.used_bytes += charge;
    host.unfreed++;
    return note + 1;
}

static void *allocate(size_t charge, size_t bytes) {
    return allocate_from(0, HOST_HEAP_PIECES, charge, bytes);
}

void *swarm_os_allocate_psram(size_t bytes) {
    return allocate_from(HOST_PSRAM, HOST_PSRAM + 1, bytes, bytes); // NOLINT(clang-analyzer-unix.Malloc)
}

size_t swarm_os_free_bytes(void) {
    size_t bytes = 0;
    for (int piece = 0; piece < HOST_HEAP_PIECES; piece++)
        bytes += host.free_bytes[piece];
    return bytes;
}

void *swarm_os_allocate(size_t bytes) {
    return allocate(bytes, bytes); // NOLINT(clang-analyzer-unix.Malloc)
}

void swarm_os_free(void *memory) {
    if (!memory)
        return;
    heap_note *note = (heap_note *)memory - 1;
    host.free_bytes[note->piece] += note->bytes;
    host.used_bytes -= note->bytes;
    host.unfreed--;
    free(note);
}

void *swarm_os_mutex_create(void) {
    pthread_mutex_t *mutex = swarm_os_allocate(sizeof *mutex);
    if (mutex)
        pthread_mutex_init(mutex, NULL);
    return mutex;
}

void swarm_os_mutex_lock(void *mutex, bool take) {
    (take ? pthread_mutex_lock : pthread_mutex_unlock)(mutex);
}

void swarm_os_mutex_free(void *mutex) {
    pthread_mutex_destroy(mutex);
    swarm_os_free(mutex);
}

/* ---- Tasks ---- */

static _Thread_local bool is_task;

bool host_is_in_task(void) {
    return is_task;
}

static void *enter(void *argument) {
    swarm_os_task *task = argument;
    is_task = true;
    task->plan.run(task->plan.argument);
    return NULL;
}

bool swarm_os_task_start(swarm_os_task **task, const swarm_os_task_plan *plan) {
    void *stack = allocate(plan->stack_bytes, 0);
    swarm_os_task *made = *task = stack ? allocate(0, sizeof *made) : NULL;
    if (!made) {
        swarm_os_free(stack);
        return false;
    }
    *made = (swarm_os_task){.plan = *plan,
                            .stack = stack,
                            .mutex = PTHREAD_MUTEX_INITIALIZER,
                            .changed = PTHREAD_COND_INITIALIZER,
                            .awake_since_us = swarm_os_now_us()};
    host.stack_bytes += plan->stack_bytes;
    on_core[plan->core] = made;
    return pthread_create(&made->thread, NULL, enter, made) == 0;
}

void swarm_os_task_wake(swarm_os_task *task) {
    pthread_mutex_lock(&task->mutex);
    task->woken = true;
    pthread_cond_signal(&task->changed);
    pthread_mutex_unlock(&task->mutex);
}

void swarm_os_task_wait(swarm_os_task *self) {
    pthread_mutex_lock(&self->mutex);
    self->state = WAITING;
    while (!self->woken)
        pthread_cond_wait(&self->changed, &self->mutex);
    self->woken = false;
    self->state = RUNNING;
    pthread_mutex_unlock(&self->mutex);
}

void swarm_os_task_sleep(swarm_os_task *self, uint32_t us) {
    pthread_mutex_lock(&self->mutex);
    uint64_t awake_us = swarm_os_now_us() - self->awake_since_us;
    if (awake_us > self->longest_awake_us)
        self->longest_awake_us = awake_us;
    host_spend_us(us);
    self->state = SLEEPING;
    while (swarm_os_now_us() >= self->horizon_us)
        pthread_cond_wait(&self->changed, &self->mutex);
    self->state = RUNNING;
    self->awake_since_us = swarm_os_now_us();
    pthread_mutex_unlock(&self->mutex);
}

static void set_horizon(swarm_os_task *task, uint64_t horizon_us) {
    pthread_mutex_lock(&task->mutex);
    task->horizon_us = horizon_us;
    pthread_cond_signal(&task->changed);
    pthread_mutex_unlock(&task->mutex);
}

void swarm_os_task_join(swarm_os_task *task) {
    set_horizon(task, UINT64_MAX);
    pthread_join(task->thread, NULL);
}

void swarm_os_task_free(swarm_os_task *joined) {
    on_core[joined->plan.core] = NULL;
    host.stack_bytes -= joined->plan.stack_bytes;
    swarm_os_free(joined->stack);
    swarm_os_free(joined);
}

void host_allow_ms(uint32_t ms) {
    uint64_t horizon_us = swarm_os_now_us() + ms * UINT64_C(1000);
    for (int core = 0; core < 2; core++)
        if (on_core[core])
            set_horizon(on_core[core], horizon_us);
}

static bool all_blocked(void) {
    bool blocked = true;
    for (int core = 0; core < 2; core++) {
        swarm_os_task *task = on_core[core];
        if (!task)
            continue;
        pthread_mutex_lock(&task->mutex);
        blocked &=
            task->state == WAITING ? !task->woken : task->state == SLEEPING && swarm_os_now_us() >= task->horizon_us;
    }
    for (int core = 1; core >= 0; core--)
        if (on_core[core])
            pthread_mutex_unlock(&on_core[core]->mutex);
    return blocked;
}

void host_settle(void) {
    while (!all_blocked())
        usleep(1000);
}

void host_run_ms(uint32_t ms) {
    host_allow_ms(ms);
    host_settle();
}

const char *host_task_on(int core) {
    return on_core[core] ? on_core[core]->plan.name : NULL;
}

uint64_t host_longest_awake_us(int core) {
    return on_core[core]->longest_awake_us;
}
