#include "palette.h"

#include "hsv.h"

enum {
    STRONG_Q10 = SWARM_ONE * 11 / 20, /* a mood held more weakly never turns the colours */

    FURTHEST_LEAN = SWARM_HUE_DEGREES(14),
    KINDRED = SWARM_HUE_DEGREES(40), /* a tint nearer than this to the first is a shade of it, as lips are of skin */
    GREEN = SWARM_HUE_DEGREES(120),
    HUELESS_Q10 = SWARM_ONE / 12
};

static const struct {
    const char *name;
    swarm_palette_choice choice;
} palettes[] = {
    {"picture", {true, 0, 0}},
    {"ember", {false, 0xFF8C34, 0xFFB040}},
    {"ice", {false, 0x58B8FF, 0x40FFE8}},
    {"matrix", {false, 0x38FF68, 0xC0FF60}},
    {"violet", {false, 0xB068FF, 0x50E0FF}},
    {"rose", {false, 0xFF6C9C, 0xB890FF}},
    {"gold", {false, 0xFFC440, 0x50D8A0}},
    {"ghost", {false, 0xD8E4F0, 0x70C0FF}},
};

static const char *palette_name_at(const void *source, size_t index) {
    (void)source;
    return palettes[index].name;
}

swarm_names swarm_palette_names(void) {
    return (swarm_names){palette_name_at, NULL, SWARM_COUNT(palettes)};
}

static int hex_digit(char digit) {
    if (digit >= '0' && digit <= '9')
        return digit - '0';
    int letter = digit | 0x20;
    return letter >= 'a' && letter <= 'f' ? letter - 'a' + 10 : -1;
}

bool swarm_palette_parse(swarm_name name, swarm_palette_choice *choice) {
    int index = swarm_names_find(swarm_palette_names(), name);
    if (index >= 0) {
        *choice = palettes[index].choice;
        return true;
    }
    if (name.bytes != (name.text[0] == '#' ? 7U : 6U))
        return false;
    uint32_t colour = 0;
    for (size_t i = name.bytes - 6; i < name.bytes; i++) {
        if (hex_digit(name.text[i]) < 0)
            return false;
        colour = colour << 4 | (uint32_t)hex_digit(name.text[i]);
    }
    *choice = (swarm_palette_choice){false, colour, colour};
    return true;
}

