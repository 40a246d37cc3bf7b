/* Plays the benchmark's scenes at 50 fps, and prints for each frame "frame COST STEP_COST BYTES WINDOWS": what it cost
 * to step and draw, the step's share, and what would be sent to a panel. */
#include "cast.h"
#include "machine/machine.h"
#include "probe/probe.h"

#ifndef PARTICLES
#define PARTICLES 0 /* the default */
#endif
#ifndef FACE
#define FACE swarm_face_nova
#endif
#ifndef WIDTH
#define WIDTH 320
#define HEIGHT 240
#endif
#ifndef SCENES
#define SCENES 7 /* 2 stops after the hold */
#endif

#ifdef DESKTOP
enum { BAND_ROWS = HEIGHT, FORMAT = SWARM_RGBA8888, PIXEL_BYTES = 4 };
#else
enum { BAND_ROWS = SWARM_BAND_ROWS, FORMAT = SWARM_RGB565_BE, PIXEL_BYTES = 2 };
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

static const cue opening[] = {
#ifdef SIGNS
    {0, "timer 5:03 Pasta"},
    {0, "caption Five minutes for the pasta, starting now."},
#endif
    {0, NULL},
};

static const scene scenes[] = {
    {"scene start", false, opening},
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

/* With SLICED, the step is made in slices, and the dearest of them is printed. */
static void step(swarm *face, uint32_t now_ms) {
#ifdef SLICED
    uint32_t dearest = 0;
    for (bool is_made = false; !is_made;) {
        uint32_t start = machine_clock();
        swarm_step_slice(face, now_ms, &is_made);
        uint32_t cost = machine_clock() - start;
        dearest = cost > dearest ? cost : dearest;
    }
    PRINT("slice", dearest);
#else
    swarm_step(face, now_ms);
#endif
}

static void measure_frame(swarm *face, uint32_t now_ms) {
    uint32_t pixels = 0, windows = 0;
    probe_frame_begin();
    uint32_t start = machine_clock();
    step(face, now_ms);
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
    uint32_t length_ms = played == scenes && played->cues->command == NULL ? 10 * FRAME_MS : SCENE_MS;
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
    PRINT("text", (uint32_t)swarm_text_memory_needed());
    PRINT("voice", (uint32_t)swarm_voice_memory_needed());
}

int main(void) {
    swarm_config config = swarm_defaults(&FACE, WIDTH, HEIGHT);
    config.format = (swarm_format)FORMAT;
    config.particles = PARTICLES;
    config.faces = &swarm_face_pip;
    config.face_count = SCENES > 2;
#ifdef SLICED
    config.start_in_slices = config.start_scattered = true;
#endif
    uint32_t start = machine_clock();
    swarm *face = cast_face(&config);
    PRINT("init", machine_clock() - start);
    if (!face)
        return 1;
#ifdef SIGNS
    cast_text(face);
#endif
    print_sizes(&config);
    uint32_t now_ms = 0;
    for (size_t i = 0; i < SCENES; i++)
        if (!play(face, &scenes[i], &now_ms))
            return 1;
    return 0;
}
