#include "device.h"

#include <stdio.h>

#include <driver/uart.h>
#include <esp_heap_caps.h>
#include <esp_partition.h>
#include <esp_timer.h>
#include <nvs_flash.h>
#include <soc/soc_caps.h>
#if SOC_USB_SERIAL_JTAG_SUPPORTED
#include <driver/usb_serial_jtag.h>
#endif

enum { SERIAL_BUFFER_BYTES = 1024 };

static const char SETTINGS_KEY[] = "settings";

static nvs_handle_t storage;
static const esp_partition_t *partition;
static const void *mapped;

/* A board's socket leads either to the UART or to the chip's own USB, so listen on both. The SDK prints to both. */
static void start_serial(void) {
    ESP_ERROR_CHECK(uart_driver_install(UART_NUM_0, SERIAL_BUFFER_BYTES, 0, 0, NULL, 0));
#if SOC_USB_SERIAL_JTAG_SUPPORTED
    usb_serial_jtag_driver_config_t usb = {.rx_buffer_size = SERIAL_BUFFER_BYTES, .tx_buffer_size = 256};
    ESP_ERROR_CHECK(usb_serial_jtag_driver_install(&usb));
#endif
}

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
    start_serial();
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

size_t device_serial_read(char *text, size_t room) {
    int bytes = 0;
#if SOC_USB_SERIAL_JTAG_SUPPORTED
    bytes = usb_serial_jtag_read_bytes(text, room, 0);
#endif
    if (bytes <= 0)
        bytes = uart_read_bytes(UART_NUM_0, text, room, 1);
    return bytes > 0 ? (size_t)bytes : 0;
}

void device_serial_write_line(const char *line) {
    puts(line);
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
