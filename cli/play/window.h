/* The window: a frame of the face, with text over it. */
#ifndef CLI_WINDOW_H
#define CLI_WINDOW_H

#include <SDL.h>

#include "cli/report.h"
#include "swarmface.h"

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    SDL_Texture *frame;
    int frame_width, frame_height;
    void *pixels;
    bool whole_pixels;    /* enlarge by whole numbers only, to show a panel's pixels as they are */
    SDL_Texture *caption; /* may be NULL */
} window;

/* Call window_close whatever the outcome. */
cli_status window_open(window *opened, int width, int height);
void window_close(window *opened);

void window_set_full_screen(window *shown, bool full);
bool window_is_full_screen(const window *shown);

/* In the display's own pixels, of which a fine screen has several to a point. */
SDL_Point window_size(const window *shown);

/* Shows Pango markup at the bottom left, until it is replaced. NULL removes it. */
void window_set_caption(window *shown, const char *markup);

/* Draws the face, which is RGBA and `width` by `height`, in the middle. */
void window_present(window *shown, swarm *face, int width, int height);

#endif
