/* Lines of the upload command, to a board that already holds a face. Only "erase" may leave it without one.
 *
 * No mutation would find a line's check, so "?OFFSET BYTES" is sent as data with the right one. "!" begins a real
 * face, and "*" sends all the rest of it. */
#include "upload.h"
#include "fuzz.h"
#include "swarmface_esp32/upload_protocol.h"
#include "tests/port/fake_flash.h"

#include <strings.h>

enum { PARTITION_BYTES = 2 * 52 * 1024, TEXT_BYTES = 40 };

static swarm_error send_line(upload *transfer, const char *line) {
    char *text = calloc(TEXT_BYTES, 1);
    swarm_error error = upload_run(transfer, line, text, TEXT_BYTES);
    REQUIRE(error == SWARM_OK || *text);
    free(text);
    return error;
}

static swarm_error send_chunk(upload *transfer, uint32_t offset, const uint8_t *chunk, size_t bytes) {
    char line[SWARM_LINE_BYTES + 1];
    int length = snprintf(line, sizeof line, "data %u ", offset);
    for (size_t i = 0; i < 2 * bytes; i++)
        line[length++] = "0123456789abcdef"[chunk[i / 2] >> (i % 2 ? 0 : 4) & 15];
    snprintf(line + length, sizeof line - (size_t)length, " %u", swarm_upload_check(offset, chunk, bytes));
    return send_line(transfer, line);
}

static void send_checked(upload *transfer, const char *line) {
    char *bytes;
    uint32_t offset = (uint32_t)strtoul(line, &bytes, 10);
    send_chunk(transfer, offset, (const uint8_t *)bytes, strnlen(bytes, SWARM_UPLOAD_CHUNK_BYTES + 1));
}

static void send_rest(upload *transfer, const swarm_face *face) {
    for (size_t at = transfer->writer.written_bytes; at < face->bytes; at += SWARM_UPLOAD_CHUNK_BYTES) {
        size_t bytes = face->bytes - at < SWARM_UPLOAD_CHUNK_BYTES ? face->bytes - at : SWARM_UPLOAD_CHUNK_BYTES;
        if (send_chunk(transfer, (uint32_t)at, face->data + at, bytes) != SWARM_OK)
            return;
    }
}

static void begin(upload *transfer, const swarm_face *face) {
    char line[TEXT_BYTES];
    snprintf(line, sizeof line, "begin %zu", face->bytes);
    REQUIRE(send_line(transfer, line) == SWARM_OK);
}

static void restore_flash(void) {
    static uint8_t stored[PARTITION_BYTES];
    if (fake_flash.bytes == 0) {
        upload transfer = {0};
        fake_flash_reset(PARTITION_BYTES);
        begin(&transfer, &swarm_face_pip);
        send_rest(&transfer, &swarm_face_pip);
        REQUIRE(send_line(&transfer, "end") == SWARM_OK);
        memcpy(stored, fake_flash.memory, sizeof stored);
    }
    memcpy(fake_flash.memory, stored, sizeof stored);
}

static bool is(const swarm_face *face, const swarm_face *other) {
    return face->bytes >= other->bytes && memcmp(face->data, other->data, other->bytes) == 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    upload transfer = {0};
    bool erased = false;
    int whole_faces = 0;
    restore_flash();
    for (char *line; (line = fuzz_take_line(&data, &size)); free(line)) {
        if (*line == '?')
            send_checked(&transfer, line + 1);
        else if (*line == '!')
            begin(&transfer, &swarm_face_nova);
        else if (*line == '*' && whole_faces++ < 2)
            send_rest(&transfer, &swarm_face_nova);
        else if (send_line(&transfer, line) == SWARM_OK)
            erased = erased || strcasecmp(line, "erase") == 0;
    }
    swarm_face face;
    face_store_load(&face);
    REQUIRE(is(&face, &swarm_face_pip) || is(&face, &swarm_face_nova) || (erased && !face.data));
    return 0;
}
