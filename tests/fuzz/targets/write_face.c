/* Prints the bytes of a built-in cartoon, as a seed for the face fuzzer. */
#include <stdio.h>
#include <string.h>

#include "swarmface.h"

int main(int count, char **arguments) {
    const swarm_face *const faces[] = {&swarm_face_nova, &swarm_face_lumi, &swarm_face_cinder, &swarm_face_miso};
    for (size_t i = 0; count == 2 && i < sizeof faces / sizeof faces[0]; i++) {
        if (strcmp(arguments[1], faces[i]->name) == 0)
            return fwrite(faces[i]->data, 1, faces[i]->bytes, stdout) != faces[i]->bytes;
    }
    return 2;
}
