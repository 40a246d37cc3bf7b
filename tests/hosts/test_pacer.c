/* The pacer against a modelled clock: an ESP32-C3 at 160 MHz, on a bus that the loop must wait for. */
#include "stage.h"
#include "swarm_pacer.h"

enum {
    LONGEST_SLICE_US = 1500, /* 150,000 instructions at 1.6 cycles each */
    USUAL_SLICE_US = 150,    /* two thirds of a frame's budget of 1.3 million instructions, over its 60 slices */
    LIP_SYNC_US = 1600,      /* for 16 ms of sound, at its budget of 10 million instructions a second */
    PIXEL_CYCLES = 12,       /* to draw; half of a frame's budget of cycles, spread over 320x240 */
    ADDRESSING_US = 100,     /* for each rectangle */
    REST_OF_LOOP_US = 300,   /* the host's other components */
    LONGEST_PASS_US = 10000
};

typedef struct {
    const char *name;
    int width, height, align_px, pixel_bits;
    uint32_t bus_bits_per_second;
} panel;

static const panel usual = {"ILI9341 at 40 MHz", 320, 240, 2, 16, 40000000};

static struct {
    panel panel;
    swarm_pacer pacer;
    uint16_t *glass, *band;
    uint64_t now_us, sound_us;
    bool is_talking, checks_glass;
    uint32_t slice_us, longest_pass_us, frames, painted_frames;
} model;

swarm_error __real_swarm_step_slice(swarm *face, uint32_t now_ms, bool *is_made);
swarm_error __wrap_swarm_step_slice(swarm *face, uint32_t now_ms, bool *is_made) {
    model.now_us += model.slice_us;
    return __real_swarm_step_slice(face, now_ms, is_made);
}

static uint32_t now_us(void *user) {
    (void)user;
    return (uint32_t)model.now_us;
}

static bool feed_voice(void *user) {
    (void)user;
    if (!model.is_talking || model.sound_us > model.now_us + 80000)
        return false;
    model.sound_us += 16000;
    model.now_us += LIP_SYNC_US;
    return true;
}

static void paint(void *user, swarm_rect rows) {
    (void)user;
    const panel *panel = &model.panel;
    assert_between(rows.height, 1, model.pacer.band_rows);
    swarm_rect sent = swarm_draw_changes(model.pacer.face, rows.y, rows.height, model.band);
    if (sent.width == 0)
        return;
    assert_int_equal((sent.x | sent.y | sent.width | sent.height) & (panel->align_px - 1), 0);
    for (int y = 0; y < sent.height; y++)
        memcpy(model.glass + (sent.y + y) * panel->width + sent.x, model.band + y * sent.width, sent.width * 2U);
    uint64_t pixels = (uint64_t)sent.width * sent.height;
    model.now_us +=
        ADDRESSING_US + pixels * PIXEL_CYCLES / 160 + pixels * panel->pixel_bits * 1000000 / panel->bus_bits_per_second;
}

static void frame_done(void *user, bool was_painted) {
    (void)user;
    model.frames++;
    model.painted_frames += was_painted;
    size_t row_bytes = model.panel.width * 2U;
    for (int y = 0; model.checks_glass && y < model.panel.height; y++) {
        swarm_draw(model.pacer.face, y, 1, model.band, row_bytes);
        assert_memory_equal(model.band, model.glass + y * model.panel.width, row_bytes);
    }
}

static void start(panel panel, const swarm_face *face) {
    trying("%s, %s", panel.name, face->name);
    swarm_config config = swarm_defaults(face, panel.width, panel.height);
    config.align_px = (uint8_t)(panel.align_px > 1 ? panel.align_px : 0);
    config.start_in_slices = true;
    memset(&model, 0, sizeof model);
    model.panel = panel;
    model.slice_us = USUAL_SLICE_US;
    model.now_us = model.sound_us = UINT32_MAX - 300000;
    model.pacer =
        (swarm_pacer){.face = start_face(config),
                      .host = {now_us, feed_voice, paint, frame_done, NULL},
                      .band_rows = swarm_pacer_band_rows(panel.width, 24, panel.bus_bits_per_second, panel.align_px),
                      .frame_us = 1000000 / 30};
    model.glass = scratch(panel.width * panel.height * 2U);
    model.band = scratch(panel.width * model.pacer.band_rows * 2U);
}

