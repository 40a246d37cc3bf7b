/* The face on a panel that the program sets up itself: the round 466x466 QSPI AMOLED of Waveshare's
 * ESP32-S3-Touch-AMOLED-1.75. For another panel, replace open_panel with its maker's example. */
#include <driver/spi_master.h>
#include <esp_lcd_co5300.h>
#include <esp_lcd_panel_io.h>
#include <esp_lcd_panel_ops.h>

#include "swarmface_esp32.h"

enum { SCLK = 38, DATA_0 = 4, DATA_1 = 5, DATA_2 = 6, DATA_3 = 7, CS = 12, RESET = 39 };
enum { SIDE_PX = 466, HIDDEN_COLUMNS = 6, BAND_ROWS = 16 };

/* This glass's register values, as xiaozhi-esp32 has them. The last number of a row is a wait in ms. */
static const co5300_lcd_init_cmd_t SETUP[] = {
    {0xFE, (const uint8_t[]){0x20}, 1, 0}, /* the maker's page of registers */
    {0x19, (const uint8_t[]){0x10}, 1, 0}, {0x1C, (const uint8_t[]){0xA0}, 1, 0},
    {0xFE, (const uint8_t[]){0x00}, 1, 0}, /* the user's page */
    {0xC4, (const uint8_t[]){0x80}, 1, 0}, /* pixels come over SPI */
    {0x53, (const uint8_t[]){0x20}, 1, 0}, /* the brightness may be set... */
    {0x51, (const uint8_t[]){0x00}, 1, 0}, /* ...and is nothing until the first frame has been drawn */
    {0x63, (const uint8_t[]){0xFF}, 1, 0}, {0x11, NULL, 0, 600}, /* wake */
};

static swarm_lcd open_panel(void) {
    swarm_lcd lcd = {.bus = SWARM_LCD_QSPI};
    spi_bus_config_t bus = CO5300_PANEL_BUS_QSPI_CONFIG(SCLK, DATA_0, DATA_1, DATA_2, DATA_3, SIDE_PX * BAND_ROWS * 2);
    esp_lcd_panel_io_spi_config_t io = CO5300_PANEL_IO_QSPI_CONFIG(CS, NULL, NULL);
    co5300_vendor_config_t vendor = {
        .init_cmds = SETUP, .init_cmds_size = sizeof SETUP / sizeof *SETUP, .flags.use_qspi_interface = true};
    esp_lcd_panel_dev_config_t device = {.reset_gpio_num = RESET, .bits_per_pixel = 16, .vendor_config = &vendor};
    ESP_ERROR_CHECK(spi_bus_initialize(SPI2_HOST, &bus, SPI_DMA_CH_AUTO));
    ESP_ERROR_CHECK(esp_lcd_new_panel_io_spi((esp_lcd_spi_bus_handle_t)SPI2_HOST, &io, &lcd.io));
    ESP_ERROR_CHECK(esp_lcd_new_panel_co5300(lcd.io, &device, &lcd.panel));
    ESP_ERROR_CHECK(esp_lcd_panel_set_gap(lcd.panel, HIDDEN_COLUMNS, 0));
    ESP_ERROR_CHECK(esp_lcd_panel_reset(lcd.panel));
    ESP_ERROR_CHECK(esp_lcd_panel_init(lcd.panel));
    ESP_ERROR_CHECK(esp_lcd_panel_disp_on_off(lcd.panel, true));
    return lcd;
}

/* An AMOLED has no backlight. The port calls this between frames, when the bus is free. */
static void set_light(void *panel, int amount) {
    esp_lcd_panel_co5300_set_brightness(panel, (uint8_t)amount);
}

void app_main(void) {
    static swarm_esp32 live;
    swarm_esp32_config config = swarm_esp32_on_lcd(&swarm_face_cinder, SIDE_PX, SIDE_PX, open_panel());
    config.core.round = true;
    config.band_rows = BAND_ROWS;
    config.display.light = set_light;
    config.display.user = config.lcd.panel;
    if (swarm_esp32_start(&live, &config) == SWARM_OK)
        swarm_emote(live.face, "happy", 100);
}
