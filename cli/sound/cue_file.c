#include "cue_file.h"

#include <jansson.h>
#include <math.h>
#include <stdarg.h>
#include <string.h>

#include "cli/input.h"
#include "cli/report.h"
#include "swarmface.h"

/* Azure counts in ticks of 100 ns. */
enum { TICKS_A_MS = 10000, LATE_SLACK_MS = 1000, LATE_SLACK_PERCENT = 20, SHORTEST_SPAN_MS = 10 };

typedef struct {
    const char *name, *rest, *unit;
} cue_set;

static const cue_set RHUBARB = {"rhubarb", "X", "Rhubarb's times are seconds"};
static const cue_set POLLY = {"polly", "sil", "Polly's times are milliseconds"};
static const cue_set AZURE = {"azure", "0", "Azure's times are ticks, 10,000 to a millisecond"};

typedef struct {
    cue_file *read;
    int line;
    char *cause;
} parser;

CLI_PRINTF(3) static bool refuse(char *cause, int line, const char *format, ...) {
    int used = line > 0 ? snprintf(cause, SOUND_CAUSE_BYTES, "line %d: ", line) : 0;
    va_list values;
    va_start(values, format);
    vsnprintf(cause + used, (size_t)(SOUND_CAUSE_BYTES - used), format, values);
    va_end(values);
    for (char *at = cause; *at; at++) /* it may quote the file, and a terminal would obey its control codes */
        *at = g_ascii_iscntrl(*at) ? ' ' : *at;
    return false;
}

static bool add(parser *self, const cue_set *set, double at_ms, const char *name) {
    if (self->read->set && self->read->set != set->name)
        return refuse(self->cause, self->line, "a cue for %s follows cues for %s", set->name, self->read->set);
    if (!isfinite(at_ms) || at_ms < 0)
        return refuse(self->cause, self->line, "a cue's time must be a number, 0 or more, with no quotes");
    mouth_cue cue = {.at_ms = at_ms, .line = self->line};
    g_strlcpy(cue.name, name, sizeof cue.name);
    self->read->set = set->name;
    g_array_append_val(self->read->cues, cue);
    return true;
}

/* ---- JSON ---- */

/* Azure's SDKs spell one field as AudioOffset, audio_offset or privAudioOffset. */
static bool is_spelling_of(const char *key, const char *wanted) {
    key += g_str_has_prefix(key, "priv") ? strlen("priv") : 0;
    for (; *key == '_' || (*key && g_ascii_tolower(*key) == *wanted); key++)
        wanted += *key != '_';
    return !*key && !*wanted;
}

static json_t *field(json_t *object, const char *wanted) {
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at))
        if (is_spelling_of(json_object_iter_key(at), wanted))
            return json_object_iter_value(at);
    return NULL;
}

static double number_of(const json_t *value) {
    return json_is_number(value) ? json_number_value(value) : (double)NAN;
}

static bool add_json_cue(parser *self, json_t *cue) {
    json_t *id = field(cue, "visemeid"), *ticks = field(cue, "audiooffset");
    const char *type = json_string_value(field(cue, "type")), *value = json_string_value(field(cue, "value"));
    if (json_is_integer(id) && ticks) {
        if (json_string_length(field(cue, "animation")) > 0 && number_of(ticks) == 0)
            return true; /* it only carries blend shapes */
        char name[32];
        snprintf(name, sizeof name, "%" JSON_INTEGER_FORMAT, json_integer_value(id));
        return add(self, &AZURE, number_of(ticks) / TICKS_A_MS, name);
    }
    if (type && field(cue, "time")) {
        if (strcmp(type, "viseme") == 0)
            return add(self, &POLLY, number_of(field(cue, "time")), value ? value : "");
        return g_strv_contains((const char *const[]){"word", "sentence", "ssml", NULL}, type) ||
               refuse(self->cause, self->line, "Polly's types are viseme, word, sentence and ssml, not \"%s\"", type);
    }
    if (value && field(cue, "start"))
        return add(self, &RHUBARB, number_of(field(cue, "start")) * 1000, value);
    return refuse(self->cause, self->line,
                  "a cue needs Rhubarb's start and value, Polly's time, type and value, or Azure's audioOffset and "
                  "visemeId");
}

