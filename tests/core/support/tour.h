/* A script that passes through every phase, and the screens that it is played on. */
#ifndef CORE_TOUR_H
#define CORE_TOUR_H

#include "take.h"

static const struct {
    const char *commands;
    int ms;
} tour[] = {
    {"emotion crying;state listening;turn 80 -100", 400},
    {"emotion shocked;state error;turn -100 100", 400},
    {"scatter", 2200},
    {"form", 2600},
    {"emotion angry;face pip", 2600},
    {"sleep", 2900},
    {"wake", 400},
};

static const struct {
    uint16_t width, height, rotation;
    swarm_rect viewport;
    uint32_t particles;
} screens[] = {
    {320, 240, 0, {0}, 0},      {320, 240, 180, {3, 7, 301, 199}, 0},
    {240, 320, 90, {0}, 20000}, {135, 241, 270, {9, 40, 117, 133}, 0},
    {64, 32, 0, {0}, 0},        {33, 47, 90, {1, 15, 32, 32}, SWARM_MIN_PARTICLES},
    {641, 467, 0, {0}, 0},
};

static inline swarm_config config_for_screen(int index, swarm_format format, swarm_style style) {
    swarm_config config = swarm_defaults(&swarm_face_nova, screens[index].width, screens[index].height);
    config.rotation = screens[index].rotation;
    config.viewport = screens[index].viewport;
    config.particles = screens[index].particles;
    config.format = format;
    config.style = style;
    config.faces = &swarm_face_pip;
    config.face_count = 1;
    return config;
}

#endif
