#include "pipeline.h"

enum {
    SECOND_US = 1000000,
    ASLEEP_PERIOD_US = 50000,
    /* A task that is always behind never blocks, and the watchdog trips unless the idle task runs now and then. */
    REST_EVERY_US = 250000,
    REST_US = 1000,
    DISPLAY_STACK_BYTES = 1024 /* what the drawing task needs beyond the stepping task's share */
};

typedef struct {
    uint64_t due_us, rested_us;
} pacer;

/* Sleeps until `period_us` after the last turn was due. Lost time is not made up. */
static void pace(pacer *clock, swarm_os_task *self, uint32_t period_us) {
    uint64_t now_us = swarm_os_now_us();
    clock->due_us += period_us;
    if (clock->due_us < now_us)
        clock->due_us = now_us;
    uint32_t spare_us = (uint32_t)(clock->due_us - now_us);
    if (spare_us < REST_US && now_us - clock->rested_us >= REST_EVERY_US)
        spare_us = REST_US;
    if (spare_us >= REST_US)
        clock->rested_us = now_us;
    if (spare_us > 0)
        swarm_os_task_sleep(self, spare_us);
}

static pacer start_pacer(void) {
    uint64_t now_us = swarm_os_now_us();
    return (pacer){now_us, now_us};
}

static bool running(swarm_pipeline *pipeline) {
    return !atomic_load(&pipeline->stopping);
}

static void count_frame(swarm_pipeline *pipeline, uint32_t step_us) {
    swarm_esp32_stats *totals = &pipeline->painter.totals;
    uint64_t elapsed_us = swarm_os_now_us() - pipeline->counting_since_us;
    uint32_t frames = ++pipeline->frames_counted;
    totals->step_us += step_us;
    if (elapsed_us < SECOND_US)
        return;
    swarm_esp32_stats means = {(uint32_t)((UINT64_C(10) * SECOND_US * frames + elapsed_us / 2) / elapsed_us),
                               totals->step_us / frames, totals->draw_us / frames, totals->send_us / frames,
                               totals->sent_bytes / frames};
    swarm_os_mutex_lock(pipeline->mutex, true);
    pipeline->stats = means;
    swarm_os_mutex_lock(pipeline->mutex, false);
    *totals = (swarm_esp32_stats){0};
    pipeline->frames_counted = 0;
    pipeline->counting_since_us += elapsed_us;
}

static void paint(swarm_pipeline *pipeline, swarm_handover frame, void (*drawn)(void *user, int rows)) {
    swarm_painter_paint(&pipeline->painter, frame.asleep, drawn, pipeline);
    count_frame(pipeline, frame.step_us);
}

static swarm_handover step_whole(swarm *face) {
    uint64_t start_us = swarm_os_now_us();
    swarm_step(face, (uint32_t)(start_us / 1000));
    return (swarm_handover){(uint32_t)(swarm_os_now_us() - start_us), swarm_get_phase(face) == SWARM_ASLEEP};
}

static uint32_t period_after(const swarm_pipeline *pipeline, swarm_handover frame) {
    return frame.asleep ? ASLEEP_PERIOD_US : pipeline->period_us;
}

/* ---- One core ---- */

static void ignore_rows(void *user, int rows) {
    (void)user, (void)rows;
}

static void run_alone(void *argument) {
    swarm_pipeline *pipeline = argument;
    pacer clock = start_pacer();
    while (running(pipeline)) {
        swarm_handover frame = step_whole(pipeline->painter.face);
        paint(pipeline, frame, ignore_rows);
        pace(&clock, pipeline->drawer, period_after(pipeline, frame));
    }
}

/* ---- Two cores ---- */

static void report_rows(void *user, int rows) {
    swarm_pipeline *pipeline = user;
    atomic_store(&pipeline->rows_drawn, rows);
    swarm_os_task_wake(pipeline->stepper);
}

static void run_drawer(void *argument) {
    swarm_pipeline *pipeline = argument;
    pacer clock = start_pacer();
    for (unsigned painted = 0; running(pipeline);) {
        if (atomic_load(&pipeline->released) == painted) {
            swarm_os_task_wait(pipeline->drawer);
            continue;
        }
        painted++;
        paint(pipeline, pipeline->handover, report_rows);
        pace(&clock, pipeline->drawer, 0);
    }
}

