/* The library and nothing else: acts two seconds of a face and writes the last frame, a band at a time.
 *
 *     face "emotion happy" "look 40 0" > face.ppm */
#include <stdio.h>
#include <stdlib.h>

#include <swarmface.h>

enum { WIDTH = 320, HEIGHT = 240, FRAME_MS = 20, LENGTH_MS = 2000 };

static bool run_commands(swarm *face, char **lines, int count) {
    for (int i = 0; i < count; i++) {
        char reply[SWARM_REPLY_BYTES];
        if (swarm_command(face, lines[i], reply, sizeof reply) != SWARM_OK) {
            fprintf(stderr, "%s\n", reply);
            return false;
        }
    }
    return true;
}

static bool write_frame(swarm *face, FILE *to) {
    uint8_t band[SWARM_BAND_ROWS][WIDTH * 3];
    fprintf(to, "P6\n%d %d\n255\n", WIDTH, HEIGHT);
    for (int top = 0; top < HEIGHT; top += SWARM_BAND_ROWS) {
        swarm_draw(face, top, SWARM_BAND_ROWS, band, sizeof band[0]);
        fwrite(band, sizeof band, 1, to);
    }
    return fflush(to) == 0 && !ferror(to);
}

int main(int argc, char **argv) {
    swarm_config config = swarm_defaults(&swarm_face_nova, WIDTH, HEIGHT);
    config.format = SWARM_RGB888;
    size_t bytes = swarm_memory_needed(&config);
    void *memory = malloc(bytes);
    swarm *face;
    swarm_error error = swarm_init(&face, &config, memory, bytes);
    if (error != SWARM_OK)
        fprintf(stderr, "error: %s\n", swarm_error_text(error));

    bool ok = error == SWARM_OK && run_commands(face, argv + 1, argc - 1);
    for (uint32_t now_ms = 0; ok && now_ms <= LENGTH_MS; now_ms += FRAME_MS)
        swarm_step(face, now_ms);
    ok = ok && write_frame(face, stdout);
    free(memory);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
