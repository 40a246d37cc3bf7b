/* The rig file: "swarmface-rig 1", then a name and its numbers on each line. docs/making-a-face.md defines it. */
#include <ctype.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "head.h"

#define SIGNATURE "swarmface-rig"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0" /* comes with text pasted from a page */
#define BLANKS " \t\f\v"

enum { MAX_WORDS = 5, MAX_NUMBER = 1000000 };

typedef struct {
    bake_head head;
    bool signed_in, has_style, has_eye_style, has_mouth_style;
    char line[BAKE_RIG_LINE_BYTES + 1];
    char *words[MAX_WORDS];
    int word_count;
    bake_rig_error *error;
} reader;

__attribute__((format(printf, 2, 3))) static bool fail(const reader *in, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(in->error->message, sizeof in->error->message, format, arguments);
    va_end(arguments);
    return false;
}

static bool read_numbers(const reader *in, int count, const char *usage, float *numbers) {
    if (in->word_count != count + 1)
        return fail(in, "%s takes %s, with blanks between", in->words[0], usage);
    for (int i = 0; i < count; i++) {
        const char *word = in->words[i + 1];
        char *end;
        double number = strtod(word, &end);
        if (*end || !(fabs(number) <= MAX_NUMBER))
            return fail(in, "\"%.32s\" is not a number of pixels such as 120 or 120.5", word);
        numbers[i] = (float)number;
    }
    return true;
}

static bool given_twice(const reader *in) {
    return fail(in, "%s is given twice", in->words[0]);
}

static bool read_landmark(reader *in, int landmark) {
    float numbers[2] = {0};
    if (in->head.placed[landmark])
        return given_twice(in);
    if (!read_numbers(in, 2, "X and Y", numbers))
        return false;
    in->head.rig.points[landmark] = (bake_point){numbers[0], numbers[1]};
    in->head.placed[landmark] = true;
    return true;
}

static bool read_surface(reader *in) {
    float numbers[3] = {0};
    if (in->head.surface_count == BAKE_SURFACE_POINTS)
        return fail(in, "there are more than %d surface points", BAKE_SURFACE_POINTS);
    if (!read_numbers(in, 3, "X, Y and Z", numbers))
        return false;
    in->head.surface[in->head.surface_count++] = (bake_vertex){numbers[0], numbers[1], numbers[2]};
    return true;
}

static bool read_outline(reader *in) {
    float numbers[2] = {0};
    if (in->head.outline_count == BAKE_OUTLINE_POINTS)
        return fail(in, "there are more than %d outline points", BAKE_OUTLINE_POINTS);
    if (!read_numbers(in, 2, "X and Y", numbers))
        return false;
    in->head.outline[in->head.outline_count++] = (bake_point){numbers[0], numbers[1]};
    return true;
}

static bool read_picture_size(reader *in) {
    float numbers[2] = {0};
    if (in->head.picture_size.x > 0)
        return given_twice(in);
    if (!read_numbers(in, 2, "a width and a height", numbers))
        return false;
    in->head.picture_size = (bake_point){numbers[0], numbers[1]};
    return (numbers[0] >= 1 && numbers[1] >= 1) || fail(in, "a picture's width and height are at least 1");
}

/* Returns the choice, or -1 on failure. */
static int read_choice(reader *in, const char *const *names, bool *seen) {
    char choices[BAKE_MESSAGE_BYTES];
    int choice = in->word_count == 2 && !*seen ? bake_find_name(names, in->words[1]) : -1;
    bake_list_names(names, choices);
    if (*seen)
        given_twice(in);
    else if (choice < 0)
        fail(in, "%s takes %s", in->words[0], choices);
    *seen = true;
    return choice;
}

static bool read_style(reader *in) {
    int choice = read_choice(in, bake_style_names, &in->has_style);
    in->head.style = (bake_style)choice;
    return choice >= 0;
}

static bool read_eye_style(reader *in) {
    int choice = read_choice(in, bake_eye_style_names, &in->has_eye_style);
    in->head.eye_style = (bake_eye_style)choice;
    return choice >= 0;
}

static bool read_mouth_style(reader *in) {
    int choice = read_choice(in, bake_mouth_style_names, &in->has_mouth_style);
    in->head.mouth_style = (bake_mouth_style)choice;
    return choice >= 0;
}

static bool read_iris_radius(reader *in) {
    float *radius = &in->head.rig.iris_radius;
    if (*radius > 0)
        return given_twice(in);
    if (!read_numbers(in, 1, "one number", radius))
        return false;
    return *radius >= 0.01f || fail(in, "iris-radius must be more than 0");
}

static bool read_iris_colour(reader *in) {
    if (in->head.rig.iris_colour)
        return given_twice(in);
    const char *digits = in->word_count == 2 ? in->words[1] + (in->words[1][0] == '#') : "";
    if (strlen(digits) != 6 || strspn(digits, "0123456789abcdef") != 6)
        return fail(in, "iris-colour takes a colour such as #5080a0");
    uint32_t colour = (uint32_t)strtoul(digits, NULL, 16);
    in->head.rig.iris_colour = colour ? colour : 1; /* 0 would mean "not placed" */
    return true;
}

static bool read_signature(reader *in) {
    float version = 0;
    if (strcmp(in->words[0], SIGNATURE) != 0 || !read_numbers(in, 1, "", &version))
        return fail(in, "a rig file starts with \"" SIGNATURE " 1\"");
    in->signed_in = true;
    return version == 1 || fail(in, "this is rig version %.16s, and this release reads version 1", in->words[1]);
}

