#include "output.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_OPEN = 8, MAX_SUFFIX = 8 };

static const char *volatile unfinished[MAX_OPEN];

static void remove_unfinished_and_die(int signal_number) {
    for (int i = 0; i < MAX_OPEN; i++)
        if (unfinished[i])
            unlink(unfinished[i]);
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void catch_interrupts(void) {
    static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    for (size_t i = 0; i < G_N_ELEMENTS(interrupts); i++)
        if (signal(interrupts[i], remove_unfinished_and_die) == SIG_IGN)
            signal(interrupts[i], SIG_IGN); /* as under nohup */
}

static void replace_unfinished(const char *from, const char *to) {
    for (int i = 0; i < MAX_OPEN; i++)
        if (unfinished[i] == from) {
            unfinished[i] = to;
            return;
        }
}

static cli_status cannot_write(const char *path) {
    return cli_fail(path, "cannot write: %s", strerror(errno));
}

/* Libraries choose a format by the name's ending, so the temporary file keeps it. */
static char *temporary_name(const cli_output *output) {
    const char *suffix = strrchr(output->path, '.');
    if (!suffix || strchr(suffix, '/') || strlen(suffix) > MAX_SUFFIX)
        suffix = "";
    g_autofree char *folder = g_path_get_dirname(output->target);
    return g_strdup_printf("%s/.swarmface-XXXXXX%s", folder, suffix);
}

cli_status cli_output_begin(cli_output *output, const char *path) {
    *output = (cli_output){.path = path};
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && S_ISDIR(old.st_mode))
        return cli_fail(path, "cannot write: it is a folder");
    if (exists && access(path, W_OK) != 0)
        return cannot_write(path);
    if (exists && !S_ISREG(old.st_mode)) {
        output->temporary = g_strdup(path);
        return CLI_DONE;
    }

    char resolved[PATH_MAX];
    output->target = g_canonicalize_filename(realpath(path, resolved) ? resolved : path, NULL);
    output->temporary = temporary_name(output);
    catch_interrupts();
    replace_unfinished(NULL, output->temporary);
    int file = g_mkstemp_full(output->temporary, O_WRONLY, 0666);
    if (file < 0)
        return cli_output_end(output, cannot_write(path));
    if (exists)
        fchmod(file, old.st_mode & 0777);
    close(file);
    return CLI_DONE;
}

/* Some file systems report a full disk only when the bytes are flushed. */
static cli_status put_in_place(const cli_output *output) {
    int file = open(output->temporary, O_WRONLY);
    bool placed = file >= 0 && fsync(file) == 0 && rename(output->temporary, output->target) == 0;
    cli_status status = placed ? CLI_DONE : cannot_write(output->path);
    if (file >= 0)
        close(file);
    return status;
}

cli_status cli_output_end(cli_output *output, cli_status status) {
    if (output->target) {
        if (status == CLI_DONE)
            status = put_in_place(output);
        if (status != CLI_DONE)
            unlink(output->temporary);
        replace_unfinished(output->temporary, NULL);
    }
    g_clear_pointer(&output->temporary, g_free);
    g_clear_pointer(&output->target, g_free);
    return status;
}

cli_status cli_output_write(const cli_output *output, const void *bytes, size_t count) {
    FILE *file = fopen(output->temporary, "wb");
    bool written = file && fwrite(bytes, 1, count, file) == count;
    if ((file && fclose(file) != 0) || !written)
        return cannot_write(output->path);
    return CLI_DONE;
}

cli_status cli_output_bytes(const char *path, const void *bytes, size_t count) {
    cli_output output;
    cli_status status = cli_output_begin(&output, path);
    return status == CLI_DONE ? cli_output_end(&output, cli_output_write(&output, bytes, count)) : status;
}
