#include "scene.h"

#include <stdlib.h>
#include <string.h>

#include "faces.h"

enum { DEFAULT_WIDTH = 320, DEFAULT_HEIGHT = 240, MAX_FPS = 240 };

static bool is_side(long side) {
    return side >= SWARM_MIN_SIDE && side <= SWARM_MAX_SIDE;
}

static cli_status parse_size(const char *text, swarm_config *config) {
    if (!text)
        return CLI_DONE;
    char *end;
    long width = strtol(text, &end, 10);
    long height = g_ascii_tolower(*end) == 'x' ? strtol(end + 1, &end, 10) : 0;
    if (*end != '\0' || !is_side(width) || !is_side(height))
        return cli_misuse("--size takes WxH, such as 320x240, with each side from %d to %d, not \"%s\"", SWARM_MIN_SIDE,
                          SWARM_MAX_SIDE, text);
    config->width = (uint16_t)width;
    config->height = (uint16_t)height;
    return CLI_DONE;
}

static cli_status parse_style(const char *text, swarm_config *config) {
    if (text && g_ascii_strcasecmp(text, "classic") == 0)
        config->style = SWARM_STYLE_CLASSIC;
    else if (text && g_ascii_strcasecmp(text, "soft") != 0)
        return cli_misuse("--style takes soft or classic, not \"%s\"", text);
    return CLI_DONE;
}

static cli_status parse_background(const char *text, swarm_config *config) {
    if (!text)
        return CLI_DONE;
    const char *digits = text + (*text == '#');
    if (g_ascii_strcasecmp(text, "clear") == 0)
        config->background = SWARM_CLEAR;
    else if (strlen(digits) == 6 && strspn(digits, "0123456789abcdefABCDEF") == 6)
        config->background = (uint32_t)strtoul(digits, NULL, 16);
    else
        return cli_misuse("--background takes clear, or six hex digits such as \"#102030\", not \"%s\"", text);
    return CLI_DONE;
}

static cli_status parse_rotation(const char *text, swarm_config *config) {
    gint64 degrees = 0;
    if (text && (!g_ascii_string_to_signed(text, 10, -360, 360, &degrees, NULL) || degrees % 90 != 0))
        return cli_misuse("--rotate takes 0, 90, 180 or 270, not \"%s\"", text);
    config->rotation = (uint16_t)((degrees + 360) % 360);
    return CLI_DONE;
}

static cli_status parse_sound_options(scene *loaded, const cli_arguments *arguments) {
    long long rate_hz = 16000, channels = 1;
    if (cli_number(arguments, "rate", SOUND_LOWEST_HZ, SOUND_HIGHEST_HZ, &rate_hz) ||
        cli_number(arguments, "channels", 1, 2, &channels))
        return CLI_BAD_USAGE;
    loaded->bare_format = (sound_format){(uint32_t)rate_hz, (int)channels};
    loaded->pcm_path = cli_text(arguments, "pcm");
    const char *command = cli_text(arguments, "speech-command");
    if (!loaded->pcm_path && !command && (cli_text(arguments, "rate") || cli_text(arguments, "channels")))
        return cli_misuse("--rate and --channels describe the sound of --pcm or --speech-command; neither was given");
    char cause[SOUND_CAUSE_BYTES];
    return speech_engine_choose(&loaded->engine, command, cause) ? CLI_DONE : cli_fail("--speech-command", "%s", cause);
}

static cli_status parse_options(scene *loaded, const cli_arguments *arguments) {
    swarm_config *config = &loaded->config;
    long long particles = 0, seed = config->seed, fps = loaded->fps;
    if (arguments->word_count > 0)
        return cli_misuse("\"%s\" needs an option before it, such as --face or --script", arguments->words[0]);
    if (parse_size(cli_text(arguments, "size"), config) || parse_style(cli_text(arguments, "style"), config) ||
        cli_number(arguments, "particles", SWARM_MIN_PARTICLES, SWARM_MAX_PARTICLES, &particles) ||
        cli_number(arguments, "seed", 0, UINT32_MAX, &seed) || cli_number(arguments, "fps", 1, MAX_FPS, &fps) ||
        parse_background(cli_text(arguments, "background"), config) ||
        parse_rotation(cli_text(arguments, "rotate"), config))
        return CLI_BAD_USAGE;
    config->particles = (uint32_t)particles;
    config->seed = (uint32_t)seed;
    loaded->fps = (uint32_t)fps;
    config->round = cli_text(arguments, "round") != NULL;
    return parse_sound_options(loaded, arguments);
}

static cli_status load_face(scene *loaded, const char *name) {
    char cause[SWARM_REPLY_BYTES];
    loaded->face = faces_find(name, name, cause, sizeof cause);
    if (!loaded->face)
        return cli_fail(name, "%s", cause);
    loaded->config.face = faces_view(loaded->face);
    return CLI_DONE;
}

cli_status scene_load(scene *loaded, const cli_arguments *arguments, uint32_t default_fps) {
    *loaded = (scene){.config = swarm_defaults(&swarm_face_nova, DEFAULT_WIDTH, DEFAULT_HEIGHT), .fps = default_fps};
    loaded->config.format = SWARM_RGBA8888;
    const char *face = cli_text(arguments, "face");
    cli_status status = parse_options(loaded, arguments);
    if (status == CLI_DONE)
        status = load_face(loaded, face ? face : swarm_face_nova.name);
    return status == CLI_DONE ? script_read(&loaded->script, cli_text(arguments, "script")) : status;
}

void scene_free(scene *loaded) {
    g_clear_pointer(&loaded->face, g_bytes_unref);
    script_free(&loaded->script);
    speech_engine_free(&loaded->engine);
}

uint32_t scene_frame_ms(const scene *shown, uint32_t number) {
    return (uint32_t)((uint64_t)number * 1000 / shown->fps);
}
