/* Checks and finds the records of a face's PART section. */
#ifndef SWARM_RECORDS_H
#define SWARM_RECORDS_H

#include "../face/face_view.h"

swarm_vec swarm_stored(const swarm_stored_point *point);

/* Also fills in what follows from them. */
bool swarm_open_records(swarm_face_view *view);

/* The next record of a kind after `record`, or the first if that is NULL. NULL when there are no more. */
const void *swarm_next_record(const swarm_face_view *view, swarm_record_kind kind, const void *record);

/* For a character: 0 and 1 are the left eye and the right, and 2 is the mouth. */
enum { SWARM_MOUTH_FEATURE = 2, SWARM_FEATURES };
const swarm_feature_record *swarm_feature_of(const swarm_face_view *view, int feature);

SWARM_INLINE int swarm_patch_corner_count(const swarm_patch_record *patch) {
    return (int)((((const uint8_t *)patch)[-1] - sizeof *patch) / sizeof(swarm_stored_point));
}

SWARM_INLINE swarm_vec swarm_patch_corner(const swarm_patch_record *patch, int corner) {
    return swarm_stored((const swarm_stored_point *)(const void *)(patch + 1) + corner);
}

#endif
