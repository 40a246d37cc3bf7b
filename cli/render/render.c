#include <stdlib.h>
#include <string.h>

#include "cli/input.h"
#include "film.h"
#include "soundtrack.h"

enum { PCM_LIMIT_MIB = 256 };

typedef struct {
    const char *ending;
    cli_status (*write)(film *rolling, const cli_output *output);
    uint32_t default_fps, max_fps;
    uint32_t longest_ms; /* 0 for a still */
    bool has_sound;
} format;

static const format formats[] = {
    {".png", film_write_png, 30, UINT32_MAX, 0, false},
    /* Browsers slow down a GIF of over 50 fps, and libvips takes 10,000,000 rows: 5,000 frames of the tallest size. */
    {".gif", film_write_gif, 25, 50, 100 * 1000, false},
    {".mp4", film_write_mp4, 30, UINT32_MAX, 60 * 60 * 1000, true},
};

typedef struct {
    const char *path;
    const format *format;
    uint32_t start_ms, duration_ms;
} request;

static const format *format_of(const char *path) {
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < G_N_ELEMENTS(formats); i++)
        if (g_ascii_strcasecmp(ending, formats[i].ending) == 0)
            return &formats[i];
    return NULL;
}

static cli_status parse_times(const cli_arguments *arguments, request *asked) {
    const format *kind = asked->format;
    if (kind->longest_ms == 0 && cli_text(arguments, "duration"))
        return cli_misuse("a .png holds one frame: give --at, or write a .gif or .mp4");
    if (kind->longest_ms > 0 && !cli_text(arguments, "duration"))
        return cli_misuse("a %s needs --duration MS", kind->ending);
    long long start_ms = 0, duration_ms = 0;
    if (cli_number(arguments, "at", 0, SCENE_LONGEST_MS, &start_ms) ||
        cli_number(arguments, "duration", 1, kind->longest_ms, &duration_ms))
        return CLI_BAD_USAGE;
    asked->start_ms = (uint32_t)start_ms;
    asked->duration_ms = (uint32_t)duration_ms;
    return CLI_DONE;
}

/* The sound of --pcm is said from time 0. */
static cli_status say_pcm(const scene *shown, stage *playing, audience listeners) {
    char cause[SOUND_CAUSE_BYTES];
    g_autoptr(GBytes) bytes = cli_read_file(shown->pcm_path, PCM_LIMIT_MIB, cause, sizeof cause);
    if (!bytes)
        return cli_fail(shown->pcm_path, "%s", cause);
    sound clip = {.rate_hz = shown->pcm_rate_hz, .channels = shown->pcm_channels};
    clip.samples = g_bytes_get_size(bytes) / sizeof(int16_t) / (size_t)clip.channels;
    if (clip.samples == 0)
        return cli_fail(shown->pcm_path, "there is no sound in it");
    size_t count;
    clip.pcm = g_bytes_unref_to_data(g_steal_pointer(&bytes), &count);
    if (listeners.play)
        listeners.play(listeners.user, &clip, 0);
    speech_say(&playing->speech, clip, 0);
    return CLI_DONE;
}

/* The rehearsal finds any bad line, and lays the soundtrack, which ffmpeg needs before the first frame. */
static cli_status prepare(film *rolling, const request *asked, soundtrack *track) {
    const scene *shown = rolling->stage.scene;
    audience listeners = asked->format->has_sound ? soundtrack_audience(track) : (audience){0};
    if (shown->pcm_path && say_pcm(shown, &rolling->stage, listeners) != CLI_DONE)
        return CLI_BAD_INPUT;
    if (stage_rehearse(shown, listeners) != CLI_DONE)
        return CLI_BAD_INPUT;
    rolling->soundtrack = track->file;
    return track->error ? cli_fail(asked->path, "cannot write the soundtrack: %s", strerror(track->error)) : CLI_DONE;
}

static cli_status shoot(const scene *shown, const request *asked) {
    film rolling;
    cli_output output;
    soundtrack track = {.start_ms = asked->start_ms, .end_ms = asked->start_ms + asked->duration_ms};
    cli_status status = film_open(&rolling, shown, asked->start_ms, asked->duration_ms, asked->path);
    if (status == CLI_DONE)
        status = prepare(&rolling, asked, &track);
    if (status == CLI_DONE)
        status = cli_output_begin(&output, asked->path);
    if (status == CLI_DONE)
        status = cli_output_end(&output, asked->format->write(&rolling, &output));
    g_clear_pointer(&track.file, fclose);
    film_close(&rolling);
    return status;
}

static cli_status run(const cli_arguments *arguments) {
    request asked = {.path = cli_text(arguments, "output")};
    if (!asked.path)
        return cli_misuse("render needs -o OUT");
    asked.format = format_of(asked.path);
    if (!asked.format)
        return cli_misuse("%s: the output's name must end in .png, .gif or .mp4", asked.path);
    if (parse_times(arguments, &asked) != CLI_DONE)
        return CLI_BAD_USAGE;

    scene shown;
    cli_status status = scene_load(&shown, arguments, asked.format->default_fps);
    if (status == CLI_DONE && shown.fps > asked.format->max_fps) {
        shown.fps = asked.format->max_fps;
        fprintf(stderr, "%s: written at %u fps, the most that a %s can play\n", asked.path, shown.fps,
                asked.format->ending);
    }
    if (status == CLI_DONE)
        status = shoot(&shown, &asked);
    scene_free(&shown);
    return status;
}

static const cli_option options[] = {
    {"output", "OUT", "a .png, .gif or .mp4 file"},
    {"at", "MS", "the time of the first or only frame; 0 by default"},
    {"duration", "MS", "the length of a .gif or .mp4"},
    SCENE_OPTIONS,
    {0},
};

const cli_command cli_render = {
    "render",
    "Write the face as a picture or a film; no display is needed.",
    "[options] --at MS -o OUT.png\n[options] --duration MS -o OUT.gif|OUT.mp4",
    options,
    run,
};
