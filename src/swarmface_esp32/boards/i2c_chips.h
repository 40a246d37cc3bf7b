/* Power and touch chips on a board's internal I2C bus. */
#ifndef SWARMFACE_ESP32_I2C_CHIPS_H
#define SWARMFACE_ESP32_I2C_CHIPS_H

#include "board_parts.h"

/* Places in swarm_panel.chips, in the order of opening. */
enum { CHIP_TOUCH, CHIP_POWER, CHIP_EXPANDER };

enum { FT5X06_ADDRESS = 0x38 };

/* The register becomes (old & keep) | set. */
typedef struct {
    uint8_t reg, keep, set;
} swarm_chip_edit;

extern const char swarm_chips_no_bus[];

/* Opens a chip at each address, up to a zero. */
bool swarm_chips_open(swarm_panel *panel, int sda, int scl, const uint8_t *addresses);
void swarm_chips_release(swarm_panel *panel);

/* The register's value, or -1. */
int swarm_chip_read(swarm_io_i2c *chip, uint8_t reg);
bool swarm_chip_apply(swarm_io_i2c *chip, const swarm_chip_edit *edits, size_t count);

void swarm_ft5x06_feel(swarm_panel *panel, bool wants_place);

#endif
