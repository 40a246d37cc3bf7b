/* What the demo needs of the chip, besides the face. The rest of it is portable, and is tested on a host. */
#ifndef DEVICE_H
#define DEVICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

void device_start(void);
uint32_t device_now_ms(void);
uint32_t device_free_heap(void);

void device_serial_start(void);                     /* device_start does this */
size_t device_serial_read(char *text, size_t room); /* waits about 10 ms at most */
void device_serial_write_line(const char *line);

bool device_settings_load(void *settings, size_t bytes);
bool device_settings_save(const void *settings, size_t bytes);

enum { DEVICE_SECTOR_BYTES = 4096 };

/* The face partition, mapped; NULL and 0 if there is none. Erasing sets bits, and writing can only clear them. */
const uint8_t *device_flash(size_t *bytes);
bool device_flash_erase(size_t sector_offset);
bool device_flash_write(size_t offset, const void *data, size_t bytes);

#endif
