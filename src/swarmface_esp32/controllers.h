/* Panel controllers, as data. */
#ifndef SWARMFACE_ESP32_CONTROLLERS_H
#define SWARMFACE_ESP32_CONTROLLERS_H

#include <stdbool.h>
#include <stdint.h>

enum { SWARM_CONTROLLER_MAX_DATA = 16 };

typedef struct {
    uint16_t columns, rows; /* px of its memory */
    const uint8_t *setup;   /* rows of a command, a count and that many bytes; a zero ends them */
    bool round;             /* its glass always is */
} swarm_controller;

extern const swarm_controller swarm_ili9341, swarm_ili9342c, swarm_ili9342e, swarm_st7789, swarm_gc9a01;

/* The two panels fitted to the ESP32-S3-BOX-3. */
extern const swarm_controller swarm_ili9342c_box3, swarm_st7789_box3;

#endif
