/* A picture that shows at a glance whether a panel is inverted, mirrored, turned, shifted or has its colours mixed. */
#ifndef SWARMFACE_ESP32_TEST_CARD_H
#define SWARMFACE_ESP32_TEST_CARD_H

#include "../swarmface.h"

typedef struct {
    int16_t width, height; /* px of the frame */
    uint16_t rotation;     /* degrees clockwise */
    bool low_byte_first;
} swarm_card;

/* Draws whole rows, packed, as RGB565. */
void swarm_card_draw(const swarm_card *card, int top, int rows, uint8_t *pixels);

#endif
