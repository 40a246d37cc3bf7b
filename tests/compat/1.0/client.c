/* A program written for release 1.0. It makes every call, and fills small structs by position, as users do. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <swarmface.h>

#define EXPECT(condition) expect(condition, #condition)

/* Bindings from other languages copy these numbers. */
_Static_assert(SWARM_ERROR_MEMORY == 5 && SWARM_ERROR_UNKNOWN_NAME == 12 && SWARM_ERROR_DEVICE == 17, "errors");
_Static_assert(SWARM_RGB565_BE == 0 && SWARM_RGB888 == 2 && SWARM_MONO1 == 5 && SWARM_STYLE_CLASSIC == 1, "formats");
_Static_assert(SWARM_TOGGLE == 2 && SWARM_BLINK == 5 && SWARM_IDLE_OFF == 12 && SWARM_ASLEEP == 4, "actions");
_Static_assert(SWARM_EFFECT_SPARKS == 1 && SWARM_EFFECT_CROSS == 14, "effects");

static uint8_t file[1 << 16];
static uint32_t now_ms;

static void expect(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "no longer true: %s\n", what);
        exit(1);
    }
}

static void *lend(size_t bytes) {
    static uint8_t heap[1 << 20];
    static size_t used;
    EXPECT(bytes > 0 && (used += bytes) <= sizeof heap);
    return heap + used - bytes;
}

static swarm_error greet(void *user, const char *arguments, char *text, size_t text_bytes) {
    snprintf(text, text_bytes, "%s %s", (const char *)user, arguments);
    return SWARM_OK;
}

static void lock(void *user, bool take) {
    *(bool *)user = take;
}

static swarm *start(const swarm_face *own) {
    static const swarm_emotion emotions[] = {{"smug",
                                              {{0}, {10, 20, -30, 0, 0, 0, 0, 40, 80, 0, 0, 0, 0}, 0, 0, 20, 0},
                                              SWARM_EFFECT_SHADES,
                                              0x30D8E0,
                                              50,
                                              -20,
                                              0,
                                              0,
                                              0x263A}};
    static const swarm_verb verbs[] = {{"greet", "NAME", greet}};
    static bool is_locked;
    swarm_config config = swarm_defaults(own, 320, 240);
    config.viewport = (swarm_rect){0, 0, 320, 200};
    config.rotation = 180;
    config.format = SWARM_RGB565_LE;
    config.style = SWARM_STYLE_SOFT;
    config.particles = 10000;
    config.seed = 7;
    config.start_scattered = true;
    config.sleep_after_ms = 60000;
    config.faces = &swarm_face_pip;
    config.emotions = emotions;
    config.verbs = verbs;
    config.face_count = config.emotion_count = config.verb_count = 1;
    config.verb_user = "hello";
    config.lock = lock;
    config.lock_user = &is_locked;

    swarm *face;
    swarm_blocks blocks;
    EXPECT(swarm_blocks_needed(&config, &blocks) == SWARM_OK);
    for (int i = 0; i < SWARM_BLOCKS; i++)
        blocks.memory[i] = lend(blocks.bytes[i]);
    EXPECT(swarm_init_blocks(&face, &config, &blocks) == SWARM_OK);
    size_t bytes = swarm_memory_needed(&config);
    EXPECT(swarm_init(&face, &config, lend(bytes), bytes) == SWARM_OK);
    return face;
}

/* Returns the lit pixels of the last frame. */
static int play(swarm *face, int ms) {
    static _Alignas(4) uint16_t frame[240][320];
    for (; ms > 0; ms -= 50) {
        swarm_step_begin(face, now_ms += 50);
        for (int top = 0; top < 240; top += SWARM_BAND_ROWS) {
            swarm_rect changed = swarm_draw_changes(face, top, SWARM_BAND_ROWS, frame);
            EXPECT(changed.x + changed.width <= 320 && changed.y + changed.height <= 200);
            swarm_step_follow(face, top + SWARM_BAND_ROWS);
        }
        swarm_step_end(face);
    }
    swarm_step(face, now_ms);
    swarm_invalidate(face);
    EXPECT(swarm_draw(face, 0, 240, frame, sizeof frame[0]).width == 320);
    int lit = 0;
    for (int i = 0; i < 320 * 240; i++)
        lit += frame[i / 320][i % 320] != 0;
    return lit;
}

