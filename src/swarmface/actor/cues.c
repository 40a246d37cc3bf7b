#include "cues.h"

#include "ease.h"

/* A slot's kind is a shape, or says that it holds higher digits of the next slot's gap. */
enum {
    KIND_BITS = 4,
    KIND_MASK = 15,
    DIGIT_BITS = 12,
    DIGIT_MASK = 4095,
    HIGHER_DIGIT = SWARM_VISEMES,
    MOST_DIGITS = 3
};
_Static_assert((int)HIGHER_DIGIT <= (int)KIND_MASK, "the kinds fit their bits");

typedef struct {
    uint32_t gap_ms, shape;
    uint32_t end; /* the slot after it */
} cue;

static cue cue_at(const swarm_cues *cues, uint32_t at) {
    cue found = {0, HIGHER_DIGIT, at};
    while (found.shape == HIGHER_DIGIT) {
        uint32_t slot = cues->slots[found.end++];
        found.gap_ms = found.gap_ms << DIGIT_BITS | slot >> KIND_BITS;
        found.shape = slot & KIND_MASK;
    }
    return found;
}

/* Returns how many slots it wrote. */
static uint32_t write_cue(uint16_t *slots, uint32_t gap_ms, uint32_t shape) {
    uint32_t count = 0;
    for (int shift = (MOST_DIGITS - 1) * DIGIT_BITS; shift >= 0; shift -= DIGIT_BITS) {
        if (shift == 0 || gap_ms >> shift != 0)
            slots[count++] =
                (uint16_t)((gap_ms >> shift & DIGIT_MASK) << KIND_BITS | (shift == 0 ? shape : HIGHER_DIGIT));
    }
    return count;
}

/* Moves the slots from `from` on, so that they start at `to`. */
static void move_tail(swarm_cues *cues, uint32_t from, uint32_t to) {
    uint32_t count = cues->used - from;
    for (uint32_t done = 0; done < count; done++) {
        uint32_t i = to < from ? done : count - 1 - done;
        cues->slots[to + i] = cues->slots[from + i];
    }
    cues->used = to + count;
}

bool swarm_cues_add(swarm_cues *cues, swarm_viseme_shape shape, uint32_t delay_ms) {
    if (cues->used == 0)
        cues->waited_ms = 0;
    uint32_t gap_ms = swarm_aged(delay_ms, cues->waited_ms);
    uint32_t at = 0;
    cue next = {0, 0, 0};
    for (; at < cues->used; at = next.end) {
        next = cue_at(cues, at);
        if (next.gap_ms > gap_ms)
            break;
        gap_ms -= next.gap_ms;
    }
    /* The new cue takes part of the gap of the one that follows it. */
    uint16_t written[2 * MOST_DIGITS];
    uint32_t count = write_cue(written, gap_ms, shape);
    if (at < cues->used)
        count += write_cue(written + count, next.gap_ms - gap_ms, next.shape);
    if (at + count + cues->used - next.end > SWARM_CUE_SLOTS)
        return false;
    move_tail(cues, next.end, at + count);
    for (uint32_t i = 0; i < count; i++)
        cues->slots[at + i] = written[i];
    return true;
}

uint32_t swarm_cues_pass(swarm_cues *cues, uint32_t most_ms, uint8_t *shape) {
    uint32_t passed_ms = 0;
    while (cues->used > 0) {
        cue first = cue_at(cues, 0);
        uint32_t left_ms = first.gap_ms - cues->waited_ms;
        if (left_ms > most_ms) {
            cues->waited_ms += most_ms;
            break;
        }
        *shape = (uint8_t)first.shape;
        move_tail(cues, first.end, 0);
        cues->waited_ms = 0;
        passed_ms += left_ms;
        most_ms = 0; /* but other cues of the same time follow at once */
        if (cues->used == 0 || cue_at(cues, 0).gap_ms > 0)
            return passed_ms;
    }
    return most_ms;
}

uint32_t swarm_cues_left_ms(const swarm_cues *cues) {
    uint32_t total_ms = 0;
    for (cue next = {0, 0, 0}; next.end < cues->used;) {
        next = cue_at(cues, next.end);
        total_ms += next.gap_ms;
    }
    return cues->used > 0 ? total_ms - cues->waited_ms : 0;
}
