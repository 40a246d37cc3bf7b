#include "sim_board.h"

#include <string.h>

#include "host_os.h"
#include "swarmface_esp32/port_io.h"

enum { POWER_ADDRESS = 0x34, EXPANDER_ADDRESS = 0x58, HIGHEST_PIN = 48, WINDOW_US = 100 };

struct swarm_io_spi {
    bool reaches_panel;
    int clock_mhz;
};

struct swarm_io_i2c {
    uint8_t address; /* 0 on the wrong pins */
};

sim_state sim;

static void fault(const char *what) {
    if (!sim.panel.fault)
        sim.panel.fault = what;
}

void sim_power_on(const sim_model *model) {
    host_reset(model->chip, 2);
    memset(&sim, 0, sizeof sim);
    memset(sim.pins, -1, sizeof sim.pins);
    sim.model = *model;
    sim.pwm_pin = -1;
    sim_panel_power_on(&sim.panel, model->glass);
    sim.power[0x03] = model->power == SIM_CORE2_AXP192 ? 0x03 : 0x4A;
    sim.power[model->power == SIM_CORE2_AXP192 ? 0x12 : 0x80] = 0x01; /* the processor's own supply */
    sim.expander[0x10] = 0x23;
}

static bool has(const uint8_t *registers, int reg, int bits) {
    return (registers[reg] & bits) == bits;
}

static bool panel_is_powered(void) {
    const sim_model *model = &sim.model;
    switch (model->power) {
    case SIM_CORE2_AXP192:
        return has(sim.power, 0x12, 0x05) && has(sim.power, 0x28, 0xF0) && has(sim.power, 0x95, 0x84) &&
               has(sim.power, 0x96, 0x02);
    case SIM_CORE2_AXP2101:
        return has(sim.power, 0x80, 0x05) && has(sim.power, 0x90, 0x0A);
    case SIM_CORES3:
        return has(sim.power, 0x80, 0x01) && has(sim.expander, 0x03, 0x02) && sim.expander[0x05] == 0x0C;
    default:
        return model->reset < 0 || sim.pins[model->reset] == (model->reset_is_high ? SWARM_PIN_LOW : SWARM_PIN_HIGH);
    }
}

int sim_light(void) {
    switch (sim.model.power) {
    case SIM_CORE2_AXP192:
        return has(sim.power, 0x12, 0x02) ? sim.power[0x27] & 0x7F : 0;
    case SIM_CORE2_AXP2101:
        return has(sim.power, 0x90, 0x10) ? sim.power[0x96] : 0;
    case SIM_CORES3:
        return has(sim.power, 0x90, 0x80) ? sim.power[0x99] : 0;
    default:
        return sim.pwm_pin == sim.model.backlight ? sim.pwm_duty : sim.pins[sim.model.backlight] == SWARM_PIN_HIGH;
    }
}

/* ---- Pins ---- */

bool swarm_io_pin_set(int pin, swarm_pin_mode mode) {
    if (pin < 0 || pin > HIGHEST_PIN)
        return false;
    sim.pins[pin] = (int)mode;
    if (pin == sim.pwm_pin)
        sim.pwm_pin = -1;
    return true;
}

void swarm_io_pin_write(int pin, bool high) {
    const sim_model *model = &sim.model;
    bool rises = high && sim.pins[pin] == SWARM_PIN_LOW;
    if (sim.pins[pin] != SWARM_PIN_LOW && sim.pins[pin] != SWARM_PIN_HIGH)
        fault("a pin was written that is not an output");
    sim.pins[pin] = high ? SWARM_PIN_HIGH : SWARM_PIN_LOW;
    if (sim.pins[model->cs] != SWARM_PIN_LOW || !panel_is_powered()) {
        sim_wire_deselect(&sim.wire);
    } else if (pin == model->sclk && rises) {
        if (sim.wire.answering && sim.pins[model->mosi] != SWARM_PIN_PULL_UP)
            fault("MOSI is driven from both ends");
        sim.wire_level = sim_wire_clock(&sim.wire, model->glass.first_setup == 0xDD,
                                        sim.pins[model->dc] == SWARM_PIN_HIGH, sim.pins[model->mosi] == SWARM_PIN_HIGH);
    }
}

bool swarm_io_pin_read(int pin) {
    if (pin == sim.model.mosi)
        return sim.wire_level;
    if (pin == sim.model.reset)
        return sim.pins[pin] == SWARM_PIN_PULL_DOWN && sim.model.reset_springs_high;
    return sim.pins[pin] == SWARM_PIN_PULL_UP && !(pin == sim.model.button && sim.button_down);
}

