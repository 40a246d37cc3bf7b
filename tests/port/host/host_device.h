/* The rest of the demo's device.h: a serial port on two descriptors, and settings in RAM. */
#ifndef HOST_DEVICE_H
#define HOST_DEVICE_H

#include "examples/esp-idf/demo/main/device.h"

typedef struct {
    int input, output;
    int patience_ms; /* for input */
    bool input_ended;
    uint8_t settings[32];
    size_t settings_bytes;
    bool settings_fail;
} host_device_state;

extern host_device_state host_device;

#endif