void swarm_palette_adopt(swarm_palette *palette, const swarm_face_view *face) {
    palette->kind = face->rig != NULL ? SWARM_HUMAN : SWARM_PLAIN_SHAPE;
    if (face->body != NULL)
        palette->kind = SWARM_CHARACTER;
    for (int tint = 0; tint < SWARM_FACE_TINTS; tint++) {
        const uint8_t *rgb = &face->tints[3 * tint];
        palette->picture[tint] = (uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
    }
}

/* What the leading mood does to the colours. Half a turn from orange to blue would be pink or green, and mixing them
 * grey, so a face either turns to the mood's hue or leans a little from its own. */
typedef struct {
    swarm_hsv colour;
    int32_t amount_q10;
    bool turns;
} influence;

static influence influence_of(const swarm_palette *palette, const swarm_mood *mood) {
    int32_t strength = swarm_mul(mood->strength_q10, palette->tint_q10);
    uint32_t turns_at = palette->kind == SWARM_PLAIN_SHAPE ? SWARM_SHAPE_TURNS_AT : SWARM_FACE_TURNS_AT;
    return (influence){swarm_hsv_of(mood->colour), swarm_mul(swarm_from_percent((int)mood->colour_amount, 0), strength),
                       palette->choice.is_picture && mood->colour_amount >= turns_at && strength >= STRONG_Q10};
}

/* Before any mood. `own` is the picture's colour for this tint, and `shade` how far its hue is from the first. */
static swarm_hsv resting_colour(const swarm_palette *palette, int tint, swarm_hsv own, int32_t shade) {
    bool is_eye = palette->kind != SWARM_PLAIN_SHAPE && tint >= SWARM_TINT_WHITE;
    if (palette->choice.is_picture || (is_eye && palette->kind == SWARM_CHARACTER))
        return own;
    swarm_hsv chosen = swarm_hsv_of(is_eye && tint == SWARM_TINT_IRIS ? palette->choice.iris : palette->choice.skin);
    if (is_eye && tint == SWARM_TINT_WHITE)
        return (swarm_hsv){chosen.hue, chosen.saturation / 3, (chosen.value + 2 * 255) / 3};
    if (palette->kind == SWARM_CHARACTER) { /* keeps its markings, and its pale parts */
        chosen.hue += swarm_clamp(shade / 2, -FURTHEST_LEAN, FURTHEST_LEAN);
        chosen.saturation =
            swarm_mul(chosen.saturation, swarm_min(SWARM_ONE * 2 / 5 + own.saturation * 4 / 5, SWARM_ONE));
    }
    return chosen;
}

static swarm_hsv colour_of(const swarm_palette *palette, int tint, const influence *mood) {
    swarm_hsv first = swarm_hsv_of(palette->picture[0]);
    swarm_hsv own = swarm_hsv_of(palette->picture[tint]);
    int32_t shade = swarm_hue_gap(first.hue, own.hue);
    swarm_hsv colour = resting_colour(palette, tint, own, shade);
    bool is_face = palette->kind != SWARM_PLAIN_SHAPE;
    bool has_hue = mood->colour.saturation > HUELESS_Q10;
    if (is_face && tint >= SWARM_TINT_WHITE) {
        if (tint == SWARM_TINT_WHITE && mood->turns && has_hue)
            colour.hue = mood->colour.hue;
    } else if (!mood->turns) {
        int32_t gap = has_hue ? swarm_hue_gap(colour.hue, mood->colour.hue) : 0;
        int32_t richer = -colour.saturation / 10; /* towards a far hue it only pales */
        if (swarm_abs(gap) < 2 * SWARM_HUE_SIXTH) {
            richer = swarm_clamp(mood->colour.saturation - colour.saturation, richer, colour.saturation / 3);
            colour.hue += swarm_mul(swarm_clamp(gap, -FURTHEST_LEAN, FURTHEST_LEAN), mood->amount_q10);
        }
        colour.saturation += swarm_mul(richer, mood->amount_q10);
    } else if (!is_face || swarm_abs(shade) < KINDRED) {
        if (has_hue)
            colour.hue = mood->colour.hue + swarm_clamp(shade / 3, -FURTHEST_LEAN, FURTHEST_LEAN);
        /* A pale tint, such as a white beard, stays paler than the skin. */
        int32_t richer = swarm_mul(mood->colour.saturation - first.saturation, mood->amount_q10);
        richer /= palette->kind == SWARM_CHARACTER ? 3 : 2;
        if (colour.saturation < first.saturation)
            richer = richer * colour.saturation / first.saturation;
        colour.saturation = swarm_clamp(colour.saturation + richer, 0, SWARM_ONE);
    }
    return colour;
}

/* The way from one hue to another: the shorter, unless that flashes green. */
static int32_t hue_travel(int32_t from, int32_t to) {
    int32_t gap = swarm_hue_gap(from, to);
    int32_t to_green = gap > 0 ? swarm_hue_gap(from, GREEN) : -swarm_hue_gap(from, GREEN);
    bool crosses_green = to_green > KINDRED && to_green < swarm_abs(gap) - KINDRED;
    if (!crosses_green)
        return gap;
    return gap > 0 ? gap - SWARM_HUE_TURN : gap + SWARM_HUE_TURN;
}

/* The hues on the way to a far one are only passed through, so they are paler. */
static void show(swarm_palette *palette) {
    int32_t midway = swarm_arch(2 * palette->ease.left_q10 - SWARM_ONE);
    for (int tint = 0; tint < SWARM_FACE_TINTS; tint++) {
        const swarm_tween *channels = &palette->channels[3 * tint];
        swarm_hsv colour = {swarm_eased(&palette->ease, channels[0]), swarm_eased(&palette->ease, channels[1]),
                            swarm_eased(&palette->ease, channels[2])};
        int32_t travel = swarm_min(swarm_abs(channels[0].to - channels[0].from) * 2 / 3, SWARM_ONE * 2 / 5);
        colour.saturation -= swarm_mul(colour.saturation, swarm_mul(midway, travel));
        swarm_hsv_write(colour, palette->shown[tint]);
    }
}

void swarm_palette_aim(swarm_palette *palette, const swarm_mood *emotion, const swarm_mood *state,
                       uint32_t duration_ms) {
    /* A state must read from across the room, so one that turns the face leads. */
    influence leader = influence_of(palette, state);
    influence other = influence_of(palette, emotion);
    if (!leader.turns && (other.turns || other.amount_q10 > leader.amount_q10))
        leader = other;
    swarm_hsv targets[SWARM_FACE_TINTS];
    bool is_repeat = true;
    for (int tint = 0; tint < SWARM_FACE_TINTS; tint++) {
        const swarm_tween *channels = &palette->channels[3 * tint];
        targets[tint] = colour_of(palette, tint, &leader);
        is_repeat = is_repeat && swarm_hue_gap(channels[0].to, targets[tint].hue) == 0 &&
                    channels[1].to == targets[tint].saturation && channels[2].to == targets[tint].value;
    }
    if (is_repeat)
        return;
    swarm_ease_restart(&palette->ease, palette->channels, SWARM_COUNT(palette->channels), duration_ms);
    for (int tint = 0; tint < SWARM_FACE_TINTS; tint++) {
        swarm_tween *channels = &palette->channels[3 * tint];
        int32_t from = swarm_hue_gap(0, channels[0].from);
        channels[0] = (swarm_tween){(int16_t)from, (int16_t)(from + hue_travel(from, targets[tint].hue))};
        channels[1].to = (int16_t)targets[tint].saturation;
        channels[2].to = (int16_t)targets[tint].value;
    }
    show(palette);
}

void swarm_palette_advance(swarm_palette *palette, uint32_t step_ms) {
    if (palette->ease.left_ms == 0)
        return;
    swarm_ease_advance(&palette->ease, step_ms);
    /* At an even pace, as a quick start would flash through the first hues. */
    palette->ease.left_q10 = (int16_t)swarm_progress(palette->ease.left_ms, palette->ease.duration_ms);
    show(palette);
}
