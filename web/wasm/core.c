/* One face for one <swarm-face>; element/engine.ts is the other side. Each element has its own instance of the module,
 * so the state is static. Functions that return text return NULL on success, or the cause of failure. */
#include <string.h>

#include "export.h"
#include "screen.h"

enum {
    BUILT_IN_FACES = 3,
    CUSTOM = BUILT_IN_FACES,
    FACE_BYTES = 256 * 1024,
    PCM_SAMPLES = 4096,
    PAGE_BYTES = 64 * 1024
};

IMPORT("say") void host_say(const char *address);

extern uint8_t __heap_base[];

static swarm *face;
static swarm_voice *voice;
static screen shown;
static uint32_t clock_ms;
static swarm_face faces[BUILT_IN_FACES + 1];

/* The core reads a face in place, so the next one is written beside it. */
static uint8_t custom_bytes[2][FACE_BYTES];
static int spare;

/* Longer than any command, so that the core is the one to refuse a long line. */
static char line[2 * SWARM_LINE_BYTES];
static char reply[SWARM_REPLY_BYTES];
static int16_t pcm[PCM_SAMPLES];

static const char *cause(swarm_error error) {
    return error == SWARM_OK ? NULL : swarm_error_text(error);
}

static swarm_error run_say(void *user, const char *arguments, char *text, size_t text_bytes) {
    (void)user;
    if (*arguments == '\0') {
        strlcpy(text, "say needs the address of a sound file", text_bytes);
        return SWARM_ERROR_COMMAND;
    }
    host_say(arguments);
    return SWARM_OK;
}

static const swarm_verb verbs[] = {{"say", "FILE", run_say}};

/* Everything above the statics is lent to the one face, so nothing is ever freed. */
static bool reserve(size_t bytes) {
    size_t pages = ((uintptr_t)__heap_base + bytes + PAGE_BYTES - 1) / PAGE_BYTES;
    size_t held = __builtin_wasm_memory_size(0);
    return pages <= held || __builtin_wasm_memory_grow(0, pages - held) != SIZE_MAX;
}

static void list_built_in_faces(void) {
    faces[0] = swarm_face_nova;
    faces[1] = swarm_face_pip;
    faces[2] = swarm_face_sage;
}

EXPORT("faceName") const char *face_name(int index) {
    list_built_in_faces();
    return index < BUILT_IN_FACES ? faces[index].name : NULL;
}

/* On failure the face that was running is untouched. */
EXPORT("start")
const char *start(int face_index, int width, int height, swarm_format format, swarm_style style, uint32_t particles,
                  uint32_t seed, bool scattered) {
    list_built_in_faces();
    swarm_config config = swarm_defaults(&faces[face_index], width, height);
    config.face.name = face_index == CUSTOM ? NULL : config.face.name; /* only the table follows a later load */
    config.format = format;
    config.style = style;
    config.particles = particles;
    config.seed = seed != 0 ? seed : config.seed;
    config.start_scattered = scattered;
    config.faces = faces;
    config.face_count = BUILT_IN_FACES + 1; /* the custom face has no name until it is loaded */
    config.verbs = verbs;
    config.verb_count = sizeof verbs / sizeof verbs[0];

    size_t core_bytes = swarm_memory_needed(&config);
    if (core_bytes == 0) {
        swarm *refused;
        return cause(swarm_init(&refused, &config, __heap_base, 0));
    }
    size_t screen_bytes = screen_memory_needed(&config), voice_bytes = swarm_voice_memory_needed();
    if (!reserve(screen_bytes + core_bytes + voice_bytes))
        return cause(SWARM_ERROR_MEMORY);
    screen_init(&shown, &config, __heap_base, core_bytes);
    swarm_error error = swarm_init(&face, &config, __heap_base + screen_bytes, core_bytes);
    if (error == SWARM_OK)
        error = swarm_voice_init(&voice, face, __heap_base + screen_bytes + core_bytes, voice_bytes);
    return cause(error);
}

EXPORT("step") void step(uint32_t now_ms) {
    clock_ms = now_ms;
    swarm_step(face, now_ms);
}

EXPORT("draw") const screen *draw(void) {
    screen_draw(&shown, face);
    return &shown;
}

EXPORT("phase") swarm_phase phase(void) {
    return swarm_get_phase(face);
}

EXPORT("line") char *line_buffer(void) {
    return line;
}

EXPORT("lineBytes") size_t line_bytes(void) {
    return sizeof line;
}

EXPORT("command") const char *command(void) {
    swarm_command(face, line, reply, sizeof reply);
    return reply;
}

EXPORT("spareFace") uint8_t *spare_face(void) {
    return custom_bytes[spare];
}

EXPORT("spareFaceBytes") size_t spare_face_bytes(void) {
    return FACE_BYTES;
}

/* Makes the spare bytes the face called "custom". Unless it is to morph, the caller must start again at once. */
EXPORT("load") const char *load(size_t bytes, bool morph) {
    swarm_face next = {"custom", custom_bytes[spare], bytes};
    swarm_error error = morph ? swarm_morph(face, &next) : swarm_check_face(&next);
    if (error != SWARM_OK)
        return cause(error);
    if (morph)
        swarm_step(face, clock_ms); /* frees the old bytes for the next load */
    faces[CUSTOM] = next;
    spare = !spare;
    return NULL;
}

EXPORT("beginSpeech") const char *begin_speech(uint32_t rate_hz, uint32_t delay_ms) {
    swarm_do(face, SWARM_HUSH);
    swarm_error error = swarm_voice_set_format(voice, rate_hz, 1);
    return cause(error != SWARM_OK ? error : swarm_voice_set_delay(voice, delay_ms));
}

EXPORT("pcm") int16_t *pcm_buffer(void) {
    return pcm;
}

EXPORT("pcmSamples") size_t pcm_samples(void) {
    return PCM_SAMPLES;
}

EXPORT("feed") size_t feed(size_t samples) {
    return swarm_voice_feed(voice, pcm, samples);
}
