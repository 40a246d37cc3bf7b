#include "sim_board.h"

#include <string.h>

#include "host_os.h"
#include "sim_touch.h"
#include "swarmface_esp32/port_io.h"

enum { POWER_ADDRESS = 0x34, EXPANDER_ADDRESS = 0x58, HIGHEST_PIN = 48, WINDOW_US = 100, SD_CS = 4 };

struct swarm_io_spi {
    bool reaches_panel;
    int clock_mhz, mode;
};

struct swarm_io_i2c {
    uint8_t address; /* 0 on the wrong pins */
};

sim_state sim;

void sim_fault(const char *what) {
    if (!sim.panel.fault)
        sim.panel.fault = what;
}

void sim_power_on(const sim_model *model) {
    host_reset(model->chip, 2);
    memset(&sim, 0, sizeof sim);
    memset(sim.pins, -1, sizeof sim.pins);
    sim.model = *model;
    sim.pwm_pin = -1;
    sim_touch_power_on();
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

static bool has_card_slot(void) {
    return sim.model.must_be_high == SD_CS;
}

static void end_reset(void) {
    sim_panel_reset(&sim.panel);
    sim.out_of_step = false;
    sim.was_reset = true;
    sim.reset_at_us = swarm_os_now_us();
}

bool swarm_io_pin_set(int pin, swarm_pin_mode mode) {
    if (pin < 0 || pin > HIGHEST_PIN)
        return false;
    bool was_powered = panel_is_powered();
    sim.pins[pin] = (int)mode;
    if (!was_powered && panel_is_powered())
        end_reset();
    if (pin == sim.pwm_pin)
        sim.pwm_pin = -1;
    return true;
}

static void clock_card(void) {
    const sim_model *model = &sim.model;
    bool selected = sim.pins[SD_CS] == SWARM_PIN_LOW;
    if (sim.pins[model->cs] != SWARM_PIN_HIGH && (selected || !sim.card.in_spi_mode))
        sim_fault("the panel and the SD card both heard the bus");
    if (selected && model->power == SIM_CORES3 && sim.pins[model->dc] != SWARM_PIN_PULL_UP)
        sim_fault("the SD card's answer is driven from both ends");
    sim_card_clock(&sim.card, selected, sim.pins[model->mosi] == SWARM_PIN_HIGH);
}

static bool panel_hears(void) {
    return sim.model.cs >= 0 && sim.pins[sim.model.cs] == SWARM_PIN_LOW && panel_is_powered() &&
           swarm_os_now_us() - sim.powered_at_us >= (uint64_t)sim.model.panel_deaf_ms * 1000;
}

void swarm_io_pin_write(int pin, bool high) {
    const sim_model *model = &sim.model;
    bool rises = high && sim.pins[pin] == SWARM_PIN_LOW;
    if (sim.pins[pin] != SWARM_PIN_LOW && sim.pins[pin] != SWARM_PIN_HIGH)
        sim_fault("a pin was written that is not an output");
    sim.pins[pin] = high ? SWARM_PIN_HIGH : SWARM_PIN_LOW;
    sim_touch_pin_written(pin, rises);
    if (pin == model->sclk && rises && has_card_slot())
        clock_card();
    if (!panel_hears()) {
        sim_wire_deselect(&sim.wire);
        sim.wire_level = true;
    } else if (pin == model->sclk && rises) {
        if (sim.wire.answering && sim.pins[model->mosi] != SWARM_PIN_PULL_UP)
            sim_fault("MOSI is driven from both ends");
        sim.wire_level = sim_wire_clock(&sim.wire, model->glass.first_setup == 0xDD,
                                        sim.pins[model->dc] == SWARM_PIN_HIGH, sim.pins[model->mosi] == SWARM_PIN_HIGH);
    }
}

static bool bus_is_dragged_low(void) {
    return sim.model.bus_needs_5_volts && !(has(sim.expander, 0x02, 0x02) && has(sim.expander, 0x03, 0x80));
}

bool swarm_io_pin_read(int pin) {
    const sim_model *model = &sim.model;
    bool level;
    if (sim_touch_drives(pin, &level))
        return level;
    if (bus_is_dragged_low() && (pin == model->mosi || pin == model->sclk || pin == model->dc))
        return false;
    if (pin == model->mosi && panel_hears())
        return sim.wire_level;
    if (pin == model->reset)
        return sim.pins[pin] == SWARM_PIN_PULL_DOWN && model->reset_springs_high;
    return sim.pins[pin] == SWARM_PIN_PULL_UP && !(pin == model->button && sim.button_down);
}

bool swarm_io_pwm_open(int channel, int pin, int duty) {
    sim.pwm_pin = pin;
    sim.pwm_warned |= sim.pwm_reserved;
    sim.pwm_reserved = true;
    swarm_io_pwm_set(channel, duty);
    return pin <= HIGHEST_PIN;
}

void swarm_io_pwm_set(int channel, int duty) {
    (void)channel;
    sim.pwm_duty = duty;
}

void swarm_io_pwm_close(int channel, int pin) {
    (void)channel;
    sim.pwm_reserved &= pin != sim.pwm_pin;
    swarm_io_pin_set(pin, SWARM_PIN_PULL_UP);
}

/* ---- SPI ---- */

swarm_io_spi *swarm_io_spi_open(const swarm_board *board, size_t band_bytes) {
    (void)band_bytes;
    const sim_model *model = &sim.model;
    swarm_io_spi *spi = swarm_os_allocate(sizeof *spi);
    if (spi)
        *spi = (swarm_io_spi){board->sclk == model->sclk && board->mosi == model->mosi && board->cs == model->cs &&
                                  board->dc == model->dc,
                              board->clock_mhz, board->spi_mode};
    sim.clock_has_run = false;
    return spi;
}

void swarm_io_spi_command(swarm_io_spi *spi, uint8_t command, const uint8_t *data, size_t bytes) {
    /* The SDK moves the clock to its resting level at the first transfer. With no CS pin, a rise is a bit. */
    sim.out_of_step |= !sim.clock_has_run && sim.model.cs < 0 && spi->mode >= 2;
    sim.clock_has_run = true;
    if (has_card_slot() && !sim.card.in_spi_mode)
        sim_fault("an SD card in its own mode may answer the panel's traffic");
    if (command == 0 && spi->reaches_panel)
        return;
    if (!spi->reaches_panel || !panel_is_powered() || bus_is_dragged_low())
        sim_fault("the panel is on other pins, unpowered or held in reset");
    if (sim.out_of_step)
        sim_fault("the panel is one bit out of step");
    /* A touch chip has wires of its own, so the program may be reading it while a task sends a frame. */
    bool may_be_selected = sim_has_xpt2046() && host_is_in_task();
    if (sim.model.must_be_high >= 0 && !may_be_selected && sim.pins[sim.model.must_be_high] != SWARM_PIN_HIGH)
        sim_fault("a pin that must be high is not");
    if (sim.wire.registers[0xD9] != 0)
        sim_fault("the panel was left reading its registers out");
    if ((uintptr_t)data % 4 != 0)
        sim_fault("the SDK would allocate an aligned copy");
    sim_panel_command(&sim.panel, command, data, bytes);
}

void swarm_io_spi_pixels(swarm_io_spi *spi, uint8_t command, const void *pixels, size_t bytes) {
    swarm_io_spi_command(spi, command, pixels, 0);
    if (command != 0x2C)
        sim_fault("pixels came after the wrong command");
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
    return registers_of(chip) || (chip->address && chip->address == sim_touch_address());
}

bool swarm_io_i2c_transfer(swarm_io_i2c *chip, const uint8_t *out, size_t out_bytes, uint8_t *in, size_t in_bytes) {
    uint8_t *registers = registers_of(chip);
    if (!swarm_io_i2c_answers(chip))
        return false;
    bool was_powered = panel_is_powered();
    if (registers && in_bytes)
        *in = registers[out[0]];
    else if (registers && out_bytes == 2)
        registers[out[0]] = out[1];
    else if (in_bytes)
        sim_touch_read(out, out_bytes, in, in_bytes);
    if (!was_powered && panel_is_powered())
        sim.powered_at_us = swarm_os_now_us();
    return true;
}
