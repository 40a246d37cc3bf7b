/* Joins signs and captions to the engine. */
#include "text.h"

#include "../api/attach_text.h"
#include "../api/instance.h"
#include "../base/fill.h"

enum { ALIGNMENT = _Alignof(swarm_text) };

_Static_assert(sizeof(swarm_text) + ALIGNMENT <= 6144, "the RAM budget of signs and captions");

static void advance(swarm_text_source *source, const swarm_text_room *room, uint32_t step_ms,
                    swarm_text_request *request) {
    swarm_text *text = (swarm_text *)source;
    swarm_sign_advance(&text->sign, step_ms);
    swarm_prompter_advance(&text->prompter, text->face, step_ms);
    bool has_caption = swarm_prompter_has_words(&text->prompter);
    text->strip = has_caption ? swarm_strip_shape_for(room) : (swarm_strip_shape){0};
    swarm_rect stage = {0, 0, (int16_t)room->width, (int16_t)(has_caption ? text->strip.box.y : room->height)};
    *request = (swarm_text_request){.stage = stage, .face = stage};
    if (room->is_round && has_caption) {
        int16_t above = (int16_t)(swarm_max(room->height - room->width, 0) / 2);
        request->stage = (swarm_rect){0, above, stage.width, (int16_t)(stage.height - above)};
        request->face = request->stage;
        swarm_make_square(&request->face);
    }
    if (room->is_asleep)
        text->strip = (swarm_strip_shape){0};
    swarm_writing_advance(&text->writing, &text->sign, room, step_ms, request);
    request->keeps_awake = request->keeps_awake || text->prompter.is_reply;
}

static void hush(swarm_text_source *source) {
    swarm_text *text = (swarm_text *)source;
    swarm_prompter_hush(&text->prompter, text->face);
}

static void place(swarm_text_source *source, uint32_t first, uint32_t count, swarm_text_point *points) {
    swarm_writing_place(&((swarm_text *)source)->writing, first, count, points);
}

static bool show_caption(swarm_text_source *source, swarm_rect *area) {
    swarm_text *text = (swarm_text *)source;
    bool was_blank = text->page.line_count == 0;
    bool is_changed = swarm_page_turn(&text->page, &text->prompter, &text->strip, text->lender);
    *area = swarm_page_area(&text->page);
    return is_changed && !(was_blank && text->page.line_count == 0);
}

static void caption_row(swarm_text_source *source, int32_t x, int32_t y, int32_t count, uint8_t *coverage) {
    swarm_text *text = (swarm_text *)source;
    swarm_page_draw(&text->page, text->face, &text->lender, (swarm_rect){(int16_t)x, (int16_t)y, (int16_t)count, 1},
                    coverage);
}

size_t swarm_text_memory_needed(void) {
    return sizeof(swarm_text) + ALIGNMENT - 1;
}

swarm_error swarm_text_init(swarm *face, void *memory, size_t bytes) {
    if (face == NULL || face->text != NULL)
        return SWARM_ERROR_ARGUMENT;
    if (memory == NULL || bytes < swarm_text_memory_needed())
        return SWARM_ERROR_MEMORY;
    uint8_t *start = (uint8_t *)memory + ((0U - (uintptr_t)memory) & (ALIGNMENT - 1U));
    swarm_fill(start, start + sizeof(swarm_text), 0);
    swarm_text *text = (void *)start;
    text->source = (swarm_text_source){.advance = advance,
                                       .hush = hush,
                                       .place = place,
                                       .show_caption = show_caption,
                                       .caption_row = caption_row,
                                       .verbs = swarm_text_verbs,
                                       .verb_count = SWARM_TEXT_VERBS,
                                       .icons = swarm_icon_names()};
    text->face = text->writing.ink.face = face;
    text->writing.ink.lender = &text->lender;
    swarm_attach_text(face, &text->source);
    return SWARM_OK;
}
