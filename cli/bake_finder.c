#include "bake_finder.h"

#include <SDL_filesystem.h>
#include <errno.h>
#include <gio/gio.h>
#include <string.h>
#include <unistd.h>

#include "bake/plane.h"
#include "bake_head.h"

enum { MESH_BYTES = BAKE_MESH_POINTS * sizeof(bake_vertex) };

typedef struct {
    const cli_arguments *arguments;
    const cli_picture *picture;
    const char *script;
    bake_picture pixels;
    double scale_x, scale_y; /* the picture's pixels to one of `pixels` */
} search;

/* Beside the program in a build folder, and under share/ once it is installed. */
static char *find_script(void) {
    static const char *const places[] = {"finder/finder.js", "../share/swarmface/finder/finder.js"};
    char *folder = SDL_GetBasePath(), *script = NULL;
    for (size_t i = 0; folder && !script && i < G_N_ELEMENTS(places); i++) {
        script = g_canonicalize_filename(places[i], folder);
        if (!g_file_test(script, G_FILE_TEST_IS_REGULAR))
            g_clear_pointer(&script, g_free);
    }
    SDL_free(folder);
    return script;
}

static const char *what_is_missing(const char *script) {
    g_autofree char *node = g_find_program_in_path("node");
    if (!script)
        return "the face finder is not installed (in Swarmface's source folder, `make` fetches it with npm)";
    return node ? NULL : "the face finder needs Node.js 18 or later (sudo apt install nodejs)";
}

static cli_status finder_failed(const search *in, GBytes *log) {
    gsize bytes = 0;
    const char *text = log ? g_bytes_get_data(log, &bytes) : NULL;
    g_autofree char *lines = g_strchomp(g_strndup(text ? text : "", bytes));
    const char *last = strrchr(lines, '\n');
    return cli_fail(in->script, "the face finder failed (%.200s)", last ? last + 1 : lines);
}

/* The pixels go by way of a nameless file. A pipe would break if the finder failed early, and its reason be lost. */
static cli_status ask(const search *in, const char *task, bake_square square, GBytes **answer) {
    FILE *file = tmpfile();
    size_t pixels = (size_t)in->pixels.width * (size_t)in->pixels.height;
    bool is_stored = file && fwrite(in->pixels.rgba, 4, pixels, file) == pixels && fseek(file, 0, SEEK_SET) == 0;
    int input = is_stored ? dup(fileno(file)) : -1;
    cli_status status = input < 0 ? cli_fail(NULL, "cannot write a temporary file: %s", strerror(errno)) : CLI_DONE;
    if (file)
        fclose(file);
    if (status != CLI_DONE)
        return status;
    g_autofree char *view = g_strdup_printf("%d,%d,%.2f,%.2f,%.2f", in->pixels.width, in->pixels.height,
                                            (double)square.left, (double)square.top, (double)square.side);
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_subprocess_launcher_take_stdin_fd(launcher, input);
    g_autoptr(GSubprocess) finder = g_subprocess_launcher_spawn(launcher, NULL, "node", in->script, task, view, NULL);
    g_autoptr(GBytes) log = NULL;
    if (finder && g_subprocess_communicate(finder, NULL, NULL, answer, &log, NULL) &&
        g_subprocess_get_successful(finder))
        return CLI_DONE;
    return finder_failed(in, log);
}

static bake_square close_up(const search *in, bake_head head) {
    bake_move_head(&head, 1 / in->scale_x, 1 / in->scale_y, (bake_point){0, 0});
    return bake_close_up(&head);
}

static int count_faces(GBytes *meshes) {
    return (int)(g_bytes_get_size(meshes) / MESH_BYTES);
}

/* In the picture's pixels. */
static void take_face(const search *in, GBytes *meshes, int index, bake_head *head) {
    bake_head_from_mesh(head, (const bake_vertex *)g_bytes_get_data(meshes, NULL) + index * BAKE_MESH_POINTS);
    bake_move_head(head, in->scale_x, in->scale_y, (bake_point){0, 0});
    head->style = BAKE_NATURAL;
}

