#include "glyphs.h"

#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>
#include <string.h>

enum { KEPT_BYTES = 16 << 20, LONGEST_PX = 4095, MOST_TEXT_BYTES = 96 };

typedef struct {
    bool exists;
    swarm_glyph glyph;
    uint8_t pixels[];
} picture;

static void start(glyph_maker *maker, PangoFontMap *fonts, const char *family) {
    maker->context = pango_font_map_create_context(fonts);
    maker->font = pango_font_description_new();
    pango_font_description_set_family(maker->font, family);
    maker->made = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    pango_cairo_context_set_font_options(maker->context, options);
    cairo_font_options_destroy(options);
}

bool glyph_maker_open_file(glyph_maker *maker, const char *path) {
    FcConfig *only_this = FcConfigCreate();
    const FcFontSet *found =
        FcConfigAppFontAddFile(only_this, (const FcChar8 *)path) ? FcConfigGetFonts(only_this, FcSetApplication) : NULL;
    FcChar8 *family = NULL;
    if (found && found->nfont > 0 && FcPatternGetString(found->fonts[0], FC_FAMILY, 0, &family) == FcResultMatch) {
        g_autoptr(PangoFontMap) fonts = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
        pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(fonts), only_this);
        start(maker, fonts, (const char *)family);
    }
    FcConfigDestroy(only_this);
    return maker->context != NULL;
}

void glyph_maker_free(glyph_maker *maker) {
    g_clear_pointer(&maker->made, g_hash_table_unref);
    g_clear_pointer(&maker->font, pango_font_description_free);
    g_clear_object(&maker->context);
}

/* In other scripts a letter's shape or place depends on its neighbours. */
static bool letters_stand_alone(gunichar letter) {
    static const GUnicodeScript scripts[] = {
        G_UNICODE_SCRIPT_COMMON,   G_UNICODE_SCRIPT_INHERITED, G_UNICODE_SCRIPT_LATIN,    G_UNICODE_SCRIPT_GREEK,
        G_UNICODE_SCRIPT_CYRILLIC, G_UNICODE_SCRIPT_ARMENIAN,  G_UNICODE_SCRIPT_GEORGIAN, G_UNICODE_SCRIPT_HAN,
        G_UNICODE_SCRIPT_HIRAGANA, G_UNICODE_SCRIPT_KATAKANA,  G_UNICODE_SCRIPT_BOPOMOFO, G_UNICODE_SCRIPT_HANGUL,
        G_UNICODE_SCRIPT_ETHIOPIC};
    for (size_t i = 0; i < G_N_ELEMENTS(scripts); i++)
        if (g_unichar_get_script(letter) == scripts[i])
            return true;
    return false;
}

/* One character with its accents, or else all up to the first place where a line may break. Punctuation is left out,
 * so that a word is the same picture wherever it stands. */
static size_t bytes_of_picture(const char *text, size_t bytes) {
    PangoLogAttr marks[MOST_TEXT_BYTES + 1];
    glong count = g_utf8_strlen(text, (gssize)bytes);
    pango_get_log_attrs(text, (int)bytes, -1, pango_language_get_default(), marks, (int)count + 1);
    bool is_word = !letters_stand_alone(g_utf8_get_char(text));
    const char *end = g_utf8_next_char(text);
    for (glong i = 1; i < count; i++, end = g_utf8_next_char(end))
        if (marks[i].is_cursor_position &&
            (!is_word || marks[i].is_line_break || g_unichar_ispunct(g_utf8_get_char(end))))
            break;
    return (size_t)(end - text);
}

static picture *draw(glyph_maker *maker, const char *text, size_t bytes, int size_px) {
    g_autoptr(PangoLayout) layout = pango_layout_new(maker->context);
    pango_font_description_set_absolute_size(maker->font, size_px * PANGO_SCALE);
    pango_layout_set_font_description(layout, maker->font);
    pango_layout_set_text(layout, text, (int)bytes);
    PangoRectangle ink, place;
    pango_layout_get_pixel_extents(layout, &ink, &place);
    int longest_px = MAX(MAX(ink.width, ink.height), place.width);
    if (longest_px > LONGEST_PX && size_px > 1) /* the core enlarges it again */
        return draw(maker, text, bytes, size_px / 2);

    int stride = cairo_format_stride_for_width(CAIRO_FORMAT_A8, ink.width);
    size_t size = sizeof(picture) + (size_t)stride * (size_t)ink.height;
    picture *made = g_malloc0(size);
    maker->made_bytes += size;
    made->exists = pango_layout_get_unknown_glyphs_count(layout) == 0;
    made->glyph = (swarm_glyph){.pixels = made->pixels,
                                .row_bits = (uint32_t)stride * 8,
                                .pixel_bits = 8,
                                .width = (uint16_t)ink.width,
                                .height = (uint16_t)ink.height,
                                .left = (int16_t)(ink.x - place.x),
                                .top = (int16_t)(PANGO_PIXELS(pango_layout_get_baseline(layout)) - ink.y),
                                .advance = (uint16_t)place.width,
                                .size_px = (uint16_t)size_px,
                                .bytes = (uint16_t)bytes};
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data(made->pixels, CAIRO_FORMAT_A8, ink.width, ink.height, stride);
    cairo_t *pen = cairo_create(surface);
    cairo_move_to(pen, -ink.x, -ink.y);
    pango_cairo_show_layout(pen, layout);
    cairo_destroy(pen);
    cairo_surface_destroy(surface);
    return made;
}

static char *key_of(const char *text, size_t bytes, int size_px) {
    return g_strdup_printf("%d %.*s", size_px, (int)bytes, text);
}

/* Text that was one picture stays one when it is asked for alone, though Thai might then be broken elsewhere. */
static const picture *find_picture(glyph_maker *maker, const char *text, size_t bytes, int size_px) {
    g_autofree char *asked = key_of(text, bytes, size_px);
    picture *found = g_hash_table_lookup(maker->made, asked);
    if (found)
        return found;
    bytes = bytes_of_picture(text, bytes);
    g_autofree char *key = key_of(text, bytes, size_px);
    found = g_hash_table_lookup(maker->made, key);
    if (found)
        return found;
    if (maker->made_bytes > KEPT_BYTES) {
        g_hash_table_remove_all(maker->made);
        maker->made_bytes = 0;
    }
    found = draw(maker, text, bytes, size_px);
    g_hash_table_insert(maker->made, g_steal_pointer(&key), found);
    return found;
}

bool glyph_maker_lend(void *maker, const char *text, size_t bytes, int size_px, swarm_glyph *glyph) {
    glyph_maker *self = maker;
    if (!self->context) {
        g_autoptr(PangoFontMap) fonts = pango_cairo_font_map_new();
        start(self, fonts, "sans-serif");
    }
    const char *end;
    g_utf8_validate_len(text, MIN(bytes, MOST_TEXT_BYTES), &end);
    if (end == text)
        return false;
    const picture *found = find_picture(self, text, (size_t)(end - text), size_px);
    *glyph = found->glyph;
    return found->exists;
}
