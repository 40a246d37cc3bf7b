#include "board_input.h"

static bool a_button_is_down(const swarm_board *board) {
    for (size_t i = 0; i < sizeof board->buttons; i++)
        if (board->buttons[i] >= 0 && !swarm_io_pin_read(board->buttons[i]))
            return true;
    return false;
}

static swarm_fingers feel(swarm_panel *panel, bool wants_place) {
    if (panel->board.hardware->feel)
        panel->board.hardware->feel(panel, wants_place);
    return panel->fingers;
}

/* The touch screen does not turn with the picture, so the finger goes by way of the controller's columns and rows. */
swarm_input swarm_board_read_input(swarm_panel *panel) {
    const swarm_board *board = &panel->board;
    const swarm_hardware *hardware = board->hardware;
    swarm_fingers fingers = feel(panel, true);
    int column = hardware->upright.swap_xy ? fingers.y : fingers.x;
    int row = hardware->upright.swap_xy ? fingers.x : fingers.y;
    bool is_below_glass = row >= board->glass_height;
    if (hardware->upright.mirror_x != board->mirror_x)
        column = board->glass_width - 1 - column;
    if (hardware->upright.mirror_y != board->mirror_y)
        row = board->glass_height - 1 - row;
    bool touched = fingers.count == 1 && !is_below_glass;
    return (swarm_input){.button = a_button_is_down(board) || (fingers.count > 0 && !touched),
                         .touched = touched,
                         .x = board->swap_xy ? row : column,
                         .y = board->swap_xy ? column : row};
}

bool swarm_board_is_pressed(swarm_panel *panel) {
    return a_button_is_down(&panel->board) || feel(panel, false).count > 0;
}