static cli_status report_several(const search *in, GBytes *meshes) {
    g_autoptr(GString) choices = g_string_new(NULL);
    for (int i = 0; i < count_faces(meshes); i++) {
        bake_head head;
        take_face(in, meshes, i, &head);
        bake_point left = head.rig.points[SWARM_PUPIL_LEFT], right = head.rig.points[SWARM_PUPIL_RIGHT];
        bake_point mouth = head.rig.points[SWARM_MOUTH_CENTRE];
        g_string_append_printf(choices, "\n    --natural --eyes %d,%d,%d,%d --mouth %d,%d", (int)left.x, (int)left.y,
                               (int)right.x, (int)right.y, (int)mouth.x, (int)mouth.y);
    }
    return cli_fail(in->picture->path,
                    "it shows %d faces. In place of --find, give one of these, from left to right:%s",
                    count_faces(meshes), choices->str);
}

static cli_status find_only_face(const search *in, bake_head *head) {
    float width = (float)in->pixels.width, height = (float)in->pixels.height, side = fmaxf(width, height);
    g_autoptr(GBytes) meshes = NULL;
    cli_status status = ask(in, "faces", (bake_square){(width - side) / 2, (height - side) / 2, side}, &meshes);
    if (status != CLI_DONE)
        return status;
    if (count_faces(meshes) == 0)
        return cli_fail(in->picture->path, "no human face was found. In place of --find, give --eyes X,Y,X,Y and "
                                           "--mouth X,Y, with --drawing for a drawing or --natural for a photograph");
    if (count_faces(meshes) > 1)
        return report_several(in, meshes);
    take_face(in, meshes, 0, head);
    return cli_head_fit(in->arguments, head, in->picture);
}

/* The mesh knows the lips and the jaw far better than three points can tell. */
static cli_status find_marked_face(const search *in, bake_head *head) {
    const bake_point *marked = head->rig.points;
    float reach = bake_distance(marked[SWARM_PUPIL_LEFT], marked[SWARM_PUPIL_RIGHT]) / 3;
    g_autoptr(GBytes) meshes = NULL;
    cli_status status = ask(in, "faces", close_up(in, *head), &meshes);
    for (int i = 0; status == CLI_DONE && i < count_faces(meshes); i++) {
        bake_head found;
        take_face(in, meshes, i, &found);
        found.picture_size = head->picture_size;
        if (bake_distance(found.rig.points[SWARM_PUPIL_LEFT], marked[SWARM_PUPIL_LEFT]) < reach &&
            bake_distance(found.rig.points[SWARM_PUPIL_RIGHT], marked[SWARM_PUPIL_RIGHT]) < reach &&
            !bake_check_head(&found, in->picture->width, in->picture->height))
            *head = found;
    }
    return status;
}

static cli_status find_outline(const search *in, bake_head *head) {
    g_autoptr(GBytes) mask = NULL;
    cli_status status = ask(in, "person", close_up(in, *head), &mask);
    if (status != CLI_DONE)
        return status;
    if (g_bytes_get_size(mask) != BAKE_MASK_SIDE * BAKE_MASK_SIDE)
        return cli_fail(in->script, "the face finder gave a mask of the wrong size");
    const char *fault = bake_outline_from_mask(head, g_bytes_get_data(mask, NULL));
    return fault ? cli_fail(in->picture->path, "%s", fault) : CLI_DONE;
}

/* So that a saved rig gives the very same face. */
static void round_as_saved(bake_head *head) {
    g_autofree char *text = g_malloc(BAKE_RIG_BYTES);
    bake_rig_error error;
    bake_read_rig(text, bake_write_rig(head, text), head, &error);
}

cli_status cli_find_person(const cli_arguments *arguments, const cli_picture *frames, bake_head *head) {
    g_autofree char *script = find_script();
    const char *missing = what_is_missing(script);
    if (missing && cli_text(arguments, "find"))
        return cli_fail(NULL, "%s. Without it, give --natural --eyes X,Y,X,Y --mouth X,Y", missing);
    if (missing) {
        cli_fail(NULL, "%s, so the outline of the hair is guessed", missing);
        return CLI_DONE;
    }
    cli_window whole = cli_whole_window(frames);
    search in = {
        arguments, frames, script, {0}, (double)frames->width / whole.width, (double)frames->height / whole.height};
    cli_status status = cli_picture_read(frames, arguments->word_count, &whole, &in.pixels);
    if (status == CLI_DONE && !cli_text(arguments, "rig"))
        status = (cli_text(arguments, "find") ? find_only_face : find_marked_face)(&in, head);
    if (status == CLI_DONE)
        status = find_outline(&in, head);
    if (status == CLI_DONE)
        round_as_saved(head);
    cli_picture_free(&in.pixels);
    return status;
}
