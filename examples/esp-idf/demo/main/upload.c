#include "upload.h"

#include <inttypes.h>
#include <stdio.h>
#include <strings.h>

#include "arguments.h"
#include "swarmface_esp32/upload_protocol.h"

static const char NOT_BEGUN[] = "no upload is under way";
static const char FLASH_FAILED[] = "the flash could not be written";

static swarm_error begin(upload *transfer, const char *rest, char *text, size_t text_bytes) {
    uint32_t bytes, capacity = (uint32_t)face_store_capacity();
    if (!take_number(&rest, &bytes) || *rest || bytes == 0)
        return refuse(text, text_bytes, "upload begin takes the file's size in bytes");
    if (capacity == 0)
        return refuse(text, text_bytes, "this firmware has no partition named \"face\"");
    if (bytes > capacity) {
        snprintf(text, text_bytes, "the face is %" PRIu32 " bytes, and the partition holds %" PRIu32, bytes, capacity);
        return SWARM_ERROR_COMMAND;
    }
    transfer->stage = UPLOAD_RECEIVING;
    transfer->expected_bytes = bytes;
    transfer->writer = face_store_begin();
    snprintf(text, text_bytes, "ready %" PRIu32, bytes);
    return SWARM_OK;
}

static swarm_error data(upload *transfer, const char *rest, char *text, size_t text_bytes) {
    uint8_t chunk[SWARM_UPLOAD_CHUNK_BYTES];
    uint32_t offset, check, received = transfer->writer.written_bytes;
    size_t bytes;
    if (!take_number(&rest, &offset) || !(bytes = take_hex(&rest, chunk, sizeof chunk)) ||
        !take_number(&rest, &check) || *rest || check != swarm_upload_check(offset, chunk, bytes))
        return refuse(text, text_bytes, "the line of data is damaged");
    if (transfer->stage != UPLOAD_RECEIVING)
        return refuse(text, text_bytes, NOT_BEGUN);

    /* A line comes twice when its reply was lost. */
    bool repeated = offset < received && bytes <= received - offset;
    if (!repeated && offset != received)
        return refuse(text, text_bytes, "the data is out of order");
    if (bytes > transfer->expected_bytes - offset)
        return refuse(text, text_bytes, "there is more data than was announced");
    if (!repeated && !face_store_append(&transfer->writer, chunk, bytes))
        return refuse(text, text_bytes, FLASH_FAILED);
    snprintf(text, text_bytes, "%" PRIu32, offset + (uint32_t)bytes);
    return SWARM_OK;
}

static swarm_error end(upload *transfer, char *text, size_t text_bytes) {
    if (transfer->stage == UPLOAD_NONE)
        return refuse(text, text_bytes, NOT_BEGUN);
    if (transfer->writer.written_bytes < transfer->expected_bytes)
        return refuse(text, text_bytes, "some of the data has not arrived");
    if (transfer->stage == UPLOAD_RECEIVING) {
        swarm_error error = face_store_commit(&transfer->writer);
        if (error != SWARM_OK)
            return refuse(text, text_bytes, error == SWARM_ERROR_DEVICE ? FLASH_FAILED : swarm_error_text(error));
        transfer->stage = UPLOAD_STORED;
        transfer->face_changed = true;
    }
    snprintf(text, text_bytes, "stored");
    return SWARM_OK;
}

static swarm_error erase(upload *transfer, char *text, size_t text_bytes) {
    *transfer = (upload){.face_changed = true};
    return face_store_clear() ? SWARM_OK : refuse(text, text_bytes, FLASH_FAILED);
}

swarm_error upload_run(upload *transfer, const char *arguments, char *text, size_t text_bytes) {
    if (take_word(&arguments, "begin"))
        return begin(transfer, arguments, text, text_bytes);
    if (take_word(&arguments, "data"))
        return data(transfer, arguments, text, text_bytes);
    if (strcasecmp(arguments, "end") == 0)
        return end(transfer, text, text_bytes);
    if (strcasecmp(arguments, "erase") == 0)
        return erase(transfer, text, text_bytes);
    return refuse(text, text_bytes, "upload takes begin, data, end or erase");
}
