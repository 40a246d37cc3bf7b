/* Colours as hue, saturation and value, in which no mix of two colours is grey. */
#ifndef SWARM_HSV_H
#define SWARM_HSV_H

#include "../base/fixed.h"

enum { SWARM_HUE_SIXTH = 256, SWARM_HUE_TURN = 6 * SWARM_HUE_SIXTH };

#define SWARM_HUE_DEGREES(degrees) ((degrees)*SWARM_HUE_TURN / 360)

typedef struct {
    int32_t hue;        /* red is 0, then yellow; whole turns make no difference */
    int32_t saturation; /* Q10 */
    int32_t value;      /* 0 to 255 */
} swarm_hsv;

/* From 0xRRGGBB. It comes back from swarm_hsv_write exactly. */
swarm_hsv swarm_hsv_of(uint32_t colour);
void swarm_hsv_write(swarm_hsv colour, uint8_t rgb[3]);

/* The shorter way round from one hue to another. */
int32_t swarm_hue_gap(int32_t from, int32_t to);

#endif
