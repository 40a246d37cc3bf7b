/* The face as its clients know it, whichever way they come: commands, streamed sound and status. */
#ifndef CLI_SERVE_SERVICE_H
#define CLI_SERVE_SERVICE_H

#include <jansson.h>

#include "cli/play/player.h"

enum { SERVICE_SOUND_LIMIT_S = 120 }; /* of streamed sound that may wait to be played */

typedef struct {
    player player;
    uint64_t frames; /* made since the start */
    unsigned clients;
} service;

/* Runs one line, and adds its answer, if it has one, to `answers` as a line of UTF-8. `wants_events` is the client's
 * own switch for the command "events", or NULL if it cannot be sent any. */
void service_command(service *served, const char *line, GString *answers, bool *wants_events);

/* Does the same for the lines at `*lines`, and moves on, for one turn of the loop. True once none is left. */
bool service_run_lines(service *served, char **lines, GString *answers, bool *wants_events);

/* Adds whole samples to what is being said. False, with none taken, if that would be past the limit. */
bool service_push_sound(service *served, const sound *piece);

json_t *service_status(service *served);

#endif
