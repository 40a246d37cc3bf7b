#include <stdlib.h>
#include <string.h>

#include "cli/scene/rehearsal.h"
#include "film.h"
#include "soundtrack.h"

enum { AFTER_SHOW_MS = 1000, HOUR_MS = 60 * 60 * 1000 };

typedef struct {
    const char *ending;
    cli_status (*write)(film *rolling, const cli_output *output);
    uint32_t default_fps, max_fps;
    uint32_t longest_ms; /* 0 for a still */
    bool has_sound, can_be_clear;
} format;

static const format formats[] = {
    {".png", film_write_png, 30, UINT32_MAX, 0, false, true},
    /* Browsers slow down a GIF of over 50 fps, and libvips takes 10,000,000 rows: 5,000 frames of the tallest size. */
    {".gif", film_write_gif, 25, 50, 100 * 1000, false, true},
    {".mp4", film_write_mp4, 30, UINT32_MAX, HOUR_MS, true, false},
    {".webm", film_write_webm, 30, UINT32_MAX, HOUR_MS, true, true},
};

typedef struct {
    const char *path;
    const format *format;
    uint32_t start_ms, duration_ms;
    bool lasts_as_the_show;
} request;

/* The show is performed twice, to be heard and then to be seen, and must sound the same both times. */
typedef struct {
    sound_source *pcm; /* NULL for none */
    GHashTable *recordings;
    soundtrack track;
} sounds;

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
        return cli_misuse("a .png holds one frame: give --at, or write a .gif, .mp4 or .webm");
    asked->lasts_as_the_show = kind->longest_ms > 0 && !cli_text(arguments, "duration");
    if (asked->lasts_as_the_show && !cli_text(arguments, "script") && !cli_text(arguments, "pcm"))
        return cli_misuse("a %s needs --duration MS, unless a --script or --pcm gives its length", kind->ending);
    long long start_ms = 0, duration_ms = 0;
    if (cli_number(arguments, "at", 0, SCENE_LONGEST_MS, &start_ms) ||
        cli_number(arguments, "duration", 1, kind->longest_ms, &duration_ms))
        return CLI_BAD_USAGE;
    asked->start_ms = (uint32_t)start_ms;
    asked->duration_ms = (uint32_t)duration_ms;
    return CLI_DONE;
}

static cli_status keep_pcm(sounds *kept, const char *path) {
    char cause[SOUND_CAUSE_BYTES];
    g_autoptr(sound_source) source = sound_source_open(path, cause);
    kept->pcm = source ? sound_source_copy(source, cause) : NULL;
    return kept->pcm ? CLI_DONE : cli_fail(path, "%s", cause);
}

/* The sound of --pcm is said from time 0. */
static cli_status give_sounds(stage *playing, const sounds *kept) {
    const scene *shown = playing->scene;
    char cause[SOUND_CAUSE_BYTES];
    playing->recordings = kept->recordings;
    if (kept->pcm && !stage_say(playing, sound_source_copy(kept->pcm, cause), shown->bare_format, cause))
        return cli_fail(shown->pcm_path, "%s", cause);
    return CLI_DONE;
}

/* A show ends at "quit", or else a moment after the last thing in it, so that the face can settle. */
static cli_status measure_show(const stage *performed, request *asked) {
    uint32_t longest_ms = asked->format->longest_ms;
    uint32_t end_ms = performed->now_ms + (performed->asked_to_quit ? 0 : AFTER_SHOW_MS);
    if (end_ms <= asked->start_ms)
        return cli_fail(asked->path, "the show is over at %u ms, which is not after --at", end_ms);
    if (performed->now_ms > asked->start_ms + longest_ms)
        return cli_fail(asked->path,
                        "the show lasts more than the %u s that a %s may; give --duration for a part of it",
                        longest_ms / 1000, asked->format->ending);
    asked->duration_ms = MIN(end_ms - asked->start_ms, longest_ms);
    return CLI_DONE;
}

/* The rehearsal finds any bad line, and lays the soundtrack, which ffmpeg needs before the first frame. It also gives
 * each line that waits a time of its own, so that the film keeps to that soundtrack at any frame rate. */
