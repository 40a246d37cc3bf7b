#include "c_header.h"

#include <stdio.h>
#include <string.h>

#include "../src/swarmface/face/face_format.h"

enum { NAME_BYTES = 32, BYTES_A_LINE = 24, LONGEST_NUMBER = sizeof "\n    255," };

/* Only small letters, digits and single underscores get through, so no file name can turn into code. */
static void make_name(const char *file_name, char name[NAME_BYTES]) {
    const char *slash = strrchr(file_name, '/');
    const char *start = slash ? slash + 1 : file_name;
    const char *dot = strrchr(start, '.');
    size_t length = 0;
    for (const char *at = start; *at && at != dot && length < NAME_BYTES - 1; at++) {
        if (*at >= 'A' && *at <= 'Z')
            name[length++] = (char)(*at - 'A' + 'a');
        else if ((*at >= 'a' && *at <= 'z') || (*at >= '0' && *at <= '9'))
            name[length++] = *at;
        else if (length > 0 && name[length - 1] != '_')
            name[length++] = '_';
    }
    if (length > 0 && name[length - 1] == '_')
        length--;
    name[length] = '\0';
    if (length == 0)
        snprintf(name, NAME_BYTES, "custom");
}

static bool has_parts(const uint8_t *face, size_t bytes) {
    for (uint64_t at = SWARM_FACE_HEADER_BYTES; at + SWARM_SECTION_HEADER_BYTES <= bytes;) {
        const uint8_t *section = face + at;
        if (memcmp(section, "PART", 4) == 0)
            return true;
        at += SWARM_SECTION_HEADER_BYTES;
        for (int i = 0; i < 4; i++)
            at += (uint64_t)section[4 + i] << (8 * i);
    }
    return false;
}

size_t bake_c_header(const char *file_name, const uint8_t *face, size_t face_bytes, char text[BAKE_HEADER_BYTES]) {
    char name[NAME_BYTES];
    make_name(file_name, name);
    char *at = text, *end = text + BAKE_HEADER_BYTES;
    at += snprintf(at, (size_t)(end - at),
                   "/* Made by Swarmface. Pass &face_%s wherever a face is wanted. */\n"
                   "#ifndef BAKED_FACE_%s\n#define BAKED_FACE_%s\n\n#include \"swarmface.h\"\n\n"
                   "static const uint8_t face_bytes_of_%s[] = {",
                   name, name, name, name);
    for (size_t i = 0; i < face_bytes && i < BAKE_FACE_BYTES; i++)
        at += snprintf(at, LONGEST_NUMBER, "%s%d,", i % BYTES_A_LINE ? "" : "\n    ", face[i]);
    at += snprintf(at, (size_t)(end - at),
                   "\n};\n\n#ifdef __GNUC__\n__attribute__((unused))\n#endif\n"
                   "static const swarm_face face_%s = {\"%s\", face_bytes_of_%s, sizeof face_bytes_of_%s};\n\n",
                   name, name, name, name);
    if (has_parts(face, face_bytes))
        at += snprintf(at, (size_t)(end - at),
                       "/* This brings the code that draws characters and glows into the program. */\n"
                       "#ifdef __GNUC__\n__attribute__((used))\n#endif\n"
                       "static swarm_error (*const face_check_of_%s)(const swarm_face *) = swarm_check_face;\n\n",
                       name);
    at += snprintf(at, (size_t)(end - at), "#endif\n");
    return (size_t)(at - text);
}
