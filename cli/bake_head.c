#include "bake_head.h"

#include <errno.h>
#include <glib.h>
#include <math.h>
#include <string.h>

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

cli_status cli_head_from_options(const cli_arguments *arguments, bake_head *head, bool *given) {
    const char *eyes = cli_text(arguments, "eyes"), *mouth = cli_text(arguments, "mouth");
    const char *rig = cli_text(arguments, "rig");
    bake_point points[3] = {{0}};
    *given = eyes || mouth || rig;
    if (!*given)
        return CLI_DONE;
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

cli_status cli_head_check(const cli_arguments *arguments, const bake_head *head, const cli_picture *picture) {
    const char *fault = bake_check_head(head, picture->width, picture->height), *rig = cli_text(arguments, "rig");
    if (!fault)
        return CLI_DONE;
    if (rig)
        return cli_fail(rig, "%s (%s is %dx%d)", fault, picture->path, picture->width, picture->height);
    return cli_fail(picture->path, "%s (--eyes %s --mouth %s in a picture of %dx%d)", fault,
                    cli_text(arguments, "eyes"), cli_text(arguments, "mouth"), picture->width, picture->height);
}

void cli_head_into_window(bake_head *head, const cli_picture *picture, const cli_window *window) {
    double across = (double)window->scaled_width / picture->width;
    double down = (double)window->scaled_height / picture->height;
    for (int i = 0; i < SWARM_LANDMARKS; i++) {
        bake_point *point = &head->rig.points[i];
        *point = (bake_point){(float)(point->x * across - window->left), (float)(point->y * down - window->top)};
    }
    for (int i = 0; i < head->surface_count; i++) {
        bake_vertex *point = &head->surface[i];
        *point = (bake_vertex){(float)(point->x * across - window->left), (float)(point->y * down - window->top),
                               (float)(point->z * across)};
    }
    head->rig.iris_radius *= (float)across;
}
