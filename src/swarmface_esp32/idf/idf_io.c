/* The pins, PWM and SPI of port_io.h on ESP-IDF. Of esp_lcd it uses only the panel IO, which every version shares. */
#ifdef ESP_PLATFORM

#include "../port_io.h"
#include "../port_os.h"

#include <driver/gpio.h>
#include <driver/ledc.h>
#include <driver/spi_master.h>
#include <esp_lcd_panel_io.h>
#include <esp_rom_sys.h>
#include <soc/soc_caps.h>

enum { PWM_HZ = 20000 }; /* above hearing, since some backlight coils sing */

struct swarm_io_spi {
    esp_lcd_panel_io_handle_t io;
    spi_host_device_t host;
    bool owns_bus;
};

bool swarm_io_pin_set(int pin, swarm_pin_mode mode) {
    if (pin < 0 || pin >= GPIO_NUM_MAX || !GPIO_IS_VALID_GPIO(pin))
        return false;
    bool output = mode == SWARM_PIN_LOW || mode == SWARM_PIN_HIGH;
    bool has_pulls = GPIO_IS_VALID_OUTPUT_GPIO(pin); /* the ESP32's input-only pins have none */
    gpio_config_t config = {.pin_bit_mask = UINT64_C(1) << pin,
                            .mode = output ? GPIO_MODE_OUTPUT : GPIO_MODE_INPUT,
                            .pull_up_en = has_pulls && mode == SWARM_PIN_PULL_UP,
                            .pull_down_en = has_pulls && mode == SWARM_PIN_PULL_DOWN};
    /* The level comes first, so that a power latch never dips. */
    return (!output || gpio_set_level((gpio_num_t)pin, mode == SWARM_PIN_HIGH) == ESP_OK) &&
           gpio_config(&config) == ESP_OK;
}

bool swarm_io_pin_read(int pin) {
    return gpio_get_level((gpio_num_t)pin) != 0;
}

void swarm_io_pin_write(int pin, bool high) {
    gpio_set_level((gpio_num_t)pin, high);
    esp_rom_delay_us(1);
}

static bool start_timer_from(ledc_clk_cfg_t clock) {
    ledc_timer_config_t timer = {.speed_mode = LEDC_LOW_SPEED_MODE,
                                 .duty_resolution = LEDC_TIMER_8_BIT,
                                 .timer_num = LEDC_TIMER_3,
                                 .freq_hz = PWM_HZ,
                                 .clk_cfg = clock};
    return ledc_timer_config(&timer) == ESP_OK;
}

/* All the timers share one clock, so take the one that the program's servos and tones will: Arduino's is the crystal.
 * The SDK refuses if they have the other already. */
static bool start_timer(void) {
#if !SOC_LEDC_SUPPORT_XTAL_CLOCK
    return start_timer_from(LEDC_AUTO_CLK);
#elif defined(ARDUINO)
    return start_timer_from(LEDC_USE_XTAL_CLK) || start_timer_from(LEDC_AUTO_CLK);
#else
    return start_timer_from(LEDC_AUTO_CLK) || start_timer_from(LEDC_USE_XTAL_CLK);
#endif
}

bool swarm_io_pwm_open(int channel, int pin, int duty) {
    ledc_channel_config_t output = {.gpio_num = pin,
                                    .speed_mode = LEDC_LOW_SPEED_MODE,
                                    .channel = (ledc_channel_t)channel,
                                    .timer_sel = LEDC_TIMER_3,
                                    .duty = (uint32_t)duty};
    return start_timer() && ledc_channel_config(&output) == ESP_OK;
}

void swarm_io_pwm_set(int channel, int duty) {
    ledc_set_duty(LEDC_LOW_SPEED_MODE, (ledc_channel_t)channel, (uint32_t)duty);
    ledc_update_duty(LEDC_LOW_SPEED_MODE, (ledc_channel_t)channel);
}

/* From v5.5 the SDK reserves the pin until it is reset, and would warn of a conflict at the next start. */
void swarm_io_pwm_close(int channel, int pin) {
    ledc_stop(LEDC_LOW_SPEED_MODE, (ledc_channel_t)channel, 0);
    gpio_reset_pin((gpio_num_t)pin);
}

/* MISO is left out: one pin off the IO MUX would send the others through the slower matrix. */
static bool join_bus(swarm_io_spi *spi, const swarm_board *board, size_t band_bytes) {
    spi_bus_config_t bus = {.sclk_io_num = board->sclk,
                            .mosi_io_num = board->mosi,
                            .miso_io_num = -1,
                            .quadwp_io_num = -1,
                            .quadhd_io_num = -1,
                            .max_transfer_sz = (int)band_bytes};
    if (board->spi_host < 2 || board->spi_host > SOC_SPI_PERIPH_NUM)
        return false;
    spi->host = (spi_host_device_t)(SPI2_HOST + board->spi_host - 2);
    spi->owns_bus = !board->shares_spi && spi_bus_initialize(spi->host, &bus, SPI_DMA_CH_AUTO) == ESP_OK;
    return spi->owns_bus || board->shares_spi;
}

swarm_io_spi *swarm_io_spi_open(const swarm_board *board, size_t band_bytes) {
    esp_lcd_panel_io_spi_config_t device = {.cs_gpio_num = board->cs,
                                            .dc_gpio_num = board->dc,
                                            .spi_mode = board->spi_mode,
                                            .pclk_hz = board->clock_mhz * 1000000u,
                                            .trans_queue_depth = 2,
                                            .lcd_cmd_bits = 8,
                                            .lcd_param_bits = 8};
    swarm_io_spi *spi = swarm_os_allocate(sizeof *spi);
    if (!spi)
        return NULL;
    /* The SDK leaks its SPI device if it meets a bad DC pin itself. */
    if (swarm_io_pin_set(board->dc, SWARM_PIN_HIGH) && join_bus(spi, board, band_bytes) &&
        esp_lcd_new_panel_io_spi((esp_lcd_spi_bus_handle_t)(intptr_t)spi->host, &device, &spi->io) == ESP_OK)
        return spi;
    swarm_io_spi_close(spi);
    return NULL;
}

void swarm_io_spi_command(swarm_io_spi *spi, uint8_t command, const uint8_t *data, size_t bytes) {
    esp_lcd_panel_io_tx_param(spi->io, command, bytes ? data : NULL, bytes);
}

void swarm_io_spi_pixels(swarm_io_spi *spi, uint8_t command, const void *pixels, size_t bytes) {
    esp_lcd_panel_io_tx_color(spi->io, command, pixels, bytes);
}

void swarm_io_spi_close(swarm_io_spi *spi) {
    if (spi->io)
        esp_lcd_panel_io_del(spi->io);
    if (spi->owns_bus)
        spi_bus_free(spi->host);
    swarm_os_free(spi);
}

#endif
