#include "bake_head.h"

#include <errno.h>
#include <glib.h>
#include <math.h>
#include <string.h>

#include "output.h"

static bool read_points(const char *text, bake_point *points, guint count) {
    g_auto(GStrv) words = g_strsplit(text, ",", -1);
    if (g_strv_length(words) != 2 * count)
        return false;
    for (guint i = 0; i < 2 * count; i++) {
        char *end;
        double number = g_ascii_strtod(g_strstrip(words[i]), &end);
        if (end == words[i] || *end || !isfinite(number))
            return false;
        *(i % 2 ? &points[i / 2].y : &points[i / 2].x) = (float)CLAMP(number, -1e9, 1e9);
    }
    return true;
}

static cli_status read_rig_file(const char *path, bake_head *head) {
    char text[BAKE_RIG_BYTES + 1]; /* the last byte shows that the file is too long */
    FILE *file = fopen(path, "rb");
    size_t bytes = file ? fread(text, 1, sizeof text, file) : 0;
    cli_status status = !file || ferror(file) ? cli_fail(path, "cannot read: %s", strerror(errno)) : CLI_DONE;
    if (file)
        fclose(file);
    bake_rig_error error;
    if (status != CLI_DONE || bake_read_rig(text, bytes, head, &error))
        return status;
    return error.line ? cli_fail_at(path, error.line, "%s", error.message) : cli_fail(path, "%s", error.message);
}

bool cli_wants_head(const cli_arguments *arguments) {
    static const char *const options[] = {"eyes",    "mouth",   "rig",       "find",
                                          "natural", "drawing", "eye-style", "mouth-style"};
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++)
        if (cli_text(arguments, options[i]))
            return true;
    return false;
}

static cli_status place_points(const cli_arguments *arguments, bake_head *head) {
    const char *eyes = cli_text(arguments, "eyes"), *mouth = cli_text(arguments, "mouth");
    const char *rig = cli_text(arguments, "rig");
    bake_point points[3] = {{0}};
    if (cli_text(arguments, "find"))
        return eyes || mouth || rig
                   ? cli_misuse("--find takes no points; to choose a face, give its points and --natural")
                   : CLI_DONE;
    if (!eyes && !mouth && !rig)
        return cli_misuse("mark the face with --eyes X,Y,X,Y and --mouth X,Y, or use --find on a photograph");
    if (rig)
        return eyes || mouth ? cli_misuse("give either --rig, or --eyes and --mouth") : read_rig_file(rig, head);
    if (!eyes || !mouth)
        return cli_misuse("--eyes and --mouth go together");
    if (!read_points(eyes, points, 2))
        return cli_misuse("--eyes takes four numbers, X,Y,X,Y, not \"%s\"", eyes);
    if (!read_points(mouth, points + 2, 1))
        return cli_misuse("--mouth takes two numbers, X,Y, not \"%s\"", mouth);
    bake_head_from_points(head, points[0], points[1], points[2]);
    return CLI_DONE;
}

/* Leaves `*choice` alone if the option was not given. */
static cli_status read_choice(const cli_arguments *arguments, const char *option, const char *const *names,
                              int *choice) {
    const char *given = cli_text(arguments, option);
    if (!given)
        return CLI_DONE;
    g_autofree char *name = g_ascii_strdown(given, -1);
    char choices[BAKE_MESSAGE_BYTES];
    bake_list_names(names, choices);
    *choice = bake_find_name(names, name);
    return *choice >= 0 ? CLI_DONE : cli_misuse("--%s takes %s, not \"%s\"", option, choices, given);
}

/* An option overrules the rig file. */
static cli_status choose_styles(const cli_arguments *arguments, bake_head *head) {
    int eyes = (int)head->eye_style, mouth = (int)head->mouth_style;
    if (cli_text(arguments, "find") || cli_text(arguments, "natural"))
        head->style = BAKE_NATURAL;
    if (cli_text(arguments, "drawing"))
        head->style = BAKE_DRAWING;
    if (read_choice(arguments, "eye-style", bake_eye_style_names, &eyes) != CLI_DONE ||
        read_choice(arguments, "mouth-style", bake_mouth_style_names, &mouth) != CLI_DONE)
        return CLI_BAD_USAGE;
    head->eye_style = (bake_eye_style)eyes;
    head->mouth_style = (bake_mouth_style)mouth;
    if (head->style != BAKE_DRAWING && (cli_text(arguments, "eye-style") || cli_text(arguments, "mouth-style")))
        return cli_misuse("--eye-style and --mouth-style go with --drawing");
    if (cli_text(arguments, "density") && (head->style == BAKE_DRAWING || cli_text(arguments, "find")))
        return cli_misuse("--density is for finished maps, so it goes with neither --find nor a drawing");
    return CLI_DONE;
}

cli_status cli_head_from_options(const cli_arguments *arguments, bake_head *head) {
    if (cli_text(arguments, "drawing") && (cli_text(arguments, "find") || cli_text(arguments, "natural")))
        return cli_misuse("--find and --natural are for photographs; mark a drawing with --eyes and --mouth");
    cli_status status = place_points(arguments, head);
    return status == CLI_DONE ? choose_styles(arguments, head) : status;
}

/* An icon may be 24 px across, but is drawn far larger, so its points are checked at that size. */
static const char *check(bake_head head, const cli_picture *picture) {
    if (!cli_picture_is_vector(picture))
        return bake_check_head(&head, picture->width, picture->height);
    cli_window drawn = cli_whole_window(picture);
    cli_head_into_window(&head, picture, &drawn);
    return bake_check_head(&head, drawn.width, drawn.height);
}

cli_status cli_head_fit(const cli_arguments *arguments, bake_head *head, const cli_picture *picture) {
    const char *fault = bake_fit_head(head, picture->width, picture->height), *rig = cli_text(arguments, "rig");
    if (!fault)
        fault = check(*head, picture);
    if (!fault)
        return CLI_DONE;
    if (rig)
        return cli_fail(rig, "%s (%s is %dx%d)", fault, picture->path, picture->width, picture->height);
    if (cli_text(arguments, "find"))
        return cli_fail(picture->path, "a face was found, but %s", fault);
    return cli_fail(picture->path, "%s (--eyes %s --mouth %s in a picture of %dx%d)", fault,
                    cli_text(arguments, "eyes"), cli_text(arguments, "mouth"), picture->width, picture->height);
}

void cli_head_into_window(bake_head *head, const cli_picture *picture, const cli_window *window) {
    bake_move_head(head, (double)window->scaled_width / picture->width, (double)window->scaled_height / picture->height,
                   (bake_point){(float)window->left, (float)window->top});
}

cli_status cli_head_write(const char *path, const bake_head *head) {
    g_autofree char *text = g_malloc(BAKE_RIG_BYTES);
    return cli_output_bytes(path, text, bake_write_rig(head, text));
}
