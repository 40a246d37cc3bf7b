/* Runs a script on a small unseen face, to report the first bad line before anything is shown or written. */
#ifndef CLI_REHEARSAL_H
#define CLI_REHEARSAL_H

#include "stage.h"

/* Opens such a stage. Call stage_close whatever the outcome. */
cli_status rehearsal_open(stage *unseen, const scene *shown, audience listeners);

/* Performs the show until `until_ms`, or until the script has ended and all has been said. */
cli_status rehearsal_perform(stage *unseen, uint32_t until_ms, bool heeds_quit);

/* Tries the lines that have not been reached, without waiting for their times or saying anything. */
cli_status rehearsal_check_rest(stage *unseen);

/* Opening, checking and closing in one. */
cli_status rehearsal_check(const scene *shown);

#endif
