/* The demo firmware on a simulated board, with its serial port on standard input and output. At the end of input it
 * writes the uploaded face that would be shown after a restart to the file that it was given. */
#include <stdio.h>
#include <unistd.h>

#include "examples/esp-idf/demo/main/demo.h"
#include "host_device.h"
#include "sim_board.h"
#include "tests/port/fake_flash.h"

int main(int argc, char **argv) {
    static demo app;
    FILE *kept = argc == 2 ? fopen(argv[1], "wb") : NULL;
    if (!kept)
        return 2;
    const sim_model *model = sim_find("cyd");
    sim_power_on(model);
    fake_flash_reset(FAKE_FLASH_BYTES);
    host_device = (host_device_state){.input = STDIN_FILENO, .output = STDOUT_FILENO, .patience_ms = 100};
    demo_start(&app, sim_wired(model));
    while (!host_device.input_ended)
        demo_poll(&app);
    swarm_esp32_stop(&app.live);

    swarm_face face;
    face_store_load(&face);
    if (face.data)
        fwrite(face.data, 1, face.bytes, kept);
    return fclose(kept) != 0 || sim.panel.fault;
}
