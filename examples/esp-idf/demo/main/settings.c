#include "settings.h"

#include "device.h"

settings settings_load(void) {
    settings stored;
    bool usable = device_settings_load(&stored, sizeof stored) && stored.quarter_turns < 4 && stored.brightness >= 1 &&
                  stored.brightness <= 100;
    return usable ? stored : (settings){.brightness = 80};
}

bool settings_save(const settings *chosen) {
    return device_settings_save(chosen, sizeof *chosen);
}

void settings_apply(const settings *chosen, swarm_esp32_config *config) {
    swarm_board *board = &config->board;
    board->invert ^= chosen->invert != 0;
    board->bgr ^= chosen->swap_colours != 0;
    /* Left and right of the frame, whichever of the controller's axes that is. */
    *(board->swap_xy ? &board->mirror_y : &board->mirror_x) ^= chosen->mirror != 0;
    config->core.format = chosen->swap_bytes ? SWARM_RGB565_LE : SWARM_RGB565_BE;
    config->core.rotation = (uint16_t)(chosen->quarter_turns * 90);
    config->brightness = chosen->brightness;
}
