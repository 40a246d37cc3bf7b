/* Changing from one face to another. */
#include "../character/kind.h"
#include "instance.h"

/* A built-in face is one constant: eight bytes of name, a mark, and the file. */
static bool is_built_in(const swarm_face *file) {
    enum { MARK_AT = 8, FILE_AT = 16 };
    return (uintptr_t)file->data - (uintptr_t)file->name == FILE_AT &&
           swarm_name_is((swarm_name){file->name + MARK_AT, FILE_AT - MARK_AT - 1}, "forever");
}

/* Whether the program has promised, or cannot help, that the first face's bytes will last. */
static bool first_face_lasts(const swarm_config *config) {
    bool lasts = is_built_in(&config->face);
    for (size_t i = 0; i < config->face_count; i++)
        lasts = lasts || config->faces[i].data == config->face.data;
    return lasts;
}

/* With the lock held. The same face again, even from other bytes, is only told to form. */
static void become(swarm *face, swarm_face_identity identity, const swarm_face_view *view) {
    bool is_same = face->identity.data != NULL && identity.checksum == face->identity.checksum;
    if (!is_same)
        swarm_actor_morph(&face->actor, view);
    else if (!face->actor.lifecycle.is_sleeping)
        swarm_lifecycle_form(&face->actor.lifecycle);
    if (is_same && identity.data == face->identity.data)
        return;
    face->identity = identity;
    face->next_face = *view;
    face->adopt = swarm_sim_adopt;
    face->morphs++;
}

static swarm_error morph(swarm *face, const swarm_face *into, bool may_free_the_first) {
    swarm_face_view view;
    swarm_error error = swarm_open_any_face(into, &view);
    if (error != SWARM_OK)
        return error;
    swarm_enter(face);
    if (may_free_the_first && into->data != face->config.face.data && !first_face_lasts(&face->config))
        face->config.face.name = NULL;
    become(face, swarm_identify_face(into), &view);
    return swarm_leave(face);
}

swarm_error swarm_morph(swarm *face, const swarm_face *into) {
    return morph(face, into, true);
}

swarm_error swarm_morph_listed(swarm *face, size_t index) {
    swarm_lock(face, true);
    swarm_face into = *swarm_listed_face(face, index);
    swarm_face_identity identity = into.name != NULL ? swarm_identify_face(&into) : (swarm_face_identity){NULL, 0};
    bool is_repeat =
        identity.data != NULL && identity.data == face->identity.data && identity.checksum == face->identity.checksum;
    if (is_repeat) {
        swarm_lifecycle_keep_awake(&face->actor.lifecycle);
        become(face, identity, &face->next_face);
    }
    swarm_lock(face, false);
    if (into.name == NULL)
        return SWARM_ERROR_UNKNOWN_NAME; /* another task has just let its bytes go */
    return is_repeat ? SWARM_OK : morph(face, &into, false);
}
