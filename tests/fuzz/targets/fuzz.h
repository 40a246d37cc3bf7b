/* What the fuzz targets share. Every buffer is a heap block of the exact size, so that ASan sees a byte too many. */
#ifndef FUZZ_H
#define FUZZ_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "swarmface.h"

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))

_Noreturn void fuzz_fail(const char *condition, const char *file, int line);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Takes the next line off the input, as a string to free; NULL at the end. */
char *fuzz_take_line(const uint8_t **data, size_t *size);

typedef struct {
    swarm *face;
    swarm_config config;
    swarm_blocks blocks;
    uint32_t now_ms;
} fuzz_stage;

/* A small scene whose size, style, rotation and particles follow from the bits of `choices`. */
swarm_config fuzz_config(const swarm_face *face, uint32_t choices);

void fuzz_start(fuzz_stage *stage, const swarm_config *config);
void fuzz_step(fuzz_stage *stage, uint32_t after_ms);
void fuzz_draw(const fuzz_stage *stage);
void fuzz_stop(fuzz_stage *stage);

#endif
