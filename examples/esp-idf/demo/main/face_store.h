/* Keeps an uploaded face in flash so that no interruption can lose it. The partition is two slots. Each starts with a
 * mark that is written last, and the usable face under the higher mark is the current one. */
#ifndef FACE_STORE_H
#define FACE_STORE_H

#include "swarmface.h"

/* The current face, whose data is NULL if there is none. The error says what is wrong with the latest upload, or is
 * SWARM_ERROR_NO_FACE if there has been none; an earlier face may be current all the same. */
swarm_error face_store_load(swarm_face *face);

size_t face_store_capacity(void);

/* A face being written into the slot that is not current. */
typedef struct {
    size_t slot_offset, erased_bytes;
    uint32_t written_bytes;
} face_writer;

face_writer face_store_begin(void);
bool face_store_append(face_writer *writer, const uint8_t *data, size_t bytes);

/* Checks the face and makes it current. SWARM_ERROR_DEVICE if the flash fails. */
swarm_error face_store_commit(const face_writer *writer);

/* Strikes out the marks. The faces' bytes stay, for one may be on show. */
bool face_store_clear(void);

#endif
