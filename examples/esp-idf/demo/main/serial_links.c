/* The serial port of device.h. A board's socket leads either to the UART or to the chip's own USB, so both are used. */
#include "device.h"

#include <string.h>

#include <driver/uart.h>
#include <soc/soc_caps.h>
#if SOC_USB_SERIAL_JTAG_SUPPORTED
#include <driver/usb_serial_jtag.h>
#endif

enum { BUFFER_BYTES = 1024, USB_PIECE_BYTES = 256, USB_PATIENCE_MS = 100 };

static const char ENDING[] = "\r\n";

static enum { NOT_YET, ON_UART, ON_USB } last_heard;

void device_serial_start(void) {
    last_heard = NOT_YET;
    ESP_ERROR_CHECK(uart_driver_install(UART_NUM_0, BUFFER_BYTES, 0, 0, NULL, 0));
#if SOC_USB_SERIAL_JTAG_SUPPORTED
    usb_serial_jtag_driver_config_t usb = {.rx_buffer_size = BUFFER_BYTES, .tx_buffer_size = BUFFER_BYTES};
    ESP_ERROR_CHECK(usb_serial_jtag_driver_install(&usb));
#endif
}

size_t device_serial_read(char *text, size_t room) {
    int bytes;
#if SOC_USB_SERIAL_JTAG_SUPPORTED
    if ((bytes = usb_serial_jtag_read_bytes(text, (uint32_t)room, 0)) > 0) {
        last_heard = ON_USB;
        return (size_t)bytes;
    }
#endif
    if ((bytes = uart_read_bytes(UART_NUM_0, text, (uint32_t)room, 1)) <= 0)
        return 0;
    last_heard = ON_UART;
    return (size_t)bytes;
}

#if SOC_USB_SERIAL_JTAG_SUPPORTED
/* Through the driver, which ends a reply of whole packets with an empty one. Standard output goes through the ROM,
 * which does not, and the computer then holds the reply back. A socket that nobody has spoken on is never waited for.
 */
static bool write_usb(const char *text) {
    TickType_t patience = last_heard == ON_USB ? pdMS_TO_TICKS(USB_PATIENCE_MS) : 0;
    for (size_t left = strlen(text), piece; left > 0; text += piece, left -= piece) {
        piece = left < USB_PIECE_BYTES ? left : USB_PIECE_BYTES;
        if (usb_serial_jtag_write_bytes(text, piece, patience) <= 0)
            return false;
    }
    return true;
}
#endif

void device_serial_write_line(const char *line) {
#if SOC_USB_SERIAL_JTAG_SUPPORTED
    if (last_heard != ON_UART && !(write_usb(line) && write_usb(ENDING)))
        last_heard = NOT_YET;
#endif
    uart_write_bytes(UART_NUM_0, line, strlen(line));
    uart_write_bytes(UART_NUM_0, ENDING, strlen(ENDING));
}
