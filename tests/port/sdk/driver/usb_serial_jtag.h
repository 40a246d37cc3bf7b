/* See uart.h. */
#ifndef SDK_USB_SERIAL_JTAG_H
#define SDK_USB_SERIAL_JTAG_H

#include "uart.h"

typedef struct {
    uint32_t tx_buffer_size, rx_buffer_size;
} usb_serial_jtag_driver_config_t;

int usb_serial_jtag_driver_install(usb_serial_jtag_driver_config_t *config);
int usb_serial_jtag_read_bytes(void *bytes, uint32_t room, TickType_t ticks);
int usb_serial_jtag_write_bytes(const void *bytes, size_t count, TickType_t ticks);

#endif