bool swarm_io_pwm_open(int channel, int pin, int duty) {
    sim.pwm_pin = pin;
    swarm_io_pwm_set(channel, duty);
    return pin <= HIGHEST_PIN;
}

void swarm_io_pwm_set(int channel, int duty) {
    (void)channel;
    sim.pwm_duty = duty;
}

/* ---- SPI ---- */

swarm_io_spi *swarm_io_spi_open(const swarm_board *board, size_t band_bytes) {
    (void)band_bytes;
    const sim_model *model = &sim.model;
    swarm_io_spi *spi = swarm_os_allocate(sizeof *spi);
    if (spi)
        *spi = (swarm_io_spi){board->sclk == model->sclk && board->mosi == model->mosi && board->cs == model->cs &&
                                  board->dc == model->dc,
                              board->clock_mhz};
    return spi;
}

void swarm_io_spi_command(swarm_io_spi *spi, uint8_t command, const uint8_t *data, size_t bytes) {
    if (!spi->reaches_panel || !panel_is_powered())
        fault("the panel is on other pins, unpowered or held in reset");
    if (sim.model.must_be_high >= 0 && sim.pins[sim.model.must_be_high] != SWARM_PIN_HIGH)
        fault("a pin that must be high is not");
    if (sim.wire.registers[0xD9] != 0)
        fault("the panel was left reading its registers out");
    if ((uintptr_t)data % 4 != 0)
        fault("the SDK would allocate an aligned copy");
    sim_panel_command(&sim.panel, command, data, bytes);
}

void swarm_io_spi_pixels(swarm_io_spi *spi, uint8_t command, const void *pixels, size_t bytes) {
    swarm_io_spi_command(spi, command, pixels, 0);
    if (command != 0x2C)
        fault("pixels came after the wrong command");
    sim_panel_pixels(&sim.panel, pixels, bytes);
    host_spend_us((uint32_t)(bytes * 8 / (size_t)spi->clock_mhz + WINDOW_US));
}

void swarm_io_spi_close(swarm_io_spi *spi) {
    sim_panel_drain(&sim.panel);
    swarm_os_free(spi);
}

/* ---- I2C ---- */

swarm_io_i2c *swarm_io_i2c_open(int sda, int scl, uint8_t address, bool bus_is_up) {
    swarm_io_i2c *chip = bus_is_up == (sim.open_chips > 0) ? swarm_os_allocate(sizeof *chip) : NULL;
    if (!chip)
        return NULL;
    chip->address = sda == sim.model.sda && scl == sim.model.scl ? address : 0;
    sim.open_chips++;
    return chip;
}

void swarm_io_i2c_close(swarm_io_i2c *chip) {
    sim.open_chips--;
    swarm_os_free(chip);
}

static uint8_t *registers_of(const swarm_io_i2c *chip) {
    if (chip->address == POWER_ADDRESS && sim.model.power != SIM_PLAIN)
        return sim.power;
    return chip->address == EXPANDER_ADDRESS && sim.model.power == SIM_CORES3 ? sim.expander : NULL;
}

bool swarm_io_i2c_answers(swarm_io_i2c *chip) {
    return registers_of(chip) || (chip->address && chip->address == sim.model.touch_address);
}

static void read_touch(const uint8_t *out, size_t out_bytes, uint8_t *in, size_t in_bytes) {
    const uint8_t tt21100_report[17] = {sim.finger_down ? 17 : 7, 0, 1, 0, 0, sim.finger_down};
    if (sim.model.touch_address == 0x24)
        memcpy(in, tt21100_report, in_bytes);
    else if (sim.model.touch_address == 0x38)
        *in = out_bytes == 1 && out[0] == 0x02 && sim.finger_down;
    else
        *in = out_bytes == 2 && out[0] == 0x81 && out[1] == 0x4E ? 0x80 | sim.finger_down : 0;
}

bool swarm_io_i2c_transfer(swarm_io_i2c *chip, const uint8_t *out, size_t out_bytes, uint8_t *in, size_t in_bytes) {
    uint8_t *registers = registers_of(chip);
    if (!swarm_io_i2c_answers(chip))
        return false;
    if (registers && in_bytes)
        *in = registers[out[0]];
    else if (registers && out_bytes == 2)
        registers[out[0]] = out[1];
    else if (in_bytes)
        read_touch(out, out_bytes, in, in_bytes);
    return true;
}
