#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "command.h"
#include "hint.h"
#include "swarmface.h"

static const cli_command *const commands[] = {&cli_play, &cli_serve,   &cli_render, &cli_bake,
                                              &cli_font, &cli_lipsync, &cli_send};
enum { COMMAND_COUNT = sizeof commands / sizeof commands[0] }; // NOLINT(bugprone-sizeof-expression)

static void print_commands(FILE *to) {
    fputs("usage: swarmface COMMAND [options]\n\n", to);
    for (int i = 0; i < COMMAND_COUNT; i++)
        fprintf(to, "  %-9s %s\n", commands[i]->name, commands[i]->summary);
    fputs("\n\"swarmface COMMAND --help\" lists a command's options.\n", to);
}

static cli_status run_command(const cli_command *command, int argc, char **argv) {
    cli_arguments arguments;
    cli_status status = cli_parse(command, argc, argv, &arguments);
    if (status == CLI_DONE && arguments.wants_help)
        cli_print_help(command);
    else if (status == CLI_DONE)
        status = command->run(&arguments);
    if (status == CLI_BAD_USAGE)
        cli_print_usage(command, stderr);
    return status;
}

static const char *command_name_at(const void *unused, size_t index) {
    (void)unused;
    return commands[index]->name;
}

static cli_status run(int argc, char **argv) {
    const char *name = argc > 1 ? argv[1] : "";
    for (int i = 0; i < COMMAND_COUNT; i++)
        if (strcmp(name, commands[i]->name) == 0)
            return run_command(commands[i], argc - 2, argv + 2);

    if (strcmp(name, "--version") == 0) {
        puts("swarmface " SWARM_VERSION);
        return CLI_DONE;
    }
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        print_commands(stdout);
        return CLI_DONE;
    }
    g_autofree char *hint = cli_hint((swarm_names){command_name_at, NULL, COMMAND_COUNT}, name, "", NULL);
    if (*name)
        cli_misuse("there is no command \"%s\"%s", name, hint);
    print_commands(stderr);
    return CLI_BAD_USAGE;
}

/* A file that we open would otherwise take a closed stream's number, and with it our messages. Writing still fails. */
static void hold_closed_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
}

int main(int argc, char **argv) {
    hold_closed_streams();
    /* A file size limit, or a pipe whose reader has gone, then fails the write, and there is time to tidy up. */
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
    cli_status status = run(argc, argv);
    if ((fflush(stdout) == 0 && !ferror(stdout)) || status != CLI_DONE)
        return (int)status;
    int error = errno;
    struct pollfd output = {.fd = STDOUT_FILENO};
    if (poll(&output, 1, 0) > 0) { /* as after "| head": end without a word, as other programs do */
        signal(SIGPIPE, SIG_DFL);
        raise(SIGPIPE);
    }
    return (int)cli_fail("standard output", "cannot write: %s", strerror(error));
}