static cli_status rehearse(scene *shown, request *asked, sounds *kept) {
    uint32_t end_ms = asked->start_ms + (asked->lasts_as_the_show ? asked->format->longest_ms + 1 : asked->duration_ms);
    kept->track = (soundtrack){.start_ms = asked->start_ms, .end_ms = end_ms};
    GArray *timed = g_array_new(FALSE, FALSE, sizeof(script_line));
    stage unseen;
    cli_status status =
        rehearsal_open(&unseen, shown, asked->format->has_sound ? soundtrack_audience(&kept->track) : (audience){0});
    unseen.log = timed;
    if (status == CLI_DONE)
        status = give_sounds(&unseen, kept);
    if (status == CLI_DONE)
        status = rehearsal_perform(&unseen, end_ms, asked->lasts_as_the_show);
    if (status == CLI_DONE && asked->lasts_as_the_show)
        status = measure_show(&unseen, asked);
    if (status == CLI_DONE)
        status = rehearsal_check_rest(&unseen);
    stage_close(&unseen);
    g_array_unref(shown->script.lines);
    shown->script.lines = timed;
    soundtrack_finish(&kept->track);
    if (status == CLI_DONE && kept->track.error)
        return cli_fail(asked->path, "cannot write the soundtrack: %s", strerror(kept->track.error));
    return status;
}

static cli_status shoot(const scene *shown, const request *asked, const sounds *kept, const cli_output *output) {
    film rolling;
    cli_status status = film_open(&rolling, shown, asked->start_ms, asked->duration_ms, asked->path);
    rolling.soundtrack = kept->track.file;
    if (status == CLI_DONE)
        status = give_sounds(&rolling.stage, kept);
    if (status == CLI_DONE)
        status = asked->format->write(&rolling, output);
    film_close(&rolling);
    return status;
}

static cli_status produce(scene *shown, request *asked) {
    cli_output output;
    if (cli_output_begin(&output, asked->path) != CLI_DONE)
        return CLI_BAD_INPUT;
    sounds kept = {.recordings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref)};
    cli_status status = shown->pcm_path ? keep_pcm(&kept, shown->pcm_path) : CLI_DONE;
    if (status == CLI_DONE && (shown->script.lines->len > 0 || kept.pcm || asked->lasts_as_the_show))
        status = rehearse(shown, asked, &kept);
    if (status == CLI_DONE)
        status = shoot(shown, asked, &kept, &output);
    g_clear_pointer(&kept.track.file, fclose);
    g_hash_table_unref(kept.recordings);
    sound_source_free(kept.pcm);
    return cli_output_end(&output, status);
}

static cli_status run(const cli_arguments *arguments) {
    request asked = {.path = cli_text(arguments, "output")};
    if (!asked.path)
        return cli_misuse("render needs -o OUT");
    asked.format = format_of(asked.path);
    if (!asked.format)
        return cli_misuse("%s: the output's name must end in .png, .gif, .mp4 or .webm", asked.path);
    if (parse_times(arguments, &asked) != CLI_DONE)
        return CLI_BAD_USAGE;

    scene shown;
    cli_status status = scene_load(&shown, arguments, asked.format->default_fps);
    if (status == CLI_DONE && shown.config.background == SWARM_CLEAR && !asked.format->can_be_clear)
        status = cli_misuse("a %s cannot have a clear background; write a .webm", asked.format->ending);
    if (status == CLI_DONE && shown.fps > asked.format->max_fps) {
        shown.fps = asked.format->max_fps;
        fprintf(stderr, "%s: written at %u fps, the most that a %s can play\n", asked.path, shown.fps,
                asked.format->ending);
    }
    if (status == CLI_DONE)
        status = produce(&shown, &asked);
    scene_free(&shown);
    return status;
}

static const cli_option options[] = {
    {"output", "OUT", "a .png, .gif, .mp4 or .webm file"},
    {"at", "MS", "the time of the first or only frame; 0 by default"},
    {"duration", "MS", "the length of a film; by default, that of the script and its speech"},
    SCENE_OPTIONS,
    {0},
};

const cli_command cli_render = {
    .name = "render",
    .summary = "Write the face as a picture or a film; no display is needed.",
    .usage = "[options] --at MS -o OUT.png\n[options] [--duration MS] -o OUT.gif|OUT.mp4|OUT.webm",
    .options = options,
    .run = run,
};
