#include "sim_wire.h"

void sim_wire_deselect(sim_wire *wire) {
    wire->bits = 0;
    wire->answering = false;
}

bool sim_wire_clock(sim_wire *wire, bool is_e, bool dc, bool line) {
    if (wire->answering) {
        bool level = wire->answer & 0x80;
        wire->answer = (uint8_t)(wire->answer << 1);
        return level;
    }
    wire->heard = (uint8_t)(wire->heard << 1 | line);
    if (++wire->bits % 8 != 0)
        return true;
    if (!dc) {
        wire->command = wire->heard;
        wire->answering = wire->command != 0xD9 && wire->registers[0xD9] == 0x11;
        wire->answer = is_e ? wire->registers[wire->command] : 0xFF;
    } else if (wire->command != 0xCB || wire->registers[0xDD] == 0x01) {
        wire->registers[wire->command] = wire->heard;
    }
    return true;
}
