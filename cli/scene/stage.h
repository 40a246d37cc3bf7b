/* A scene being performed: the face, its voice, its clock and its place in the script. */
#ifndef CLI_STAGE_H
#define CLI_STAGE_H

#include "scene.h"
#include "speech.h"

typedef struct {
    const scene *scene;
    swarm_config config;
    swarm *face;
    void *memory;
    GPtrArray *faces; /* GBytes that the face may still read; the last is the one shown */
    speech speech;
    uint32_t now_ms;

    uint32_t script_start_ms;
    uint32_t next_cue;
    const char *cue_file; /* while a cue runs: its script, beside which files are looked for */
    GPtrArray *settings;  /* the latest command of each kind that has a lasting effect */
    bool asked_to_quit;
} stage;

/* `config` is the scene's, or one changed from it. The stage must not move. Call stage_close whatever the outcome. */
cli_status stage_open(stage *opened, const scene *shown, const swarm_config *config, audience listeners);
void stage_close(stage *opened);

/* Steps to `now_ms`, stopping at each cue on the way so that it lands at its exact time at any frame rate. It stops
 * short at a cue that fails, and reports it. */
cli_status stage_advance(stage *playing, uint32_t now_ms);

/* As swarm_command, with the desktop's own commands too. */
swarm_error stage_command(stage *playing, const char *line, char reply[SWARM_REPLY_BYTES]);

/* Sends the particles into a face, whose bytes the stage then keeps. */
swarm_error stage_morph(stage *playing, GBytes *face);

void stage_restart_script(stage *playing, uint32_t start_ms);
void stage_stop_script(stage *playing);

/* Replaces the face with one of another size, in the same mood. A failure changes nothing. */
cli_status stage_resize(stage *playing, int width, int height);

/* Runs every cue on a small unseen face, to report the first bad one before anything is shown or written. */
cli_status stage_rehearse(const scene *shown, audience listeners);

#endif
