/* The face finder: a helper program, web/finder/finder.ts, that runs MediaPipe's models under Node.js. */
#ifndef CLI_BAKE_FINDER_H
#define CLI_BAKE_FINDER_H

#include "command.h"
#include "picture.h"

/* Gives the head its outline. With --find it first finds the head; typed points give way to the face that is found at
 * them. Only --find cannot do without the finder. */
cli_status cli_find_person(const cli_arguments *arguments, const cli_picture *frames, bake_head *head);

#endif
