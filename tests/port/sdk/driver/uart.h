/* As much of ESP-IDF as the demo's serial_links.c uses. test_serial.c defines it. */
#ifndef SDK_UART_H
#define SDK_UART_H

#include <stddef.h>
#include <stdint.h>

typedef uint32_t TickType_t;

#define pdMS_TO_TICKS(ms) ((ms) / 10)
#define ESP_ERROR_CHECK(call) (void)(call)
#define UART_NUM_0 0

int uart_driver_install(int port, int rx_bytes, int tx_bytes, int queue_length, void *queue, int flags);
int uart_read_bytes(int port, void *bytes, uint32_t room, TickType_t ticks);
int uart_write_bytes(int port, const void *bytes, size_t count);

#endif
