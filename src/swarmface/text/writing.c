/* Decides, once a step, which figures show and how far each movement has got. */
#include "writing.h"

#include "../actor/ease.h"
#include "../base/rect.h"

enum {
    EDIT_MS = 340, /* from one text to another */
    SWAP_MS = 620, /* from one kind of sign or layout to another */
    HURRY = 4,     /* how much faster a change goes when the next is waiting */
    PAGE_MS = 1700,
    BYTE_MS = 55,
    RING_MS = 110,
    GLANCE_FROM_MS = 120,
    GLANCE_TO_MS = 1300,
    GLANCE_AGAIN_MS = 6000,
    LONGEST_STEP_MS = 60000
};

static bool is_same_message(const swarm_message *one, const swarm_message *other) {
    return one->kind == other->kind && one->icon == other->icon && one->is_alone == other->is_alone &&
           swarm_name_is(swarm_name_of(one->digits), other->digits);
}

static void make_figure(swarm_writing *self, const swarm_message *message, const swarm_text_room *room,
                        const swarm_rect *stage) {
    swarm_sign_figure *before = &self->figures[self->newest];
    swarm_sign_figure *figure = &self->figures[self->newest ^= 1];
    bool is_showing = self->out_ms > 0;
    bool is_edit = is_showing && message->kind == self->message.kind && message->is_alone == self->message.is_alone;
    swarm_brief brief = {message, room, *stage, *self->ink.lender, is_edit ? before : NULL, self->page_offset};
    self->next_page_offset = swarm_compose(figure, &brief);
    brief.before = is_showing ? before : NULL;
    swarm_allot(figure, &brief);
    if (is_showing)
        swarm_match_figures(before, figure);
    if (!is_showing || before->count == 0 || before->marks[0].shape != SWARM_SHAPE_RING)
        self->ink.fill_q13 = is_showing || message->kind == SWARM_SIGN_TIMER ? message->fill_q13 : 0;
    if (!is_edit)
        self->glance_ms = 0;
    self->change_ms = is_edit ? EDIT_MS : SWAP_MS;
    self->change_left_ms = is_showing ? self->change_ms : 0;
    self->message = *message;
    self->stage = *stage;
    self->is_stale = false;
}

/* Makes a new figure if the sign now says something else, as soon as the last change is over. */
static void follow(swarm_writing *self, const swarm_message *message, uint32_t edition, const swarm_text_room *room,
                   const swarm_rect *stage, int32_t step_ms) {
    bool is_new = edition != self->edition && message->kind != SWARM_SIGN_LEVEL;
    bool is_moved = !swarm_rects_are_equal(stage, &self->stage) || self->is_stale;
    bool is_other = is_new || is_moved || !is_same_message(message, &self->message) || self->out_ms == 0;
    self->page_ms += (uint32_t)step_ms;
    bool is_paged = self->page_offset > 0 || self->next_page_offset < (int32_t)message->words.bytes;
    bool is_read =
        is_paged && self->page_ms >= (uint32_t)(PAGE_MS + BYTE_MS * (self->next_page_offset - self->page_offset));
    self->change_left_ms = swarm_max(self->change_left_ms - step_ms * (is_other ? HURRY : 1), 0);
    if (self->change_left_ms > 0 || !(is_other || is_read))
        return;
    bool is_restarted = is_new || message->kind != self->message.kind || self->out_ms == 0;
    if (is_restarted || is_read) {
        self->page_offset =
            is_restarted || self->next_page_offset >= (int32_t)message->words.bytes ? 0 : self->next_page_offset;
        self->page_ms = 0;
    }
    if (is_new && self->glance_ms >= GLANCE_AGAIN_MS)
        self->glance_ms = 0;
    self->edition = edition;
    make_figure(self, message, room, stage);
    /* The change began when it was asked for, in the step before. */
    self->change_left_ms = swarm_max(self->change_left_ms - step_ms, 0);
}

