/* Checks and finds the records of a face's PART section. */
#ifndef SWARM_PART_VIEW_H
#define SWARM_PART_VIEW_H

#include "face_view.h"
#include "part_format.h"

/* Checks the view's records, and fills in what follows from them. */
swarm_error swarm_open_parts(swarm_face_view *view);

/* For checking records. Points must be on the canvas, and the face then reaches `margin_px` beyond them. */
bool swarm_take_points(swarm_face_view *view, const void *first, int count, int32_t margin_px);
bool swarm_is_ink(int32_t tint, int32_t light, int32_t other_light);

/* The next record of a kind after `record`, or the first if that is NULL. NULL when there are no more. */
const void *swarm_next_record(const swarm_face_view *view, swarm_record_kind kind, const void *record);

SWARM_INLINE const swarm_body_record *swarm_body_of(const swarm_face_view *view) {
    return (const swarm_body_record *)(const void *)view->parts;
}

SWARM_INLINE int swarm_patch_corner_count(const swarm_patch_record *patch) {
    return (int)((((const uint8_t *)patch)[-1] - sizeof *patch) / sizeof(swarm_stored_point));
}

SWARM_INLINE swarm_vec swarm_patch_corner(const swarm_patch_record *patch, int corner) {
    return swarm_stored((const swarm_stored_point *)(const void *)(patch + 1) + corner);
}

#endif