static void release(swarm_pipeline *pipeline, swarm_handover frame) {
    pipeline->handover = frame;
    atomic_store(&pipeline->rows_drawn, 0);
    /* Only this task writes it, and some chips have no atomic add. */
    atomic_store(&pipeline->released, atomic_load(&pipeline->released) + 1);
    swarm_os_task_wake(pipeline->drawer);
}

/* Makes the next frame behind the drawer. False if stopped before the drawer had finished. */
static bool step_behind(swarm_pipeline *pipeline, swarm_handover *next) {
    swarm *face = pipeline->painter.face;
    uint64_t start_us = swarm_os_now_us(), waited_us = 0;
    swarm_step_begin(face, (uint32_t)(start_us / 1000));
    for (int followed = 0; followed < pipeline->painter.frame.height;) {
        int rows = atomic_load(&pipeline->rows_drawn);
        if (rows > followed) {
            swarm_step_follow(face, followed = rows);
            continue;
        }
        if (!running(pipeline))
            return false;
        uint64_t idle_from_us = swarm_os_now_us();
        swarm_os_task_wait(pipeline->stepper);
        waited_us += swarm_os_now_us() - idle_from_us;
    }
    swarm_step_end(face);
    *next =
        (swarm_handover){(uint32_t)(swarm_os_now_us() - start_us - waited_us), swarm_get_phase(face) == SWARM_ASLEEP};
    return true;
}

static void run_stepper(void *argument) {
    swarm_pipeline *pipeline = argument;
    swarm_handover frame = step_whole(pipeline->painter.face);
    pacer clock = start_pacer();
    while (running(pipeline)) {
        release(pipeline, frame);
        if (step_behind(pipeline, &frame))
            pace(&clock, pipeline->stepper, period_after(pipeline, frame));
    }
}

/* ---- Starting and stopping ---- */

static bool is_alone(const swarm_esp32_config *config) {
    return swarm_os_cores() == 1 || config->draw_core == config->step_core;
}

/* It grows with the drawing task's, since what a program lends to the face is called on both. */
static size_t stepper_stack_bytes(const swarm_esp32_config *config) {
    int bytes = config->stack_bytes - DISPLAY_STACK_BYTES;
    return (size_t)(bytes > SWARM_LEAST_STACK_BYTES ? bytes : SWARM_LEAST_STACK_BYTES);
}

size_t swarm_pipeline_stack_bytes(const swarm_esp32_config *config) {
    return config->stack_bytes + (is_alone(config) ? 0 : stepper_stack_bytes(config));
}

bool swarm_pipeline_start(swarm_pipeline *pipeline, const swarm_esp32_config *config) {
    bool alone = is_alone(config);
    swarm_os_task_plan drawer = {.name = "swarm_draw",
                                 .run = alone ? run_alone : run_drawer,
                                 .argument = pipeline,
                                 .core = swarm_os_cores() == 1 ? 0 : config->draw_core,
                                 .priority = config->priority,
                                 .stack_bytes = config->stack_bytes};
    swarm_os_task_plan stepper = {.name = "swarm_step",
                                  .run = run_stepper,
                                  .argument = pipeline,
                                  .core = config->step_core,
                                  .priority = config->priority,
                                  .stack_bytes = stepper_stack_bytes(config)};
    pipeline->period_us = SECOND_US / (uint32_t)config->max_fps;
    pipeline->counting_since_us = swarm_os_now_us();
    return swarm_os_task_start(&pipeline->drawer, &drawer) &&
           (alone || swarm_os_task_start(&pipeline->stepper, &stepper));
}

void swarm_pipeline_stop(swarm_pipeline *pipeline) {
    swarm_os_task *tasks[] = {pipeline->drawer, pipeline->stepper};
    atomic_store(&pipeline->stopping, 1);
    for (int i = 0; i < 2 && tasks[i]; i++) {
        swarm_os_task_wake(tasks[i]);
        swarm_os_task_join(tasks[i]);
    }
    /* Each may wake the other to the last, so neither is freed until both have ended. */
    for (int i = 0; i < 2 && tasks[i]; i++)
        swarm_os_task_free(tasks[i]);
}

swarm_esp32_stats swarm_pipeline_stats(swarm_pipeline *pipeline) {
    swarm_os_mutex_lock(pipeline->mutex, true);
    swarm_esp32_stats stats = pipeline->stats;
    swarm_os_mutex_lock(pipeline->mutex, false);
    return stats;
}
