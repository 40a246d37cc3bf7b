#include <string.h>

#include "cli/scene/faces.h"
#include "player.h"

enum { NOTICE_MS = 1500, HEAD_FOLLOWS_PERCENT = 45, STATE_KEYS = 6 };

static const char key_list[] = "<b>Click, drag</b> poke or stroke\n"
                               "<b>Space</b>       scatter or form\n"
                               "<b>Left Right</b>  emotions\n"
                               "<b>1 to 6</b>      assistant states\n"
                               "<b>P</b>           palettes\n"
                               "<b>N</b>           next face\n"
                               "<b>B</b>           blink\n"
                               "<b>S</b>           sleep or wake\n"
                               "<b>M</b>           microphone\n"
                               "<b>G</b>           follow the pointer\n"
                               "<b>R</b>           restart the script\n"
                               "<b>F</b>           full screen\n"
                               "<b>H</b>           hide this list\n"
                               "<b>Q</b>           quit";

static void show_notice(player *running, const char *text) {
    if (running->controls.shows_keys)
        return;
    g_autofree char *markup = g_markup_escape_text(text, -1);
    window_set_notice(&running->window, markup);
    running->controls.notice_ends_ms = running->stage.now_ms + NOTICE_MS;
}

static void show_keys(player *running, bool shown) {
    running->controls.shows_keys = shown;
    running->controls.notice_ends_ms = 0;
    window_set_notice(&running->window, shown ? key_list : NULL);
}

/* A repeating show would soon undo a key's work. It may be cut off in mid-word, so the face is left at rest. */
static void leave_the_show(player *running) {
    static const char *const to_rest[] = {"hush", "emotion neutral", "state idle", "look 0 0"};
    if (!player_is_looping(running))
        return;
    running->loop_paused = true;
    stage_stop_script(&running->stage);
    for (size_t i = 0; i < G_N_ELEMENTS(to_rest); i++)
        stage_command(&running->stage, to_rest[i], (char[SWARM_REPLY_BYTES]){0});
}

/* The notice shows the command as it would be typed, which teaches the language. */
static void act(player *running, const char *verb, const char *argument) {
    const char *hint = player_is_looping(running) ? "   (R restarts the show)" : NULL;
    leave_the_show(running);
    char reply[SWARM_REPLY_BYTES];
    g_autofree char *line = g_strjoin(" ", verb, argument, NULL);
    g_autofree char *notice =
        g_strconcat(stage_command(&running->stage, line, reply) == SWARM_OK ? line : reply, hint, NULL);
    show_notice(running, notice);
}

static const char *cycle(const player *running, swarm_list list, size_t *place, bool backwards) {
    size_t count = 1;
    while (swarm_list_name(running->stage.face, list, count))
        count++;
    *place = (*place + (backwards ? count - 1 : 1)) % count;
    return swarm_list_name(running->stage.face, list, *place);
}

/* The built-in faces in turn, and then the scene's own, if it came from a file. */
static void next_face(player *running) {
    size_t count;
    const swarm_face *built_in = faces_built_in(&count);
    GBytes *own = running->stage.scene->face;
    bool has_own = faces_view(own).name == NULL;
    size_t *place = &running->controls.face;
    if (has_own && *place == count) {
        *place = 0;
        leave_the_show(running);
        stage_morph(&running->stage, own);
        show_notice(running, "your face");
    } else {
        *place += 1;
        act(running, "face", built_in[(has_own ? *place - 1 : *place) % count].name);
    }
}

static void toggle_microphone(player *running) {
    if (running->microphone.device) {
        microphone_close(&running->microphone);
        show_notice(running, "microphone off");
    } else if (running->stage.scene->pcm_path) {
        show_notice(running, "the voice is taken by --pcm");
    } else {
        show_notice(running,
                    microphone_open(&running->microphone, NULL) == CLI_DONE ? "microphone on" : "no microphone");
    }
}

static void gaze(player *running, int x, int y) {
    swarm_look(running->stage.face, x, y);
    swarm_turn(running->stage.face, x * HEAD_FOLLOWS_PERCENT / 100, y * HEAD_FOLLOWS_PERCENT / 100);
}

static void toggle_pointer(player *running) {
    running->controls.ignores_pointer = !running->controls.ignores_pointer;
    gaze(running, 0, 0);
    show_notice(running, running->controls.ignores_pointer ? "ignoring the pointer" : "following the pointer");
}

static void restart_script(player *running) {
    running->loop_paused = false;
    stage_restart_script(&running->stage, running->stage.now_ms);
}