static bool read_words(reader *in) {
    static const struct {
        const char *name;
        bool (*read)(reader *in);
    } lines[] = {
        {"picture", read_picture_size},    {"style", read_style},
        {"eye-style", read_eye_style},     {"mouth-style", read_mouth_style},
        {"iris-radius", read_iris_radius}, {"iris-colour", read_iris_colour},
        {"iris-color", read_iris_colour},  {"surface", read_surface},
        {"outline", read_outline},
    };
    const char *name = in->words[0];
    if (!in->signed_in)
        return read_signature(in);
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
        if (strcmp(name, lines[i].name) == 0)
            return lines[i].read(in);
    for (int i = 0; i < SWARM_LANDMARKS; i++)
        if (strcmp(name, bake_landmark_name((swarm_landmark)i)) == 0)
            return read_landmark(in, i);
    return fail(in, "\"%.32s\" is not a name in a rig file, such as pupil-left or mouth-centre", name);
}

/* A # starts a comment, unless it starts the colour that iris-colour takes. */
static void split(reader *in, char *line) {
    for (in->word_count = 0; in->word_count < MAX_WORDS;) {
        line += strspn(line, BLANKS);
        size_t colour = *line == '#' && in->word_count == 1 && strncmp(in->words[0], "iris-colo", 9) == 0;
        if (!*line || (*line == '#' && !colour))
            return;
        in->words[in->word_count++] = line;
        line += colour + strcspn(line + colour, BLANKS "#");
        bool more = *line && *line != '#';
        *line = '\0';
        line += more;
    }
}

static bool read_line(reader *in, const char *text, size_t bytes) {
    char *line = memset(in->line, 0, sizeof in->line);
    if (bytes > BAKE_RIG_LINE_BYTES)
        return fail(in, "the line is longer than %d bytes", BAKE_RIG_LINE_BYTES);
    for (size_t i = 0; i < bytes; i++) {
        int byte = (unsigned char)text[i];
        line[i] = (char)(iscntrl(byte) && !isspace(byte) ? '?' : tolower(byte)); /* messages quote the line */
    }
    for (char *blank; (blank = strstr(line, NO_BREAK_SPACE));)
        blank[0] = blank[1] = ' ';
    split(in, line);
    return in->word_count == 0 || read_words(in);
}

static bool read_lines(reader *in, const char *text, const char *end) {
    while (text < end) {
        const char *stop = text;
        while (stop < end && *stop != '\n' && *stop != '\r')
            stop++;
        in->error->line++;
        if (!read_line(in, text, (size_t)(stop - text)))
            return false;
        text = stop + (end - stop >= 2 && memcmp(stop, "\r\n", 2) == 0 ? 2 : stop < end);
    }
    in->error->line = 0;
    return in->signed_in || fail(in, "it is empty; a rig file starts with \"" SIGNATURE " 1\"");
}

bool bake_read_rig(const char *text, size_t bytes, bake_head *head, bake_rig_error *error) {
    reader in = {.error = error};
    *error = (bake_rig_error){0};
    if (bytes > BAKE_RIG_BYTES)
        return fail(&in, "a rig file is at most %d KiB", BAKE_RIG_BYTES / 1024);
    if (memchr(text, '\0', bytes))
        return fail(&in, "it is not UTF-8 text; if it is a rig file, save it as UTF-8");
    size_t mark = bytes >= 3 && memcmp(text, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
    if (!read_lines(&in, text + mark, text + bytes))
        return false;
    *head = in.head;
    return true;
}

__attribute__((format(printf, 3, 4))) static void append(char *text, size_t *length, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int added = vsnprintf(text + *length, BAKE_RIG_BYTES - *length, format, arguments);
    va_end(arguments);
    if (added > 0 && *length + (size_t)added < BAKE_RIG_BYTES)
        *length += (size_t)added;
}

size_t bake_write_rig(const bake_head *head, char text[BAKE_RIG_BYTES]) {
    size_t length = 0;
    append(text, &length, SIGNATURE " 1\n# Pixels from the picture's top-left corner. Left is the viewer's.\n");
    if (head->picture_size.x > 0)
        append(text, &length, "%-18s %g %g\n", "picture", (double)head->picture_size.x, (double)head->picture_size.y);
    if (head->style != BAKE_RELIT)
        append(text, &length, "%-18s %s\n", "style", bake_style_names[head->style]);
    if (head->eye_style != BAKE_OWN_EYES)
        append(text, &length, "%-18s %s\n", "eye-style", bake_eye_style_names[head->eye_style]);
    if (head->mouth_style != BAKE_OWN_MOUTH)
        append(text, &length, "%-18s %s\n", "mouth-style", bake_mouth_style_names[head->mouth_style]);
    for (int i = 0; i < SWARM_LANDMARKS; i++)
        if (head->placed[i])
            append(text, &length, "%-18s %.2f %.2f\n", bake_landmark_name((swarm_landmark)i),
                   (double)head->rig.points[i].x, (double)head->rig.points[i].y);
    if (head->rig.iris_radius > 0)
        append(text, &length, "%-18s %.2f\n", "iris-radius", (double)head->rig.iris_radius);
    if (head->rig.iris_colour)
        append(text, &length, "%-18s #%06x\n", "iris-colour", (unsigned)head->rig.iris_colour & 0xFFFFFFu);
    for (int i = 0; i < head->outline_count; i++)
        append(text, &length, "outline %.2f %.2f\n", (double)head->outline[i].x, (double)head->outline[i].y);
    for (int i = 0; i < head->surface_count && i < BAKE_SURFACE_POINTS; i++)
        append(text, &length, "surface %.2f %.2f %.2f\n", (double)head->surface[i].x, (double)head->surface[i].y,
               (double)head->surface[i].z);
    return length;
}
