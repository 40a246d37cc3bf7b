#include "bake_maps.h"

#include <glib.h>
#include <string.h>

#include "bake/glow.h"
#include "bake/plane.h"
#include "bake_finder.h"
#include "bake_head.h"

enum {
    EYE_GAP = 160, /* px that a large portrait is shrunk to: twice what the canvas shows */
    HEAD_REACH = 5 /* eye gaps from between the eyes, beyond which no portrait shows anything */
};

const char *const cli_map_files[CLI_MAP_FILES] = {"colour.png", "density.png", "depth.png", "face.rig"};

typedef struct {
    const cli_arguments *arguments;
    cli_picture *frames, density, depth;
    bake_head head;
    bool rigged;
    bake_picture colour_pixels, density_pixels, depth_pixels;
} sources;

/* A small head in a large photograph needs every pixel that it has, and none of the rest. */
static cli_window head_window(const cli_picture *picture, const bake_rig *rig) {
    if (MAX(picture->width, picture->height) <= CLI_WORKING_SIDE || cli_picture_is_vector(picture))
        return cli_whole_window(picture);
    bake_point left = rig->points[SWARM_PUPIL_LEFT], right = rig->points[SWARM_PUPIL_RIGHT];
    bake_point middle = bake_between(left, right, 0.5f);
    double gap = bake_distance(left, right), scale = MIN(EYE_GAP / gap, 1);
    cli_window window = cli_scaled_window(picture, scale);
    window.left = MAX((int)((middle.x - HEAD_REACH * gap) * scale), 0);
    window.top = MAX((int)((middle.y - HEAD_REACH * gap) * scale), 0);
    window.width = MIN((int)((middle.x + HEAD_REACH * gap) * scale), window.width) - window.left;
    window.height = MIN((int)((middle.y + HEAD_REACH * gap) * scale), window.height) - window.top;
    return window;
}

static cli_status open_frames(sources *in) {
    const cli_picture *first = in->frames;
    for (int i = 0; i < in->arguments->word_count; i++) {
        cli_picture *frame = &in->frames[i];
        cli_status status = cli_picture_open(in->arguments->words[i], frame);
        if (status != CLI_DONE)
            return status;
        if (frame->width != first->width || frame->height != first->height)
            return cli_fail(frame->path, "it is %dx%d but %s is %dx%d; pictures that are averaged must be one size",
                            frame->width, frame->height, first->path, first->width, first->height);
    }
    return CLI_DONE;
}

/* Everything that can be refused without decoding a picture is refused here. */
static cli_status open_sources(sources *in) {
    const char *density = cli_text(in->arguments, "density"), *depth = cli_text(in->arguments, "depth");
    cli_status status = in->rigged ? cli_head_from_options(in->arguments, &in->head) : CLI_DONE;
    if (status == CLI_DONE)
        status = open_frames(in);
    if (status == CLI_DONE && density)
        status = cli_picture_open(density, &in->density);
    if (status == CLI_DONE && depth)
        status = cli_picture_open(depth, &in->depth);
    if (status == CLI_DONE && in->rigged && !cli_text(in->arguments, "find"))
        status = cli_head_fit(in->arguments, &in->head, in->frames);
    return status;
}

static cli_status read_whole(const cli_picture *map, bake_picture *pixels) {
    cli_window window = cli_whole_window(map);
    return cli_picture_read(map, 1, &window, pixels);
}

static cli_status read_sources(sources *in) {
    bool portrait = in->rigged && !in->density.path && in->head.style != BAKE_DRAWING;
    cli_window window = portrait ? head_window(in->frames, &in->head.rig) : cli_whole_window(in->frames);
    cli_head_into_window(&in->head, in->frames, &window);
    cli_status status = cli_picture_read(in->frames, in->arguments->word_count, &window, &in->colour_pixels);
    if (status == CLI_DONE && in->density.path)
        status = read_whole(&in->density, &in->density_pixels);
    if (status == CLI_DONE && in->depth.path)
        status = in->density.path ? read_whole(&in->depth, &in->depth_pixels)
                                  : cli_picture_read(&in->depth, 1, &window, &in->depth_pixels);
    return status;
}

static cli_status make_maps(const sources *in, bake_maps *maps, bake_character *parts) {
    const bake_picture *colour = &in->colour_pixels, *depth = in->depth.path ? &in->depth_pixels : NULL;
    const char *fault;
    if (in->density.path)
        fault = bake_given_maps(colour, &in->density_pixels, depth, in->rigged ? &in->head : NULL, maps);
    else
        fault = in->rigged ? bake_rigged(colour, &in->head, depth, maps, parts) : bake_shape(colour, depth, maps);
    if (!fault && in->density.path && maps->true_colours)
        fault = bake_add_glow(maps, parts);
    if (!fault)
        return CLI_DONE;
    return cli_fail(strcmp(fault, BAKE_BLACK_DENSITY) == 0 ? in->density.path : in->frames->path, "%s", fault);
}

cli_status cli_maps_prepare(const cli_arguments *arguments, bake_maps *maps, bake_character *parts, bake_head *head) {
    g_autofree cli_picture *frames = g_new0(cli_picture, (gsize)arguments->word_count);
    sources in = {.arguments = arguments, .frames = frames, .rigged = cli_wants_head(arguments)};
    cli_status status = open_sources(&in);
    if (status == CLI_DONE && in.head.style == BAKE_NATURAL && in.head.outline_count == 0 && !in.density.path)
        status = cli_find_person(arguments, frames, &in.head);
    *head = in.head;
    if (status == CLI_DONE)
        status = read_sources(&in);
    if (status == CLI_DONE)
        status = make_maps(&in, maps, parts);
    cli_picture_free(&in.colour_pixels);
    cli_picture_free(&in.density_pixels);
    cli_picture_free(&in.depth_pixels);
    return status;
}

static cli_status write_map(const char *folder, const char *name, const uint8_t *pixels, int channels) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return cli_picture_write_png(path, pixels, BAKE_WIDTH, BAKE_HEIGHT, channels);
}

static cli_status write_rig(const char *folder, const bake_maps *maps) {
    g_autofree char *path = g_build_filename(folder, cli_map_files[CLI_RIG_FILE], NULL);
    bake_head head = {.rig = maps->rig, .style = maps->true_colours ? BAKE_NATURAL : BAKE_RELIT};
    for (int i = 0; i < SWARM_LANDMARKS; i++)
        head.placed[i] = true;
    return cli_head_write(path, &head);
}

void cli_maps_remove(const char *folder) {
    for (int i = 0; i < CLI_MAP_FILES; i++) {
        g_autofree char *path = g_build_filename(folder, cli_map_files[i], NULL);
        remove(path);
    }
}

cli_status cli_maps_write(const char *folder, const bake_maps *maps) {
    cli_status status = write_map(folder, cli_map_files[CLI_COLOUR_FILE], (const uint8_t *)maps->colour, 3);
    if (status == CLI_DONE)
        status = write_map(folder, cli_map_files[CLI_DENSITY_FILE], maps->density, 1);
    if (status == CLI_DONE)
        status = write_map(folder, cli_map_files[CLI_DEPTH_FILE], maps->depth, 1);
    if (status == CLI_DONE && maps->rigged)
        status = write_rig(folder, maps);
    return status;
}
