#include "sim_card.h"

/* The SD specification: 74 clocks with the card not selected, and then CMD0, with its CRC, while it is. */
void sim_card_clock(sim_card *card, bool selected, bool line) {
    card->idle_clocks += !selected && line;
    card->heard = selected ? (card->heard << 1 | line) & UINT64_C(0xFFFFFFFFFFFF) : 0;
    card->in_spi_mode |= card->idle_clocks >= 74 && card->heard == UINT64_C(0x400000000095);
}
