/* swarmface bake: pictures in, a .face file or a C header out. */
#include <glib.h>
#include <string.h>
#include <sys/stat.h>

#include "bake/c_header.h"
#include "bake_maps.h"
#include "bake_preview.h"
#include "output.h"

static const cli_option options[] = {
    {"output", "OUT", "the face to write: .face, or .h for a C header"},
    {"eyes", "X,Y,X,Y", "the two pupils, in pixels of the picture as a viewer shows it"},
    {"mouth", "X,Y", "the middle of the mouth; with no points the picture is a plain shape"},
    {"rig", "FILE", "the points from a rig file, in place of --eyes and --mouth"},
    {"density", "PICTURE", "a finished density map; the pictures then keep their framing and light"},
    {"depth", "PICTURE", "a depth map, white nearest"},
    {"maps", "FOLDER", "also write colour.png, density.png, depth.png and face.rig, to retouch"},
    {"preview", "OUT.png", "also write a sheet of the maps and of the face acting"},
    {0},
};

static bool ends_with(const char *path, const char *ending) {
    const char *dot = strrchr(path, '.');
    return dot && g_ascii_strcasecmp(dot, ending) == 0;
}

static bool same_file(const char *path, const char *other) {
    struct stat first, second;
    return path && other && stat(path, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static bool is_input(const cli_arguments *arguments, const char *path) {
    bool found = same_file(path, cli_text(arguments, "density")) || same_file(path, cli_text(arguments, "depth")) ||
                 same_file(path, cli_text(arguments, "rig"));
    for (int i = 0; i < arguments->word_count; i++)
        found = found || same_file(path, arguments->words[i]);
    return found;
}

/* A slip must not cost the photograph, or the retouching. */
static cli_status check_overwrites(const cli_arguments *arguments) {
    const char *folder = cli_text(arguments, "maps");
    const char *paths[] = {cli_text(arguments, "output"), cli_text(arguments, "preview")};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++)
        if (is_input(arguments, paths[i]))
            return cli_misuse("%s is an input, and would be overwritten", paths[i]);
    for (int i = 0; folder && i < CLI_MAP_FILES; i++) {
        g_autofree char *path = g_build_filename(folder, cli_map_files[i], NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return cli_misuse("%s exists, and --maps would overwrite it; remove it or name another folder", path);
    }
    return CLI_DONE;
}

static cli_status check_usage(const cli_arguments *arguments) {
    const char *output = cli_text(arguments, "output"), *preview = cli_text(arguments, "preview");
    if (arguments->word_count == 0)
        return cli_misuse("name a picture to bake");
    if (!output)
        return cli_misuse("name the output with -o, such as -o me.face");
    if (!ends_with(output, ".face") && !ends_with(output, ".h"))
        return cli_misuse("the output must end in .face or .h, and \"%s\" does not", output);
    if (preview && !ends_with(preview, ".png"))
        return cli_misuse("the preview must end in .png, and \"%s\" does not", preview);
    return check_overwrites(arguments);
}

static cli_status write_face(const char *path, const swarm_face *face) {
    if (ends_with(path, ".face"))
        return cli_output_bytes(path, face->data, face->bytes);
    g_autofree char *text = g_malloc(BAKE_HEADER_BYTES);
    return cli_output_bytes(path, text, bake_c_header(path, face->data, face->bytes, text));
}

/* The face goes last, so that no failure has replaced it. */
static cli_status write_outputs(const cli_arguments *arguments, const bake_maps *maps, const swarm_face *face) {
    const char *folder = cli_text(arguments, "maps"), *preview = cli_text(arguments, "preview");
    cli_status status = folder ? cli_maps_write(folder, maps) : CLI_DONE;
    if (status == CLI_DONE && preview)
        status = cli_write_preview(preview, maps, face);
    return status == CLI_DONE ? write_face(cli_text(arguments, "output"), face) : status;
}

static cli_status bake(const cli_arguments *arguments, const bake_maps *maps) {
    uint8_t bytes[BAKE_FACE_BYTES];
    swarm_face face = {.data = bytes};
    const char *fault = bake_face(maps, bytes, &face.bytes);
    return fault ? cli_fail(arguments->words[0], "%s", fault) : write_outputs(arguments, maps, &face);
}

static cli_status run(const cli_arguments *arguments) {
    bake_maps *maps = g_new0(bake_maps, 1);
    cli_status status = check_usage(arguments);
    if (status == CLI_DONE)
        status = cli_maps_prepare(arguments, maps);
    if (status == CLI_DONE)
        status = bake(arguments, maps);
    g_free(maps);
    return status;
}

const cli_command cli_bake = {
    .name = "bake",
    .summary = "Make a face from a photograph, a video or a logo.",
    .usage = "PICTURE... [--eyes X,Y,X,Y --mouth X,Y | --rig FILE] [options] -o OUT",
    .options = options,
    .run = run,
};
