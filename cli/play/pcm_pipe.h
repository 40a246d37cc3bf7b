/* Raw sound from a pipe or a file, spoken and played as it arrives. */
#ifndef CLI_PCM_PIPE_H
#define CLI_PCM_PIPE_H

#include "cli/scene/scene.h"
#include "cli/scene/speech.h"
#include "loudspeaker.h"

/* Starts all zero, which is closed. */
typedef struct {
    bool is_open;
    int file;
    sound kind;
    size_t held_bytes; /* read, and not yet taken by the voice */
    int16_t held[32768];
} pcm_pipe;

cli_status pcm_pipe_open(pcm_pipe *input, const scene *shown);
void pcm_pipe_close(pcm_pipe *input);

/* Takes what has arrived, as fast as it can be spoken. It never waits. */
void pcm_pipe_serve(pcm_pipe *input, speech *speaker, loudspeaker *output);

/* Drops what has arrived. */
void pcm_pipe_hush(pcm_pipe *input);

#endif
