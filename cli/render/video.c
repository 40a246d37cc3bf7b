/* MP4 and WebM, by piping frames into ffmpeg. It is handed open files and no names, so that a name cannot be taken for
 * an option and an interrupted run cannot make its file again after we have removed it. */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "film.h"
#include "soundtrack.h"

enum { OUTPUT_FD = 3, SOUND_FD = 4 };

typedef struct {
    GPid id;
    int frames; /* its standard input */
    FILE *log;  /* its standard error */
} encoder;

/* Players want 4:2:0, which needs even sides. */
static char **command_line(const film *rolling, const char *format) {
    const scene *shown = rolling->stage.scene;
    bool is_clear = rolling->bands == 4;
    g_autofree char *sound_input =
        g_strdup_printf("-f s16le -ar %d -ac %d -i pipe:%d -af apad ", SOUNDTRACK_HZ, SOUNDTRACK_CHANNELS, SOUND_FD);
    g_autofree char *line = g_strdup_printf(
        "ffmpeg -v error -xerror -y -f rawvideo -pix_fmt %s -s %dx%d -r %u -i pipe:0 %s"
        "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2:color=0x%06x%s,scale=out_color_matrix=bt709 -pix_fmt %s "
        "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -t %ums %s file:/dev/fd/%d",
        is_clear ? "rgba" : "rgb24", rolling->width, rolling->height, shown->fps,
        rolling->soundtrack ? sound_input : "", shown->config.background & 0xFFFFFF, is_clear ? "00" : "",
        is_clear ? "yuva420p" : "yuv420p", scene_frame_ms(shown, rolling->frame_count), format, OUTPUT_FD);
    return g_strsplit(line, " ", 0);
}

static cli_status start(encoder *ffmpeg, const film *rolling, const char *format, const cli_output *output) {
    int file = open(output->temporary, O_WRONLY | O_CLOEXEC);
    if (file < 0)
        return cli_fail(output->path, "cannot write: %s", strerror(errno));
    const int ours[] = {file, rolling->soundtrack ? fileno(rolling->soundtrack) : -1}, its[] = {OUTPUT_FD, SOUND_FD};
    g_auto(GStrv) words = command_line(rolling, format);
    g_autoptr(GError) error = NULL;
    g_spawn_async_with_pipes_and_fds(
        NULL, (const char *const *)words, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, -1, -1,
        fileno(ffmpeg->log), ours, its, rolling->soundtrack ? 2 : 1, &ffmpeg->id, &ffmpeg->frames, NULL, NULL, &error);
    close(file);
    if (error)
        return cli_fail(output->path, "a video needs ffmpeg; install it, or write a .gif. %s", error->message);
    return CLI_DONE;
}

/* A broken pipe only ends the sending: ffmpeg's own message then gives the cause. */
static cli_status send_frames(FILE *to, film *rolling) {
    while (rolling->frames_made < rolling->frame_count && !ferror(to)) {
        if (film_next_frame(rolling) != CLI_DONE)
            return CLI_BAD_INPUT;
        fwrite(rolling->pixels, 1, stage_frame_bytes(&rolling->stage), to);
    }
    return CLI_DONE;
}

/* Some versions of ffmpeg report a full disk and still exit with 0, so any message counts as failure. */
static cli_status finish(const encoder *ffmpeg, const cli_output *output) {
    int ending = -1;
    char cause[256] = "";
    waitpid(ffmpeg->id, &ending, 0);
    rewind(ffmpeg->log);
    if (fgets(cause, sizeof cause, ffmpeg->log))
        return cli_fail(output->path, "ffmpeg failed: %s", g_strchomp(cause));
    if (WIFSIGNALED(ending))
        return cli_fail(output->path, "ffmpeg was stopped: %s", strsignal(WTERMSIG(ending)));
    return ending == 0 ? CLI_DONE : cli_fail(output->path, "ffmpeg failed with status %d", WEXITSTATUS(ending));
}

static cli_status write_video(film *rolling, const char *format, const cli_output *output) {
    encoder ffmpeg = {.log = tmpfile()};
    if (!ffmpeg.log)
        return cli_fail(output->path, "cannot make a temporary file: %s", strerror(errno));
    cli_status status = start(&ffmpeg, rolling, format, output);
    if (status == CLI_DONE) {
        FILE *frames = fdopen(ffmpeg.frames, "wb");
        status = send_frames(frames, rolling);
        fclose(frames);
        cli_progress_end(&rolling->progress);
        if (finish(&ffmpeg, output) != CLI_DONE)
            status = CLI_BAD_INPUT;
    }
    fclose(ffmpeg.log);
    return status;
}

cli_status film_write_mp4(film *rolling, const cli_output *output) {
    return write_video(rolling, "-crf 19 -movflags +faststart -f mp4", output);
}

/* VP9's slower settings take minutes over particles, and gain little. */
cli_status film_write_webm(film *rolling, const cli_output *output) {
    return write_video(rolling, "-c:v libvpx-vp9 -crf 28 -b:v 0 -deadline realtime -cpu-used 6 -row-mt 1 -f webm",
                       output);
}
