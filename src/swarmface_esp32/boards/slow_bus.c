#include "slow_bus.h"

enum { IDLE = 0xFF, SD_START_BYTES = 10, SD_ANSWER_BYTES = 9 }; /* a card needs 74 clocks, and answers within 9 bytes */

bool swarm_slow_take_pins(const swarm_board *board) {
    return swarm_io_pin_set(board->cs, SWARM_PIN_HIGH) && swarm_io_pin_set(board->sclk, SWARM_PIN_LOW) &&
           swarm_io_pin_set(board->mosi, SWARM_PIN_LOW);
}

uint8_t swarm_slow_exchange(int sclk, int out_pin, int in_pin, uint8_t byte) {
    unsigned heard = 0;
    for (int bit = 7; bit >= 0; bit--) {
        if (out_pin >= 0)
            swarm_io_pin_write(out_pin, (byte >> bit) & 1);
        swarm_io_pin_write(sclk, true);
        heard = heard << 1 | (in_pin >= 0 && swarm_io_pin_read(in_pin));
        swarm_io_pin_write(sclk, false);
    }
    return (uint8_t)heard;
}

static void clock_idly(const swarm_board *board, int bytes) {
    while (bytes-- > 0)
        swarm_slow_exchange(board->sclk, board->mosi, -1, IDLE);
}

void swarm_quieten_sd_card(const swarm_board *board) {
    static const uint8_t go_idle[] = {0x40, 0, 0, 0, 0, 0x95}; /* CMD0 and its CRC */
    /* On the CoreS3 the card answers on the panel's DC pin, so that is let go. */
    if (board->shares_spi || !swarm_slow_take_pins(board) || !swarm_io_pin_set(board->dc, SWARM_PIN_PULL_UP) ||
        !swarm_io_pin_set(M5_SD_CS, SWARM_PIN_HIGH))
        return;
    clock_idly(board, SD_START_BYTES);
    swarm_io_pin_write(M5_SD_CS, false);
    for (size_t i = 0; i < sizeof go_idle; i++)
        swarm_slow_exchange(board->sclk, board->mosi, -1, go_idle[i]);
    clock_idly(board, SD_ANSWER_BYTES);
    swarm_io_pin_write(M5_SD_CS, true);
    clock_idly(board, 1); /* a card lets go of its output only with a further clock */
}
