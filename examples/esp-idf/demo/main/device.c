#include "device.h"

#include <esp_heap_caps.h>
#include <esp_partition.h>
#include <esp_timer.h>
#include <nvs_flash.h>

static const char SETTINGS_KEY[] = "settings";

static nvs_handle_t storage;
static const esp_partition_t *partition;
static const void *mapped;

/* If this fails, settings are refused but the face still runs. */
static void start_storage(void) {
    esp_err_t error = nvs_flash_init();
    if (error == ESP_ERR_NVS_NO_FREE_PAGES || error == ESP_ERR_NVS_NEW_VERSION_FOUND) { /* another firmware's */
        nvs_flash_erase();
        nvs_flash_init();
    }
    nvs_open("swarmface", NVS_READWRITE, &storage);
}

void device_start(void) {
    device_serial_start();
    start_storage();
    esp_partition_mmap_handle_t mapping;
    partition = esp_partition_find_first(ESP_PARTITION_TYPE_DATA, ESP_PARTITION_SUBTYPE_ANY, "face");
    if (partition &&
        esp_partition_mmap(partition, 0, partition->size, ESP_PARTITION_MMAP_DATA, &mapped, &mapping) != ESP_OK)
        mapped = NULL;
}

uint32_t device_now_ms(void) {
    return (uint32_t)(esp_timer_get_time() / 1000);
}

uint32_t device_free_heap(void) {
    return heap_caps_get_free_size(MALLOC_CAP_INTERNAL | MALLOC_CAP_8BIT);
}

bool device_settings_load(void *settings, size_t bytes) {
    size_t found = bytes;
    return nvs_get_blob(storage, SETTINGS_KEY, settings, &found) == ESP_OK && found == bytes;
}

bool device_settings_save(const void *settings, size_t bytes) {
    return nvs_set_blob(storage, SETTINGS_KEY, settings, bytes) == ESP_OK && nvs_commit(storage) == ESP_OK;
}

const uint8_t *device_flash(size_t *bytes) {
    *bytes = mapped ? partition->size : 0;
    return mapped;
}

bool device_flash_erase(size_t sector_offset) {
    return esp_partition_erase_range(partition, sector_offset, DEVICE_SECTOR_BYTES) == ESP_OK;
}

bool device_flash_write(size_t offset, const void *data, size_t bytes) {
    return esp_partition_write(partition, offset, data, bytes) == ESP_OK;
}
