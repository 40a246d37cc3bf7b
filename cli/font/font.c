/* swarmface font: the characters that a board needs, from a font file into a C header. */
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "cli/command.h"
#include "cli/input.h"
#include "cli/output.h"
#include "glyphs.h"

enum { TEXT_LIMIT_MIB = 1, MOST_ENTRIES = 30000, MISSING_NAMED = 20, BYTES_A_LINE = 24 };

typedef struct {
    glyph_maker maker;
    int size_px, pixel_bits;
    GTree *entries; /* of swarm_font_entry, by its text; NULL for what the font lacks */
    GByteArray *pixels;
} font;

static void pack(font *made, const swarm_glyph *glyph) {
    int most = (1 << made->pixel_bits) - 1, byte = 0, bits = 0;
    for (size_t y = 0; y < glyph->height; y++) {
        for (size_t x = 0; x < glyph->width; x++) {
            byte = byte << made->pixel_bits | (glyph->pixels[y * glyph->row_bits / 8 + x] * most + 127) / 255;
            bits += made->pixel_bits;
            if (bits == 8) {
                g_byte_array_append(made->pixels, &(uint8_t){(uint8_t)byte}, 1);
                byte = bits = 0;
            }
        }
    }
    if (bits > 0)
        g_byte_array_append(made->pixels, &(uint8_t){(uint8_t)(byte << (8 - bits))}, 1);
}

/* Returns how much of the word it covered. */
static size_t add_entry(font *made, const char *word, size_t bytes) {
    swarm_glyph glyph = {0};
    bool exists = glyph_maker_lend(&made->maker, word, bytes, made->size_px, &glyph);
    g_autofree char *text = g_strndup(word, glyph.bytes);
    if (!g_tree_lookup_extended(made->entries, text, NULL, NULL)) {
        swarm_font_entry entry = {text,       made->pixels->len, glyph.width,  glyph.height,
                                  glyph.left, glyph.top,         glyph.advance};
        g_tree_insert(made->entries, g_steal_pointer(&text), exists ? g_memdup2(&entry, sizeof entry) : NULL);
        if (exists)
            pack(made, &glyph);
    }
    return glyph.bytes;
}

/* The face's own font has all of ASCII. */
static cli_status add_text(font *made, const char *text, const char *from) {
    if (!g_utf8_validate(text, -1, NULL))
        return cli_fail(from, "the characters are not UTF-8; save them as UTF-8");
    for (const char *at = text, *word_end = text; *at;) {
        if (at >= word_end)
            word_end = at + strcspn(at, " \t\r\n");
        at += (unsigned char)*at < 0x80 ? 1 : add_entry(made, at, (size_t)(word_end - at));
        if (g_tree_nnodes(made->entries) > MOST_ENTRIES)
            return cli_fail(from, "there are more than %d different characters and words", MOST_ENTRIES);
    }
    return CLI_DONE;
}

static cli_status add_file(font *made, const char *path) {
    char cause[256];
    g_autofree char *text = cli_read_text(path, TEXT_LIMIT_MIB, cause, sizeof cause);
    return text ? add_text(made, text, path) : cli_fail(path, "%s", cause);
}

/* Returns how many entries are left. */
static int drop_missing(font *made, const char *path) {
    g_autoptr(GPtrArray) missing = g_ptr_array_new();
    g_autoptr(GString) named = g_string_new(NULL);
    for (GTreeNode *node = g_tree_node_first(made->entries); node; node = g_tree_node_next(node))
        if (!g_tree_node_value(node))
            g_ptr_array_add(missing, g_tree_node_key(node));
    for (guint i = 0; i < missing->len; i++) {
        const char *text = missing->pdata[i];
        if (i < MISSING_NAMED && g_unichar_isgraph(g_utf8_get_char(text)))
            g_string_append_printf(named, " %s", text);
        g_tree_remove(made->entries, text);
    }
    if (missing->len > 0)
        fprintf(stderr, "%s: the font lacks %u of the characters, which will be drawn as boxes:%s%s\n", path,
                missing->len, named->str, missing->len > MISSING_NAMED ? " ..." : "");
    return g_tree_nnodes(made->entries);
}

/* Letters stay readable. All else is escaped, so that none of it can mean anything to a compiler. */
static void write_string(GString *header, const char *text) {
    g_string_append_c(header, '"');
    for (const char *next; *text; text = next) {
        next = g_utf8_next_char(text);
        bool is_letter = g_unichar_isalnum(g_utf8_get_char(text));
        for (; text < next; text++)
            g_string_append_printf(header, is_letter ? "%c" : "\\%03o", (unsigned char)*text);
    }
    g_string_append_c(header, '"');
}

