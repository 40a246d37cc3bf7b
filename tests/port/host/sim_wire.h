/* An ILI9342's serial line, a bit at a time: the registers by which an E is told from a C. */
#ifndef SIM_WIRE_H
#define SIM_WIRE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint8_t registers[256];
    uint8_t command, heard, answer;
    int bits;
    bool answering;
} sim_wire;

void sim_wire_deselect(sim_wire *wire);

/* A rising edge of the clock. Returns the level that the panel held on the line, which is high if it let go. */
bool sim_wire_clock(sim_wire *wire, bool is_e, bool dc, bool line);

#endif
