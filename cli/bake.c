/* swarmface bake: pictures in, a .face file or a C header out. */
#include <errno.h>
#include <glib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bake/c_header.h"
#include "bake_head.h"
#include "bake_maps.h"
#include "bake_preview.h"
#include "output.h"

static const cli_option options[] = {
    {"output", "OUT", "the face to write: .face, or .h for a C header"},
    {"find", NULL, "find the face in a photograph, and keep its hair and colouring"},
    {"natural", NULL, "bake a photograph as --find does, from the points that you give"},
    {"drawing", NULL, "keep a drawing's outline and colours, and make its own eyes and mouth act"},
    {"eyes", "X,Y,X,Y", "the two pupils, in pixels of the picture as a viewer shows it"},
    {"mouth", "X,Y", "the middle of the mouth; with no points the picture is a plain shape"},
    {"rig", "FILE", "the points from a rig file, in place of --eyes and --mouth"},
    {"eye-style", "NAME", "a drawing's eyes: own, shiny, round or glowing"},
    {"mouth-style", "NAME", "a drawing's mouth: own, smile, cat or glowing"},
    {"density", "PICTURE", "a finished density map; the pictures then keep their framing and light"},
    {"depth", "PICTURE", "a depth map, white nearest"},
    {"maps", "FOLDER", "also write colour.png, density.png, depth.png and face.rig, to retouch"},
    {"save-rig", "FILE", "also write the points and the style, to adjust and give to --rig"},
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
    const char *paths[] = {cli_text(arguments, "output"), cli_text(arguments, "preview"),
                           cli_text(arguments, "save-rig")};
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
    if (cli_text(arguments, "save-rig") && !cli_wants_head(arguments))
        return cli_misuse("a plain shape has no rig to save");
    return check_overwrites(arguments);
}

typedef struct {
    bake_head head;
    bake_maps maps;
    bake_character parts;
    uint8_t bytes[BAKE_FACE_BYTES];
    swarm_face face;
} baked;

static cli_status fill_face(const cli_output *output, const swarm_face *face) {
    if (ends_with(output->path, ".face"))
        return cli_output_write(output, face->data, face->bytes);
    g_autofree char *text = g_malloc(BAKE_HEADER_BYTES);
    return cli_output_write(output, text, bake_c_header(output->path, face->data, face->bytes, text));
}

/* The face is begun first and put in place last, so that a bad name costs nothing and no failure has replaced it. */
static cli_status write_files(const cli_arguments *arguments, const baked *result) {
    const char *folder = cli_text(arguments, "maps"), *preview = cli_text(arguments, "preview");
    const char *rig = cli_text(arguments, "save-rig");
    cli_output output;
    cli_status status = cli_output_begin(&output, cli_text(arguments, "output"));
    if (status != CLI_DONE)
        return status;
    status = fill_face(&output, &result->face);
    if (status == CLI_DONE && folder)
        status = cli_maps_write(folder, &result->maps);
    if (status == CLI_DONE && preview)
        status = cli_write_preview(preview, &result->maps, &result->face);
    if (status == CLI_DONE && rig)
        status = cli_head_write(rig, &result->head);
    return cli_output_end(&output, status);
}

/* Maps are never overwritten, so any that a failure left behind would block the next try. */
static cli_status write_outputs(const cli_arguments *arguments, const baked *result) {
    const char *folder = cli_text(arguments, "maps");
    bool is_new = folder && !g_file_test(folder, G_FILE_TEST_EXISTS);
    if (folder && g_mkdir_with_parents(folder, 0777) != 0)
        return cli_fail(folder, "cannot make the folder: %s", strerror(errno));
    cli_status status = write_files(arguments, result);
    if (status != CLI_DONE && folder)
        cli_maps_remove(folder);
    if (status != CLI_DONE && is_new)
        rmdir(folder);
    return status;
}

static cli_status bake(const cli_arguments *arguments, baked *result) {
    result->face.data = result->bytes;
    const char *fault = bake_face(&result->maps, result->bytes, &result->face.bytes);
    return fault ? cli_fail(arguments->words[0], "%s", fault) : write_outputs(arguments, result);
}

static cli_status run(const cli_arguments *arguments) {
    g_autofree baked *result = g_new0(baked, 1);
    cli_status status = check_usage(arguments);
    if (status == CLI_DONE)
        status = cli_maps_prepare(arguments, &result->maps, &result->parts, &result->head);
    if (status == CLI_DONE)
        status = bake(arguments, result);
    if (status == CLI_DONE && !cli_wants_head(arguments) && !cli_text(arguments, "density") &&
        !same_file(cli_text(arguments, "output"), "/dev/stdout"))
        puts("This is a plain shape, with no eyes or mouth. For a face, add --find to a photograph,\n"
             "or --drawing --eyes X,Y,X,Y --mouth X,Y to a drawing.");
    return status;
}

const cli_command cli_bake = {
    .name = "bake",
    .summary = "Make a face from a photograph, a drawing, a video or a logo.",
    .usage = "PHOTOGRAPH --find [options] -o OUT\n"
             "DRAWING --drawing --eyes X,Y,X,Y --mouth X,Y [options] -o OUT\n"
             "PICTURE... [--eyes X,Y,X,Y --mouth X,Y | --rig FILE] [options] -o OUT",
    .options = options,
    .run = run,
};
