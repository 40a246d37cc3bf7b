/* Video frames, from ffmpeg. */
#ifndef CLI_PICTURE_VIDEO_H
#define CLI_PICTURE_VIDEO_H

#include "picture.h"
#include "picture_mean.h"

/* Fills in the size, or reports that the file is neither a picture nor a video. */
cli_status cli_video_open(cli_picture *video);

/* Adds the first CLI_VIDEO_FRAMES frames. */
cli_status cli_video_add(const cli_picture *video, const cli_window *window, cli_mean *mean);

#endif
