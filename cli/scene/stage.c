#include "stage.h"

#include <string.h>

#include "faces.h"
#include "verbs.h"

enum { SETTLE_STEPS = 12, SETTLE_STEP_MS = 250 };

static GBytes *shown_face(const stage *playing) {
    return playing->faces->pdata[playing->faces->len - 1];
}

/* Leaves the stage as it was on failure. */
static cli_status start_face(stage *playing, swarm_config config) {
    config.face = faces_view(shown_face(playing));
    config.verbs = stage_verbs;
    config.verb_count = STAGE_VERBS;
    config.verb_user = playing;
    size_t bytes = swarm_memory_needed(&config);
    void *memory = g_try_malloc(bytes);
    swarm *face;
    swarm_error error = bytes > 0 && !memory ? SWARM_ERROR_MEMORY : swarm_init(&face, &config, memory, bytes);
    if (error != SWARM_OK) {
        g_free(memory);
        return cli_fail(NULL, "cannot start a face of %dx%d: %s", config.width, config.height, swarm_error_text(error));
    }
    g_free(playing->memory);
    playing->memory = memory;
    playing->face = face;
    playing->config = config;
    return CLI_DONE;
}

cli_status stage_open(stage *opened, const scene *shown, const swarm_config *config, audience listeners) {
    *opened = (stage){.scene = shown, .speech.audience = listeners};
    opened->settings = g_ptr_array_new_with_free_func(g_free);
    opened->faces = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_ptr_array_add(opened->faces, g_bytes_ref(shown->face));
    if (start_face(opened, *config) != CLI_DONE)
        return CLI_BAD_INPUT;
    speech_attach(&opened->speech, opened->face, 0);
    swarm_step(opened->face, 0);
    return CLI_DONE;
}

void stage_close(stage *opened) {
    speech_free(&opened->speech);
    g_clear_pointer(&opened->memory, g_free);
    g_clear_pointer(&opened->faces, g_ptr_array_unref);
    g_clear_pointer(&opened->settings, g_ptr_array_unref);
}

static void remember_setting(stage *playing, const char *line) {
    static const char *const lasting[] = {"emotion", "state", "palette", "idle", "look", "turn", "eyes", "mouth"};
    while (*line && !g_ascii_isalpha(*line))
        line++;
    for (size_t kind = 0; kind < G_N_ELEMENTS(lasting); kind++) {
        if (g_ascii_strncasecmp(line, lasting[kind], strlen(lasting[kind])) != 0)
            continue;
        g_ptr_array_set_size(playing->settings, G_N_ELEMENTS(lasting));
        g_free(playing->settings->pdata[kind]);
        playing->settings->pdata[kind] = g_strdup(line);
    }
}

swarm_error stage_command(stage *playing, const char *line, char reply[SWARM_REPLY_BYTES]) {
    swarm_error error = swarm_command(playing->face, line, reply, SWARM_REPLY_BYTES);
    if (error == SWARM_OK && *reply)
        remember_setting(playing, line);
    return error;
}

swarm_error stage_morph(stage *playing, GBytes *face) {
    swarm_face into = faces_view(face);
    swarm_error error = swarm_morph(playing->face, &into);
    if (error == SWARM_OK)
        g_ptr_array_add(playing->faces, g_bytes_ref(face));
    return error;
}

static void step(stage *playing, uint32_t now_ms) {
    if (now_ms == playing->now_ms)
        return;
    speech_continue(&playing->speech, playing->now_ms);
    swarm_step(playing->face, now_ms);
    playing->now_ms = now_ms;
    g_ptr_array_remove_range(playing->faces, 0, playing->faces->len - 1);
}

static cli_status run_cue(stage *playing, const script_cue *cue) {
    char reply[SWARM_REPLY_BYTES];
    playing->cue_file = playing->scene->script.path;
    swarm_error error = stage_command(playing, cue->command, reply);
    playing->cue_file = NULL;
    if (error != SWARM_OK)
        return cli_fail_at(playing->scene->script.path, cue->line, "%s", script_cause(reply));
    return CLI_DONE;
}

cli_status stage_advance(stage *playing, uint32_t now_ms) {
    const GArray *cues = playing->scene->script.cues;
    while (playing->next_cue < cues->len) {
        const script_cue *cue = &g_array_index(cues, script_cue, playing->next_cue);
        if (cue->at_ms > now_ms - playing->script_start_ms)
            break;
        playing->next_cue++;
        step(playing, playing->script_start_ms + cue->at_ms);
        if (run_cue(playing, cue) != CLI_DONE)
            return CLI_BAD_INPUT;
    }
    step(playing, now_ms);
    return CLI_DONE;
}

void stage_restart_script(stage *playing, uint32_t start_ms) {
    playing->script_start_ms = start_ms;
    playing->next_cue = 0;
}

void stage_stop_script(stage *playing) {
    playing->next_cue = UINT32_MAX;
}

/* The new face lives through the last 3 s unseen, so that by now it has eased into the settings, or fallen asleep. */
static void settle(stage *playing, swarm_phase phase) {
    swarm_step(playing->face, playing->now_ms - SETTLE_STEPS * SETTLE_STEP_MS);
    for (guint i = 0; i < playing->settings->len; i++)
        if (playing->settings->pdata[i])
            swarm_command(playing->face, playing->settings->pdata[i], NULL, 0);
    if (phase == SWARM_FLYING)
        swarm_do(playing->face, SWARM_SCATTER);
    if (phase == SWARM_FADING || phase == SWARM_ASLEEP)
        swarm_do(playing->face, SWARM_SLEEP);
    for (uint32_t left = SETTLE_STEPS; left-- > 0;)
        swarm_step(playing->face, playing->now_ms - left * SETTLE_STEP_MS);
}

cli_status stage_resize(stage *playing, int width, int height) {
    swarm_phase phase = swarm_get_phase(playing->face);
    swarm_config config = playing->config;
    config.width = (uint16_t)width;
    config.height = (uint16_t)height;
    if (start_face(playing, config) != CLI_DONE)
        return CLI_BAD_INPUT;
    settle(playing, phase);
    speech_attach(&playing->speech, playing->face, playing->now_ms);
    return CLI_DONE;
}

cli_status stage_rehearse(const scene *shown, audience listeners) {
    const GArray *cues = shown->script.cues;
    if (cues->len == 0)
        return CLI_DONE;
    swarm_config config = shown->config;
    config.width = config.height = 2 * SWARM_MIN_SIDE;
    config.particles = SWARM_MIN_PARTICLES;
    stage rehearsal;
    cli_status status = stage_open(&rehearsal, shown, &config, listeners);
    if (status == CLI_DONE)
        status = stage_advance(&rehearsal, g_array_index(cues, script_cue, cues->len - 1).at_ms);
    stage_close(&rehearsal);
    return status;
}
