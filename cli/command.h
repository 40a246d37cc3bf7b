/* A subcommand: its options as data, from which parsing and --help both follow. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include <stdbool.h>
#include <stdio.h>

#include "report.h"

enum { CLI_MAX_OPTIONS = 40 };

typedef struct {
    const char *name;  /* given as --name VALUE or --name=VALUE; "output" is also -o */
    const char *value; /* what it takes, such as "FILE"; NULL for a switch */
    const char *help;
} cli_option;

typedef struct cli_command cli_command;

typedef struct {
    const cli_command *command;
    const char *values[CLI_MAX_OPTIONS]; /* read them with cli_text and cli_number */
    char **words;                        /* the arguments that are not options; negative numbers are words */
    int word_count;
    bool wants_help;
} cli_arguments;

struct cli_command {
    const char *name;
    const char *summary;       /* one short line */
    const char *usage;         /* what follows "swarmface NAME"; a newline starts another form */
    const cli_option *options; /* ends with {0}; may be NULL */
    cli_status (*run)(const cli_arguments *arguments);
    bool words_are_text; /* and not the names of files, which are tidied as cli_path_of does */
};

extern const cli_command cli_play, cli_serve, cli_render, cli_bake, cli_font, cli_lipsync, cli_send;

/* `argv` starts after the command's name. Its words are moved to the front. */
cli_status cli_parse(const cli_command *command, int argc, char **argv, cli_arguments *arguments);

/* The option's value, "" for a switch, or NULL if it was not given. */
const char *cli_text(const cli_arguments *arguments, const char *option);

/* A whole number from `least` to `most`. Leaves `*number` alone if the option was not given. */
cli_status cli_number(const cli_arguments *arguments, const char *option, long long least, long long most,
                      long long *number);

void cli_print_usage(const cli_command *command, FILE *to);
void cli_print_help(const cli_command *command);

#endif
