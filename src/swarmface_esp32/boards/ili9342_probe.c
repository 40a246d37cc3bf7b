/* The panel answers on MOSI, and only at a slow clock, so the few bytes go bit by bit. The test is that of M5GFX. */
#include "ili9342_probe.h"

#include "../port_os.h"
#include "slow_bus.h"

/* The C has neither of the first two registers. While READ_INDEX is set, a command reads its register out. */
enum { UNLOCK = 0xDD, POWER_6 = 0xCB, READ_INDEX = 0xD9 };
enum { UNLOCKED = 0x01, USUAL_POWER_6 = 0x1C, FIRST_PARAMETER = 0x11, NO_INDEX = 0 };
enum { PATIENCE_MS = 120, RETRY_MS = 40 }; /* a panel may be deaf for this long after its reset */

static void put_byte(const swarm_board *board, bool is_data, uint8_t byte) {
    swarm_io_pin_write(board->dc, is_data);
    swarm_slow_exchange(board->sclk, board->mosi, -1, byte);
}

static void write_register(const swarm_board *board, uint8_t reg, uint8_t value) {
    swarm_io_pin_write(board->cs, false);
    put_byte(board, false, reg);
    put_byte(board, true, value);
    swarm_io_pin_write(board->cs, true);
}

static int read_register(const swarm_board *board, uint8_t reg) {
    write_register(board, READ_INDEX, FIRST_PARAMETER);
    swarm_io_pin_write(board->cs, false);
    put_byte(board, false, reg);
    swarm_io_pin_set(board->mosi, SWARM_PIN_PULL_UP);
    swarm_io_pin_write(board->dc, true);
    int value = swarm_slow_exchange(board->sclk, -1, board->mosi, 0) & 0x7F; /* M5GFX does not trust the first bit */
    swarm_io_pin_write(board->cs, true);
    swarm_io_pin_set(board->mosi, SWARM_PIN_LOW);
    write_register(board, READ_INDEX, NO_INDEX);
    return value;
}

static bool answers_as_e(const swarm_board *board) {
    write_register(board, READ_INDEX, NO_INDEX);
    write_register(board, UNLOCK, UNLOCKED);
    write_register(board, POWER_6, USUAL_POWER_6);
    return read_register(board, UNLOCK) == UNLOCKED && read_register(board, POWER_6) == USUAL_POWER_6;
}

bool swarm_is_ili9342e(const swarm_board *board) {
    if (!swarm_slow_take_pins(board) || !swarm_io_pin_set(board->dc, SWARM_PIN_HIGH))
        return false;
    for (int waited_ms = 0; !answers_as_e(board); waited_ms += RETRY_MS) {
        if (waited_ms >= PATIENCE_MS)
            return false;
        swarm_os_delay_ms(RETRY_MS);
    }
    return true;
}
