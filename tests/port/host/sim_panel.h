/* A panel controller and its glass, which decodes the command stream. Like DMA, it reads pixels as late as it may. */
#ifndef SIM_PANEL_H
#define SIM_PANEL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SIM_MAX_SIDE = 466 };

/* A panel as its maker documents it: the settings under which the picture is upright and true. */
typedef struct {
    int columns, rows; /* of the controller's memory */
    int width, height, offset_x, offset_y;
    uint8_t madctl;
    bool inverted, low_byte_first;
    bool st7789;         /* whose register 0xC0 can reverse the BGR bit */
    uint8_t first_setup; /* the first command of this controller's own, after a reset */
} sim_glass;

typedef struct {
    sim_glass glass;
    uint16_t memory[SIM_MAX_SIDE][SIM_MAX_SIDE];
    uint8_t madctl, format, lcm_control;
    bool awake, on, inverted, just_reset;
    uint64_t reset_at_us;
    int first_column, last_column, first_row, last_row;

    const uint8_t *in_flight;
    uint8_t as_queued[SIM_MAX_SIDE * SIM_MAX_SIDE * 2];
    size_t in_flight_bytes;

    size_t commands, pixel_bytes;
    const char *fault; /* the first thing that a real panel would have minded */
} sim_panel;

void sim_panel_power_on(sim_panel *panel, sim_glass glass);
void sim_panel_reset(sim_panel *panel); /* by its pin */
void sim_panel_command(sim_panel *panel, uint8_t command, const uint8_t *data, size_t bytes);
void sim_panel_pixels(sim_panel *panel, const void *pixels, size_t bytes);
void sim_panel_drain(sim_panel *panel);

/* What the viewer sees, as packed RGB565. */
void sim_panel_look(sim_panel *panel, uint16_t *picture);

#endif
