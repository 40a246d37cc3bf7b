/* The head that --eyes and --mouth, or --rig, describe, in the style that the options ask for. */
#ifndef CLI_BAKE_HEAD_H
#define CLI_BAKE_HEAD_H

#include "command.h"
#include "picture.h"

/* Whether the options ask for a face, and not a plain shape. */
bool cli_wants_head(const cli_arguments *arguments);

/* With --find, no point is placed yet. */
cli_status cli_head_from_options(const cli_arguments *arguments, bake_head *head);

/* Brings the head into the picture's pixels, and refuses one that is not in the picture or is no face. */
cli_status cli_head_fit(const cli_arguments *arguments, bake_head *head, const cli_picture *picture);

/* From the picture's pixels to the window's. */
void cli_head_into_window(bake_head *head, const cli_picture *picture, const cli_window *window);

cli_status cli_head_write(const char *path, const bake_head *head);

#endif
