#include "stage.h"

#include <math.h>
#include <string.h>

#include "faces.h"
#include "swarmface_text.h"
#include "verbs.h"

static GBytes *shown_face(const stage *playing) {
    return playing->faces->pdata[playing->faces->len - 1];
}

/* A film's clock runs with the film. */
static int32_t local_time_ms(void *user) {
    const stage *playing = user;
    gint64 us = playing->recordings ? playing->start_us + (gint64)playing->now_ms * 1000 : g_get_real_time();
    time_t seconds = us / G_USEC_PER_SEC;
    struct tm local;
    if (!localtime_r(&seconds, &local))
        return -1;
    return ((local.tm_hour * 60 + local.tm_min) * 60 + local.tm_sec) * 1000 + (int32_t)(us / 1000 % 1000);
}

static void add_text(stage *playing) {
    size_t bytes = swarm_text_memory_needed();
    playing->text_memory = g_realloc(playing->text_memory, bytes);
    swarm_text_init(playing->face, playing->text_memory, bytes);
    swarm_lend_time(playing->face, local_time_ms, playing);
    swarm_lend_glyphs(playing->face, glyph_maker_lend, &playing->glyphs);
}

/* Leaves the stage as it was on failure. */
static cli_status start_face(stage *playing, swarm_config config) {
    config.face = faces_view(shown_face(playing));
    config.faces = faces_built_in(&config.face_count);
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
    g_clear_pointer(&playing->pixels, g_free);
    playing->memory = memory;
    playing->face = face;
    playing->config = config;
    playing->is_drawn = false;
    add_text(playing);
    return CLI_DONE;
}

cli_status stage_open(stage *opened, const scene *shown, const swarm_config *config, audience listeners) {
    *opened = (stage){.scene = shown, .start_us = g_get_real_time()};
    opened->faces = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_ptr_array_add(opened->faces, g_bytes_ref(shown->face));
    if (start_face(opened, *config) != CLI_DONE)
        return CLI_BAD_INPUT;
    speech_open(&opened->speech, shown, listeners);
    speech_attach(&opened->speech, opened->face, 0);
    stage_restart_script(opened, 0);
    swarm_step(opened->face, 0);
    return CLI_DONE;
}

void stage_close(stage *opened) {
    speech_close(&opened->speech);
    schedule_clear(&opened->schedule);
    settings_free(&opened->settings);
    glyph_maker_free(&opened->glyphs);
    g_clear_pointer(&opened->memory, g_free);
    g_clear_pointer(&opened->text_memory, g_free);
    g_clear_pointer(&opened->pixels, g_free);
    g_clear_pointer(&opened->faces, g_ptr_array_unref);
}

cli_status stage_reconfigure(stage *playing, const swarm_config *config) {
    swarm_phase phase = swarm_get_phase(playing->face);
    if (start_face(playing, *config) != CLI_DONE)
        return CLI_BAD_INPUT;
    settings_restore(&playing->settings, playing->face, phase, playing->now_ms);
    speech_attach(&playing->speech, playing->face, playing->now_ms);
    return CLI_DONE;
}

/* ---- Frames ---- */

size_t stage_frame_bytes(const stage *playing) {
    const swarm_config *config = &playing->config;
    return (size_t)config->width * config->height * (config->format == SWARM_RGB888 ? 3 : 4);
}

const uint8_t *stage_frame(stage *playing) {
    if (playing->is_drawn)
        return playing->pixels;
    size_t bytes = stage_frame_bytes(playing);
    int height = playing->config.height;
    bool is_first = !playing->pixels;
    if (is_first)
        playing->pixels = g_malloc(bytes);
    if (is_first || swarm_changed_bounds(playing->face).width > 0)
        playing->changes +=
            swarm_draw(playing->face, 0, height, playing->pixels, bytes / (size_t)height).width > 0 || is_first;
    playing->is_drawn = true;
    return playing->pixels;
}

/* ---- Commands ---- */

swarm_error stage_command(stage *playing, const char *line, char reply[SWARM_REPLY_BYTES]) {
    swarm_error error = swarm_command(playing->face, line, reply, SWARM_REPLY_BYTES);
    if (error == SWARM_OK && *reply)
        settings_note(&playing->settings, line, playing->now_ms);
    return error;
}

cli_status stage_run(stage *playing, const char *command, const script_line *from) {
    char reply[SWARM_REPLY_BYTES];
    playing->running = from;
    swarm_error error = stage_command(playing, command, reply);
    playing->running = NULL;
    if (error == SWARM_OK)
        return CLI_DONE;
    return from ? cli_fail_at(playing->scene->script.path, from->number, "%s", script_cause(reply))
                : cli_fail("queue", "%s", script_cause(reply));
}

swarm_error stage_morph(stage *playing, GBytes *face) {
    swarm_face into = faces_view(face);
    swarm_error error = swarm_morph(playing->face, &into);
    if (error == SWARM_OK)
        g_ptr_array_add(playing->faces, g_bytes_ref(face));
    return error;
}

