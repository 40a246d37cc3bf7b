#include "part_view.h"

#include "../character/kind.h"

/* Where the linker allows it, only looking for the characters' code does not bring it in. */
#if defined(__GNUC__) && defined(__ELF__)
#pragma weak swarm_characters
#endif

const void *swarm_next_record(const swarm_face_view *view, swarm_record_kind kind, const void *record) {
    const uint8_t *at = record != NULL ? (const uint8_t *)record + ((const uint8_t *)record)[-1] : view->records;
    for (; at != view->records_end; at += SWARM_RECORD_HEADER_BYTES + at[1]) {
        if (at[0] == kind)
            return at + SWARM_RECORD_HEADER_BYTES;
    }
    return NULL;
}

bool swarm_take_points(swarm_face_view *view, const void *first, int count, int32_t margin_px) {
    for (const swarm_stored_point *point = first; count-- > 0; point++) {
        swarm_vec at = swarm_stored(point);
        if (at.x > SWARM_CANVAS_WIDTH * SWARM_PX || at.y > SWARM_CANVAS_HEIGHT * SWARM_PX)
            return false;
        swarm_vec out_px = {at.x / SWARM_PX - SWARM_CANVAS_WIDTH / 2, at.y / SWARM_PX - SWARM_CANVAS_HEIGHT / 2};
        view->reach_px = swarm_max(view->reach_px, swarm_length(out_px) + margin_px);
    }
    return true;
}

bool swarm_is_ink(int32_t tint, int32_t light, int32_t other_light) {
    return tint < SWARM_FACE_TINTS && (light | other_light) < SWARM_LIGHTS;
}

static bool take_patch(swarm_face_view *view, const swarm_patch_record *patch, size_t bytes, int earlier) {
    return bytes >= sizeof *patch + 3 * sizeof(swarm_stored_point) && earlier < SWARM_MOST_PATCHES &&
           patch->mode < SWARM_PATCH_MODES && swarm_is_ink(patch->tint, patch->light, patch->rim_light) &&
           swarm_take_points(view, &patch->middle, 1, 0) &&
           swarm_take_points(view, patch + 1, swarm_patch_corner_count(patch), 8);
}

swarm_error swarm_open_parts(swarm_face_view *view) {
    const swarm_character_kind *characters = &swarm_characters; /* NULL if they are not linked */
    uint8_t counts[SWARM_RECORD_KINDS] = {0};
    for (const uint8_t *at = view->records; at != view->records_end; at += SWARM_RECORD_HEADER_BYTES + at[1]) {
        if (view->records_end - at < SWARM_RECORD_HEADER_BYTES ||
            at[1] > view->records_end - at - SWARM_RECORD_HEADER_BYTES)
            return SWARM_ERROR_FACE_DAMAGED;
        const void *record = at + SWARM_RECORD_HEADER_BYTES;
        const int kind = at[0];
        /* Records of unknown kinds are passed over, so that later releases can add their own. */
        if (kind < SWARM_RECORD_BODY || kind >= SWARM_RECORD_KINDS)
            continue;
        if (kind != SWARM_RECORD_PATCH && characters == NULL)
            return SWARM_ERROR_NO_CHARACTERS;
        if (!(kind == SWARM_RECORD_PATCH ? take_patch(view, record, at[1], counts[kind])
                                         : characters->take_record(view, kind, record, at[1], counts[kind])))
            return SWARM_ERROR_FACE_DAMAGED;
        counts[kind]++;
    }
    view->character = view->parts != NULL ? characters : NULL;
    bool is_whole =
        view->parts == NULL || (counts[SWARM_RECORD_EYE] + counts[SWARM_RECORD_MOUTH] == 3 && view->rig == NULL);
    return is_whole ? SWARM_OK : SWARM_ERROR_FACE_DAMAGED;
}
