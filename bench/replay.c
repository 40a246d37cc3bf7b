/* One scripted run through everything the core does, on several kinds of screen. It prints "hash SCREEN MS HASH" for
 * each frame; every target must print the same. The deepest stack is measured on this run too. */
#include "cast.h"
#include "machine/machine.h"

enum { LENGTH_MS = 14000, SPEECH_FROM_MS = 500, SPEECH_TO_MS = 3000, MAX_WIDTH = 466 };

static const cue script[] = {
    {0, "status"},
    {0, "help"},
    {200, "emotion happy 80"},
    {300, "reply Oh no! \xF0\x9F\x98\xA2 But wait, [happy] it *worked*."},
    {400, "state speaking"},
    {600, "turn 60 -30"},
    {800, "look -70 20"},
    {1000, "blink"},
    {1100, "timer 3 Tea"},
    {1200, "emotion angry"},
    {1600, "emotion crying"},
    {2000, "emotion shocked"},
    {2300, "palette #30c0ff"},
    {2400, "emotion loving"},
    {2700, "state listening"},
    {2800, "emotion kissy"},
    {3000, "hush"},
    {3000, "state thinking"},
    {3100, "viseme oculus aa"},
    {3200, "emotion cool"},
    {3300, "level 60 volume"},
    {3400, "viseme rhubarb F"},
    {3500, "emotion silly"},
    {3600, "wink left"},
    {3800, "emotion embarrassed"},
    {3800, "nod"},
    {4100, "emotion sleepy"},
    {4100, "state error"},
    {4400, "emotion confused"},
    {4400, "shake"},
    {4700, "emotion fear"},
    {4700, "palette picture"},
    {4800, "touch 20 30"},
    {5000, "scatter"},
    {5200, "touch off"},
    {6000, "show Caf\xC3\xA9 #12"},
    {6500, "form"},
    {7000, "emotion dizzy"},
    {7500, "layout alone"},
    {8000, "clock 23:59:59"},
    {8500, "brightness 40"},
    {9000, "hide"},
    {9600, "face pip"},
    {11000, "sleep"},
    {12800, "wake"},
    {0, NULL},
};

static const struct {
    uint16_t width, height, rotation;
    swarm_format format;
    int pixel_bits;
    swarm_style style;
    uint32_t frame_ms;
    const swarm_face *face;
    uint32_t background;
    bool is_round;
} screens[] = {
    {320, 240, 0, SWARM_RGB565_BE, 16, SWARM_STYLE_SOFT, 33, &swarm_face_nova, 0, false},
    {240, 320, 90, SWARM_RGB565_LE, 16, SWARM_STYLE_CLASSIC, 70, &swarm_face_nova, 0, false},
    {128, 64, 180, SWARM_MONO1, 1, SWARM_STYLE_SOFT, 50, &swarm_face_lumi, 0, false},
    {135, 240, 270, SWARM_GREY8, 8, SWARM_STYLE_SOFT, 110, &swarm_face_miso, 0, false},
    {160, 128, 0, SWARM_RGB888, 24, SWARM_STYLE_SOFT, 130, &swarm_face_sage, 0xF0E8D0, false},
    {360, 360, 0, SWARM_RGB565_BE, 16, SWARM_STYLE_SOFT, 190, &swarm_face_cinder, 0, true},
    {MAX_WIDTH, MAX_WIDTH, 0, SWARM_RGBA8888, 32, SWARM_STYLE_SOFT, 250, &swarm_face_nova, SWARM_CLEAR, false},
};

/* FNV-1a. */
static uint32_t add_to_hash(uint32_t hash, const void *bytes, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 16777619U;
    return hash;
}

/* Of what a panel would be sent: each band's changed rectangle, and the pixels in it. */
static uint32_t hash_frame(swarm *face, uint32_t screen) {
    static uint32_t band[MAX_WIDTH * SWARM_BAND_ROWS];
    uint32_t hash = 2166136261U;
    for (int top = 0; top < screens[screen].height; top += SWARM_BAND_ROWS) {
        int rows = screens[screen].height - top;
        swarm_rect changed = swarm_draw_changes(face, top, rows < SWARM_BAND_ROWS ? rows : SWARM_BAND_ROWS, band);
        int row_bytes = (changed.width * screens[screen].pixel_bits + 7) / 8;
        hash = add_to_hash(hash, &changed, sizeof changed);
        hash = add_to_hash(hash, band, (uint32_t)(row_bytes * changed.height));
    }
    return hash;
}

static swarm *start(uint32_t screen) {
    static swarm_config config;
    config = swarm_defaults(screens[screen].face, screens[screen].width, screens[screen].height);
    config.rotation = screens[screen].rotation;
    config.format = screens[screen].format;
    config.style = screens[screen].style;
    config.background = screens[screen].background;
    config.round = screens[screen].is_round;
    config.align_px = screens[screen].is_round ? 2 : 0;
    config.faces = &swarm_face_pip;
    config.face_count = 1;
    config.seed = screen + 1;
    swarm *face = cast_face(&config);
    if (face)
        cast_text(face);
    return face;
}

static bool replay(swarm *face, uint32_t screen) {
    const uint32_t clock_start_ms = UINT32_MAX - 2000; /* so that it wraps */
    const cue *next = script;
    for (uint32_t at_ms = 0; at_ms < LENGTH_MS; at_ms += screens[screen].frame_ms) {
        swarm_step(face, clock_start_ms + at_ms);
        PRINT("hash", screen, at_ms, hash_frame(face, screen));
        if (!cast_run_cues(face, &next, at_ms))
            return false;
        if (at_ms >= SPEECH_FROM_MS && at_ms < SPEECH_TO_MS)
            cast_speak(screens[screen].frame_ms);
    }
    return true;
}

int main(void) {
    for (uint32_t screen = 0; screen < sizeof screens / sizeof screens[0]; screen++) {
        swarm *face = start(screen);
        if (!face || !replay(face, screen))
            return 1;
    }
    return 0;
}
