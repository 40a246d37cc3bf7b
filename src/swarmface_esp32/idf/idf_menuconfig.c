/* The board chosen in menuconfig. Arduino has no such menu, and so no such function. */
#ifdef ESP_PLATFORM
#include <sdkconfig.h>
#endif

#include "../../swarmface_esp32.h"

#ifdef CONFIG_SWARMFACE_HAS_MENU

#if CONFIG_SWARMFACE_BOARD_M5_CORE_BASIC
#define CHOSEN swarm_board_m5_core_basic
#elif CONFIG_SWARMFACE_BOARD_M5_CORE2
#define CHOSEN swarm_board_m5_core2
#elif CONFIG_SWARMFACE_BOARD_M5_CORES3
#define CHOSEN swarm_board_m5_cores3
#elif CONFIG_SWARMFACE_BOARD_M5_DIAL
#define CHOSEN swarm_board_m5_dial
#elif CONFIG_SWARMFACE_BOARD_CYD
#define CHOSEN swarm_board_cyd
#elif CONFIG_SWARMFACE_BOARD_CYD_TWO_USB
#define CHOSEN swarm_board_cyd_two_usb
#elif CONFIG_SWARMFACE_BOARD_BOX3
#define CHOSEN swarm_board_box3
#elif CONFIG_SWARMFACE_BOARD_T_DISPLAY
#define CHOSEN swarm_board_t_display
#elif CONFIG_SWARMFACE_BOARD_ILI9341
#define CHOSEN swarm_board_ili9341
#elif CONFIG_SWARMFACE_BOARD_ILI9342C
#define CHOSEN swarm_board_ili9342c
#elif CONFIG_SWARMFACE_BOARD_ST7789
#define CHOSEN swarm_board_st7789
#elif CONFIG_SWARMFACE_BOARD_GC9A01
#define CHOSEN swarm_board_gc9a01
#endif

swarm_board swarm_menuconfig_board(void) {
    swarm_board board = CHOSEN;
    board.clock_mhz = CONFIG_SWARMFACE_CLOCK_MHZ;
#if CONFIG_SWARMFACE_OWN_WIRING
    board.sclk = CONFIG_SWARMFACE_SCLK;
    board.mosi = CONFIG_SWARMFACE_MOSI;
    board.cs = CONFIG_SWARMFACE_CS;
    board.dc = CONFIG_SWARMFACE_DC;
    board.reset = CONFIG_SWARMFACE_RESET;
    board.backlight = CONFIG_SWARMFACE_BACKLIGHT;
    board.buttons[0] = CONFIG_SWARMFACE_BUTTON;
    board.spi_mode = CONFIG_SWARMFACE_SPI_MODE;
    board.glass_width = CONFIG_SWARMFACE_GLASS_WIDTH;
    board.glass_height = CONFIG_SWARMFACE_GLASS_HEIGHT;
    board.offset_x = CONFIG_SWARMFACE_OFFSET_X;
    board.offset_y = CONFIG_SWARMFACE_OFFSET_Y;
#endif
    return board;
}

#endif
