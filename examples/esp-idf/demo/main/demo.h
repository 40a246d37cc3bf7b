/* The demo's main loop: runs the face, watches the button and the touch screen, and answers the serial port. */
#ifndef DEMO_H
#define DEMO_H

#include "settings.h"
#include "upload.h"

enum { DEMO_FACES = 6, DEMO_TEXT_BYTES = 6 * 1024 };

typedef struct {
    swarm_board board;
    swarm_face built_in[DEMO_FACES];
    swarm_esp32 live;
    uint8_t text_memory[DEMO_TEXT_BYTES]; /* for signs, captions and replies */
    settings chosen;
    upload transfer;
    bool card_shown;
    bool needs_restart; /* a command cannot restart the face that is running it */

    bool was_pressed;
    uint32_t polled_ms;

    size_t line_length;
    char line[SWARM_LINE_BYTES + 2]; /* one byte too many is kept, so that the parser refuses the line */
    char reply[SWARM_REPLY_BYTES + 256];
} demo;

void demo_start(demo *app, swarm_board board);
void demo_poll(demo *app);

#endif
