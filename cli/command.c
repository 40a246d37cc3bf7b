#include "command.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "hint.h"
#include "input.h"

static int find_option(const cli_command *command, const char *name, size_t length) {
    for (int i = 0; command->options && i < CLI_MAX_OPTIONS && command->options[i].name; i++)
        if (strlen(command->options[i].name) == length && strncmp(command->options[i].name, name, length) == 0)
            return i;
    return -1;
}

/* getopt would take the -50 of "send PORT look -50 0" for an option. */
static bool is_option(const char *argument) {
    return argument[0] == '-' && argument[1] != '\0' && !isdigit((unsigned char)argument[1]);
}

static const char *option_name_at(const void *options, size_t index) {
    return ((const cli_option *)options)[index].name;
}

static cli_status no_such_option(const cli_command *command, const char *given) {
    swarm_names names = {option_name_at, command->options, 0};
    while (command->options && command->options[names.count].name)
        names.count++;
    g_autofree char *name = g_strndup(given, strcspn(given, "="));
    g_autofree char *hint = cli_hint(names, name + strspn(name, "-"), "--", "its options are");
    return cli_misuse("%s has no option %s%s", command->name, name, hint);
}

/* A shell leaves curly quotes alone, and "~/" too after "=" or within quotes. The result lasts as arguments do. */
static const char *tidied(const char *argument) {
    g_autofree char *path = cli_path_of(argument);
    return g_file_test(argument, G_FILE_TEST_EXISTS) ? argument : g_intern_string(path);
}

/* Takes the option at argv[*at], and moves on past its value. */
static cli_status take_option(cli_arguments *arguments, int argc, char **argv, int *at) {
    const char *given = strcmp(argv[*at], "-o") == 0 ? "--output" : argv[*at];
    const char *name = given + 2;
    size_t length = strcspn(name, "=");
    int index = given[1] == '-' ? find_option(arguments->command, name, length) : -1;
    if (index < 0)
        return no_such_option(arguments->command, argv[*at]);

    const cli_option *option = &arguments->command->options[index];
    const char *value = name[length] == '=' ? name + length + 1 : NULL;
    if (!option->value && value)
        return cli_misuse("--%s takes no value", option->name);
    if (option->value && !value && *at + 1 < argc)
        value = argv[++*at];
    if (option->value && (!value || !*value))
        return cli_misuse("--%s needs a value: %s%s", option->name, option->value,
                          strchr(option->value, '#') ? "; put it in quotes, or the shell drops all from # on" : "");
    bool is_text = !value || strcmp(option->value, "TEXT") == 0 || strcmp(option->value, "COMMAND") == 0;
    arguments->values[index] = !value ? "" : is_text ? value : tidied(value);
    return CLI_DONE;
}

cli_status cli_parse(const cli_command *command, int argc, char **argv, cli_arguments *arguments) {
    *arguments = (cli_arguments){.command = command, .words = argv};
    bool only_words = false;
    for (int at = 0; at < argc; at++) {
        if (only_words || !is_option(argv[at]))
            argv[arguments->word_count++] = command->words_are_text ? argv[at] : (char *)tidied(argv[at]);
        else if (strcmp(argv[at], "--") == 0)
            only_words = true;
        else if (strcmp(argv[at], "--help") == 0 || strcmp(argv[at], "-h") == 0)
            arguments->wants_help = true;
        else if (take_option(arguments, argc, argv, &at) != CLI_DONE)
            return CLI_BAD_USAGE;
    }
    return CLI_DONE;
}

const char *cli_text(const cli_arguments *arguments, const char *option) {
    int index = find_option(arguments->command, option, strlen(option));
    return index < 0 ? NULL : arguments->values[index];
}

cli_status cli_number(const cli_arguments *arguments, const char *option, long long least, long long most,
                      long long *number) {
    const char *text = cli_text(arguments, option);
    if (!text)
        return CLI_DONE;
    char *end;
    long long value = strtoll(text, &end, 10);
    if (end == text || *end != '\0' || value < least || value > most)
        return cli_misuse("--%s takes a whole number from %lld to %lld, not \"%s\"", option, least, most, text);
    *number = value;
    return CLI_DONE;
}

void cli_print_usage(const cli_command *command, FILE *to) {
    const char *form = command->usage;
    for (const char *lead = "usage:"; *form; lead = "      ") {
        size_t length = strcspn(form, "\n");
        fprintf(to, "%s swarmface %s %.*s\n", lead, command->name, (int)length, form);
        form += length + (form[length] == '\n');
    }
}

void cli_print_help(const cli_command *command) {
    cli_print_usage(command, stdout);
    printf("\n%s\n%s", command->summary, command->options ? "\n" : "");
    for (const cli_option *option = command->options; option && option->name; option++) {
        char form[64];
        snprintf(form, sizeof form, "%s--%s %s", strcmp(option->name, "output") == 0 ? "-o, " : "", option->name,
                 option->value ? option->value : "");
        printf("  %-26s %s\n", form, option->help);
    }
}
