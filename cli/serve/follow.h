/* Mirrors a linux-voice-assistant, from the events of its peripheral API. */
#ifndef CLI_SERVE_FOLLOW_H
#define CLI_SERVE_FOLLOW_H

#include "cli/scene/stage.h"

typedef struct follower follower;

/* The stage need not be open until the loop runs. */
cli_status follow_open(follower **opened, stage *playing, const char *url);
void follow_free(follower *mirror);

/* Call after each step. */
void follow_update(follower *mirror);

#endif
