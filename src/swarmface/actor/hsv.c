#include "hsv.h"

swarm_hsv swarm_hsv_of(uint32_t colour) {
    const int32_t rgb[3] = {(int32_t)(colour >> 16) & 255, (int32_t)(colour >> 8) & 255, (int32_t)colour & 255};
    int top = rgb[1] > rgb[0] ? 1 : 0;
    top = rgb[2] > rgb[top] ? 2 : top;
    int32_t next = rgb[(top + 1) % 3];
    int32_t last = rgb[(top + 2) % 3];
    int32_t chroma = rgb[top] - swarm_min(next, last);
    if (chroma == 0)
        return (swarm_hsv){0, 0, rgb[top]};
    int32_t aside = (swarm_abs(next - last) * SWARM_HUE_SIXTH + chroma / 2) / chroma;
    return (swarm_hsv){2 * SWARM_HUE_SIXTH * top + (next > last ? aside : -aside), chroma * SWARM_ONE / rgb[top],
                       rgb[top]};
}

SWARM_OUT_OF_LINE int32_t swarm_hue_gap(int32_t from, int32_t to) {
    enum { HALF = SWARM_HUE_TURN / 2, WHOLE_TURNS = 8 * SWARM_HUE_TURN /* to keep the remainder positive */ };
    return (to - from + HALF + WHOLE_TURNS) % SWARM_HUE_TURN - HALF;
}

void swarm_hsv_write(swarm_hsv colour, uint8_t rgb[3]) {
    int32_t chroma = (colour.value * colour.saturation + SWARM_ONE / 2) >> 10;
    for (int c = 0; c < 3; c++) {
        int32_t away = swarm_abs(swarm_hue_gap(2 * SWARM_HUE_SIXTH * c, colour.hue));
        int32_t lost = swarm_clamp(away - SWARM_HUE_SIXTH, 0, SWARM_HUE_SIXTH);
        rgb[c] = (uint8_t)(colour.value - (chroma * lost + SWARM_HUE_SIXTH / 2) / SWARM_HUE_SIXTH);
    }
}
