#include "swarm_pacer.h"

enum { BUS_US = 3000 }; /* of a piece of work; drawing the band has the rest */

int32_t swarm_pacer_band_rows(int32_t width, int32_t pixel_bits, uint32_t bus_bits_per_second, int32_t align_px) {
    int32_t rows = (int32_t)(bus_bits_per_second / 1000 * (BUS_US / 1000)) / (width * pixel_bits);
    if (bus_bits_per_second == 0 || rows > SWARM_BAND_ROWS)
        rows = SWARM_BAND_ROWS;
    int32_t step = align_px > 1 ? align_px : 1;
    return rows < step ? step : rows / step * step;
}

static uint32_t time_to_wait_us(const swarm_pacer *pacer, uint32_t now_us) {
    /* Unsigned, so that a pause of any length counts as late. */
    uint32_t early_us = pacer->due_us - now_us;
    return pacer->stage == SWARM_PACER_WAITING && pacer->has_started && early_us <= pacer->frame_us ? early_us : 0;
}

/* Keeps to the beat after a late frame, but never hurries to make up for a whole lost one. */
static void begin_frame(swarm_pacer *pacer, uint32_t now_us, uint32_t now_ms) {
    bool is_on_beat = pacer->has_started && now_us - pacer->due_us < pacer->frame_us;
    pacer->due_us = (is_on_beat ? pacer->due_us : now_us) + pacer->frame_us;
    pacer->has_started = true;
    pacer->frame_ms = now_ms;
    pacer->stage = SWARM_PACER_STEPPING;
}

static void step(swarm_pacer *pacer) {
    bool is_made = false;
    swarm_error error = swarm_step_slice(pacer->face, pacer->frame_ms, &is_made);
    if (error != SWARM_OK)
        pacer->error = error;
    if (!is_made)
        return;
    pacer->changed = swarm_changed_bounds(pacer->face);
    pacer->was_painted = pacer->changed.width > 0 && pacer->changed.height > 0;
    pacer->next_row = pacer->changed.y;
    pacer->stage = SWARM_PACER_PAINTING;
}

static void paint(swarm_pacer *pacer) {
    int32_t rows_left = pacer->was_painted ? pacer->changed.y + pacer->changed.height - pacer->next_row : 0;
    if (rows_left == 0) {
        pacer->stage = SWARM_PACER_WAITING;
        pacer->host.frame_done(pacer->host.user, pacer->was_painted);
        return;
    }
    swarm_rect band = pacer->changed;
    band.y = (int16_t)pacer->next_row;
    band.height = (int16_t)(rows_left < pacer->band_rows ? rows_left : pacer->band_rows);
    pacer->next_row += band.height;
    pacer->host.paint(pacer->host.user, band);
}

uint32_t swarm_pacer_run(swarm_pacer *pacer, uint32_t now_ms) {
    const swarm_pacer_host *host = &pacer->host;
    uint32_t start_us = host->now_us(host->user);
    for (uint32_t now_us = start_us; now_us - start_us < SWARM_PASS_US; now_us = host->now_us(host->user)) {
        if (host->chore(host->user))
            continue;
        uint32_t wait_us = time_to_wait_us(pacer, now_us);
        if (wait_us > 0)
            return wait_us;
        if (pacer->stage == SWARM_PACER_WAITING)
            begin_frame(pacer, now_us, now_ms + (now_us - start_us) / 1000);
        if (pacer->stage == SWARM_PACER_STEPPING)
            step(pacer);
        else
            paint(pacer);
    }
    return 0;
}

void swarm_pacer_finish_step(swarm_pacer *pacer) {
    while (pacer->stage == SWARM_PACER_STEPPING)
        step(pacer);
}
