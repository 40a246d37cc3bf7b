/* The demo firmware: a face, a button, and commands on the serial port. */
#include "demo.h"
#include "device.h"

void app_main(void) {
    static demo app;
    device_start();
    demo_start(&app, swarm_menuconfig_board());
    for (;;)
        demo_poll(&app);
}
