#include "faces.h"

#include <stdio.h>
#include <string.h>

#include "cli/hint.h"
#include "cli/input.h"

enum { FACE_LIMIT_MIB = 1 };

static const swarm_face *const built_in[] = {&swarm_face_nova, &swarm_face_pip,    &swarm_face_sage,
                                             &swarm_face_lumi, &swarm_face_cinder, &swarm_face_miso};

static const char *name_at(const void *unused, size_t index) {
    (void)unused;
    return built_in[index]->name;
}

swarm_names faces_names(void) {
    return (swarm_names){name_at, NULL, G_N_ELEMENTS(built_in)};
}

const swarm_face *faces_built_in(size_t *count) {
    static swarm_face table[G_N_ELEMENTS(built_in)];
    for (size_t i = 0; i < G_N_ELEMENTS(built_in); i++)
        table[i] = *built_in[i];
    *count = G_N_ELEMENTS(built_in);
    return table;
}

swarm_face faces_view(GBytes *bytes) {
    swarm_face face = {0};
    face.data = g_bytes_get_data(bytes, &face.bytes);
    for (size_t i = 0; i < G_N_ELEMENTS(built_in); i++)
        if (face.data == built_in[i]->data)
            face.name = built_in[i]->name;
    return face;
}

static GBytes *read_face(const char *path, char *cause, size_t cause_bytes) {
    g_autoptr(GBytes) bytes = cli_read_file(path, FACE_LIMIT_MIB, cause, cause_bytes);
    if (!bytes)
        return NULL;
    swarm_face face = faces_view(bytes);
    swarm_error error = swarm_check_face(&face);
    if (error == SWARM_OK)
        return g_steal_pointer(&bytes);
    snprintf(cause, cause_bytes, "%s%s", face.bytes == 0 ? "the file is empty" : swarm_error_text(error),
             error == SWARM_ERROR_NOT_A_FACE ? "; \"swarmface bake\" makes one from a picture" : "");
    return NULL;
}

GBytes *faces_find(const char *name, const char *path, char *cause, size_t cause_bytes) {
    int index = swarm_names_find(faces_names(), swarm_name_of(name));
    if (index >= 0)
        return g_bytes_new_static(built_in[index]->data, built_in[index]->bytes);
    if (path && (strpbrk(name, "./") || g_file_test(path, G_FILE_TEST_EXISTS)))
        return read_face(path, cause, cause_bytes);
    g_autofree char *hint = cli_hint(faces_names(), name, "", "the built-in ones are");
    snprintf(cause, cause_bytes, "no such file or built-in face%s", hint);
    return NULL;
}
