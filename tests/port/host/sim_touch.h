/* The simulated board's touch chip: an FT5x06, GT911 or TT21100 on I2C, or the Cheap Yellow Display's XPT2046. */
#ifndef SIM_TOUCH_H
#define SIM_TOUCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

void sim_touch_power_on(void);
bool sim_has_touch(void);
bool sim_has_xpt2046(void);

/* Where it answers at present, or 0. */
uint8_t sim_touch_address(void);
void sim_touch_read(const uint8_t *out, size_t out_bytes, uint8_t *in, size_t in_bytes);

void sim_touch_pin_written(int pin, bool rises);
bool sim_touch_drives(int pin, bool *level);

#endif