static void press_acting_key(player *running, SDL_Keysym key) {
    controls *chosen = &running->controls;
    swarm_phase phase = swarm_get_phase(running->stage.face);
    int digit = (int)key.scancode - SDL_SCANCODE_1; /* by position, as some layouts need Shift for digits */
    if (key.sym == SDLK_SPACE)
        act(running, "toggle", NULL);
    else if (key.sym == SDLK_RIGHT || key.sym == SDLK_LEFT)
        act(running, "emotion", cycle(running, SWARM_LIST_EMOTIONS, &chosen->emotion, key.sym == SDLK_LEFT));
    else if (digit >= 0 && digit < STATE_KEYS)
        act(running, "state", swarm_list_name(NULL, SWARM_LIST_STATES, (size_t)digit));
    else if (key.sym == SDLK_p)
        act(running, "palette", cycle(running, SWARM_LIST_PALETTES, &chosen->palette, false));
    else if (key.sym == SDLK_n)
        next_face(running);
    else if (key.sym == SDLK_b)
        act(running, "blink", NULL);
    else if (key.sym == SDLK_s)
        act(running, phase == SWARM_FADING || phase == SWARM_ASLEEP ? "wake" : "sleep", NULL);
}

static void press_key(player *running, SDL_Keysym key) {
    bool full_screen = window_is_full_screen(&running->window);
    if (key.sym == SDLK_h || key.sym == SDLK_F1 || key.sym == SDLK_SLASH || key.sym == SDLK_QUESTION ||
        (key.sym == SDLK_ESCAPE && running->controls.shows_keys))
        show_keys(running, !running->controls.shows_keys);
    else if (key.sym == SDLK_f || key.sym == SDLK_F11 || (key.sym == SDLK_ESCAPE && full_screen))
        window_set_full_screen(&running->window, !full_screen);
    else if (key.sym == SDLK_q || key.sym == SDLK_ESCAPE)
        running->stage.asked_to_quit = true;
    else if (key.sym == SDLK_m)
        toggle_microphone(running);
    else if (key.sym == SDLK_g)
        toggle_pointer(running);
    else if (key.sym == SDLK_r)
        restart_script(running);
    else
        press_acting_key(running, key);
}

static void follow_pointer(player *running, int x, int y) {
    int width, height;
    SDL_GetWindowSize(running->window.handle, &width, &height);
    int reach = MAX(MIN(width, height) / 2, 1);
    SDL_Point way = {CLAMP((x - width / 2) * 100 / reach, -100, 100), CLAMP((y - height / 2) * 100 / reach, -100, 100)};
    for (int turned = 0; turned < running->stage.config.rotation; turned += 90) /* directions turn with the face */
        way = (SDL_Point){way.y, -way.x};
    gaze(running, way.x, way.y);
}

/* The eyes follow a finger by themselves. SDL reports a touch screen as the left button. */
static void touch(player *running, bool is_down, int x, int y) {
    SDL_Point pixel = window_frame_pixel(&running->window, x, y);
    if (is_down && !running->controls.is_touching && !running->controls.ignores_pointer)
        gaze(running, 0, 0);
    if (is_down)
        swarm_touch_pixel(running->stage.face, pixel.x, pixel.y);
    else
        swarm_do(running->stage.face, SWARM_TOUCH_OFF);
    running->controls.is_touching = is_down;
}

void controls_handle(player *running, const SDL_Event *event) {
    bool follows = !running->controls.ignores_pointer;
    bool is_button = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
    int window_event = event->type == SDL_WINDOWEVENT ? event->window.event : SDL_WINDOWEVENT_NONE;
    if (event->type == SDL_QUIT)
        running->stage.asked_to_quit = true;
    else if (event->type == SDL_KEYDOWN && !event->key.repeat)
        press_key(running, event->key.keysym);
    else if (is_button && event->button.button == SDL_BUTTON_LEFT)
        touch(running, event->button.state == SDL_PRESSED, event->button.x, event->button.y);
    else if (event->type == SDL_MOUSEMOTION && running->controls.is_touching)
        touch(running, true, event->motion.x, event->motion.y);
    else if (event->type == SDL_MOUSEMOTION && follows && event->motion.which != SDL_TOUCH_MOUSEID)
        follow_pointer(running, event->motion.x, event->motion.y);
    else if (window_event == SDL_WINDOWEVENT_LEAVE && follows)
        gaze(running, 0, 0);
    else if (window_event == SDL_WINDOWEVENT_SIZE_CHANGED && running->controls.shows_keys)
        show_keys(running, true);
}

void controls_update(player *running) {
    uint32_t ends_ms = running->controls.notice_ends_ms;
    if (ends_ms != 0 && (int32_t)(running->stage.now_ms - ends_ms) >= 0)
        show_keys(running, false);
}