static bool add_json(parser *self, json_t *value) {
    json_t *named = field(value, "mouthcues") ? field(value, "mouthcues") : field(value, "visemes");
    json_t *list = named ? named : value;
    if (!json_is_array(list))
        return add_json_cue(self, list);
    self->line = 0;
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!add_json_cue(self, json_array_get(list, i)))
            return false;
    return true;
}

static int count_lines(const char *from, const char *to) {
    int lines = 0;
    for (; from < to; from++)
        lines += *from == '\n';
    return lines;
}

/* One value after another, as Polly writes them. */
static bool parse_json(parser *self, const char *text) {
    const char *end = text + strlen(text);
    for (int line = 1;;) {
        const char *start = text + strspn(text, " \t\r\n");
        self->line = line += count_lines(text, start);
        if (start == end)
            return true;
        json_error_t error;
        json_auto_t *value = json_loadb(start, (size_t)(end - start), JSON_DISABLE_EOF_CHECK, &error);
        if (!value)
            return refuse(self->cause, line + MAX(error.line, 1) - 1, "this is not valid JSON: %s", error.text);
        if (!add_json(self, value))
            return false;
        text = start + error.position;
        line += count_lines(start, text);
    }
}

/* ---- XML ---- */

typedef struct {
    parser *parser;
    double start_s;
} xml_reader;

static void xml_open(GMarkupParseContext *context, const char *element, const char **names, const char **values,
                     void *user, GError **error) {
    (void)context, (void)element, (void)error;
    xml_reader *xml = user;
    xml->start_s = (double)NAN;
    for (; *names; names++, values++)
        if (strcmp(*names, "start") == 0)
            xml->start_s = g_ascii_strtod(*values, NULL);
}

static void xml_text(GMarkupParseContext *context, const char *text, gsize bytes, void *user, GError **error) {
    xml_reader *xml = user;
    if (g_strcmp0(g_markup_parse_context_get_element(context), "mouthCue") != 0)
        return;
    g_autofree char *name = g_strndup(text, bytes);
    g_markup_parse_context_get_position(context, &xml->parser->line, NULL);
    if (!add(xml->parser, &RHUBARB, xml->start_s * 1000, g_strstrip(name)))
        g_set_error_literal(error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, xml->parser->cause);
}

static bool parse_xml(parser *self, const char *text) {
    static const GMarkupParser handlers = {.start_element = xml_open, .text = xml_text};
    xml_reader xml = {.parser = self};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&handlers, 0, &xml, NULL);
    g_autoptr(GError) error = NULL;
    if (g_markup_parse_context_parse(context, text, -1, &error) && g_markup_parse_context_end_parse(context, &error))
        return true;
    return refuse(self->cause, 0, "%s", error->message);
}

/* ---- Lines ---- */

/* A time and a shape, which a spreadsheet may have quoted; then Azure's events, as its samples print them. */
static const char LINE_FORMS[] =
    "(?|^[\\s,;\"]*(?<time>-?\\d+(?:[.,]\\d+)?(?:e[-+]?\\d+)?)(?<ms>)[\\s,;\"]+(?<name>[a-z]|\\d+)[\\s,;\"]*(?:#.*)?$"
    "|^(?=.*?offset[:= ]+(?<time>\\d+(?:\\.\\d+)?) ?(?<ms>(?:ms)?))(?=.*?viseme[ _]?id[:= ]+(?<name>\\d+)))";

static bool add_match(parser *self, const GMatchInfo *match) {
    g_autofree char *time = g_match_info_fetch_named(match, "time"), *ms = g_match_info_fetch_named(match, "ms"),
                    *name = g_match_info_fetch_named(match, "name");
    double number = g_ascii_strtod(g_strdelimit(time, ",", '.'), NULL);
    if (g_ascii_isdigit(*name))
        return add(self, &AZURE, *ms ? number : number / TICKS_A_MS, name);
    return add(self, &RHUBARB, number * 1000, name);
}

