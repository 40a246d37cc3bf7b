/* Prints the rows of the table of RAM in docs/esp32.md, by starting each choice on the simulated heap. */
#include <stdio.h>

#include "host_os.h"
#include "sim_board.h"

/* From ESP-IDF v5.1's guides to Wi-Fi (its default rank) and to Mbed TLS; and what its drivers add to the port. */
static const int FREE_WITH_WIFI_KB[] = {144, 160, 183};
enum { TLS_KB = 42, DRIVERS_BYTES = 1800, KB = 1024 };

static void ignore_band(void *user, swarm_rect area, const void *pixels) {
    (void)user, (void)area, (void)pixels;
}

static void print_row(const char *choice, const swarm_face *face, int width, int height, uint32_t particles,
                      bool in_psram) {
    swarm_esp32 live;
    swarm_esp32_config config = swarm_esp32_on_display(face, width, height, (swarm_display){.send = ignore_band});
    config.core.particles = particles;
    config.may_use_psram = in_psram;
    host_reset("esp32", 2);
    host.free_bytes[0] = (in_psram ? 40 : 400) * KB;
    host.free_bytes[HOST_PSRAM] = 2048 * KB;
    size_t before = swarm_os_free_bytes();
    if (swarm_esp32_start(&live, &config) != SWARM_OK) {
        printf("| %s | %s |\n", choice, live.cause);
        return;
    }
    int taken_kb = (int)((before - swarm_os_free_bytes() + DRIVERS_BYTES + KB - 1) / KB);
    printf("| %s | %d |", choice, taken_kb);
    for (int chip = 0; chip < 3; chip++) {
        int left_kb = FREE_WITH_WIFI_KB[chip] - TLS_KB - taken_kb;
        if (in_psram && chip == 1)
            printf(" no PSRAM |");
        else
            printf(left_kb < 0 ? " %d short |" : " %d |", left_kb < 0 ? -left_kb : left_kb);
    }
    putchar('\n');
    swarm_esp32_stop(&live);
}

int main(void) {
    print_row("nova, as it comes", &swarm_face_nova, 320, 240, 0, false);
    print_row("nova with 8,000 particles", &swarm_face_nova, 320, 240, 8000, false);
    print_row("nova with 4,000 particles", &swarm_face_nova, 320, 240, 4000, false);
    print_row("nova with 2,000 particles", &swarm_face_nova, 320, 240, 2000, false);
    print_row("lumi, as it comes", &swarm_face_lumi, 320, 240, 0, false);
    print_row("nova in PSRAM", &swarm_face_nova, 320, 240, 0, true);
    print_row("nova at 466x466", &swarm_face_nova, 466, 466, 0, false);
    print_row("nova at 466x466, in PSRAM", &swarm_face_nova, 466, 466, 0, true);
    return 0;
}
