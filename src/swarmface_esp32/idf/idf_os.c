/* port_os.h on ESP-IDF's FreeRTOS. */
#ifdef ESP_PLATFORM

#include "../port_os.h"

#include <stdatomic.h>

#include <esp_heap_caps.h>
#include <esp_log.h>
#include <esp_timer.h>
#include <freertos/FreeRTOS.h>
#include <freertos/semphr.h>
#include <freertos/task.h>

struct swarm_os_task {
    void (*run)(void *argument);
    void *argument;
    TaskHandle_t handle;
    SemaphoreHandle_t woken;
    esp_timer_handle_t alarm;
    atomic_int rung, ended;
};

const char *swarm_os_chip(void) {
    return CONFIG_IDF_TARGET;
}

int swarm_os_cores(void) {
    return portNUM_PROCESSORS;
}

void swarm_os_log_error(const char *cause) {
    ESP_LOGE("swarmface", "%s", cause);
    (void)cause; /* when logging is compiled out */
}

void swarm_os_log_warning(const char *text) {
    ESP_LOGW("swarmface", "%s", text);
    (void)text;
}

uint64_t swarm_os_now_us(void) {
    return (uint64_t)esp_timer_get_time();
}

void swarm_os_delay_ms(uint32_t ms) {
    /* One tick for rounding down, and one because the first may be nearly over. */
    vTaskDelay(pdMS_TO_TICKS(ms) + 2);
}

void *swarm_os_allocate(size_t bytes) {
    return heap_caps_calloc(1, bytes, MALLOC_CAP_INTERNAL | MALLOC_CAP_DMA | MALLOC_CAP_8BIT);
}

void *swarm_os_allocate_psram(size_t bytes) {
    return heap_caps_malloc(bytes, MALLOC_CAP_SPIRAM | MALLOC_CAP_8BIT);
}

size_t swarm_os_free_bytes(void) {
    return heap_caps_get_free_size(MALLOC_CAP_INTERNAL | MALLOC_CAP_8BIT);
}

void swarm_os_free(void *memory) {
    heap_caps_free(memory);
}

void *swarm_os_mutex_create(void) {
    return xSemaphoreCreateMutex();
}

void swarm_os_mutex_lock(void *mutex, bool take) {
    if (take)
        xSemaphoreTake((SemaphoreHandle_t)mutex, portMAX_DELAY);
    else
        xSemaphoreGive((SemaphoreHandle_t)mutex);
}

void swarm_os_mutex_free(void *mutex) {
    vSemaphoreDelete((SemaphoreHandle_t)mutex);
}

static void ring(void *argument) {
    swarm_os_task *task = argument;
    TaskHandle_t handle = task->handle;
    atomic_store(&task->rung, 1);
    xTaskNotifyGive(handle);
}

/* A task that deleted itself would leave its stack for the idle task to free, some time after stopping returned. */
static void enter(void *argument) {
    swarm_os_task *task = argument;
    task->run(task->argument);
    atomic_store(&task->ended, 1);
    for (;;)
        vTaskSuspend(NULL);
}

bool swarm_os_task_start(swarm_os_task **task, const swarm_os_task_plan *plan) {
    swarm_os_task *made = *task = swarm_os_allocate(sizeof *made);
    if (!made)
        return false;
    made->run = plan->run;
    made->argument = plan->argument;
    made->woken = xSemaphoreCreateBinary();
    esp_timer_create_args_t alarm = {.callback = ring, .arg = made, .name = plan->name};
    UBaseType_t priority =
        plan->priority < configMAX_PRIORITIES ? (UBaseType_t)plan->priority : configMAX_PRIORITIES - 1;
    if (made->woken && esp_timer_create(&alarm, &made->alarm) == ESP_OK &&
        xTaskCreatePinnedToCore(enter, plan->name, plan->stack_bytes, made, priority, &made->handle, plan->core) ==
            pdPASS)
        return true;
    swarm_os_task_free(made);
    *task = NULL;
    return false;
}

void swarm_os_task_wake(swarm_os_task *task) {
    xSemaphoreGive(task->woken);
}

void swarm_os_task_wait(swarm_os_task *self) {
    xSemaphoreTake(self->woken, portMAX_DELAY);
}

/* vTaskDelay counts ticks of 10 ms, which would turn 60 frames a second into 50 or 100. */
void swarm_os_task_sleep(swarm_os_task *self, uint32_t us) {
    atomic_store(&self->rung, 0);
    if (esp_timer_start_once(self->alarm, us) != ESP_OK)
        return;
    do /* a display's driver may have left a notification of its own */
        ulTaskNotifyTake(pdTRUE, portMAX_DELAY);
    while (!atomic_load(&self->rung));
}

void swarm_os_task_join(swarm_os_task *task) {
    while (!atomic_load(&task->ended) || eTaskGetState(task->handle) != eSuspended)
        vTaskDelay(1);
}

void swarm_os_task_free(swarm_os_task *joined) {
    if (joined->handle)
        vTaskDelete(joined->handle);
    if (joined->alarm)
        esp_timer_delete(joined->alarm);
    if (joined->woken)
        vSemaphoreDelete(joined->woken);
    swarm_os_free(joined);
}

#endif