static bool parse_lines(parser *self, char *text) {
    g_autoptr(GRegex) forms = g_regex_new(LINE_FORMS, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    for (char *line; (line = cli_next_line(&text));) {
        self->line++;
        const char *first = line + strspn(line, " \t,;\"");
        g_autoptr(GMatchInfo) match = NULL;
        if (*first == '\0' || *first == '#')
            continue;
        if (strlen(line) <= SWARM_LINE_BYTES && g_regex_match(forms, line, 0, &match)) {
            if (!add_match(self, match))
                return false;
        } else if (*first == '{' || *first == '<') {
            return refuse(self->cause, self->line, "JSON or XML must start the file; remove the lines above it");
        } else if (self->read->cues->len > 0 || g_ascii_isdigit(*first)) { /* else it is a heading */
            return refuse(self->cause, self->line,
                          "a cue is seconds and Rhubarb's letter, such as \"0.12 A\", or ticks and Azure's id");
        }
    }
    return true;
}

/* ---- The whole file ---- */

/* Only a face can say which names it knows, so the smallest is asked. */
static bool check_names(const cue_file *read, char *cause) {
    swarm_config config = swarm_defaults(&swarm_face_nova, SWARM_MIN_SIDE, SWARM_MIN_SIDE);
    config.particles = SWARM_MIN_PARTICLES;
    size_t bytes = swarm_memory_needed(&config);
    g_autofree void *memory = g_malloc(bytes);
    swarm *face;
    swarm_error error = swarm_init(&face, &config, memory, bytes);
    if (error != SWARM_OK)
        return refuse(cause, 0, "%s", swarm_error_text(error));
    for (guint i = 0; i < read->cues->len; i++) {
        const mouth_cue *cue = &g_array_index(read->cues, mouth_cue, i);
        if (swarm_viseme(face, read->set, cue->name, 0) == SWARM_ERROR_UNKNOWN_NAME)
            return refuse(cause, cue->line, "\"%s\" is not a mouth shape of the set %s", cue->name, read->set);
    }
    return true;
}

static int by_time(const void *first, const void *second) {
    const mouth_cue *a = first, *b = second;
    return (a->at_ms > b->at_ms) - (a->at_ms < b->at_ms);
}

bool cue_file_parse(cue_file *read, char *text, char cause[SOUND_CAUSE_BYTES]) {
    *read = (cue_file){.cues = g_array_new(FALSE, FALSE, sizeof(mouth_cue))};
    parser self = {.read = read, .cause = cause};
    char first = text[strspn(text, " \t\r\n")];
    if (g_str_has_prefix(text, "MohoSwitch"))
        return refuse(cause, 0, "Rhubarb's dat format does not state its frame rate; export tsv, json or xml");
    if (!(first == '{' || first == '[' ? parse_json(&self, text)
          : first == '<'               ? parse_xml(&self, text)
                                       : parse_lines(&self, text)))
        return false;
    if (read->cues->len == 0)
        return refuse(cause, 0, "it holds no mouth cues of Rhubarb, Azure or Polly (whose mark type is \"viseme\")");
    g_array_sort(read->cues, by_time);
    return check_names(read, cause);
}

bool cue_file_fit(cue_file *read, double sound_ms, char cause[SOUND_CAUSE_BYTES]) {
    const cue_set *set = read->set == AZURE.name ? &AZURE : read->set == POLLY.name ? &POLLY : &RHUBARB;
    const mouth_cue *last = &g_array_index(read->cues, mouth_cue, read->cues->len - 1);
    if (last->at_ms > sound_ms * (100 + LATE_SLACK_PERCENT) / 100 + LATE_SLACK_MS)
        return refuse(cause, last->line, "the cue at %.6g s is far past the end of the sound, which lasts %.1f s; %s",
                      last->at_ms / 1000, sound_ms / 1000, set->unit);
    if (read->cues->len > 1 && last->at_ms < SHORTEST_SPAN_MS)
        return refuse(cause, 0, "all the cues fall in the first %d ms of the sound; %s", SHORTEST_SPAN_MS, set->unit);
    guint heard = read->cues->len;
    while (heard > 0 && g_array_index(read->cues, mouth_cue, heard - 1).at_ms >= sound_ms)
        heard--;
    mouth_cue rest = {.at_ms = sound_ms};
    g_strlcpy(rest.name, set->rest, sizeof rest.name);
    g_array_set_size(read->cues, heard);
    g_array_append_val(read->cues, rest);
    return true;
}

void cue_file_free(cue_file *read) {
    g_clear_pointer(&read->cues, g_array_unref);
}
