/* All that the engine asks of a face's PART section: of a character, or of the patches under any face. It is reached
 * through one table, so that a program that can only show the built-in human faces need not link it. */
#ifndef SWARM_KIND_H
#define SWARM_KIND_H

#include "../draw/ink.h"
#include "../particles/parts.h"
#include "../particles/touch.h"

struct swarm_character_kind {
    bool (*open)(swarm_face_view *view); /* checks the records */
    void (*add_parts)(swarm_part_list *list, const swarm_face_view *face);
    swarm_vec (*pose)(swarm_warp *warp, const swarm_scene *scene); /* returns its pivot */
    void (*ink)(swarm_ink *ink, const swarm_context *context,
                swarm_touch_spot touch); /* once the particles have moved */
};

/* Naming this links it, as the built-in characters and swarm_check_face do. */
extern const swarm_character_kind swarm_characters;

/* swarm_face_open, from the table's own file, so that calling it links the table. */
swarm_error swarm_open_any_face(const swarm_face *face, swarm_face_view *view);

#endif
