/* RGB pictures, and what a viewer would notice in them. Light is luma, from 0 to 255. */
#ifndef CORE_PICTURE_H
#define CORE_PICTURE_H

#include "check.h"

typedef struct {
    int width, height;
    uint8_t *rgb;
} picture;

typedef struct {
    double x, y;
} spot;

/* Clipped to the picture that it is used on. */
typedef struct {
    int left, top, right, bottom;
} box;

#define WHOLE ((box){0, 0, SWARM_MAX_SIDE, SWARM_MAX_SIDE})

enum { RED, GREEN, BLUE };

picture black_picture(int width, int height);
box around(spot centre, double reach_x, double reach_y);

double light_at(picture image, int x, int y);
double light_in(picture image, box area);
double channel_in(picture image, box area, int channel);

/* The share of pixels that are not black. */
double lit_share(picture image, box area);

spot centre_of_light(picture image, box area);

/* The root mean square distance of the light from a point, in px. */
double spread_about(picture image, spot centre);

/* The smallest box that holds every lit pixel. */
box lit_bounds(picture image);

bool are_same(picture one, picture other);

/* The mean absolute difference of the channels. */
double difference(picture one, picture other, box area);

/* Pearson's correlation of the light, after a Gaussian blur of sigma 3 px. */
double likeness(picture one, picture other);

#endif
