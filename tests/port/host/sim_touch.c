/* The reports are laid out as esp-bsp's drivers read them, and the XPT2046's as LovyanGFX does. */
#include "sim_touch.h"

#include <string.h>

#include "host_os.h"
#include "sim_board.h"
#include "swarmface_esp32/port_io.h"

enum { FT5X06 = 0x38, TT21100 = 0x24, GT911 = 0x5D, GT911_OTHER = 0x14 };
enum { XPT_SCLK = 25, XPT_MOSI = 32, XPT_MISO = 39, XPT_CS = 33, XPT_SENSE = 36 };

static struct {
    int clocks; /* of the 24 that a reading takes */
    unsigned command, answer, readings;
    bool level, stays_powered;
} xpt;

void sim_touch_power_on(void) {
    memset(&xpt, 0, sizeof xpt);
}

bool sim_has_xpt2046(void) {
    return sim.model.must_be_high == XPT_CS;
}

bool sim_has_touch(void) {
    return sim.model.touch_address != 0 || sim_has_xpt2046();
}

uint8_t sim_touch_address(void) {
    if (!sim.was_reset) /* a GT911 may choose another address at power-on than at a reset */
        return sim.model.touch_address == GT911_OTHER ? GT911 : sim.model.touch_address;
    bool is_deaf = swarm_os_now_us() - sim.reset_at_us < (uint64_t)sim.model.touch_deaf_ms * 1000;
    return is_deaf ? 0 : sim.model.touch_address;
}

#define LOW_FIRST(value) (uint8_t)(value), (uint8_t)((value) >> 8)
#define FLAGGED_HIGH_FIRST(value) (uint8_t)(0x80 | (value) >> 8), (uint8_t)(value)

void sim_touch_read(const uint8_t *out, size_t out_bytes, uint8_t *in, size_t in_bytes) {
    uint8_t count = (uint8_t)sim.fingers;
    int x = sim.finger_x, y = sim.finger_y;
    const uint8_t tt21100[27] = {LOW_FIRST(7 + 10 * count), 1,           0, 0, count, 0, 0, 0x80,
                                 LOW_FIRST(319 - x),        LOW_FIRST(y)};
    const uint8_t ft5x06[7] = {count, FLAGGED_HIGH_FIRST(x), FLAGGED_HIGH_FIRST(y)};
    const uint8_t gt911[9] = {0x80 | count, 0, LOW_FIRST(x), LOW_FIRST(y)};
    memset(in, 0, in_bytes);
    if (sim.model.touch_address == TT21100)
        memcpy(in, tt21100, in_bytes);
    else if (sim.model.touch_address == FT5X06 && out_bytes == 1 && out[0] == 0x02)
        memcpy(in, ft5x06, in_bytes);
    else if (out_bytes == 2 && out[0] == 0x81 && out[1] == 0x4E)
        memcpy(in, gt911, in_bytes);
}

/* Every fourth reading is wild. */
static unsigned xpt_reading(unsigned channel) {
    if (!sim.fingers || ++xpt.readings % 4 == 0)
        return 4095;
    return (unsigned)(channel == 1 ? 205 + sim.finger_x * 3500 / 320 : 307 + sim.finger_y * 3600 / 240);
}

void sim_touch_pin_written(int pin, bool rises) {
    if (!sim_has_xpt2046() || sim.pins[XPT_CS] != SWARM_PIN_LOW)
        xpt.clocks = 0;
    else if (pin == XPT_SCLK && rises) {
        xpt.level = xpt.answer & 0x8000;
        xpt.answer <<= 1;
        xpt.command = xpt.command << 1 | (sim.pins[XPT_MOSI] == SWARM_PIN_HIGH);
        if (++xpt.clocks % 24 == 8) {
            xpt.answer = xpt_reading(xpt.command >> 4 & 7) << 3;
            xpt.stays_powered = xpt.command & 1;
        }
    }
}

bool sim_touch_drives(int pin, bool *level) {
    *level = pin == XPT_MISO ? xpt.level : !sim.fingers || xpt.stays_powered;
    return sim_has_xpt2046() && (pin == XPT_MISO || pin == XPT_SENSE) && sim.pins[pin] == SWARM_PIN_PULL_UP;
}
