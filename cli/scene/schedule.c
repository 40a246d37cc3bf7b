#include "schedule.h"

typedef struct {
    uint64_t due_ms;
    guint index; /* of the script's lines */
} entry;

static const script_line *line_at(const schedule *plan, guint index) {
    return &g_array_index(plan->script->lines, script_line, index);
}

static int by_time(const void *first, const void *second, void *unused) {
    (void)unused;
    const entry *a = first, *b = second;
    if (a->due_ms != b->due_ms)
        return a->due_ms > b->due_ms ? 1 : -1;
    return (a->index > b->index) - (a->index < b->index);
}

static void set_time(schedule *plan, guint index, uint64_t origin_ms) {
    entry *timed = g_new(entry, 1);
    *timed = (entry){origin_ms + line_at(plan, index)->ms, index};
    g_sequence_insert_sorted(plan->timed, timed, by_time, NULL);
}

/* The line above this one has run. */
static void reach(schedule *plan, guint index, uint64_t now_ms) {
    script_origin origin = index < plan->script->lines->len ? line_at(plan, index)->origin : SCRIPT_FROM_START;
    if (origin == SCRIPT_FROM_LINE)
        set_time(plan, index, now_ms);
    if (origin == SCRIPT_FROM_SILENCE)
        plan->waiting = g_slist_prepend(plan->waiting, g_memdup2(&index, sizeof index));
}

void schedule_start(schedule *plan, const script *lines) {
    schedule_clear(plan);
    *plan = (schedule){.script = lines, .timed = g_sequence_new(g_free)};
    for (guint index = 0; index < lines->lines->len; index++)
        if (line_at(plan, index)->origin == SCRIPT_FROM_START)
            set_time(plan, index, 0);
    reach(plan, 0, 0);
}

void schedule_clear(schedule *plan) {
    g_clear_pointer(&plan->timed, g_sequence_free);
    g_clear_slist(&plan->waiting, g_free);
}

bool schedule_peek(const schedule *plan, uint64_t *due_ms) {
    if (!plan->timed || g_sequence_is_empty(plan->timed))
        return false;
    *due_ms = ((const entry *)g_sequence_get(g_sequence_get_begin_iter(plan->timed)))->due_ms;
    return true;
}

const script_line *schedule_take(schedule *plan) {
    GSequenceIter *first = g_sequence_get_begin_iter(plan->timed);
    entry taken = *(const entry *)g_sequence_get(first);
    g_sequence_remove(first);
    reach(plan, taken.index + 1, taken.due_ms);
    return line_at(plan, taken.index);
}

void schedule_hear_silence(schedule *plan, uint64_t now_ms) {
    for (const GSList *waiting = plan->waiting; waiting; waiting = waiting->next)
        set_time(plan, *(const guint *)waiting->data, now_ms);
    g_clear_slist(&plan->waiting, g_free);
}

bool schedule_is_done(const schedule *plan) {
    return !plan->waiting && (!plan->timed || g_sequence_is_empty(plan->timed));
}
