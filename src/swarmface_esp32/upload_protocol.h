/* What the demo firmware and "swarmface send" agree on. docs/serial.md describes the exchange. */
#ifndef SWARMFACE_ESP32_UPLOAD_PROTOCOL_H
#define SWARMFACE_ESP32_UPLOAD_PROTOCOL_H

#include <stddef.h>
#include <stdint.h>

enum { SWARM_UPLOAD_CHUNK_BYTES = 96 };

/* FNV-1a, started from the offset so that noise in the offset is caught too. */
static inline uint32_t swarm_upload_check(uint32_t offset, const uint8_t *chunk, size_t bytes) {
    uint32_t hash = UINT32_C(2166136261) ^ offset;
    for (size_t i = 0; i < bytes; i++)
        hash = (hash ^ chunk[i]) * UINT32_C(16777619);
    return hash;
}

#endif
