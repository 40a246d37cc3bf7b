/* A scene being performed: the face, its voice, its clock and its place in the script. One thread uses it. */
#ifndef CLI_STAGE_H
#define CLI_STAGE_H

#include "cli/font/glyphs.h"
#include "schedule.h"
#include "settings.h"
#include "speech.h"

typedef struct {
    const scene *scene;
    swarm_config config;
    swarm *face; /* another after stage_reconfigure */
    void *memory, *text_memory;
    GPtrArray *faces; /* GBytes that the face may still read; the last is the one shown */
    glyph_maker glyphs;
    speech speech;
    settings settings;
    uint32_t now_ms;
    gint64 start_us; /* the real time at time 0 */
    bool asked_to_quit;

    uint8_t *pixels;
    bool is_drawn;    /* since the last step */
    uint32_t changes; /* how many drawn frames have differed from the one before */

    schedule schedule;
    uint32_t script_start_ms;
    const script_line *running; /* while a command of the script's runs */

    /* These may be set once it is open. */
    bool is_confined;       /* commands that are not the script's may name no file... */
    const char *folder;     /* ...except within this folder, if it is not NULL */
    GHashTable *recordings; /* for a film, which can wait for its sound: see utterance_record. NULL if it is live */
    bool only_checks;       /* sound is checked, and not said */
    GArray *log;            /* gets each script_line that runs, with its time from the start */
} stage;

/* `config` is the scene's, or one changed from it. The stage must not move. Call stage_close whatever the outcome. */
cli_status stage_open(stage *opened, const scene *shown, const swarm_config *config, audience listeners);
void stage_close(stage *opened);

/* Steps to `now_ms`, stopping at each line on the way so that it lands at its exact time at any frame rate. It stops
 * short at a line or a sound that fails, and reports it. */
cli_status stage_advance(stage *playing, uint32_t now_ms);

/* The present frame: whole rows, packed, in the config's format, which is RGBA or RGB. It lasts until the next step. */
const uint8_t *stage_frame(stage *playing);
size_t stage_frame_bytes(const stage *playing);

/* As swarm_command, with the desktop's own commands too. */
swarm_error stage_command(stage *playing, const char *line, char reply[SWARM_REPLY_BYTES]);

/* The same for a command that comes from a line of the script, or from none. It reports a failure. */
cli_status stage_run(stage *playing, const char *command, const script_line *from);

/* Cuts off what is being said, and says a sound file or the like, which it takes over. The source is no pipe. */
bool stage_say(stage *playing, sound_source *source, sound_format bare, char cause[SOUND_CAUSE_BYTES]);

/* The command "speak", for text of up to SWARM_CAPTION_BYTES. */
bool stage_speak(stage *playing, const char *text, char cause[SOUND_CAUSE_BYTES]);

/* Neither sound nor a reply is under way. */
bool stage_is_silent(stage *playing);

/* Sends the particles into a face, whose bytes the stage then keeps. */
swarm_error stage_morph(stage *playing, GBytes *face);

void stage_restart_script(stage *playing, uint32_t start_ms);
void stage_stop_script(stage *playing);

/* Replaces the face with one of another size, in the same mood. A failure changes nothing. */
cli_status stage_reconfigure(stage *playing, const swarm_config *config);

#endif
