/* port_io.h as a simulated board: pins, power and touch chips, and a panel. */
#ifndef SIM_BOARD_H
#define SIM_BOARD_H

#include "sim_card.h"
#include "sim_panel.h"
#include "sim_wire.h"
#include "swarmface_esp32.h"

typedef enum { SIM_PLAIN, SIM_CORE2_AXP192, SIM_CORE2_AXP2101, SIM_CORES3 } sim_power;

/* A board as its maker documents it, written down apart from the port's own tables. */
typedef struct {
    const char *name, *chip;
    const swarm_board *board;
    sim_glass glass;
    int sclk, mosi, cs, dc, reset, backlight;
    int button, must_be_high;
    sim_power power;
    int sda, scl;
    uint8_t touch_address; /* 0 for none */
    bool reset_is_high, reset_springs_high;
    bool bus_needs_5_volts; /* a stacked module drags the bus low without them */
    int panel_deaf_ms;      /* after the power chip or the expander lets its reset go */
    int touch_deaf_ms;      /* after a pulse on the reset pin */
} sim_model;

extern const sim_model sim_models[];
extern const size_t sim_model_count;

const sim_model *sim_find(const char *name);

/* The port's board for a model, with the pins filled in for a bare module. */
swarm_board sim_wired(const sim_model *model);

typedef struct {
    sim_model model;
    sim_panel panel;
    sim_wire wire;
    bool wire_level; /* what the panel last put on MOSI */
    int pins[64];    /* a swarm_pin_mode, or -1 */
    int pwm_pin, pwm_duty;
    bool pwm_reserved, pwm_warned; /* as the SDK does from v5.5 */
    bool clock_has_run, out_of_step, was_reset;
    uint64_t powered_at_us, reset_at_us;
    sim_card card;
    uint8_t power[256], expander[256];
    bool button_down;
    int fingers, finger_x, finger_y; /* px of the upright screen */
    int open_chips;
} sim_state;

extern sim_state sim;

/* Also resets the host, to two cores. */
void sim_power_on(const sim_model *model);

/* Keeps the first thing that real hardware would have minded. */
void sim_fault(const char *what);

/* Rises with the brightness; 0 is off. */
int sim_light(void);

#endif
