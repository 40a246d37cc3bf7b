#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "command.h"
#include "swarmface.h"

static const cli_command *const commands[] = {&cli_play, &cli_render, &cli_bake, &cli_lipsync, &cli_send};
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
    if (*name)
        cli_misuse("there is no command \"%s\"", name);
    print_commands(stderr);
    return CLI_BAD_USAGE;
}

int main(int argc, char **argv) {
    signal(SIGXFSZ, SIG_IGN); /* a file size limit then fails the write, as a full disk does */
    cli_status status = run(argc, argv);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == CLI_DONE)
        status = cli_fail("standard output", "cannot write: %s", strerror(errno));
    return (int)status;
}
