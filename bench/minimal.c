/* A program that only emotes. It is linked and not run, to weigh it, and to show that it pays for nothing else. */
#include "swarmface.h"

int main(void) {
#ifndef EMPTY
    static uint32_t memory[32 * 1024], band[160 * SWARM_BAND_ROWS];
    swarm_config config = swarm_defaults(&swarm_face_nova, 320, 240);
    swarm *face;
    if (swarm_init(&face, &config, memory, swarm_memory_needed(&config)) != SWARM_OK)
        return 1;
    swarm_emote(face, "happy", 100);
#ifdef COMMANDS
    swarm_command(face, "hush", NULL, 0);
#endif
    swarm_step(face, 0);
    swarm_draw_changes(face, 0, SWARM_BAND_ROWS, band);
#endif
    return 0;
}
