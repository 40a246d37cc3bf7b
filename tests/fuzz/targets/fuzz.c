#include "fuzz.h"

_Noreturn void fuzz_fail(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: required %s\n", file, line, condition);
    abort();
}

char *fuzz_take_line(const uint8_t **data, size_t *size) {
    if (*size == 0)
        return NULL;
    const uint8_t *end = memchr(*data, '\n', *size);
    size_t taken = end ? (size_t)(end - *data) + 1 : *size;
    char *line = strndup((const char *)*data, taken - (end != NULL));
    *data += taken;
    *size -= taken;
    return line;
}

swarm_config fuzz_config(const swarm_face *face, uint32_t choices) {
    static const int sizes[8][2] = {{64, 32}, {128, 64}, {33, 97}, {64, 48}, {80, 80}, {96, 72}, {32, 32}, {320, 240}};
    swarm_config config = swarm_defaults(face, sizes[choices & 7][0], sizes[choices & 7][1]);
    config.style = choices >> 3 & 3 ? SWARM_STYLE_SOFT : SWARM_STYLE_CLASSIC;
    config.rotation = (uint16_t)((choices >> 5 & 3) * 90);
    config.start_scattered = (choices >> 7 & 3) == 0;
    config.particles = choices >> 9 & 15 ? SWARM_MIN_PARTICLES + (choices >> 13 & 1023) : 12000;
    config.round = (choices >> 23 & 3) == 0;
    config.background = choices >> 25 & 3 ? 0 : 0xE0E0E0;
    return config;
}

void fuzz_start(fuzz_stage *stage, const swarm_config *config) {
    *stage = (fuzz_stage){.config = *config, .now_ms = UINT32_MAX - 500};
    REQUIRE(swarm_blocks_needed(config, &stage->blocks) == SWARM_OK);
    for (int i = 0; i < SWARM_BLOCKS; i++)
        stage->blocks.memory[i] = malloc(stage->blocks.bytes[i]);
    REQUIRE(swarm_init_blocks(&stage->face, config, &stage->blocks) == SWARM_OK);
    fuzz_step(stage, 0);
}

void fuzz_step(fuzz_stage *stage, uint32_t after_ms) {
    stage->now_ms += after_ms;
    swarm_step(stage->face, stage->now_ms);
}

void fuzz_draw(const fuzz_stage *stage) {
    int width = stage->config.width, height = stage->config.height;
    for (int top = 0; top < height; top += SWARM_BAND_ROWS) {
        int rows = height - top < SWARM_BAND_ROWS ? height - top : SWARM_BAND_ROWS;
        void *band = malloc((size_t)(width * rows) * sizeof(uint16_t));
        swarm_rect span = swarm_draw_changes(stage->face, top, rows, band);
        REQUIRE(span.width == 0 ||
                (span.x >= 0 && span.x + span.width <= width && span.y >= top && span.y + span.height <= top + rows));
        free(band);
    }
}

void fuzz_stop(fuzz_stage *stage) {
    for (int i = 0; i < SWARM_BLOCKS; i++)
        free(stage->blocks.memory[i]);
}
