#include "antics.h"

#include <limits.h>

#include "names.h"

#define ANY_OF(array) (array)[roll(dice, 0, COUNT(array) - 1)]

/* Often at an end of its range, or far beyond. */
static int any_number(uint32_t *dice, int low, int high) {
    const int ends[] = {low, high, low, high, 0, INT_MIN, INT_MAX, INT16_MIN, INT16_MAX, INT8_MIN, INT8_MAX};
    return roll(dice, 0, 2) == 0 ? ANY_OF(ends) : roll(dice, low, high);
}

static void pose_anyhow(swarm *face, uint32_t *dice) {
    int8_t fields[sizeof(swarm_pose)];
    for (int i = 0; i < COUNT(fields); i++)
        fields[i] = (int8_t)any_number(dice, -100, 100);
    swarm_pose pose;
    swarm_set_pose(face, memcpy(&pose, fields, sizeof pose));
}

static void warp_anyhow(swarm *face, uint32_t *dice) {
    swarm_warper warper;
    warper.x = (int16_t)any_number(dice, 0, 320);
    warper.y = (int16_t)any_number(dice, 0, 240);
    warper.outer_radius = (int16_t)any_number(dice, 1, 400);
    warper.inner_radius = (int16_t)(roll(dice, 0, 1) ? warper.outer_radius - 1 : roll(dice, 0, 60));
    warper.scale_x_percent = (int16_t)any_number(dice, 0, 400);
    warper.scale_y_percent = (int16_t)any_number(dice, 0, 400);
    warper.shift_x = (int16_t)any_number(dice, -100, 100);
    warper.shift_y = (int16_t)any_number(dice, -100, 100);
    swarm_set_warper(face, roll(dice, -1, SWARM_WARPERS), roll(dice, 0, 3) > 0 ? &warper : NULL);
}

static void move_anywhere(take *shot, uint32_t *dice) {
    swarm_rect view;
    view.width = (int16_t)roll(dice, SWARM_MIN_SIDE - 1, shot->config.width);
    view.height = (int16_t)roll(dice, SWARM_MIN_SIDE - 1, shot->config.height);
    view.x = (int16_t)any_number(dice, 0, shot->config.width - view.width);
    view.y = (int16_t)any_number(dice, 0, shot->config.height - view.height);
    shot->has_roamed |= swarm_set_viewport(shot->face, view) == SWARM_OK;
}

void do_anything(take *shot, const swarm_face *shape, uint32_t *dice) {
    static const char *const commands[] = {"toggle", "hush", "emotion joy", "face nova", "touch off", "nod twice"};
    static const swarm_face *const faces[] = {&swarm_face_nova, &swarm_face_pip,    &swarm_face_sage,
                                              &swarm_face_lumi, &swarm_face_cinder, &swarm_face_miso};
    swarm *face = shot->face;
    int x = any_number(dice, -100, 100);
    int y = any_number(dice, -100, 100);
    swarm_force force = {(int16_t)any_number(dice, 0, 320), (int16_t)y, (int8_t)x};
    int cue = roll(dice, 0, COUNT(visemes) - 1);
    switch (roll(dice, 0, 21)) {
    case 0:
        swarm_emote(face, ANY_OF(emotions).name, x);
        break;
    case 1:
        swarm_set_state(face, ANY_OF(states));
        break;
    case 2:
        swarm_set_palette(face, ANY_OF(palettes));
        break;
    case 3:
        swarm_look(face, x, y);
        break;
    case 4:
        swarm_turn(face, x, y);
        break;
    case 5:
        swarm_set_eyes(face, x);
        swarm_set_mouth(face, y);
        break;
    case 6:
        pose_anyhow(face, dice);
        break;
    case 7:
    case 8:
        warp_anyhow(face, dice);
        break;
    case 9:
        swarm_set_force(face, roll(dice, -1, SWARM_FORCES), x % 4 != 1 ? &force : NULL);
        break;
    case 10:
        swarm_morph(face, x < -50 ? shape : ANY_OF(faces));
        break;
    case 11:
        swarm_viseme(face, visemes[cue].set, visemes[cue].name, (uint32_t)any_number(dice, 0, 500));
        break;
    case 12:
        swarm_emote(face, ANY_OF(emotions).emoji, 100);
        break;
    case 13:
        swarm_touch(face, x, y);
        break;
    case 14:
        swarm_touch_pixel(face, x, y);
        break;
    case 15:
        swarm_set_brightness(face, x);
        swarm_set_tint(face, y);
        break;
    case 16:
        if (shot->config.seed % 2 == 0) /* so that the others can be held to their first viewport */
            move_anywhere(shot, dice);
        break;
    case 17:
        swarm_queue(face, ANY_OF(commands));
        swarm_next_event(face);
        break;
    default:
        swarm_do(face, (swarm_action)roll(dice, SWARM_SCATTER, SWARM_EVENTS_OFF + 1));
    }
}

void calm_down(take *shot) {
    for (int slot = 0; slot < SWARM_WARPERS; slot++)
        swarm_set_warper(shot->face, slot, NULL);
    swarm_set_pose(shot->face, NULL);
    swarm_morph(shot->face, &shot->config.face);
    tell(shot, "idle off;hush;emotion neutral;state idle;palette picture;look 0 0;turn 0 0;eyes 100;form");
    tell(shot, "touch off;brightness 100;tint 100");
    swarm_set_viewport(shot->face, shot->config.viewport);
    step(shot, 6000); /* for stroking to wear off */
    for (int ms = 0; ms < FORMING_MS; ms += 200)
        step(shot, 200);
}
