/* What an owner has changed about the panel. It survives a restart. */
#ifndef SETTINGS_H
#define SETTINGS_H

#include "swarmface_esp32.h"

/* Stored as it stands. The four mends are 1 to differ from the board's usual panel. */
typedef struct {
    uint8_t invert, swap_colours, swap_bytes, mirror;
    uint8_t quarter_turns;
    uint8_t brightness;
} settings;

settings settings_load(void);
bool settings_save(const settings *chosen);
void settings_apply(const settings *chosen, swarm_esp32_config *config);

#endif
