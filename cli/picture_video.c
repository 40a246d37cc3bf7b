#include "picture_video.h"

#include <gio/gio.h>
#include <vips/vips.h>

/* Plain containers only: a playlist could name other files, and ffmpeg would show a text file as a video. BMP
 * is here because libvips has no loader of its own for it. */
#define CONTAINERS "mov,matroska,avi,mpegts,mpeg,ogg,flv,asf,yuv4mpegpipe,h264,hevc,bmp_pipe"

static GSubprocess *start_ffmpeg(const char *path, int frames, const char *filter, const char *codec) {
    g_autofree char *input = g_strconcat("file:", path, NULL);
    g_autofree char *count = g_strdup_printf("%d", frames);
    return g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, "ffmpeg",
                            "-nostdin", "-xerror", "-format_whitelist", CONTAINERS, "-i", input, "-map", "0:V:0",
                            "-frames:v", count, "-vf", filter, "-pix_fmt", "rgba", "-c:v", codec, "-f", "image2pipe",
                            "-", NULL);
}

/* The first frame gives the size with rotation and the pixels' own shape applied, as a player shows it. */
cli_status cli_video_open(cli_picture *video) {
    g_autoptr(GSubprocess) ffmpeg = start_ffmpeg(video->path, 1, "scale=iw*sar:ih", "png");
    if (!ffmpeg)
        return cli_fail(video->path, "cannot read: it is not a known kind of picture, and video needs ffmpeg");
    g_autoptr(GBytes) png = NULL;
    VipsImage *frame = NULL;
    if (g_subprocess_communicate(ffmpeg, NULL, NULL, &png, NULL, NULL) && g_bytes_get_size(png) > 0)
        frame = vips_image_new_from_buffer(g_bytes_get_data(png, NULL), g_bytes_get_size(png), "", NULL);
    if (!frame)
        return cli_fail(video->path, "cannot read: it is not a known kind of picture or video, or it is damaged");
    video->kind = CLI_VIDEO;
    video->width = vips_image_get_width(frame);
    video->height = vips_image_get_height(frame);
    g_object_unref(frame);
    return CLI_DONE;
}

cli_status cli_video_add(const cli_picture *video, const cli_window *window, cli_mean *mean) {
    g_autofree char *filter = g_strdup_printf(
        "scale=%d:%d:flags=area+accurate_rnd+full_chroma_int,format=rgba,crop=%d:%d:%d:%d", window->scaled_width,
        window->scaled_height, window->width, window->height, window->left, window->top);
    g_autoptr(GSubprocess) ffmpeg = start_ffmpeg(video->path, CLI_VIDEO_FRAMES, filter, "rawvideo");
    if (!ffmpeg)
        return cli_fail(video->path, "cannot read: ffmpeg would not start");
    gsize frame_bytes = 4 * mean->pixels, got = 0;
    g_autofree uint8_t *frame = g_malloc(frame_bytes);
    GInputStream *frames = g_subprocess_get_stdout_pipe(ffmpeg);
    while (g_input_stream_read_all(frames, frame, frame_bytes, &got, NULL, NULL) && got == frame_bytes)
        cli_mean_add(mean, frame);
    g_input_stream_close(frames, NULL, NULL);
    if (!g_subprocess_wait_check(ffmpeg, NULL, NULL))
        return cli_fail(video->path, "cannot read: the video is damaged or cut off");
    return CLI_DONE;
}
