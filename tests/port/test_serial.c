/* The demo's two serial links, against models of the SDK's drivers. Only what a driver is given reaches the computer.
 */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include <driver/usb_serial_jtag.h>

#include "examples/esp-idf/demo/main/device.h"

typedef struct {
    const char *typed;
    char written[4096];
} link;

static link uart, usb;
static size_t usb_ring_bytes;
static bool usb_is_read;
static TickType_t waited_ticks;

static int take_typed(link *from, void *bytes, size_t room) {
    size_t count = strnlen(from->typed, room);
    memcpy(bytes, from->typed, count);
    from->typed += count;
    return (int)count;
}

int uart_driver_install(int port, int rx_bytes, int tx_bytes, int queue_length, void *queue, int flags) {
    (void)port, (void)rx_bytes, (void)tx_bytes, (void)queue_length, (void)queue, (void)flags;
    uart = (link){.typed = ""};
    return 0;
}

int uart_read_bytes(int port, void *bytes, uint32_t room, TickType_t ticks) {
    (void)port, (void)ticks;
    return take_typed(&uart, bytes, room);
}

int uart_write_bytes(int port, const void *bytes, size_t count) {
    (void)port;
    strncat(uart.written, bytes, count);
    return (int)count;
}

int usb_serial_jtag_driver_install(usb_serial_jtag_driver_config_t *config) {
    usb = (link){.typed = ""};
    usb_ring_bytes = config->tx_buffer_size;
    waited_ticks = 0;
    return 0;
}

int usb_serial_jtag_read_bytes(void *bytes, uint32_t room, TickType_t ticks) {
    (void)ticks;
    return take_typed(&usb, bytes, room);
}

/* Its ring takes a write whole or not at all, and empties only while a computer reads and the writer waits. */
int usb_serial_jtag_write_bytes(const void *bytes, size_t count, TickType_t ticks) {
    size_t waiting = usb_is_read && ticks > 0 ? 0 : strlen(usb.written);
    if (count == 0 || waiting + count > usb_ring_bytes) {
        waited_ticks += ticks;
        return 0;
    }
    strncat(usb.written, bytes, count);
    return (int)count;
}

static void speak_on(link *chosen, bool usb_has_reader) {
    char text[16];
    device_serial_start();
    usb_is_read = usb_has_reader;
    chosen->typed = "status\n";
    assert_int_equal(device_serial_read(text, sizeof text), 7);
}

static void a_reply_of_any_length_goes_whole_through_the_usb_driver(void **state) {
    (void)state;
    static char line[1400], expected[1400];
    for (size_t length = 0; length < sizeof line - 3; length++) {
        speak_on(&usb, true);
        memset(line, 'x', length);
        memset(expected, 'x', length);
        memcpy(expected + length, "\r\n", 3);
        device_serial_write_line(line);
        assert_string_equal(usb.written, expected);
        assert_string_equal(uart.written, expected);
    }
}

static void answers_to_the_uart_do_not_pile_up_for_the_next_user_of_usb(void **state) {
    (void)state;
    speak_on(&uart, false);
    device_serial_write_line("ok");
    assert_string_equal(uart.written, "ok\r\n");
    assert_string_equal(usb.written, "");
}

static void an_unplugged_usb_cable_is_waited_for_only_once(void **state) {
    (void)state;
    speak_on(&usb, false);
    for (int i = 0; i < 150; i++)
        device_serial_write_line("event speech-ended");
    assert_in_range(waited_ticks, 1, pdMS_TO_TICKS(100));
    assert_int_equal(strlen(uart.written), 150 * 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reply_of_any_length_goes_whole_through_the_usb_driver),
        cmocka_unit_test(answers_to_the_uart_do_not_pile_up_for_the_next_user_of_usb),
        cmocka_unit_test(an_unplugged_usb_cable_is_waited_for_only_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
