/* Plays the benchmark's scenes at 50 fps, and prints for each frame "frame COST STEP_COST BYTES WINDOWS": what it cost
 * to step and draw, the step's share, and what would be sent to a panel. */
#include "cast.h"
#include "machine/machine.h"
#include "probe/probe.h"

#ifndef PARTICLES
#define PARTICLES 0 /* the default */
#endif

#ifdef DESKTOP
enum { WIDTH = 1920, HEIGHT = 1080, BAND_ROWS = HEIGHT, FORMAT = SWARM_RGBA8888, PIXEL_BYTES = 4 };
#else
enum { WIDTH = 320, HEIGHT = 240, BAND_ROWS = SWARM_BAND_ROWS, FORMAT = SWARM_RGB565_BE, PIXEL_BYTES = 2 };
#endif

enum { FRAME_MS = 20, SCENE_MS = 4000, BAND_BYTES = WIDTH * BAND_ROWS * PIXEL_BYTES };

typedef struct {
    const char *heading;
    bool talks;
    const cue *cues;
} scene;

static const cue acting[] = {
    {0, "state speaking"},
    {0, "emotion happy"},
    {0, "turn 70 -20"},
    {400, "blink"},
    {800, "emotion angry"},
    {800, "turn -70 20"},
    {1200, "look 80 0"},
    {1600, "emotion crying"},
    {1600, "turn 40 40"},
    {2400, "emotion surprised"},
    {2400, "turn -40 -40"},
    {2800, "nod"},
    {3200, "emotion laughing"},
    {3200, "turn 0 0"},
    {0, NULL},
};

static const scene scenes[] = {
    {"scene start", false, (const cue[]){{0, NULL}}},
    {"scene hold", true, acting},
    {"scene free", false, (const cue[]){{0, "scatter"}, {0, NULL}}},
    {"scene form", false, (const cue[]){{0, "form"}, {0, NULL}}},
    {"scene morph", false, (const cue[]){{0, "face pip"}, {0, NULL}}},
    {"scene fade", false, (const cue[]){{0, "sleep"}, {0, NULL}}},
    {"scene asleep", false, (const cue[]){{0, NULL}}},
};

static swarm_rect draw_band(swarm *face, int top) {
    static uint32_t band[BAND_BYTES / 4];
#ifdef DESKTOP
    return swarm_draw(face, top, BAND_ROWS, band, WIDTH * PIXEL_BYTES);
#else
    return swarm_draw_changes(face, top, BAND_ROWS, band);
#endif
}

static void measure_frame(swarm *face, uint32_t now_ms) {
    uint32_t pixels = 0, windows = 0;
    probe_frame_begin();
    uint32_t start = machine_clock();
    swarm_step(face, now_ms);
    uint32_t stepped = machine_clock();
    for (int top = 0; top < HEIGHT; top += BAND_ROWS) {
        swarm_rect changed = draw_band(face, top);
        pixels += (uint32_t)(changed.width * changed.height);
        windows += changed.width > 0;
    }
    uint32_t drawn = machine_clock();
    probe_frame_end();
    PRINT("frame", drawn - start, stepped - start, pixels * PIXEL_BYTES, windows);
}

/* A scene lasts until the face leaves the phase of its first frame, or for SCENE_MS. */
static bool play(swarm *face, const scene *played, uint32_t *now_ms) {
    const cue *next = played->cues;
    print_line(played->heading, NULL, 0);
    uint32_t length_ms = played == scenes ? 10 * FRAME_MS : SCENE_MS;
    swarm_phase phase = swarm_get_phase(face);
    for (uint32_t at_ms = 0; at_ms < length_ms && swarm_get_phase(face) == phase; at_ms += FRAME_MS) {
        if (!cast_run_cues(face, &next, at_ms))
            return false;
        if (played->talks)
            PRINT("speech", cast_speak(FRAME_MS), FRAME_MS);
        *now_ms += FRAME_MS;
        measure_frame(face, *now_ms);
        if (at_ms == 0)
            phase = swarm_get_phase(face);
    }
    probe_scene_end();
    return true;
}

static void print_sizes(const swarm_config *config) {
    swarm_blocks blocks;
    swarm_blocks_needed(config, &blocks);
    for (int i = 0; i < SWARM_BLOCKS; i++)
        PRINT("block", (uint32_t)blocks.bytes[i]);
    PRINT("memory", (uint32_t)swarm_memory_needed(config), 2 * BAND_BYTES);
    PRINT("voice", (uint32_t)swarm_voice_memory_needed());
}

int main(void) {
    swarm_config config = swarm_defaults(&swarm_face_nova, WIDTH, HEIGHT);
    config.format = (swarm_format)FORMAT;
    config.particles = PARTICLES;
    config.faces = &swarm_face_pip;
    config.face_count = 1;
    swarm *face = cast_face(&config);
    if (!face)
        return 1;
    print_sizes(&config);
    uint32_t now_ms = 0;
    for (size_t i = 0; i < sizeof scenes / sizeof scenes[0]; i++)
        if (!play(face, &scenes[i], &now_ms))
            return 1;
    return 0;
}
