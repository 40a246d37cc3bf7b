/* What play and render are asked to show: their shared options, checked and loaded. */
#ifndef CLI_SCENE_H
#define CLI_SCENE_H

#include "cli/command.h"
#include "cli/sound/speech_engine.h"
#include "script.h"
#include "swarmface.h"

enum { SCENE_LONGEST_MS = 24 * 60 * 60 * 1000 };

// clang-format off
#define SCENE_OPTIONS \
    {"face", "FILE|NAME", "a .face file, or nova (the default), pip, sage, lumi, cinder or miso"}, \
    {"script", "FILE", "lines of \"MS command\""}, \
    {"size", "WxH", "pixels, 32 to 1920 a side"}, \
    {"particles", "N", "100 to 250000; the default suits the size and style"}, \
    {"style", "soft|classic", "added light (the default), or solid discs"}, \
    {"background", "#RRGGBB|clear", "the colour behind the face; black by default"}, \
    {"rotate", "DEGREES", "turn the face clockwise in its frame: 0, 90, 180 or 270"}, \
    {"round", NULL, "keep everything inside a circle, for a round screen"}, \
    {"fps", "N", "frames a second, 1 to 240"}, \
    {"seed", "N", "another seed gives other particles and glances"}, \
    {"pcm", "FILE|-", "speak a stream of sound: WAV and the like, or bare 16-bit samples"}, \
    {"speech-command", "COMMAND", "the program for \"speak\": text in, sound out; flite or espeak-ng by default"}, \
    {"rate", "HZ", "of bare samples, 8000 to 48000; 16000 by default"}, \
    {"channels", "1|2", "of bare samples; 1 by default"}
// clang-format on

typedef struct {
    swarm_config config; /* for RGBA; its particles are 0 unless they were asked for */
    GBytes *face;        /* what config.face views */
    script script;
    uint32_t fps;
    const char *pcm_path;     /* NULL for none */
    sound_format bare_format; /* of sound that comes with no header, from there or from the engine */
    speech_engine engine;
} scene;

/* Call scene_free whatever the outcome. */
cli_status scene_load(scene *loaded, const cli_arguments *arguments, uint32_t default_fps);
void scene_free(scene *loaded);

/* When frame `number` is shown, from the start of the scene. */
uint32_t scene_frame_ms(const scene *shown, uint32_t number);

#endif
