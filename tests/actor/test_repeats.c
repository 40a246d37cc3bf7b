/* Setting again what is already set changes no pixel, as sketches do it in every pass of their loop. */
#include "rehearsal.h"
#include "swarmface_text.h"
#include "tests/core/support/face_file.h"

static const char *const settings[] = {
    "scatter",
    "form",
    "sleep",
    "wake",
    "hush",
    "eyes 40",
    "mouth 60",
    "emotion shocked",
    "emotion sad 70",
    "emotion \U0001F60D",
    "look 50 -20",
    "turn -60 10",
    "state listening",
    "state error",
    "idle on",
    "idle off",
    "viseme oculus aa",
    "face miso",
    "face pip",
    "palette ice",
    "palette #FF8800",
    "tint 30",
    "brightness 40",
    "touch 20 30",
    "touch off",
    "dance on",
    "dance off",
    "events on",
    "show Order #12",
    "clock 9:41",
    "icon bell Door",
    "layout alone",
    "hide",
    "caption Hello there",
};

/* These do or ask something each time; a timer or a level counts from when it is given. */
static const char *const not_settings[] = {"toggle", "blink",  "wink",  "nod",   "shake", "queue",
                                           "list",   "status", "reply", "timer", "level", "help"};

static take *in_mid_change(void) {
    swarm_config config = small_config(&swarm_face_miso);
    config.faces = &swarm_face_pip;
    config.face_count = 1;
    take *shot = start(config);
    assert_int_equal(swarm_text_init(shot->face, scratch(swarm_text_memory_needed()), swarm_text_memory_needed()),
                     SWARM_OK);
    tell(shot, "emotion angry;palette rose;touch -50 0");
    run(shot, 100);
    return shot;
}

static void assert_harmless(void (*set)(take *, int), int which, uint32_t for_ms) {
    take *once = in_mid_change();
    take *often = in_mid_change();
    set(once, which);
    for (uint32_t frame = 0; once->now_ms < for_ms; frame++) {
        set(often, which);
        uint32_t step_ms = frame < 10 ? 4 : 100 + frame % 3 * (once->now_ms / 10);
        step(once, step_ms);
        step(often, step_ms);
        assert_that(are_same(glance(once), glance(often)));
    }
    swarm_snapshot wanted = swarm_get_snapshot(once->face);
    swarm_snapshot got = swarm_get_snapshot(often->face);
    assert_that(got.phase == wanted.phase && got.formed == wanted.formed && got.face_released == wanted.face_released);
    release_all(NULL);
}

static void tell_setting(take *shot, int which) {
    tell(shot, settings[which]);
}

TEST(a_command_may_be_repeated) {
    for (int i = 0; i < COUNT(settings); i++) {
        trying("%s", settings[i]);
        assert_harmless(tell_setting, i, 6000);
    }
}

static void tell_all(take *shot, int unused) {
    (void)unused;
    tell(shot, "face miso;form;wake;emotion happy;state idle;idle on;look 10 0;palette ice;tint 80;touch off;hush");
}

TEST(repeats_do_not_put_off_what_it_does_when_left_alone) {
    assert_harmless(tell_all, 0, 200000);
}

static bool starts_any(const char *verb, size_t bytes, const char *const *lines, int count) {
    for (int i = 0; i < count; i++) {
        if (strcspn(lines[i], " ") == bytes && strncmp(lines[i], verb, bytes) == 0)
            return true;
    }
    return false;
}

TEST(no_command_is_left_out_of_this_test) {
    for (const char *usage = answer_to(in_mid_change(), "help") + 2; usage != NULL; usage = strchr(usage, ',')) {
        usage += strspn(usage, ", ");
        size_t bytes = strcspn(usage, ", ");
        trying("%.*s", (int)bytes, usage);
        assert_that(starts_any(usage, bytes, settings, COUNT(settings)) ||
                    starts_any(usage, bytes, not_settings, COUNT(not_settings)));
    }
}

enum { POSE, FORCE, WARPER, VIEWPORT, PIXEL, MORPH };

static void call_setting(take *shot, int which) {
    if (which == POSE)
        swarm_set_pose(shot->face, &(swarm_pose){.tilt = 40});
    if (which == FORCE) {
        swarm_do(shot->face, SWARM_SCATTER);
        swarm_set_force(shot->face, 0, &(swarm_force){100, 100, 80});
    }
    if (which == WARPER)
        swarm_set_warper(shot->face, 1, &(swarm_warper){160, 120, 10, 60, 150, 150, 0, 0});
    if (which == VIEWPORT)
        assert_int_equal(swarm_set_viewport(shot->face, (swarm_rect){8, 8, 48, 40}), SWARM_OK);
    if (which == PIXEL)
        swarm_touch_pixel(shot->face, 60, 20);
    if (which == MORPH)
        assert_int_equal(swarm_morph(shot->face, &swarm_face_sage), SWARM_OK);
}

TEST(a_call_may_be_repeated) {
    for (int which = 0; which <= MORPH; which++) {
        trying("call %d", which);
        assert_harmless(call_setting, which, 4000);
    }
}

TEST(the_same_face_at_another_address_is_a_repeat_that_frees_the_old_bytes) {
    take *once = small_nova();
    take *often = small_nova();
    swarm_morph(once->face, &swarm_face_pip);
    uint8_t *old = NULL;
    for (int i = 0; i < 8; i++) {
        swarm_face copy = {NULL, copy_of(swarm_face_pip, swarm_face_pip.bytes), swarm_face_pip.bytes};
        assert_int_equal(swarm_morph(often->face, &copy), SWARM_OK);
        assert_in_step(once, often, 50);
        if (old != NULL)
            memset(old, 0xFF, copy.bytes);
        old = (uint8_t *)copy.data;
        assert_in_step(once, often, 450);
    }
}

TEST(an_emotion_of_the_programs_own_may_be_changed_and_set_again) {
    swarm_emotion own = {.name = "own", .pose = {.tilt = 50}};
    swarm_config config = small_config(&swarm_face_nova);
    config.emotions = &own;
    config.emotion_count = 1;
    take *shot = start_still(config);
    for (; own.pose.tilt >= -50; own.pose.tilt -= 50) {
        tell(shot, "emotion own");
        run(shot, SETTLING_MS);
        assert_int_equal(swarm_get_snapshot(shot->face).tilt, own.pose.tilt);
    }
}

RUN_CASES(CASE(a_command_may_be_repeated), CASE(repeats_do_not_put_off_what_it_does_when_left_alone),
          CASE(no_command_is_left_out_of_this_test), CASE(a_call_may_be_repeated),
          CASE(the_same_face_at_another_address_is_a_repeat_that_frees_the_old_bytes),
          CASE(an_emotion_of_the_programs_own_may_be_changed_and_set_again))
