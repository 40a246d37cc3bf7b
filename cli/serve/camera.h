/* Pictures of the present frame, encoded on a thread of their own. All who ask during one frame share one picture. */
#ifndef CLI_SERVE_CAMERA_H
#define CLI_SERVE_CAMERA_H

#include "cli/scene/stage.h"

typedef enum { CAMERA_PNG, CAMERA_JPEG } camera_format;
typedef struct camera camera;

/* `picture` is NULL if it could not be encoded. */
typedef void (*camera_delivery)(void *user, GBytes *picture);

/* libvips must have been started. */
camera *camera_new(camera_format format);
void camera_free(camera *taker);

void camera_order(camera *taker, camera_delivery deliver, void *user);
void camera_cancel(camera *taker, const void *user);

/* Call after each step. */
void camera_update(camera *taker, stage *playing);

#endif
