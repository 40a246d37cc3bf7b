#include "sim_panel.h"

#include <string.h>

#include "host_os.h"

enum { MY = 0x80, MX = 0x40, MV = 0x20, BGR = 0x08, LCM_XBGR = 0x20 };

static void require(sim_panel *panel, bool met, const char *fault) {
    if (!met && !panel->fault)
        panel->fault = fault;
}

static void reset(sim_panel *panel) {
    panel->madctl = 0;
    panel->format = 0x66;
    panel->lcm_control = 0x2C;
    panel->awake = panel->on = panel->inverted = false;
    panel->just_reset = true;
    panel->reset_at_us = swarm_os_now_us();
}

void sim_panel_reset(sim_panel *panel) {
    reset(panel);
    panel->just_reset = false; /* the set-up need not follow at once */
}

void sim_panel_power_on(sim_panel *panel, sim_glass glass) {
    memset(panel, 0, sizeof *panel);
    memset(panel->memory, 0x5A, sizeof panel->memory);
    panel->glass = glass;
    sim_panel_reset(panel);
    panel->reset_at_us = 0; /* booting takes longer than the panel needs */
}

/* NULL outside the memory. */
static uint16_t *cell(sim_panel *panel, uint8_t madctl, int x, int y) {
    int column = madctl & MV ? y : x, row = madctl & MV ? x : y;
    if (column >= panel->glass.columns || row >= panel->glass.rows)
        return NULL;
    return &panel->memory[madctl & MY ? panel->glass.rows - 1 - row : row]
                         [madctl & MX ? panel->glass.columns - 1 - column : column];
}

static void read_in_flight(sim_panel *panel) {
    const uint8_t *next = panel->in_flight;
    if (!next)
        return;
    require(panel, memcmp(next, panel->as_queued, panel->in_flight_bytes) == 0, "a buffer changed during its transfer");
    int high = panel->glass.low_byte_first;
    for (int y = panel->first_row; y <= panel->last_row; y++)
        for (int x = panel->first_column; x <= panel->last_column; x++, next += 2)
            *cell(panel, panel->madctl, x, y) = (uint16_t)(next[high] << 8 | next[!high]);
}

void sim_panel_drain(sim_panel *panel) {
    read_in_flight(panel);
    panel->in_flight = NULL;
}

static void read_range(sim_panel *panel, const uint8_t *data, size_t bytes, int *first, int *last) {
    require(panel, bytes == 4, "an address range is not four bytes");
    *first = data[0] << 8 | data[1];
    *last = data[2] << 8 | data[3];
}

void sim_panel_command(sim_panel *panel, uint8_t command, const uint8_t *data, size_t bytes) {
    sim_panel_drain(panel);
    panel->commands++;
    uint64_t since_reset_us = swarm_os_now_us() - panel->reset_at_us;
    require(panel, since_reset_us >= (command == 0x11 ? 120000 : 5000), "a command came too soon after a reset");
    require(panel, !panel->just_reset || command == panel->glass.first_setup, "the set-up is another controller's");
    panel->just_reset = false;
    if (command == 0x01)
        reset(panel);
    else if (command == 0x10 || command == 0x11)
        panel->awake = command & 1;
    else if (command == 0x20 || command == 0x21)
        panel->inverted = command & 1;
    else if (command == 0x28 || command == 0x29)
        panel->on = command & 1;
    else if (command == 0x2A)
        read_range(panel, data, bytes, &panel->first_column, &panel->last_column);
    else if (command == 0x2B)
        read_range(panel, data, bytes, &panel->first_row, &panel->last_row);
    else if (command == 0x36)
        panel->madctl = data[0];
    else if (command == 0x3A)
        panel->format = data[0];
    else if (command == 0xC0)
        panel->lcm_control = data[0];
}

void sim_panel_pixels(sim_panel *panel, const void *pixels, size_t bytes) {
    int width = panel->last_column - panel->first_column + 1, height = panel->last_row - panel->first_row + 1;
    require(panel, (panel->format & 7) == 5, "the panel does not expect 16-bit pixels");
    require(panel, width > 0 && height > 0 && cell(panel, panel->madctl, panel->last_column, panel->last_row),
            "the window lies outside the memory");
    require(panel, bytes == (size_t)width * (size_t)height * 2, "the pixels do not fill the window");
    if (panel->fault)
        return;
    panel->in_flight = pixels;
    panel->in_flight_bytes = bytes;
    panel->pixel_bytes += bytes;
    memcpy(panel->as_queued, pixels, bytes);
}

void sim_panel_look(sim_panel *panel, uint16_t *picture) {
    const sim_glass *glass = &panel->glass;
    read_in_flight(panel); /* and it stays in flight, to be read again when the bus is next used */
    bool reversed = glass->st7789 && (panel->lcm_control & LCM_XBGR);
    bool swapped = (((panel->madctl ^ glass->madctl) & BGR) != 0) != reversed;
    for (int y = 0; y < glass->height; y++) {
        for (int x = 0; x < glass->width; x++) {
            unsigned colour = *cell(panel, glass->madctl, x + glass->offset_x, y + glass->offset_y);
            if (swapped)
                colour = colour << 11 | (colour & 0x07E0) | colour >> 11;
            if (panel->inverted != glass->inverted)
                colour = ~colour;
            *picture++ = panel->awake && panel->on ? (uint16_t)colour : 0xFFFF;
        }
    }
}
