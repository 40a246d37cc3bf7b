#include "bake_preview.h"

#include <glib.h>
#include <string.h>

#include "picture.h"

enum {
    COLUMNS = 3,
    SCENES = 6,
    SHEET_WIDTH = COLUMNS * BAKE_WIDTH,
    SHEET_HEIGHT = (1 + SCENES / COLUMNS) * BAKE_HEIGHT,
    SCENE_MS = 1200,
    STEP_MS = 20
};

/* Each shows a different part of the rig at work. */
static const char *const scenes[SCENES][2] = {
    {"", ""},       {"emotion happy", ""},          {"emotion surprised", ""}, {"mouth 70", "look -70 0"},
    {"eyes 0", ""}, {"turn 80 0", "palette ember"},
};

static uint8_t *panel_pixel(uint8_t *sheet, int panel, int x, int y) {
    return sheet + 3 * ((panel / COLUMNS * BAKE_HEIGHT + y) * SHEET_WIDTH + panel % COLUMNS * BAKE_WIDTH + x);
}

static void draw_maps(uint8_t *sheet, const bake_maps *maps) {
    for (int i = 0; i < BAKE_PIXELS; i++) {
        int x = i % BAKE_WIDTH, y = i / BAKE_WIDTH;
        memcpy(panel_pixel(sheet, 0, x, y), maps->colour[i], 3);
        memset(panel_pixel(sheet, 1, x, y), maps->density[i], 3);
        memset(panel_pixel(sheet, 2, x, y), maps->depth[i], 3);
    }
}

static void mark_rig(uint8_t *sheet, const bake_rig *rig) {
    static const uint8_t green[3] = {0, 255, 96};
    for (int i = 0; i < SWARM_LANDMARKS * 9; i++) {
        int x = (int)rig->points[i / 9].x + i % 3 - 1, y = (int)rig->points[i / 9].y + i / 3 % 3 - 1;
        if (x >= 0 && x < BAKE_WIDTH && y >= 0 && y < BAKE_HEIGHT)
            memcpy(panel_pixel(sheet, 1, x, y), green, 3);
    }
}

static swarm_error draw_scene(uint8_t *sheet, const swarm_face *face, int scene) {
    swarm_config config = swarm_defaults(face, BAKE_WIDTH, BAKE_HEIGHT);
    config.format = SWARM_RGB888;
    size_t bytes = swarm_memory_needed(&config);
    g_autofree void *memory = g_malloc(bytes);
    swarm *actor;
    swarm_error error = swarm_init(&actor, &config, memory, bytes);
    if (error != SWARM_OK)
        return error;
    swarm_do(actor, SWARM_IDLE_OFF);
    for (int line = 0; line < 2 && error == SWARM_OK; line++)
        error = swarm_command(actor, scenes[scene][line], NULL, 0);
    for (uint32_t now_ms = 0; now_ms <= SCENE_MS; now_ms += STEP_MS)
        swarm_step(actor, now_ms);
    swarm_draw(actor, 0, BAKE_HEIGHT, panel_pixel(sheet, COLUMNS + scene, 0, 0), 3 * SHEET_WIDTH);
    return error;
}

cli_status cli_write_preview(const char *path, const bake_maps *maps, const swarm_face *face) {
    g_autofree uint8_t *sheet = g_malloc0(3 * SHEET_WIDTH * SHEET_HEIGHT);
    draw_maps(sheet, maps);
    if (maps->rigged)
        mark_rig(sheet, &maps->rig);
    for (int scene = 0; scene < SCENES; scene++) {
        swarm_error error = draw_scene(sheet, face, scene);
        if (error != SWARM_OK)
            return cli_fail(path, "%s", swarm_error_text(error));
    }
    return cli_picture_write_png(path, sheet, SHEET_WIDTH, SHEET_HEIGHT, 3);
}
