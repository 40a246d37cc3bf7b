#include "output.h"

#include "../../bake/character.h"
#include <vips/vips.h>

#include "../../cli/output.h"

enum { LINE_COLUMNS = 116 };

static void append_bytes(GString *text, const uint8_t *bytes, size_t count) {
    size_t line_start = text->len;
    for (size_t i = 0; i < count; i++) {
        if (text->len - line_start > LINE_COLUMNS) {
            line_start = g_string_append_c(text, '\n')->len;
        }
        g_string_append_printf(text, "%d,", bytes[i]);
    }
}

cli_status output_source(const char *folder, const char *name, const bake_maps *maps) {
    static uint8_t face[BAKE_FACE_BYTES];
    size_t face_bytes = 0;
    const char *fault = bake_face(maps, face, &face_bytes);
    if (fault) {
        return cli_fail(name, "%s", fault);
    }
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_append_printf(
        text,
        "/* Generated from tools/faces/%s.c by the build's \"faces\" target. Do not edit. */\n"
        "#include \"../../swarmface.h\"\n\n"
        "/* clang-format off */\n"
        "/* The mark tells swarm_morph that these bytes can never be freed. */\n"
        "static const struct { char name[8], mark[8]; uint8_t data[%zu]; } file = {\"%s\", \"forever\", {\n",
        name, face_bytes, name);
    append_bytes(text, face, face_bytes);
    g_string_append_printf(text,
                           "\n}};\n"
                           "/* clang-format on */\n\n"
                           "const swarm_face swarm_face_%s = {file.name, file.data, sizeof file.data};\n",
                           name);
    if (maps->character != NULL && maps->character->size > 0) {
        g_string_append_printf(text,
                               "\n/* This links the code that draws characters. */\nswarm_error (*const "
                               "swarm_face_%s_check)(const swarm_face *) = swarm_check_face;\n",
                               name);
    }
    g_autofree char *path = g_strdup_printf("%s/face_%s.c", folder, name);
    return cli_output_bytes(path, text->str, text->len);
}

static cli_status output_picture(const char *stem, const char *map, const void *pixels, int bands) {
    g_autofree char *path = g_strdup_printf("%s_%s.png", stem, map);
    VipsImage *image = vips_image_new_from_memory(pixels, (size_t)bands * BAKE_PIXELS, BAKE_WIDTH, BAKE_HEIGHT, bands,
                                                  VIPS_FORMAT_UCHAR);
    bool failed = !image || vips_pngsave(image, path, NULL) != 0;
    VIPS_UNREF(image);
    return failed ? cli_fail(path, "%s", vips_error_buffer()) : CLI_DONE;
}

cli_status output_pictures(const char *folder, const char *name, const bake_maps *maps) {
    g_autofree char *stem = g_build_filename(folder, name, NULL);
    cli_status status = output_picture(stem, "density", maps->density, 1);
    if (status == CLI_DONE) {
        status = output_picture(stem, "colour", maps->colour, 3);
    }
    return status == CLI_DONE ? output_picture(stem, "depth", maps->depth, 1) : status;
}
