#include "fake_flash.h"

#include <stdlib.h>
#include <string.h>

#include "examples/esp-idf/demo/main/device.h"

fake_flash_state fake_flash;

void fake_flash_reset(size_t bytes) {
    memset(fake_flash.memory, 0x3C, bytes);
    fake_flash.bytes = bytes;
    fake_flash.operations = fake_flash.cut_at = 0;
}

const uint8_t *device_flash(size_t *bytes) {
    *bytes = fake_flash.bytes;
    return fake_flash.bytes ? fake_flash.memory : NULL;
}

/* How much of an operation gets done. */
static size_t begin(size_t offset, size_t bytes) {
    if (offset > fake_flash.bytes || bytes > fake_flash.bytes - offset)
        abort();
    fake_flash.operations++;
    if (fake_flash.cut_at == 0 || fake_flash.operations < fake_flash.cut_at)
        return bytes;
    return fake_flash.operations == fake_flash.cut_at ? bytes / 2 : 0;
}

bool device_flash_erase(size_t sector_offset) {
    if (sector_offset % DEVICE_SECTOR_BYTES != 0)
        abort();
    size_t done = begin(sector_offset, DEVICE_SECTOR_BYTES);
    memset(fake_flash.memory + sector_offset + DEVICE_SECTOR_BYTES - done, 0xFF, done); /* the mark goes last */
    return done == DEVICE_SECTOR_BYTES;
}

bool device_flash_write(size_t offset, const void *data, size_t bytes) {
    size_t done = begin(offset, bytes);
    for (size_t i = 0; i < done; i++)
        fake_flash.memory[offset + i] &= ((const uint8_t *)data)[i];
    return done == bytes;
}
