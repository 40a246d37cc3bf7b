#include "host_device.h"

#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "host_os.h"

host_device_state host_device;

uint32_t device_now_ms(void) {
    return (uint32_t)(swarm_os_now_us() / 1000);
}

uint32_t device_free_heap(void) {
    return (uint32_t)host.free_bytes[0];
}

size_t device_serial_read(char *text, size_t room) {
    if (poll(&(struct pollfd){.fd = host_device.input, .events = POLLIN}, 1, host_device.patience_ms) <= 0)
        return 0;
    ssize_t bytes = read(host_device.input, text, room);
    host_device.input_ended = bytes <= 0;
    return bytes > 0 ? (size_t)bytes : 0;
}

void device_serial_write_line(const char *line) {
    dprintf(host_device.output, "%s\r\n", line);
}

bool device_settings_load(void *settings, size_t bytes) {
    memcpy(settings, host_device.settings, bytes);
    return bytes == host_device.settings_bytes;
}

bool device_settings_save(const void *settings, size_t bytes) {
    if (host_device.settings_fail)
        return false;
    memcpy(host_device.settings, settings, bytes);
    host_device.settings_bytes = bytes;
    return true;
}