static void act(swarm *face) {
    EXPECT(swarm_emote(face, "smug", 80) == SWARM_OK);
    EXPECT(swarm_set_state(face, "speaking") == SWARM_OK);
    EXPECT(swarm_set_palette(face, "#40C0FF") == SWARM_OK);
    EXPECT(swarm_viseme(face, "oculus", "aa", 100) == SWARM_OK);
    EXPECT(swarm_set_force(face, SWARM_FORCES - 1, &(swarm_force){160, 120, 50}) == SWARM_OK);
    EXPECT(swarm_set_warper(face, SWARM_WARPERS - 1, &(swarm_warper){160, 120, 10, 60, 120, 120, 0, 5}) == SWARM_OK);
    swarm_set_pose(face, &(swarm_pose){.left = {.brow_outer = 40}, .right = {.jaw = 10}, .lean = 20});
    swarm_look(face, -40, 10);
    swarm_turn(face, 20, 0);
    swarm_set_eyes(face, 80);
    swarm_set_mouth(face, 10);

    char reply[SWARM_REPLY_BYTES];
    const char *command;
    uint32_t at_ms;
    EXPECT(swarm_script_line("250 greet you", &at_ms, &command, reply, sizeof reply) == SWARM_OK && at_ms == 250);
    EXPECT(swarm_command(face, command, reply, sizeof reply) == SWARM_OK && strcmp(reply, "ok hello you") == 0);
    EXPECT(swarm_command(face, "status", reply, sizeof reply) == SWARM_OK);
    EXPECT(strstr(reply, "ok phase=holding emotion=smug state=speaking particles=10000") == reply);
}

static void speak(swarm *face) {
    static const int16_t pcm[2 * 480];
    swarm_voice *voice;
    size_t bytes = swarm_voice_memory_needed();
    EXPECT(swarm_voice_init(&voice, face, lend(bytes), bytes) == SWARM_OK);
    EXPECT(swarm_voice_set_format(voice, 4000, 1) == SWARM_ERROR_AUDIO_FORMAT);
    EXPECT(swarm_voice_set_format(voice, 24000, 2) == SWARM_OK);
    EXPECT(swarm_voice_set_delay(voice, 60) == SWARM_OK);
    EXPECT(swarm_voice_feed(voice, pcm, 480) == 480);
}

int main(int count, char **arguments) {
    FILE *stream = count == 2 ? fopen(arguments[1], "rb") : NULL;
    EXPECT(stream != NULL);
    swarm_face own = {"own", file, fread(file, 1, sizeof file, stream)};
    fclose(stream);
    EXPECT(swarm_check_face(&own) == SWARM_OK && swarm_check_face(&swarm_face_sage) == SWARM_OK);
    EXPECT(strlen(swarm_error_text(SWARM_ERROR_NO_FACE)) > 0 && strlen(SWARM_VERSION) > 0);

    swarm *face = start(&own);
    EXPECT(swarm_get_phase(face) == SWARM_FORMING);
    EXPECT(play(face, 3100) > 5000 && swarm_get_phase(face) == SWARM_HOLDING);
    act(face);
    speak(face);
    EXPECT(swarm_morph(face, &swarm_face_nova) == SWARM_OK);
    EXPECT(play(face, 3100) > 5000);
    swarm_do(face, SWARM_SLEEP);
    EXPECT(play(face, 3100) == 0 && swarm_get_phase(face) == SWARM_ASLEEP);
    return 0;
}
