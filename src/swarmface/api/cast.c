/* The faces that a swarm can take, and changing from one to another. */
#include "instance.h"

static const swarm_face *face_at(const swarm *face, size_t index) {
    return index < face->config.face_count ? &face->config.faces[index] : &face->config.face;
}

static const char *face_name_at(const void *face, size_t index) {
    return face_at(face, index)->name;
}

swarm_names swarm_face_names(const swarm *face) {
    return (swarm_names){face_name_at, face, face->config.face_count + 1};
}

swarm_error swarm_morph(swarm *face, const swarm_face *into) {
    swarm_face_view view;
    swarm_error error = swarm_face_open(into, &view);
    if (error != SWARM_OK)
        return error;
    swarm_actor_morph(swarm_enter(face), &view);
    face->next_face = view;
    face->has_next_face = true;
    face->morphs++;
    return swarm_leave(face);
}

swarm_error swarm_morph_named(swarm *face, swarm_name name) {
    int index = swarm_names_find(swarm_face_names(face), name);
    return index < 0 ? SWARM_ERROR_UNKNOWN_NAME : swarm_morph(face, face_at(face, (size_t)index));
}
