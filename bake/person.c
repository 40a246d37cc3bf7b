/* From a model's mask of the people in a close-up, to the outline of the one whose head is rigged. */
#include <stdlib.h>

#include "region.h"
#include "view.h"

enum { EYE_GAP = 38, EYES_Y = 128 /* px on the level canvas where the mask is traced */ };

/* In gaps between the eyes. The model does best when it sees the shoulders. */
static const float CLOSE_UP_SIDE = 7, CLOSE_UP_DROP = 0.3f, WIDEST_HAT = 3.1f;

typedef struct {
    bake_region people, person;
} tracing;

bake_square bake_close_up(const bake_head *head) {
    bake_view view = bake_level_view(&head->rig, (bake_point){0, 0}, 1);
    bake_point centre = bake_to_picture(&view, (bake_point){0, CLOSE_UP_DROP});
    float side = CLOSE_UP_SIDE * bake_view_scale(&view);
    return (bake_square){centre.x - side / 2, centre.y - side / 2, side};
}

static float mask_at(const uint8_t *mask, bake_square square, bake_point in_picture) {
    float x = (in_picture.x - square.left) / square.side * BAKE_MASK_SIDE - 0.5f;
    float y = (in_picture.y - square.top) / square.side * BAKE_MASK_SIDE - 0.5f;
    if (!(x >= 0 && y >= 0 && x < BAKE_MASK_SIDE - 1 && y < BAKE_MASK_SIDE - 1))
        return 0;
    const uint8_t *above = mask + (int)y * BAKE_MASK_SIDE + (int)x, *below = above + BAKE_MASK_SIDE;
    float across = x - floorf(x);
    return bake_mix(bake_mix(above[0], above[1], across), bake_mix(below[0], below[1], across), y - floorf(y)) / 255;
}

const char *bake_outline_from_mask(bake_head *head, const uint8_t mask[BAKE_MASK_SIDE * BAKE_MASK_SIDE]) {
    tracing *work = malloc(sizeof *work);
    if (!work)
        return BAKE_NO_MEMORY;
    const bake_point eyes = {BAKE_WIDTH / 2.0f, EYES_Y};
    bake_view view = bake_level_view(&head->rig, eyes, EYE_GAP);
    bake_square square = bake_close_up(head);
    for (int i = 0; i < BAKE_PIXELS; i++) {
        bake_point at = bake_pixel_centre(i);
        work->people[i] =
            bake_distance(at, eyes) < WIDEST_HAT * EYE_GAP && mask_at(mask, square, bake_to_picture(&view, at)) > 0.5f;
    }
    bake_piece_at(work->people, bake_pixel_at((bake_point){eyes.x, eyes.y + EYE_GAP / 2.0f}), work->person);
    bool has_face = bake_area(work->person) > 3 * EYE_GAP * EYE_GAP;
    head->outline_count = has_face ? bake_trace_region(work->person, head->outline, BAKE_OUTLINE_POINTS) : 0;
    for (int i = 0; i < head->outline_count; i++)
        head->outline[i] = bake_to_picture(&view, head->outline[i]);
    free(work);
    return NULL;
}
