/* The lines of an upload, one at a time. */
#ifndef UPLOADING_H
#define UPLOADING_H

#include <stdio.h>

#include "swarmface.h"
#include "swarmface_esp32/upload_protocol.h"

static inline size_t upload_line_count(const swarm_face *face) {
    return (face->bytes + SWARM_UPLOAD_CHUNK_BYTES - 1) / SWARM_UPLOAD_CHUNK_BYTES + 2;
}

/* What follows "upload". */
static inline const char *upload_line(const swarm_face *face, size_t index) {
    static char line[SWARM_LINE_BYTES + 1];
    if (index == 0) {
        sprintf(line, "begin %zu", face->bytes);
        return line;
    }
    size_t offset = (index - 1) * SWARM_UPLOAD_CHUNK_BYTES;
    if (offset >= face->bytes)
        return "end";
    size_t bytes = face->bytes - offset < SWARM_UPLOAD_CHUNK_BYTES ? face->bytes - offset : SWARM_UPLOAD_CHUNK_BYTES;
    char *end = line + sprintf(line, "data %zu ", offset);
    for (size_t i = 0; i < bytes; i++) {
        *end++ = "0123456789abcdef"[face->data[offset + i] >> 4];
        *end++ = "0123456789ABCDEF"[face->data[offset + i] & 15];
    }
    sprintf(end, " %u", (unsigned)swarm_upload_check((uint32_t)offset, face->data + offset, bytes));
    return line;
}

#endif
