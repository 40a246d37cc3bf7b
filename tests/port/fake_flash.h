/* The flash of the demo's device.h, in RAM, with a power cut at any chosen moment. */
#ifndef FAKE_FLASH_H
#define FAKE_FLASH_H

#include <stddef.h>
#include <stdint.h>

enum { FAKE_FLASH_BYTES = 512 * 1024 };

typedef struct {
    uint8_t memory[FAKE_FLASH_BYTES];
    size_t bytes;
    long operations;
    long cut_at; /* this operation, counted from 1, is left half done and all later ones fail; 0 for never */
} fake_flash_state;

extern fake_flash_state fake_flash;

/* A partition of that size, never erased. */
void fake_flash_reset(size_t bytes);

#endif
