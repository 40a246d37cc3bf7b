/* Moves the lips with what a source of PulseAudio's or PipeWire's carries. It waits for a server that is not there. */
#ifndef CLI_SERVE_OVERHEAR_H
#define CLI_SERVE_OVERHEAR_H

#include "cli/scene/stage.h"

typedef struct overhearer overhearer;

/* `source` is "playing", "microphone", or the server's name for one. */
overhearer *overhear_new(stage *playing, const char *source);
void overhear_free(overhearer *ear);

#endif
