/* The head that --eyes and --mouth, or --rig, describe. */
#ifndef CLI_BAKE_HEAD_H
#define CLI_BAKE_HEAD_H

#include "command.h"
#include "picture.h"

/* `*given` is false if there is none, as for a plain shape. */
cli_status cli_head_from_options(const cli_arguments *arguments, bake_head *head, bool *given);

/* Refuses a head that is not in the picture or is no face. */
cli_status cli_head_check(const cli_arguments *arguments, const bake_head *head, const cli_picture *picture);

/* From the picture's pixels to the window's. */
void cli_head_into_window(bake_head *head, const cli_picture *picture, const cli_window *window);

#endif
