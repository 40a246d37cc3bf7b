/* The "upload" command of docs/serial.md. */
#ifndef UPLOAD_H
#define UPLOAD_H

#include "face_store.h"

/* Starts all zero. */
typedef struct {
    enum { UPLOAD_NONE, UPLOAD_RECEIVING, UPLOAD_STORED } stage;
    uint32_t expected_bytes;
    face_writer writer;
    bool face_changed; /* for the caller to notice and clear */
} upload;

swarm_error upload_run(upload *transfer, const char *arguments, char *text, size_t text_bytes);

#endif
