#include "speech_engine.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_MS = 60 * 1000, EXIT_WAIT_MS = 200 };

static const struct {
    const char *name, *command;
    bool text_is_argument;
} known[] = {
    /* Given a file of text, flite goes back to mend its WAV after each sentence, which a pipe does not allow. */
    {"flite", "flite -voice slt -o /dev/stdout -t", true},
    {"espeak-ng", "espeak-ng --stdin --stdout -b 1", false},
};

static bool is_installed(const char *program) {
    g_autofree char *path = g_find_program_in_path(program);
    return path != NULL;
}

bool speech_engine_choose(speech_engine *engine, const char *command, char cause[SOUND_CAUSE_BYTES]) {
    *engine = (speech_engine){0};
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++) {
        if (command ? strcmp(command, known[i].name) == 0 : is_installed(known[i].name)) {
            command = known[i].command;
            engine->text_is_argument = known[i].text_is_argument;
        }
    }
    if (!command)
        return true;
    if (!g_shell_parse_argv(command, NULL, &engine->words, NULL)) {
        snprintf(cause, SOUND_CAUSE_BYTES, "it is empty, or a quote is not closed");
        return false;
    }
    for (char **word = engine->words; *word; word++) {
        if (strcmp(*word, "|") == 0) {
            snprintf(cause, SOUND_CAUSE_BYTES, "it is not run by a shell, so put a pipeline in a script of its own");
            return false;
        }
        if (g_str_has_prefix(*word, "~/")) {
            g_autofree char *typed = *word;
            *word = g_build_filename(g_get_home_dir(), typed + 2, NULL);
        }
    }
    if (is_installed(engine->words[0]))
        return true;
    snprintf(cause, SOUND_CAUSE_BYTES, "there is no program \"%s\"", engine->words[0]);
    return false;
}

void speech_engine_free(speech_engine *engine) {
    g_clear_pointer(&engine->words, g_strfreev);
}

static void lead_own_group(void *unused) {
    (void)unused;
    setpgid(0, 0);
}

/* The text waits in a file, so that a program that is slow to read it holds nothing up. */
static FILE *file_of(const char *text) {
    FILE *file = tmpfile();
    if (file && (fprintf(file, "%s\n", text) < 0 || fseek(file, 0, SEEK_SET) != 0))
        g_clear_pointer(&file, fclose);
    return file;
}

sound_source *speech_job_start(speech_job *job, const speech_engine *engine, const char *text,
                               char cause[SOUND_CAUSE_BYTES]) {
    *job = (speech_job){.program = engine->words[0], .log = tmpfile()};
    FILE *input = job->log ? file_of(text) : NULL;
    if (!input) {
        snprintf(cause, SOUND_CAUSE_BYTES, "cannot make a temporary file: %s", strerror(errno));
        return NULL;
    }
    guint count = g_strv_length(engine->words);
    g_autofree const char **words = g_new0(const char *, count + 2);
    memcpy(words, engine->words, count * sizeof *words);
    words[count] = engine->text_is_argument ? text : NULL;
    int output = -1;
    g_autoptr(GError) error = NULL;
    g_spawn_async_with_pipes_and_fds(NULL, words, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, lead_own_group,
                                     NULL, fileno(input), -1, fileno(job->log), NULL, NULL, 0, &job->id, NULL, &output,
                                     NULL, &error);
    fclose(input);
    if (error) {
        snprintf(cause, SOUND_CAUSE_BYTES, "%s", error->message);
        return NULL;
    }
    sound_source *source = sound_source_of_file(output);
    source->patience_ms = PATIENCE_MS;
    return source;
}

void speech_job_stop(speech_job *job) {
    if (job->id > 0) {
        kill(-job->id, SIGKILL);
        waitpid(job->id, NULL, 0);
    }
    job->id = 0;
    g_clear_pointer(&job->log, fclose);
}

/* Programs say what went wrong last of all. */
static void read_last_line(FILE *log, char *last, size_t bytes) {
    rewind(log);
    for (char line[SOUND_CAUSE_BYTES]; fgets(line, sizeof line, log);)
        if (*g_strstrip(line))
            g_strlcpy(last, line, bytes);
}

/* One that lingers after closing its output has done its work, and is stopped. */
bool speech_job_finish(speech_job *job, char cause[SOUND_CAUSE_BYTES]) {
    int ending = 0;
    for (int waited_ms = 0; job->id > 0 && waited_ms < EXIT_WAIT_MS; waited_ms++) {
        if (waitpid(job->id, &ending, WNOHANG) != 0)
            job->id = 0;
        else
            g_usleep(1000);
    }
    if (ending != 0) {
        char said[SOUND_CAUSE_BYTES / 2];
        if (WIFSIGNALED(ending))
            g_strlcpy(said, strsignal(WTERMSIG(ending)), sizeof said);
        else
            snprintf(said, sizeof said, "status %d", WEXITSTATUS(ending));
        read_last_line(job->log, said, sizeof said);
        snprintf(cause, SOUND_CAUSE_BYTES, "%s failed: %s", job->program, said);
    }
    speech_job_stop(job);
    return ending == 0;
}
