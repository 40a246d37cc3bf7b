#include "verbs.h"

#include <stdio.h>
#include <string.h>

#include "faces.h"
#include "stage.h"

/* A script's files are looked for beside it first. Quotes round a name are allowed, and never needed. */
static char *find_file(const stage *playing, const char *typed) {
    size_t length = strlen(typed);
    bool quoted = length >= 2 && strchr("\"'", typed[0]) && typed[length - 1] == typed[0];
    g_autofree char *name = quoted ? g_strndup(typed + 1, length - 2) : g_strdup(typed);
    if (playing->cue_file && !g_path_is_absolute(name)) {
        g_autofree char *folder = g_path_get_dirname(playing->cue_file);
        g_autofree char *beside = g_build_filename(folder, name, NULL);
        if (g_file_test(beside, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&beside);
    }
    return strcmp(name, "-") == 0 ? g_strdup("./-") : g_steal_pointer(&name);
}

static swarm_error refuse(char *text, size_t text_bytes, const char *subject, const char *cause) {
    snprintf(text, text_bytes, "%s%s%s", subject, *subject ? ": " : "", cause);
    return SWARM_ERROR_COMMAND;
}

static swarm_error say(void *user, const char *arguments, char *text, size_t text_bytes) {
    stage *playing = user;
    if (!*arguments)
        return refuse(text, text_bytes, "", "say needs a sound file");
    g_autofree char *path = find_file(playing, arguments);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return refuse(text, text_bytes, arguments, "no such file; say takes a sound file, not words");
    /* A script's sounds are read twice, and a pipe could hold up the window for ever. */
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return refuse(text, text_bytes, arguments, "not a file; for a pipe, use --pcm");
    sound clip;
    char cause[SOUND_CAUSE_BYTES];
    if (!sound_file_read(path, &clip, cause))
        return refuse(text, text_bytes, arguments, cause);
    speech_say(&playing->speech, clip, playing->now_ms);
    return SWARM_OK;
}

static swarm_error hush(void *user, const char *arguments, char *text, size_t text_bytes) {
    stage *playing = user;
    if (*arguments)
        return refuse(text, text_bytes, "", "hush takes nothing after it");
    speech_hush(&playing->speech, playing->now_ms);
    return SWARM_OK;
}

static swarm_error face(void *user, const char *arguments, char *text, size_t text_bytes) {
    stage *playing = user;
    if (!*arguments)
        return refuse(text, text_bytes, "", "face needs a built-in name or a .face file");
    g_autofree char *path = find_file(playing, arguments);
    char cause[SWARM_REPLY_BYTES];
    g_autoptr(GBytes) bytes = faces_find(arguments, path, cause, sizeof cause);
    if (!bytes)
        return refuse(text, text_bytes, arguments, cause);
    return stage_morph(playing, bytes);
}

static swarm_error quit(void *user, const char *arguments, char *text, size_t text_bytes) {
    if (*arguments)
        return refuse(text, text_bytes, "", "quit takes nothing after it");
    ((stage *)user)->asked_to_quit = true;
    return SWARM_OK;
}

const swarm_verb stage_verbs[STAGE_VERBS] = {
    {"say", "FILE", say},
    {"hush", "", hush},
    {"face", "NAME|FILE", face},
    {"quit", "", quit},
};
