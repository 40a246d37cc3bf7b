/* The panel answers on MOSI, and only at a slow clock, so the few bytes go bit by bit. The test is that of M5GFX. */
#include "ili9342_probe.h"

/* The C has neither of the first two registers. While READ_INDEX is set, a command reads its register out. */
enum { UNLOCK = 0xDD, POWER_6 = 0xCB, READ_INDEX = 0xD9 };
enum { UNLOCKED = 0x01, USUAL_POWER_6 = 0x1C, FIRST_PARAMETER = 0x11, NO_INDEX = 0 };

static void put_byte(const swarm_board *board, bool is_data, uint8_t byte) {
    swarm_io_pin_write(board->dc, is_data);
    for (int bit = 7; bit >= 0; bit--) {
        swarm_io_pin_write(board->mosi, (byte >> bit) & 1);
        swarm_io_pin_write(board->sclk, true);
        swarm_io_pin_write(board->sclk, false);
    }
}

static void write_register(const swarm_board *board, uint8_t reg, uint8_t value) {
    swarm_io_pin_write(board->cs, false);
    put_byte(board, false, reg);
    put_byte(board, true, value);
    swarm_io_pin_write(board->cs, true);
}

static int read_register(const swarm_board *board, uint8_t reg) {
    int value = 0;
    write_register(board, READ_INDEX, FIRST_PARAMETER);
    swarm_io_pin_write(board->cs, false);
    put_byte(board, false, reg);
    swarm_io_pin_set(board->mosi, SWARM_PIN_PULL_UP);
    swarm_io_pin_write(board->dc, true);
    for (int bit = 0; bit < 8; bit++) {
        swarm_io_pin_write(board->sclk, true);
        value = value << 1 | swarm_io_pin_read(board->mosi);
        swarm_io_pin_write(board->sclk, false);
    }
    swarm_io_pin_write(board->cs, true);
    swarm_io_pin_set(board->mosi, SWARM_PIN_LOW);
    write_register(board, READ_INDEX, NO_INDEX);
    return value;
}

bool swarm_is_ili9342e(const swarm_board *board) {
    if (!swarm_io_pin_set(board->cs, SWARM_PIN_HIGH) || !swarm_io_pin_set(board->dc, SWARM_PIN_HIGH) ||
        !swarm_io_pin_set(board->sclk, SWARM_PIN_LOW) || !swarm_io_pin_set(board->mosi, SWARM_PIN_LOW))
        return false;
    write_register(board, READ_INDEX, NO_INDEX);
    write_register(board, UNLOCK, UNLOCKED);
    write_register(board, POWER_6, USUAL_POWER_6);
    return read_register(board, UNLOCK) == UNLOCKED && read_register(board, POWER_6) == USUAL_POWER_6;
}
