#include "verbs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/input.h"
#include "faces.h"
#include "stage.h"
#include "swarmface/api/verbs.h"

static bool is_confined(const stage *playing) {
    return playing->is_confined && !playing->running;
}

/* Links are followed, and must stay within the folder too. What is outside it looks just like what does not exist. */
static char *find_within(const char *folder, const char *name) {
    char top[PATH_MAX], found[PATH_MAX];
    if (!folder || !realpath(folder, top))
        return NULL;
    g_autofree char *path = g_canonicalize_filename(name, top);
    g_autofree char *prefix = g_build_filename(top, G_DIR_SEPARATOR_S, NULL);
    return realpath(path, found) && g_str_has_prefix(found, prefix) ? g_strdup(found) : NULL;
}

/* NULL if there is no such file. A script's files are looked for beside it first. */
static char *find_file(const stage *playing, const char *typed) {
    g_autofree char *name = cli_path_of(typed);
    if (is_confined(playing))
        return find_within(playing->folder, name);
    if (playing->running && !g_path_is_absolute(name)) {
        g_autofree char *folder = g_path_get_dirname(playing->scene->script.path);
        g_autofree char *beside = g_build_filename(folder, name, NULL);
        if (g_file_test(beside, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&beside);
    }
    if (!g_file_test(name, G_FILE_TEST_EXISTS))
        return NULL;
    return strcmp(name, "-") == 0 ? g_strdup("./-") : g_steal_pointer(&name);
}

static swarm_error refuse(char *text, size_t text_bytes, const char *subject, const char *cause) {
    snprintf(text, text_bytes, "%s%s%s", subject, *subject ? ": " : "", cause);
    return SWARM_ERROR_COMMAND;
}

static const char *why_not_found(const stage *playing, const char *usual) {
    if (!is_confined(playing))
        return usual;
    return playing->folder ? "no such file in the shared folder"
                           : "no folder is shared with --folder, so no file may be named";
}

/* A script's files are read twice, and a pipe could hold up the window for ever. */
static bool is_plain_file(const char *path) {
    return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

/* Names may hold spaces, so the sound's is the longest run of words that names a file. Returns its path or NULL, and
 * cuts `words` short after it. `*rest` is what follows. */
static char *find_first_file(const stage *playing, char *words, const char **rest) {
    *rest = "";
    char *path = find_file(playing, words);
    for (size_t end = strlen(words); !path && end-- > 1;) {
        if (!g_ascii_isspace(words[end]) || g_ascii_isspace(words[end - 1]))
            continue;
        g_autofree char *name = g_strndup(words, end);
        path = find_file(playing, name);
        if (path) {
            words[end] = '\0';
            *rest = g_strchug(words + end + 1);
        }
    }
    return path;
}

static swarm_error say(void *user, const char *arguments, char *text, size_t text_bytes) {
    stage *playing = user;
    if (!*arguments)
        return refuse(text, text_bytes, "", "say needs a sound file");
    g_autofree char *name = g_strdup(arguments);
    const char *cue_name;
    g_autofree char *path = find_first_file(playing, name, &cue_name);
    if (!path)
        return refuse(text, text_bytes, name,
                      why_not_found(playing, "no such file; say takes a sound file, and speak takes words"));
    if (!is_plain_file(path))
        return refuse(text, text_bytes, name, "not a file; for a pipe, use --pcm");
    g_autofree char *cue_path = *cue_name ? find_file(playing, cue_name) : NULL;
    if (*cue_name && (!cue_path || !is_plain_file(cue_path)))
        return refuse(text, text_bytes, cue_name, why_not_found(playing, "no such file of mouth cues"));

    char cause[SOUND_CAUSE_BYTES];
    g_autoptr(sound_source) source = sound_source_open(path, cause);
    g_autoptr(utterance) said =
        source ? utterance_of_sound(sound_source_copy(source, cause), (sound_format){0}, cause) : NULL;
    if (!said)
        return refuse(text, text_bytes, name, cause);
    if (cue_path && !utterance_add_cues(said, g_steal_pointer(&source), cue_path, cause))
        return refuse(text, text_bytes, cue_name, cause);
    if (!playing->only_checks)
        speech_say(&playing->speech, g_steal_pointer(&said), playing->now_ms);
    return SWARM_OK;
}

static swarm_error speak(void *user, const char *arguments, char *text, size_t text_bytes) {
    char cause[SOUND_CAUSE_BYTES];
    return stage_speak(user, arguments, cause) ? SWARM_OK : refuse(text, text_bytes, "", cause);
}

/* The core's own would count only the few seconds of a sound that it has been fed. */
static swarm_error queue(void *user, const char *arguments, char *text, size_t text_bytes) {
    stage *playing = user;
    if (!*arguments || *arguments == '#')
        return refuse(text, text_bytes, "", "queue needs a command");
    char reply[SWARM_REPLY_BYTES];
    if (swarm_command_check(playing->face, arguments, reply, sizeof reply) != SWARM_OK)
        return refuse(text, text_bytes, "", script_cause(reply));
    return speech_queue(&playing->speech, arguments, playing->running) ? SWARM_OK : SWARM_ERROR_QUEUE_FULL;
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
    g_autofree char *name = cli_path_of(arguments), *path = find_file(playing, arguments);
    if (!path && strpbrk(name, "./"))
        return refuse(text, text_bytes, arguments, why_not_found(playing, "no such file"));
    char cause[SWARM_REPLY_BYTES];
    g_autoptr(GBytes) bytes = faces_find(name, path && is_plain_file(path) ? path : NULL, cause, sizeof cause);
    if (!bytes)
        return refuse(text, text_bytes, arguments, cause);
    return stage_morph(playing, bytes);
}

static swarm_error quit(void *user, const char *arguments, char *text, size_t text_bytes) {
    stage *playing = user;
    if (*arguments)
        return refuse(text, text_bytes, "", "quit takes nothing after it");
    if (is_confined(playing))
        return refuse(text, text_bytes, "", "a client cannot end the program");
    playing->asked_to_quit = true;
    return SWARM_OK;
}

const swarm_verb stage_verbs[STAGE_VERBS] = {
    {"say", "FILE [CUES]", say}, {"speak", "TEXT#", speak},   {"queue", "COMMAND#", queue},
    {"hush", "", hush},          {"face", "NAME|FILE", face}, {"quit", "", quit},
};
