/* Mouth cues, as Rhubarb Lip Sync, Amazon Polly and Azure Speech write them. */
#ifndef CLI_CUE_FILE_H
#define CLI_CUE_FILE_H

#include <glib.h>

#include "sound.h"

enum { CUE_FILE_LIMIT_MIB = 8, CUE_NAME_BYTES = 16 };

typedef struct {
    double at_ms;
    int line; /* 0 if it is not known */
    char name[CUE_NAME_BYTES];
} mouth_cue;

typedef struct {
    const char *set; /* for swarm_viseme */
    GArray *cues;    /* of mouth_cue, by time */
} cue_file;

/* `text` is cut up. On failure `cause` says why, without the path. Call cue_file_free whatever the outcome. */
bool cue_file_parse(cue_file *read, char *text, char cause[SOUND_CAUSE_BYTES]);

/* Refuses cues whose times cannot be meant for a sound of this length. Otherwise the mouth rests at its end. */
bool cue_file_fit(cue_file *read, double sound_ms, char cause[SOUND_CAUSE_BYTES]);

void cue_file_free(cue_file *read);

#endif
