#include "character.h"

const swarm_character_kind swarm_characters = {swarm_open_records, swarm_add_character_parts, swarm_pose_character,
                                               swarm_ink_face};

swarm_error swarm_open_any_face(const swarm_face *face, swarm_face_view *view) {
    return swarm_face_open(face, view);
}

swarm_error swarm_check_face(const swarm_face *face) {
    swarm_face_view view;
    return swarm_open_any_face(face, &view);
}
