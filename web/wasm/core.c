/* One face for one <swarm-face>; element/engine.ts is the other side. Each element has its own instance of the module,
 * so the state is static. Functions that return text return NULL on success, or the cause of failure. */
#include <string.h>

#include "export.h"
#include "lend.h"
#include "screen.h"

static const swarm_face *const built_in[] = {&swarm_face_nova, &swarm_face_pip,    &swarm_face_sage,
                                             &swarm_face_lumi, &swarm_face_cinder, &swarm_face_miso};

enum {
    CUSTOM = sizeof built_in / sizeof built_in[0],
    FACE_BYTES = 256 * 1024,
    PCM_VALUES = 4096,
    PAGE_BYTES = 64 * 1024
};

IMPORT("say") void host_say(const char *address);

extern uint8_t __heap_base[];

static swarm *face;
static swarm_voice *voice;
static screen shown;
static uint32_t clock_ms;
static swarm_face faces[CUSTOM + 1];
static swarm_config planned;

/* The core reads a face in place, so the next one is written beside it. */
static uint8_t custom_bytes[2][FACE_BYTES];
static int spare;

/* Longer than any command or caption, so that the core is the one to refuse a long one. */
static char line[2 * SWARM_CAPTION_BYTES];
static char answer[SWARM_REPLY_BYTES];
static int16_t pcm[PCM_VALUES];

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

EXPORT("faceName") const char *face_name(int index) {
    return index < CUSTOM ? built_in[index]->name : NULL;
}

/* Checks a scene and keeps it for start. The face that is running is untouched. */
EXPORT("plan")
const char *plan(int face_index, int width, int height, swarm_format format, swarm_style style, uint32_t particles,
                 uint32_t seed, uint32_t background, bool round) {
    for (int i = 0; i < CUSTOM; i++)
        faces[i] = *built_in[i];
    planned = swarm_defaults(&faces[face_index], width, height);
    planned.face.name = face_index == CUSTOM ? NULL : planned.face.name; /* only the table follows a later load */
    planned.format = format;
    planned.style = style;
    planned.particles = particles;
    planned.seed = seed != 0 ? seed : planned.seed;
    planned.background = background;
    planned.round = round;
    planned.faces = faces;
    planned.face_count = CUSTOM + 1; /* the custom face has no name until it is loaded */
    planned.verbs = verbs;
    planned.verb_count = sizeof verbs / sizeof verbs[0];
    swarm *refused;
    return swarm_memory_needed(&planned) > 0 ? NULL : cause(swarm_init(&refused, &planned, __heap_base, 0));
}

/* What a board needs for the planned scene, whose program names only the one face. */
EXPORT("boardBytes") size_t board_bytes(void) {
    swarm_config alone = planned;
    alone.face_count = 0;
    return swarm_memory_needed(&alone);
}

EXPORT("start") const char *start(bool scattered) {
    planned.start_scattered = scattered;
    size_t screen_bytes = screen_memory_needed(&planned), core_bytes = swarm_memory_needed(&planned);
    size_t voice_bytes = swarm_voice_memory_needed(), text_bytes = swarm_text_memory_needed();
    if (!reserve(screen_bytes + core_bytes + voice_bytes + text_bytes))
        return cause(SWARM_ERROR_MEMORY);
    uint8_t *core_memory = __heap_base + screen_bytes, *voice_memory = core_memory + core_bytes;
    screen_init(&shown, &planned, __heap_base);
    swarm_error error = swarm_init(&face, &planned, core_memory, core_bytes);
    if (error == SWARM_OK)
        error = swarm_voice_init(&voice, face, voice_memory, voice_bytes);
    if (error == SWARM_OK)
        error = swarm_text_init(face, voice_memory + voice_bytes, text_bytes);
    if (error == SWARM_OK) {
        lend_from_browser(face);
        swarm_do(face, SWARM_EVENTS_ON);
    }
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

/* As 32-bit words, in the order that engine.ts reads them. */
EXPORT("snapshot") const int32_t *snapshot(void) {
    swarm_snapshot now = swarm_get_snapshot(face);
    const int32_t taken[] = {(int32_t)now.phase,
                             (int32_t)(uintptr_t)now.emotion,
                             (int32_t)(uintptr_t)now.state,
                             (int32_t)(uintptr_t)now.sign,
                             now.emotion_amount,
                             now.speaking,
                             now.gaze_x,
                             now.gaze_y,
                             now.turn,
                             now.nod,
                             now.tilt,
                             now.mouth_open};
    static int32_t words[sizeof taken / sizeof *taken];
    return memcpy(words, taken, sizeof words);
}

EXPORT("nextEvent") const char *next_event(void) {
    return swarm_next_event(face);
}

EXPORT("listName") const char *list_name(swarm_list list, size_t index) {
    return swarm_list_name(face, list, index);
}

EXPORT("line") char *line_buffer(void) {
    return line;
}

EXPORT("lineBytes") size_t line_bytes(void) {
    return sizeof line;
}

EXPORT("command") const char *command(void) {
    swarm_command(face, line, answer, sizeof answer);
    return answer;
}

EXPORT("show") const char *show(void) {
    return cause(swarm_show(face, line));
}

EXPORT("caption") const char *caption(void) {
    return cause(swarm_caption(face, line));
}

/* False if there is no room for the piece yet. */
EXPORT("reply") bool reply(void) {
    return swarm_reply(face, line, strlen(line)) == SWARM_OK;
}

EXPORT("endReply") void end_reply(void) {
    swarm_reply_end(face);
}

EXPORT("isReplying") bool is_replying(void) {
    return swarm_is_replying(face);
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

EXPORT("beginSpeech") const char *begin_speech(uint32_t rate_hz, int channels, uint32_t delay_ms) {
    swarm_error error = swarm_voice_set_format(voice, rate_hz, channels);
    return cause(error != SWARM_OK ? error : swarm_voice_set_delay(voice, delay_ms));
}

EXPORT("pcm") int16_t *pcm_buffer(void) {
    return pcm;
}

EXPORT("pcmValues") size_t pcm_values(void) {
    return PCM_VALUES;
}

EXPORT("feed") size_t feed(size_t samples) {
    return swarm_voice_feed(voice, pcm, samples);
}
