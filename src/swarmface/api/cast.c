/* The faces that a swarm can take. */
#include "instance.h"

const swarm_face *swarm_listed_face(const swarm *face, size_t index) {
    return index < face->config.face_count ? &face->config.faces[index] : &face->config.face;
}

static const char *face_name_at(const void *face, size_t index) {
    return swarm_listed_face(face, index)->name;
}

swarm_names swarm_face_names(const swarm *face) {
    return (swarm_names){face_name_at, face, face->config.face_count + 1};
}

swarm_face_identity swarm_identify_face(const swarm_face *file) {
    swarm_face_identity identity = {file->data, 0};
    for (int i = 0; file->data != NULL && file->bytes >= SWARM_FACE_HEADER_BYTES && i < 4; i++)
        identity.checksum = identity.checksum << 8 | file->data[SWARM_FACE_CHECKSUM_AT + i];
    return identity;
}
