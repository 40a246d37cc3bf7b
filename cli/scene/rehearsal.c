#include "rehearsal.h"

#include "cli/progress.h"

enum { STEP_MS = 50 }; /* how finely the end of a silent reply is found */

cli_status rehearsal_open(stage *unseen, const scene *shown, audience listeners) {
    swarm_config config = shown->config;
    config.particles = SWARM_MIN_PARTICLES;
    return stage_open(unseen, shown, &config, listeners);
}

/* Small steps while something is being said, and otherwise straight to the next line. */
static uint64_t next_stop_ms(stage *unseen) {
    uint64_t due_ms = UINT64_MAX, step_ms = STEP_MS;
    bool has_line = schedule_peek(&unseen->schedule, &due_ms);
    return has_line && stage_is_silent(unseen) ? due_ms : MIN(due_ms, unseen->now_ms + step_ms);
}

cli_status rehearsal_perform(stage *unseen, uint32_t until_ms, bool heeds_quit) {
    cli_progress progress = cli_progress_start("rehearsing");
    cli_status status = stage_advance(unseen, unseen->now_ms);
    while (status == CLI_DONE && unseen->now_ms < until_ms && !(heeds_quit && unseen->asked_to_quit) &&
           !(schedule_is_done(&unseen->schedule) && stage_is_silent(unseen))) {
        if (!heeds_quit)
            cli_progress_update(&progress, unseen->now_ms, until_ms);
        status = stage_advance(unseen, (uint32_t)MIN(next_stop_ms(unseen), until_ms));
    }
    cli_progress_end(&progress);
    return status;
}

cli_status rehearsal_check_rest(stage *unseen) {
    unseen->only_checks = true;
    schedule rest = unseen->schedule;
    unseen->schedule = (schedule){0};
    cli_status status = CLI_DONE;
    while (status == CLI_DONE && !schedule_is_done(&rest)) {
        speech_hush(&unseen->speech, unseen->now_ms);
        schedule_hear_silence(&rest, unseen->now_ms);
        const script_line *line = schedule_take(&rest);
        status = stage_run(unseen, line->command, line);
        if (status == CLI_DONE)
            status = stage_advance(unseen, unseen->now_ms + 1);
    }
    schedule_clear(&rest);
    return status;
}

cli_status rehearsal_check(const scene *shown) {
    if (shown->script.lines->len == 0)
        return CLI_DONE;
    stage unseen;
    cli_status status = rehearsal_open(&unseen, shown, (audience){0});
    if (status == CLI_DONE)
        status = rehearsal_check_rest(&unseen);
    stage_close(&unseen);
    return status;
}