/* Returns the frames made. */
static uint32_t run(uint32_t ms) {
    uint32_t frames_before = model.frames;
    for (uint64_t end_us = model.now_us + ms * 1000; model.now_us < end_us;) {
        uint64_t start_us = model.now_us;
        uint32_t rest_us = swarm_pacer_run(&model.pacer, (uint32_t)(model.now_us / 1000));
        if (model.now_us - start_us > model.longest_pass_us)
            model.longest_pass_us = (uint32_t)(model.now_us - start_us);
        model.now_us += REST_OF_LOOP_US + (rest_us >= 16000 ? 16000 : rest_us >= 1000 ? 1000 : 0);
    }
    assert_int_equal(model.pacer.error, SWARM_OK);
    return model.frames - frames_before;
}

TEST(no_pass_is_over_10_ms_on_any_bus_from_start_up_on) {
    const panel panels[] = {usual,
                            {"ST7789 at 10 MHz", 240, 240, 1, 16, 10000000},
                            {"ILI9488 at 20 MHz", 480, 320, 2, 24, 20000000},
                            {"CO5300 on QSPI", 466, 466, 2, 16, 160000000},
                            {"AXS15231 on QSPI", 320, 480, 8, 16, 160000000}};
    for (int i = 0; i < COUNT(panels); i++) {
        start(panels[i], &swarm_face_nova);
        model.slice_us = LONGEST_SLICE_US;
        model.is_talking = true;
        run(1500);
        swarm_do(model.pacer.face, SWARM_SCATTER);
        assert_above(run(700), 2);
        assert_below(model.longest_pass_us, LONGEST_PASS_US);
    }
}

TEST(the_panel_shows_each_whole_frame) {
    start((panel){"a small panel", 96, 80, 8, 16, 40000000}, &swarm_face_nova);
    model.checks_glass = true;
    run(500);
    swarm_do(model.pacer.face, SWARM_SCATTER);
    assert_above(run(500), 10);
}

/* Leaves out the first second, which holds the start-up. */
static uint32_t frames_while_talking(const swarm_face *face, uint32_t ms) {
    start(usual, face);
    model.is_talking = true;
    run(1000);
    return run(ms);
}

TEST(it_makes_30_frames_a_second_when_there_is_time) {
    assert_near(frames_while_talking(&swarm_face_lumi, 3000), 90, 1);
}

TEST(the_largest_face_talks_at_30_frames_a_second) {
    assert_near(frames_while_talking(&swarm_face_nova, 3000), 90, 1);
}

TEST(a_stall_is_not_made_up_for_in_a_rush) {
    start((panel){"a small panel", 96, 80, 1, 16, 40000000}, &swarm_face_lumi);
    run(500);
    model.now_us += 5000000;
    assert_near(run(1000), 30, 1);
}

TEST(a_sleeping_face_paints_nothing) {
    start((panel){"a small panel", 96, 80, 1, 16, 40000000}, &swarm_face_nova);
    swarm_do(model.pacer.face, SWARM_SLEEP);
    run(4000);
    model.painted_frames = 0;
    assert_above(run(500), 10);
    assert_int_equal(model.painted_frames, 0);
}

TEST(a_step_can_be_finished_at_once) {
    start(usual, &swarm_face_nova);
    swarm_pacer_run(&model.pacer, 0);
    assert_int_equal(model.pacer.stage, SWARM_PACER_STEPPING);
    swarm_pacer_finish_step(&model.pacer);
    assert_int_equal(model.pacer.stage, SWARM_PACER_PAINTING);
}

RUN_CASES(CASE(no_pass_is_over_10_ms_on_any_bus_from_start_up_on), CASE(the_panel_shows_each_whole_frame),
          CASE(it_makes_30_frames_a_second_when_there_is_time), CASE(the_largest_face_talks_at_30_frames_a_second),
          CASE(a_stall_is_not_made_up_for_in_a_rush), CASE(a_sleeping_face_paints_nothing),
          CASE(a_step_can_be_finished_at_once))
