#include "i2c_chips.h"

enum { FT5X06_FINGERS = 0x02, FT5X06_MOST_FINGERS = 5 };

const char swarm_chips_no_bus[] =
    "the board's I2C bus did not start: it is in use (see shares_i2c), or memory is short";

bool swarm_chips_open(swarm_panel *panel, int sda, int scl, const uint8_t *addresses) {
    for (int i = 0; addresses[i]; i++) {
        panel->chips[i] = swarm_io_i2c_open(sda, scl, addresses[i], i > 0 || panel->board.shares_i2c);
        if (!panel->chips[i])
            return false;
    }
    return true;
}

void swarm_chips_release(swarm_panel *panel) {
    for (int i = SWARM_PANEL_CHIPS - 1; i >= 0; i--) {
        if (panel->chips[i])
            swarm_io_i2c_close(panel->chips[i]);
        panel->chips[i] = NULL;
    }
}

int swarm_chip_read(swarm_io_i2c *chip, uint8_t reg) {
    uint8_t value;
    return swarm_io_i2c_transfer(chip, &reg, 1, &value, 1) ? value : -1;
}

bool swarm_chip_apply(swarm_io_i2c *chip, const swarm_chip_edit *edits, size_t count) {
    for (size_t i = 0; i < count; i++) {
        /* These registers also power the processor, so a failed read must never be written back. */
        int old = swarm_chip_read(chip, edits[i].reg);
        uint8_t write[2] = {edits[i].reg, (uint8_t)((old & edits[i].keep) | edits[i].set)};
        if (old < 0 || !swarm_io_i2c_transfer(chip, write, sizeof write, NULL, 0))
            return false;
    }
    return true;
}

void swarm_ft5x06_feel(swarm_panel *panel, bool wants_place) {
    (void)wants_place;
    uint8_t reg = FT5X06_FINGERS, report[5] = {0};
    bool heard = swarm_io_i2c_transfer(panel->chips[CHIP_TOUCH], &reg, 1, report, sizeof report);
    int count = report[0] & 0x0F; /* 15 while the chip is starting */
    panel->fingers = (swarm_fingers){heard && count <= FT5X06_MOST_FINGERS ? count : 0,
                                     (report[1] & 0x0F) << 8 | report[2], (report[3] & 0x0F) << 8 | report[4]};
}