static GString *write_header(const font *made, const char *name) {
    GString *header = g_string_new(NULL);
    g_string_printf(header,
                    "/* Made by \"swarmface font\". After swarm_text_init, call\n"
                    " *     swarm_lend_glyphs(face, swarm_font_glyph, (void *)&%s); */\n"
                    "#pragma once\n\n#include <swarmface_text.h>\n\nstatic const uint8_t %s_pixels[] = {",
                    name, name);
    for (guint i = 0; i < MAX(made->pixels->len, 1); i++)
        g_string_append_printf(header, "%s%u,", i % BYTES_A_LINE ? "" : "\n    ",
                               i < made->pixels->len ? made->pixels->data[i] : 0);
    g_string_append_printf(header, "\n};\n\nstatic const swarm_font_entry %s_entries[] = {\n", name);
    for (GTreeNode *node = g_tree_node_first(made->entries); node; node = g_tree_node_next(node)) {
        const swarm_font_entry *entry = g_tree_node_value(node);
        g_string_append(header, "    {");
        write_string(header, entry->text);
        g_string_append_printf(header, ", %u, %u, %u, %d, %d, %u},\n", entry->offset, entry->width, entry->height,
                               entry->left, entry->top, entry->advance);
    }
    g_string_append_printf(header, "};\n\nstatic const swarm_font %s = {%s_entries, %d, %s_pixels, %d, %d};\n", name,
                           name, g_tree_nnodes(made->entries), name, made->size_px, made->pixel_bits);
    return header;
}

/* "my letters.h" gives font_my_letters, and "my_font.h" gives my_font. Neither can be a keyword. */
static char *name_for(const char *path) {
    g_autofree char *name = g_path_get_basename(path);
    name[strcspn(name, ".")] = '\0';
    g_strcanon(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_');
    bool stands_alone = g_ascii_isalpha(*name) && strstr(name, "font") && !g_str_has_prefix(name, "swarm_");
    return g_strconcat(stands_alone ? "" : "font_", name, NULL);
}

static cli_status make(font *made, const cli_arguments *arguments) {
    const char *path = arguments->words[0], *text = cli_text(arguments, "text"), *out = cli_text(arguments, "output");
    if (access(path, R_OK) != 0)
        return cli_fail(path, "cannot read: %s", strerror(errno));
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) || !glyph_maker_open_file(&made->maker, path))
        return cli_fail(path, "it is not a font file, such as a .ttf or .otf");
    cli_status status = text ? add_text(made, text, "--text") : CLI_DONE;
    for (int i = 1; status == CLI_DONE && i < arguments->word_count; i++)
        status = add_file(made, arguments->words[i]);
    if (status != CLI_DONE)
        return status;
    if (g_tree_nnodes(made->entries) == 0)
        return cli_fail(NULL, "all of those characters are in the face's own font, so no header is needed");
    int count = drop_missing(made, path);
    if (count == 0)
        return cli_fail(path, "the font has none of the characters; choose one that is made for their script");
    g_autofree char *name = name_for(out);
    g_autoptr(GString) header = write_header(made, name);
    status = cli_output_bytes(out, header->str, header->len);
    if (status == CLI_DONE)
        fprintf(stderr, "%s: %s has %d characters and words, in %u bytes of pixels\n", out, name, count,
                made->pixels->len);
    return status;
}

static int by_bytes(const void *first, const void *second, void *unused) {
    (void)unused;
    return strcmp(first, second);
}

static cli_status run(const cli_arguments *arguments) {
    long long size_px = 16, pixel_bits = 4;
    if (arguments->word_count < (cli_text(arguments, "text") ? 1 : 2))
        return cli_misuse("font takes a font file, and then a file of characters or --text");
    if (!cli_text(arguments, "output"))
        return cli_misuse("font needs -o OUT.h");
    if (cli_number(arguments, "size", 8, 128, &size_px) || cli_number(arguments, "bits", 1, 8, &pixel_bits))
        return CLI_BAD_USAGE;
    if (8 % pixel_bits != 0)
        return cli_misuse("--bits takes 1, 2, 4 or 8, not \"%lld\"", pixel_bits);
    font made = {.size_px = (int)size_px,
                 .pixel_bits = (int)pixel_bits,
                 .entries = g_tree_new_full(by_bytes, NULL, g_free, g_free),
                 .pixels = g_byte_array_new()};
    cli_status status = make(&made, arguments);
    g_tree_destroy(made.entries);
    g_byte_array_unref(made.pixels);
    glyph_maker_free(&made.maker);
    return status;
}

static const cli_option options[] = {
    {"output", "OUT.h", "the header; its name also names the font"},
    {"text", "TEXT", "the characters, or more of them"},
    {"size", "PX", "the size of the letters, 8 to 128; 16 by default"},
    {"bits", "1|2|4|8", "bits a pixel; 4 by default"},
    {0},
};

const cli_command cli_font = {
    .name = "font",
    .summary = "Turn characters of a font file into a header, for signs and captions on a board.",
    .usage = "FONT CHARACTERS.txt... [options] -o OUT.h\nFONT --text TEXT [options] -o OUT.h",
    .options = options,
    .run = run,
};
