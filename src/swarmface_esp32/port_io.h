/* What the port needs of the chip's pins and buses. idf/ supplies it, and the tests simulate it. */
#ifndef SWARMFACE_ESP32_PORT_IO_H
#define SWARMFACE_ESP32_PORT_IO_H

#include "../swarmface_esp32.h"

typedef enum { SWARM_PIN_LOW, SWARM_PIN_HIGH, SWARM_PIN_PULL_UP, SWARM_PIN_PULL_DOWN } swarm_pin_mode;

/* False if the chip has no such pin, or cannot use it so. */
bool swarm_io_pin_set(int pin, swarm_pin_mode mode);
bool swarm_io_pin_read(int pin);

/* For a pin that is an output already. The level is held for a microsecond, so it can clock a slow bus. */
void swarm_io_pin_write(int pin, bool high);

enum { SWARM_PWM_FULL = 256 };

bool swarm_io_pwm_open(int channel, int pin, int duty);
void swarm_io_pwm_set(int channel, int duty);
void swarm_io_pwm_close(int channel, int pin); /* the pin is then free, and not driven */

typedef struct swarm_io_spi swarm_io_spi;

swarm_io_spi *swarm_io_spi_open(const swarm_board *board, size_t band_bytes);

/* Each of these three first waits for the pixels in flight. Data must be in RAM and aligned to 4 bytes, or the SDK
 * would allocate a copy. Pixels are read after the call has returned. */
void swarm_io_spi_command(swarm_io_spi *spi, uint8_t command, const uint8_t *data, size_t bytes);
void swarm_io_spi_pixels(swarm_io_spi *spi, uint8_t command, const void *pixels, size_t bytes);
void swarm_io_spi_close(swarm_io_spi *spi);

/* A panel of the program's own. */
typedef struct swarm_io_lcd swarm_io_lcd;

/* NULL if the chip or the SDK has no such bus, or memory is short. */
swarm_io_lcd *swarm_io_lcd_open(const swarm_lcd *lcd);

/* Starts a transfer, and returns whether it did. Only one may be under way, so wait for each that started. */
bool swarm_io_lcd_start(swarm_io_lcd *lcd, swarm_rect area, const void *pixels);
void swarm_io_lcd_wait(swarm_io_lcd *lcd);
void swarm_io_lcd_close(swarm_io_lcd *lcd);

/* One chip on the board's internal bus. Transfers are safe from any task. */
typedef struct swarm_io_i2c swarm_io_i2c;

/* The chip that sets the bus up takes it down again, so close chips in the reverse order of opening. */
swarm_io_i2c *swarm_io_i2c_open(int sda, int scl, uint8_t address, bool bus_is_up);
bool swarm_io_i2c_answers(swarm_io_i2c *chip);

/* Writes, then reads; one of the two may be empty. */
bool swarm_io_i2c_transfer(swarm_io_i2c *chip, const uint8_t *out, size_t out_bytes, uint8_t *in, size_t in_bytes);
void swarm_io_i2c_close(swarm_io_i2c *chip);

#endif
