#include "lcd_display.h"

#include "port_os.h"

static void finish(void *user) {
    swarm_lcd_display *lcd = user;
    if (lcd->in_flight)
        swarm_io_lcd_wait(lcd->link);
    lcd->in_flight = false;
}

/* The next band is drawn while this one goes. DSI refuses a second transfer, so none is ever queued behind it. */
static void send_band(void *user, swarm_rect area, const void *pixels) {
    swarm_lcd_display *lcd = user;
    finish(lcd);
    lcd->in_flight = swarm_io_lcd_start(lcd->link, area, pixels);
    if (!lcd->in_flight && !lcd->has_failed)
        swarm_os_log_error("the panel refused a band: its bus must take width * band_rows * 2 bytes at once");
    lcd->has_failed |= !lcd->in_flight;
}

static void set_light(void *user, int amount) {
    const swarm_display *programs = &((swarm_lcd_display *)user)->programs;
    if (programs->light)
        programs->light(programs->user, amount);
}

const char *swarm_lcd_check(const swarm_lcd *lcd) {
    bool has_frame_buffer = lcd->bus == SWARM_LCD_RGB || lcd->bus == SWARM_LCD_DSI;
    if ((unsigned)lcd->bus > SWARM_LCD_DSI)
        return "lcd.bus is not one of the SWARM_LCD buses";
    return has_frame_buffer || lcd->io ? NULL : "a panel on SPI, QSPI or a parallel bus needs its lcd.io too";
}

const char *swarm_lcd_open(swarm_lcd_display *lcd, const swarm_esp32_config *config, swarm_display *display) {
    lcd->link = swarm_io_lcd_open(&config->lcd);
    lcd->programs = config->display;
    *display = (swarm_display){.send = send_band, .end = finish, .light = set_light, .user = lcd};
    return lcd->link ? NULL : "the panel cannot be used: this chip or SDK lacks its bus, or memory is short";
}

void swarm_lcd_close(swarm_lcd_display *lcd) {
    if (lcd->link)
        swarm_io_lcd_close(lcd->link);
}
