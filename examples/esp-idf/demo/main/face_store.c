#include "face_store.h"

#include <string.h>

#include "device.h"

/* A cut-off write or erase leaves some bits set that should be clear, so a word and its inverse no longer match. */
typedef struct {
    uint32_t serial, not_serial, bytes, not_bytes;
} mark;

static size_t slot_bytes(void) {
    size_t bytes;
    device_flash(&bytes);
    return bytes / 2 / DEVICE_SECTOR_BYTES * DEVICE_SECTOR_BYTES;
}

size_t face_store_capacity(void) {
    return slot_bytes() ? slot_bytes() - sizeof(mark) : 0;
}

static const uint8_t *flash_at(size_t offset) {
    size_t bytes;
    return device_flash(&bytes) + offset;
}

/* All zero unless it is whole. */
static mark mark_at(size_t slot_offset) {
    mark found = {0};
    if (slot_bytes())
        memcpy(&found, flash_at(slot_offset), sizeof found);
    bool whole = found.serial == (uint32_t)~found.not_serial && found.bytes == (uint32_t)~found.not_bytes;
    return whole && found.bytes <= face_store_capacity() ? found : (mark){0};
}

static swarm_face face_at(size_t slot_offset, size_t bytes) {
    return (swarm_face){"uploaded", flash_at(slot_offset + sizeof(mark)), bytes};
}

static size_t other_slot(size_t slot_offset) {
    return slot_bytes() - slot_offset;
}

static size_t latest_slot(void) {
    return mark_at(slot_bytes()).serial > mark_at(0).serial ? slot_bytes() : 0;
}

static swarm_error load_slot(size_t slot_offset, swarm_face *face) {
    mark found = mark_at(slot_offset);
    if (found.serial == 0)
        return SWARM_ERROR_NO_FACE;
    swarm_face stored = face_at(slot_offset, found.bytes);
    swarm_error error = swarm_check_face(&stored);
    if (error == SWARM_OK)
        *face = stored;
    return error;
}

swarm_error face_store_load(swarm_face *face) {
    *face = (swarm_face){0};
    swarm_error error = load_slot(latest_slot(), face);
    if (error != SWARM_OK)
        load_slot(other_slot(latest_slot()), face);
    return error;
}

face_writer face_store_begin(void) {
    swarm_face latest;
    size_t slot = latest_slot();
    return (face_writer){.slot_offset = load_slot(slot, &latest) == SWARM_OK ? other_slot(slot) : slot};
}

bool face_store_append(face_writer *writer, const uint8_t *data, size_t bytes) {
    size_t at = sizeof(mark) + writer->written_bytes;
    if (bytes > face_store_capacity() - writer->written_bytes)
        return false;
    for (; writer->erased_bytes < at + bytes; writer->erased_bytes += DEVICE_SECTOR_BYTES)
        if (!device_flash_erase(writer->slot_offset + writer->erased_bytes))
            return false;
    if (!device_flash_write(writer->slot_offset + at, data, bytes))
        return false;
    writer->written_bytes += (uint32_t)bytes;
    return true;
}

swarm_error face_store_commit(const face_writer *writer) {
    swarm_face written = face_at(writer->slot_offset, writer->written_bytes);
    swarm_error error = swarm_check_face(&written);
    if (error != SWARM_OK)
        return error;
    uint32_t serial = mark_at(other_slot(writer->slot_offset)).serial + 1;
    mark newest = {serial, ~serial, writer->written_bytes, ~writer->written_bytes};
    bool marked = device_flash_write(writer->slot_offset, &newest, sizeof newest) &&
                  mark_at(writer->slot_offset).serial == serial;
    return marked ? SWARM_OK : SWARM_ERROR_DEVICE;
}

bool face_store_clear(void) {
    /* The earlier first, so that a power cut between the two cannot bring it back. */
    mark struck = {0};
    size_t latest = latest_slot();
    return !slot_bytes() || (device_flash_write(other_slot(latest), &struck, sizeof struck) &&
                             device_flash_write(latest, &struck, sizeof struck));
}
