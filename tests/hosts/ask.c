/* Answers each line of standard input as a face in ESPHome would. */
#include <stdio.h>
#include <stdlib.h>

#include "swarmface_text.h"

static int32_t midnight(void *user) {
    (void)user;
    return 0;
}

int main(void) {
    const swarm_face faces[] = {swarm_face_nova, swarm_face_pip,    swarm_face_sage,
                                swarm_face_lumi, swarm_face_cinder, swarm_face_miso};
    swarm_config config = swarm_defaults(&faces[0], 160, 120);
    config.faces = faces;
    config.face_count = sizeof faces / sizeof *faces;
    static char memory[1 << 18], text_memory[1 << 13], line[SWARM_LINE_BYTES + 2], reply[SWARM_REPLY_BYTES];
    swarm *face;
    if (swarm_init(&face, &config, memory, sizeof memory) || swarm_text_init(face, text_memory, sizeof text_memory))
        return EXIT_FAILURE;
    swarm_lend_time(face, midnight, NULL);
    while (fgets(line, sizeof line, stdin)) {
        swarm_command(face, line, reply, sizeof reply);
        puts(reply);
    }
    return EXIT_SUCCESS;
}
