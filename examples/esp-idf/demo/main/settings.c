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

/* Left and right of the frame, whichever of the controller's axes that is. */
static void mirror(swarm_board *board) {
    *(board->swap_xy ? &board->mirror_y : &board->mirror_x) ^= true;
}

void settings_apply(const settings *chosen, swarm_esp32_config *config) {
    swarm_board *board = &config->board;
    board->invert ^= chosen->invert != 0;
    board->bgr ^= chosen->swap_colours != 0;
    if (chosen->mirror)
        mirror(board);
    /* The panel turns the picture for nothing, where the core would spend time on it. */
    for (int turn = 0; turn < chosen->quarter_turns; turn++) {
        mirror(board);
        board->swap_xy = !board->swap_xy;
    }
    config->core.format = chosen->swap_bytes ? SWARM_RGB565_LE : SWARM_RGB565_BE;
    config->brightness = chosen->brightness;
}
