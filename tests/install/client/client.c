/* Writes, as raw RGB, the frame that `swarmface render --fps 50 --at 1000` makes. */
#include <stdio.h>
#include <stdlib.h>
#include <swarmface.h>

int main(void) {
    static uint8_t frame[240][320][3];
    swarm_config config = swarm_defaults(&swarm_face_nova, 320, 240);
    config.format = SWARM_RGB888;
    size_t bytes = swarm_memory_needed(&config);
    swarm *face;
    if (swarm_init(&face, &config, malloc(bytes), bytes) != SWARM_OK)
        return 1;
    for (uint32_t now_ms = 0; now_ms <= 1000; now_ms += 20)
        swarm_step(face, now_ms);
    swarm_draw(face, 0, 240, frame, sizeof frame[0]);
    return fwrite(frame, sizeof frame, 1, stdout) == 1 ? 0 : 1;
}