bool stage_say(stage *playing, sound_source *source, sound_format bare, char cause[SOUND_CAUSE_BYTES]) {
    utterance *said = utterance_of_sound(source, bare, cause);
    if (said)
        speech_say(&playing->speech, said, playing->now_ms);
    return said != NULL;
}

static bool has_a_word(const char *text) {
    for (; *text; text = g_utf8_next_char(text))
        if (g_unichar_isalnum(g_utf8_get_char(text)))
            return true;
    return false;
}

static const char *why_not_spoken(const stage *playing, const char *text) {
    if (!playing->scene->engine.words)
        return "speak needs a speech engine: install flite or espeak-ng, or give --speech-command";
    if (!*text)
        return "speak needs some text";
    if (strlen(text) > SWARM_CAPTION_BYTES)
        return swarm_error_text(SWARM_ERROR_TEXT_TOO_LONG);
    if (!g_utf8_validate(text, -1, NULL))
        return "the text is not UTF-8";
    return playing->speech.turns.length >= SPEECH_MAX_WAITING ? "too much speech is waiting already" : NULL;
}

bool stage_speak(stage *playing, const char *text, char cause[SOUND_CAUSE_BYTES]) {
    const char *refusal = why_not_spoken(playing, text);
    if (refusal)
        g_strlcpy(cause, refusal, SOUND_CAUSE_BYTES);
    if (refusal || playing->only_checks)
        return !refusal;
    char words[SWARM_CAPTION_BYTES + 1];
    swarm_reply_words(playing->face, text, words, sizeof words);
    g_autoptr(utterance) said = utterance_of_stream(NULL);
    said->reply = g_strdup(text);
    said->words = has_a_word(words) ? g_strdup(g_strstrip(words)) : NULL;
    if (said->words && playing->recordings && !utterance_record(said, playing->scene, playing->recordings, cause))
        return false;
    speech_say_next(&playing->speech, g_steal_pointer(&said), playing->now_ms);
    return true;
}

/* ---- Time ---- */

bool stage_is_silent(stage *playing) {
    return !speech_is_busy(&playing->speech) && !swarm_is_replying(playing->face);
}

static void step(stage *playing, uint32_t now_ms) {
    if (now_ms == playing->now_ms)
        return;
    playing->now_ms = now_ms;
    swarm_step(playing->face, now_ms);
    playing->is_drawn = false;
    g_ptr_array_remove_range(playing->faces, 0, playing->faces->len - 1);
}

/* Keeps the sound going, and lets go whatever was waiting for it. */
static cli_status attend_to_speech(stage *playing) {
    speech *speaker = &playing->speech;
    speech_continue(speaker, playing->now_ms);
    while (!g_queue_is_empty(&speaker->due)) {
        g_autofree queued_command *queued = g_queue_pop_head(&speaker->due);
        if (stage_run(playing, queued->text, queued->from) != CLI_DONE)
            return CLI_BAD_INPUT;
    }
    if (playing->schedule.waiting && stage_is_silent(playing))
        schedule_hear_silence(&playing->schedule, playing->now_ms - playing->script_start_ms);
    bool has_failed = speaker->has_failed;
    speaker->has_failed = false;
    return has_failed ? CLI_BAD_INPUT : CLI_DONE;
}

static cli_status run_next_line(stage *playing) {
    const script_line *line = schedule_take(&playing->schedule);
    if (playing->log) {
        script_line timed = {SCRIPT_FROM_START, playing->now_ms, line->number, line->command};
        g_array_append_val(playing->log, timed);
    }
    return stage_run(playing, line->command, line);
}

/* How far one step may go. In a film, what follows a sound starts exactly at its end. */
static uint32_t longest_step_ms(const stage *playing, uint32_t now_ms) {
    uint32_t step_ms = now_ms - playing->now_ms;
    if (playing->recordings && playing->speech.playing)
        return MIN(step_ms, (uint32_t)ceil(playback_left_ms(&playing->speech.playback, playing->now_ms)));
    return step_ms;
}

cli_status stage_advance(stage *playing, uint32_t now_ms) {
    for (;;) {
        if (attend_to_speech(playing) != CLI_DONE)
            return CLI_BAD_INPUT;
        uint32_t until_ms = playing->now_ms + longest_step_ms(playing, now_ms);
        uint64_t due_ms;
        if (schedule_peek(&playing->schedule, &due_ms) && due_ms <= until_ms - playing->script_start_ms) {
            uint32_t at_ms = playing->script_start_ms + (uint32_t)due_ms;
            if ((int32_t)(at_ms - playing->now_ms) > 0)
                step(playing, at_ms);
            else if (run_next_line(playing) != CLI_DONE)
                return CLI_BAD_INPUT;
        } else if (playing->now_ms != now_ms) {
            step(playing, until_ms);
        } else {
            return CLI_DONE;
        }
    }
}

void stage_restart_script(stage *playing, uint32_t start_ms) {
    playing->script_start_ms = start_ms;
    schedule_start(&playing->schedule, &playing->scene->script);
}

void stage_stop_script(stage *playing) {
    schedule_clear(&playing->schedule);
}
