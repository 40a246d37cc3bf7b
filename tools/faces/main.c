/* make_faces SOURCES PICTURES writes each built-in face's C file into one folder and its maps into the other. */
#include <vips/vips.h>

#include "cartoon.h"
#include "generate.h"
#include "grain.h"
#include "output.h"

static cli_status write_face(const char *name, const bake_maps *maps, const char *sources, const char *pictures) {
    cli_status status = output_pictures(pictures, name, maps);
    return status == CLI_DONE ? output_source(sources, name, maps) : status;
}

static cli_status make_face(const character *who, const char *sources, const char *pictures) {
    static bake_maps maps;
    generate_maps(who, &maps);
    if (!sow_grain(who, &maps)) {
        return cli_fail(who->name, "there is not enough memory");
    }
    return write_face(who->name, &maps, sources, pictures);
}

static cli_status make_cartoon(const cartoon *who, const char *sources, const char *pictures) {
    g_autofree bake_maps *maps = g_new0(bake_maps, 1);
    g_autofree bake_character *parts = g_new0(bake_character, 1);
    who->draw(maps, parts);
    return write_face(who->name, maps, sources, pictures);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        return (int)cli_misuse("usage: make_faces SOURCE_FOLDER PICTURE_FOLDER");
    }
    if (VIPS_INIT(argv[0]) != 0) {
        return (int)cli_fail("libvips", "%s", vips_error_buffer());
    }
    cli_status status = make_face(&faces_sage, argv[1], argv[2]);
    const cartoon *const cartoons[] = {&faces_nova, &faces_pip, &faces_lumi, &faces_cinder, &faces_miso, NULL};
    for (int i = 0; cartoons[i] && status == CLI_DONE; i++) {
        status = make_cartoon(cartoons[i], argv[1], argv[2]);
    }
    return (int)status;
}
