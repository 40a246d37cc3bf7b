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
    uint32_t background; /* as in swarm_config; a clear one is shown over a chequerboard */
    bool is_stale;       /* it must be drawn again, even with the same frame */
    bool whole_pixels;   /* enlarge by whole numbers only, to show a panel's pixels as they are */
    SDL_Texture *notice; /* may be NULL */
} window;

/* Call window_close whatever the outcome. */
cli_status window_open(window *opened, int width, int height);
void window_close(window *opened);

void window_set_full_screen(window *shown, bool full);
bool window_is_full_screen(const window *shown);

/* In the display's own pixels, of which a fine screen has several to a point. */
SDL_Point window_size(const window *shown);

/* Shows Pango markup at the bottom left, until it is replaced. NULL removes it. */
void window_set_notice(window *shown, const char *markup);

/* Shows a frame, which is RGBA and `width` by `height`, in the middle. */
void window_present(window *shown, const uint8_t *pixels, int width, int height);

/* The pixel of that frame under a point of the window, as SDL's pointer events give it. It may be off the frame. */
SDL_Point window_frame_pixel(const window *shown, int x, int y);

#endif
