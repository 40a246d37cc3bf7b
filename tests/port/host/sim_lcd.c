#include "sim_lcd.h"

#include "host_os.h"
#include "sim_board.h"
#include "swarmface_esp32/port_io.h"

struct swarm_io_lcd {
    swarm_lcd given;
    swarm_rect area;
    const uint8_t *in_flight;
};

swarm_io_lcd *swarm_io_lcd_open(const swarm_lcd *lcd) {
    swarm_io_lcd *io = swarm_os_allocate(sizeof *io);
    if (io) {
        io->given = *lcd;
        lcd->panel->has_callback = true;
    }
    return io;
}

static void read_pixels(swarm_io_lcd *lcd) {
    struct esp_lcd_panel_t *panel = lcd->given.panel;
    int high = lcd->given.bus == SWARM_LCD_RGB || lcd->given.bus == SWARM_LCD_DSI;
    const uint8_t *next = lcd->in_flight;
    for (int y = lcd->area.y; y < lcd->area.y + lcd->area.height; y++)
        for (int x = lcd->area.x; x < lcd->area.x + lcd->area.width; x++, next += 2)
            panel->glass[y * panel->width + x] = (uint16_t)(next[high] << 8 | next[!high]);
    lcd->in_flight = NULL;
}

bool swarm_io_lcd_start(swarm_io_lcd *lcd, swarm_rect area, const void *pixels) {
    struct esp_lcd_panel_t *panel = lcd->given.panel;
    if (lcd->in_flight)
        sim_fault("a transfer was started before the last had ended");
    if (lcd->given.bus == SWARM_LCD_QSPI && (area.x | area.y | area.width | area.height) & 1)
        sim_fault("a window has an odd edge");
    if (area.x < 0 || area.y < 0 || area.x + area.width > panel->width || area.y + area.height > panel->height)
        sim_fault("a window lies outside the panel");
    if (sim.panel.fault || area.width * area.height * 2 > panel->most_bytes)
        return false;
    panel->tallest_band = area.height > panel->tallest_band ? area.height : panel->tallest_band;
    lcd->area = area;
    lcd->in_flight = pixels;
    return true;
}

void swarm_io_lcd_wait(swarm_io_lcd *lcd) {
    if (lcd->in_flight)
        read_pixels(lcd);
    else
        sim_fault("a transfer was awaited that never started");
}

void swarm_io_lcd_close(swarm_io_lcd *lcd) {
    if (lcd->in_flight)
        sim_fault("the bands were freed during a transfer");
    lcd->given.panel->has_callback = false;
    swarm_os_free(lcd);
}
