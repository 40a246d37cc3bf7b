/* Prints what each frame of the yardstick costs, updating and drawing, in each of its states. */
#include "../machine/machine.h"
#include "classic.h"

enum { FRAMES = 30 };

/* Made from density.png and colour.png. */
extern const uint8_t classic_density[];
extern const uint16_t classic_colour[];

static void measure(const char *name, classic_state state) {
    static uint16_t band[CLASSIC_W * CLASSIC_BAND_ROWS];
    print_line(name, NULL, 0);
    for (int frame = 0; frame < FRAMES; frame++) {
        uint32_t start = machine_clock();
        classic_update(state);
        for (int top = 0; top < CLASSIC_H; top += CLASSIC_BAND_ROWS)
            classic_draw_band(top, band);
        PRINT("frame", machine_clock() - start);
    }
}

int main(void) {
    classic_init(classic_density, classic_colour);
    measure("scene hold", CLASSIC_HOLD);
    measure("scene free", CLASSIC_FREE);
    measure("scene form", CLASSIC_FORM);
    return 0;
}
