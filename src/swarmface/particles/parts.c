#include "parts.h"

#include "../character/kind.h"

static const swarm_part_share human_parts[] = {
    {.move = swarm_move_eye, .share = 660, .index = 0},
    {.move = swarm_move_eye, .share = 660, .index = 1},
    {.move = swarm_move_teeth, .share = 130},
};

static const swarm_part_share painted_parts[SWARM_PAINTED_PARTS] = {
    {.move = swarm_move_painted, .share = 2040, .index = 0},
    {.move = swarm_move_painted, .share = 2040, .index = 1},
    {.move = swarm_move_painted, .share = 2040, .index = 2},
};

static const swarm_part_share loose_parts[] = {
    {.move = swarm_move_effect, .share = 280, .index = 0},
    {.move = swarm_move_effect, .share = 170, .index = 1},
    {.move = swarm_move_stray, .share = 16},
};

void swarm_add_parts(swarm_part_list *list, const swarm_part_share *parts, size_t count) {
    SWARM_ASSERT((size_t)list->count + count <= SWARM_MOST_PARTS);
    for (size_t i = 0; i < count; i++)
        list->parts[list->count++] = parts[i];
}

void swarm_list_parts(swarm_part_list *list, const swarm_face_view *face) {
    list->count = 0;
    if (face->seed_count > 0)
        swarm_add_parts(list, &(swarm_part_share){.move = swarm_move_skin}, 1);
    if (face->oval != NULL)
        swarm_add_parts(list, painted_parts, SWARM_COUNT(painted_parts));
    else if (face->rig != NULL)
        swarm_add_parts(list, human_parts, SWARM_COUNT(human_parts));
    if (face->body != NULL)
        face->kind->add_parts(list, face);
    swarm_add_parts(list, loose_parts, SWARM_COUNT(loose_parts));
    /* An effect is no smaller on a face of fewer particles, so it needs nearly as many. */
    uint32_t times_q4 = (uint32_t)swarm_min(16 * SWARM_USUAL_PARTICLES / face->particles, 58);
    for (int i = list->count - (int)SWARM_COUNT(loose_parts); i < list->count; i++)
        list->parts[i].share = (uint16_t)(list->parts[i].share * times_q4 / 16);
}

uint32_t swarm_part_count(const swarm_part_list *list, int part, uint32_t particles) {
    if (list->parts[part].move != swarm_move_skin)
        return particles * list->parts[part].share / SWARM_ALL_SHARES;
    uint32_t rest = particles;
    for (int other = 1; other < list->count; other++)
        rest -= particles * list->parts[other].share / SWARM_ALL_SHARES;
    return rest;
}
