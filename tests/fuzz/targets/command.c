/* Lines of text, each taken as a script line and as a command, with a step after each script line that works. */
#include "fuzz.h"
#include "swarmface_text.h"

static bool run_command(swarm *face, const char *line, size_t short_bytes) {
    char *reply = malloc(SWARM_REPLY_BYTES), *cut = malloc(short_bytes);
    swarm_error error = swarm_command(face, line, reply, SWARM_REPLY_BYTES);
    REQUIRE(!strpbrk(reply, "\r\n"));
    REQUIRE(error == SWARM_OK ? !*reply || strncmp(reply, "ok", 2) == 0 : strncmp(reply, "error: ", 7) == 0);
    if (error != SWARM_OK) { /* it changed nothing, so it fails again in the same way */
        REQUIRE(swarm_command(face, line, cut, short_bytes) == error);
        REQUIRE(strncmp(cut, reply, strlen(cut)) == 0);
    }
    free(reply);
    free(cut);
    return error == SWARM_OK;
}

static void run_line(fuzz_stage *stage, const char *line) {
    size_t short_bytes = 1 + strlen(line) % 48;
    char *reply = malloc(short_bytes);
    const char *command = NULL;
    uint32_t at_ms = 0;
    bool timed = swarm_script_line(line, &at_ms, &command, reply, short_bytes) == SWARM_OK && command;
    REQUIRE(!timed || (command >= line && command <= line + strlen(line)));
    if (run_command(stage->face, timed ? command : line, short_bytes) && timed)
        fuzz_step(stage, at_ms);
    for (const char *event; (event = swarm_next_event(stage->face));)
        REQUIRE(strncmp(event, "event ", 6) == 0);
    free(reply);
}

/* Starting a face costs more than most inputs do, so its memory is saved once and put back for each. */
static fuzz_stage fresh_stage(void) {
    static swarm_face others[5];
    static fuzz_stage stage;
    static void *saved[SWARM_BLOCKS], *text, *saved_text;
    size_t text_bytes = swarm_text_memory_needed();
    if (!stage.face) {
        others[0] = swarm_face_pip;
        others[1] = (swarm_face){NULL, swarm_face_sage.data, swarm_face_sage.bytes};
        others[2] = (swarm_face){"bad", swarm_face_sage.data, 100};
        others[3] = swarm_face_lumi;
        others[4] = swarm_face_cinder;
        swarm_config config = swarm_defaults(&swarm_face_nova, 64, 32);
        config.particles = 2 * SWARM_MIN_PARTICLES;
        config.faces = others;
        config.face_count = sizeof others / sizeof *others;
        fuzz_start(&stage, &config);
        text = malloc(text_bytes);
        REQUIRE(swarm_text_init(stage.face, text, text_bytes) == SWARM_OK);
        saved_text = memcpy(malloc(text_bytes), text, text_bytes);
        for (int i = 0; i < SWARM_BLOCKS; i++)
            saved[i] = memcpy(malloc(stage.blocks.bytes[i]), stage.blocks.memory[i], stage.blocks.bytes[i]);
    }
    for (int i = 0; i < SWARM_BLOCKS; i++)
        memcpy(stage.blocks.memory[i], saved[i], stage.blocks.bytes[i]);
    memcpy(text, saved_text, text_bytes);
    return stage;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_stage stage = fresh_stage();
    for (char *line; (line = fuzz_take_line(&data, &size)); free(line))
        run_line(&stage, line);
    fuzz_draw(&stage);
    return 0;
}
