/* A Linux framebuffer of 16 or 32 bits a pixel, such as an SPI panel's; or a file laid out like one. */
#ifndef CLI_SERVE_FRAMEBUFFER_H
#define CLI_SERVE_FRAMEBUFFER_H

#include "cli/scene/stage.h"

typedef struct {
    const char *path; /* NULL if none is open */
    int file;
    bool is_device;
    size_t width, height;       /* px */
    size_t pixel_bytes, stride; /* bytes of a pixel, and from one row to the next */
    off_t origin;               /* the offset of its first visible pixel */
    uint32_t levels[3][256];    /* the bits of a pixel for each amount of red, green and blue */
    uint32_t opaque;            /* its alpha bits */
    size_t zoom;
    uint8_t *shown; /* what it holds */
    bool has_shown;
    uint32_t changes_shown; /* the stage's count when it was last written */
} framebuffer;

/* A device tells its own layout, and gives `config` a size unless --size did. A file's comes from --size, --screen-bits
 * and --screen-stride. Call framebuffer_close whatever the outcome. */
cli_status framebuffer_open(framebuffer *screen, const char *path, const cli_arguments *arguments,
                            swarm_config *config);
void framebuffer_close(framebuffer *screen);

/* Writes the rows that have changed. The frame is centred, and enlarged by a whole number if there is room. */
cli_status framebuffer_show(framebuffer *screen, stage *playing);

#endif