/* A clock wanders, so that no pixel stays lit for hours. A ringing timer shakes in bursts, as an alarm clock does. */
static swarm_vec shift_of(swarm_writing *self, const swarm_message *message, uint32_t step_ms) {
    self->wander_ms = self->message.kind == SWARM_SIGN_CLOCK && self->out_ms > 0 ? self->wander_ms + step_ms : 0;
    self->ringing_ms = message->is_ringing ? self->ringing_ms + step_ms : 0;
    self->ink.alarm_q10 = swarm_clamp(2 * swarm_sin(self->ringing_ms * SWARM_RATE(1400)), 0, SWARM_ONE);
    int32_t side_q4 = swarm_min(self->stage.width, self->stage.height) * 16;
    int32_t shake_q4 =
        swarm_mul(swarm_mul(side_q4 / 90, self->ink.alarm_q10), swarm_sin(self->ringing_ms * SWARM_RATE(140)));
    return (swarm_vec){swarm_mul(side_q4 * 35 / 1000, swarm_sin(self->wander_ms * SWARM_RATE(11 * 60000))) + shake_q4,
                       swarm_mul(side_q4 * 45 / 1000, swarm_sin(self->wander_ms * SWARM_RATE(17 * 60000)))};
}

static swarm_vec glance_of(const swarm_sign_figure *figure) {
    swarm_vec from = swarm_middle_of(figure->face);
    swarm_vec way = {figure->middle.x - from.x, figure->middle.y - from.y};
    int32_t length = swarm_max(swarm_max(swarm_abs(way.x), swarm_abs(way.y)), 1);
    return (swarm_vec){way.x * SWARM_ONE / length, way.y * SWARM_ONE / length};
}

/* The face wanders with a clock, as far as the stage lets it. */
static swarm_rect face_place(const swarm_sign_figure *figure, const swarm_rect *stage) {
    swarm_rect face = figure->face;
    face.x = (int16_t)swarm_clamp(face.x + figure->shift_q4.x / 16, stage->x, stage->x + stage->width - face.width);
    face.y = (int16_t)swarm_clamp(face.y + figure->shift_q4.y / 16, stage->y, stage->y + stage->height - face.height);
    return face;
}

void swarm_writing_advance(swarm_writing *self, const swarm_sign *sign, const swarm_text_room *room, uint32_t step_ms,
                           swarm_text_request *request) {
    swarm_message message = swarm_sign_message(sign);
    int32_t ms = step_ms < LONGEST_STEP_MS ? (int32_t)step_ms : LONGEST_STEP_MS;
    bool is_wanted = message.kind != SWARM_SIGN_NONE;
    if (is_wanted)
        follow(self, &message, sign->edition, room, &request->stage, ms);
    else
        self->change_left_ms = swarm_max(self->change_left_ms - ms, 0);
    self->out_ms = swarm_clamp(self->out_ms + (is_wanted ? swarm_max(ms, 1) : -ms), 0, SWARM_OUT_MS);
    self->glance_ms = swarm_aged(self->glance_ms, step_ms);

    swarm_sign_figure *figure = &self->figures[self->newest];
    const swarm_sign_figure *before = self->change_left_ms > 0 ? &self->figures[self->newest ^ 1] : figure;
    swarm_sign_ink *ink = &self->ink;
    figure->shift_q4 = shift_of(self, &message, step_ms);
    ink->clock_ms += step_ms;
    ink->is_one_bit = room->is_one_bit;
    ink->area_each_q4 = swarm_max(figure->area_each_q4, before->area_each_q4);
    if (message.kind == SWARM_SIGN_TIMER || message.kind == SWARM_SIGN_LEVEL) {
        ink->has_fuse = message.kind == SWARM_SIGN_TIMER;
        if (self->out_ms > SWARM_OUT_MS / 3)
            ink->fill_q13 = swarm_chase(ink->fill_q13, message.fill_q13, swarm_decay((uint32_t)ms, RING_MS));
    }

    request->particles = self->out_ms == 0                       ? 0
                         : figure->particles > before->particles ? figure->particles
                                                                 : before->particles;
    /* In one bit, a stroke that is not burnt white has holes. */
    request->area_each_q4 = room->is_one_bit ? ink->area_each_q4 * 3 / 2 : ink->area_each_q4;
    request->sign = swarm_sign_name(sign);
    request->timers_ended = sign->timers_ended;
    request->wants_attention = sign->is_ringing;
    request->keeps_awake = sign->kind == SWARM_SIGN_CLOCK || sign->kind == SWARM_SIGN_TIMER;
    if (!is_wanted)
        return;
    request->face = self->message.kind == SWARM_SIGN_CLOCK ? face_place(figure, &request->stage) : figure->face;
    if (self->glance_ms >= GLANCE_FROM_MS && self->glance_ms < GLANCE_TO_MS && figure->face.width > 0)
        request->glance = glance_of(figure);
}
