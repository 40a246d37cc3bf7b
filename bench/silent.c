/* A face with no voice. It is linked and not run, to show that such a program pays for no lip-sync. */
#include "swarmface.h"

int main(void) {
    static uint32_t memory[32 * 1024], band[160 * SWARM_BAND_ROWS];
    swarm_config config = swarm_defaults(&swarm_face_nova, 320, 240);
    swarm *face;
    if (swarm_init(&face, &config, memory, sizeof memory) != SWARM_OK)
        return 1;
    swarm_command(face, "hush", NULL, 0);
    swarm_step(face, 0);
    return swarm_draw_changes(face, 0, SWARM_BAND_ROWS, band).width;
}
