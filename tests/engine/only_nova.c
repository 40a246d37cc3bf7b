/* Names no character, and is given one's bytes. They load only if swarm_check_face has linked the code for them. */
#include <stdio.h>

#include "swarmface.h"

static swarm_error start(const swarm_face *file) {
    static char memory[200000];
    swarm_config config = swarm_defaults(file, 320, 240);
    swarm *face;
    return swarm_init(&face, &config, memory, sizeof memory);
}

int main(int count, char **arguments) {
    static uint8_t bytes[50000];
    FILE *file = count == 2 ? fopen(arguments[1], "rb") : NULL;
    if (file == NULL)
        return 2;
    swarm_face character = {.data = bytes, .bytes = fread(bytes, 1, sizeof bytes, file)};
    fclose(file);
#if CHECKS_THE_FACE
    swarm_error wanted = SWARM_OK;
    if (swarm_check_face(&character) != SWARM_OK)
        return 1;
#else
    swarm_error wanted = SWARM_ERROR_NO_CHARACTERS;
#endif
    swarm_error error = start(&character);
    puts(swarm_error_text(error));
    return start(&swarm_face_nova) != SWARM_OK || error != wanted;
}
