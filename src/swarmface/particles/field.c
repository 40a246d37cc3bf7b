#include "field.h"

#include "../base/canvas.h"
#include "store.h"

enum {
    FREE_DRAG_MS = 420,
    PULL_DRAG_MS = 170,
    FASTEST = 127,
    FARTHEST_PX = 4000, /* from the centre; it keeps squared distances within 32 bits */
    EDGE_PX = 52,       /* the cushion that turns the flock before it meets the viewport's edge */
    ROWS_AT_ONCE = 12,
    ATTRACTORS = SWARM_FORCES - 1
};

/* Everything here is in face px from the viewport's centre, along the screen's own axes. */
typedef struct {
    swarm_vec at;
    int32_t strength, swirl; /* percent */
} point_force;

typedef struct {
    point_force forces[SWARM_FORCES];
    int force_count;
    swarm_vec half, wind;
} force_set;

/* 1/distance^2, softened within 32 px so that nothing is 1/0. */
SWARM_INLINE int32_t falloff_at(swarm_vec offset) {
    uint32_t n = (uint32_t)(offset.x * offset.x + offset.y * offset.y) >> 8;
    if (n >= 2048)
        return 1;
    return (int32_t)(4096 / (n < 128 ? 4 + n : n / 16 * 16));
}

SWARM_INLINE swarm_vec force_at(int32_t strength, int32_t swirl, swarm_vec offset) {
    int32_t weight = falloff_at(offset);
    return (swarm_vec){(-(offset.x * strength + offset.y * swirl) * weight) >> 14,
                       ((offset.x * swirl - offset.y * strength) * weight) >> 14};
}

static swarm_vec from_stage(const swarm_stage *stage, swarm_vec point) {
    return (swarm_vec){
        swarm_clamp((point.x - stage->whole.centre.x) * 16 / stage->whole.scale_q4, -FARTHEST_PX, FARTHEST_PX),
        swarm_clamp((point.y - stage->whole.centre.y) * 16 / stage->whole.scale_q4, -FARTHEST_PX, FARTHEST_PX)};
}

static swarm_vec from_canvas(const swarm_stage *stage, int32_t x, int32_t y) {
    return from_stage(stage,
                      swarm_stage_point(stage, (swarm_vec){swarm_clamp(x, -FARTHEST_PX, FARTHEST_PX) * SWARM_PX,
                                                           swarm_clamp(y, -FARTHEST_PX, FARTHEST_PX) * SWARM_PX}));
}

/* The attractors wander on figures whose periods share no factor, and take turns to be strong, so the flock is
 * forever being handed on, stretched and folded. Their swirl keeps it from settling on any one. */
static point_force roaming_attractor(int index, uint32_t clock_ms, swarm_vec half) {
    static const uint32_t rates[ATTRACTORS][3] = {
        {SWARM_RATE(7300), SWARM_RATE(5300), SWARM_RATE(6100)},
        {SWARM_RATE(8900), SWARM_RATE(6700), SWARM_RATE(7900)},
        {SWARM_RATE(5900), SWARM_RATE(9700), SWARM_RATE(4700)},
    };
    const uint32_t *rate = rates[index];
    uint32_t start = (uint32_t)index * 0x55555555U;
    int32_t turn = SWARM_ONE + swarm_mul(768, swarm_sin(clock_ms * rate[2] + start));
    return (point_force){.at = {swarm_mul(swarm_mul(half.x, 680), swarm_cos(clock_ms * rate[0] + start)),
                                swarm_mul(swarm_mul(half.y, 614), swarm_sin(clock_ms * rate[1] + start))},
                         .strength = swarm_mul(15, turn),
                         .swirl = swarm_mul(index == 1 ? -34 : 34, turn)};
}

static void gather_forces(force_set *now, const swarm_stage *stage, const swarm_scene *scene, swarm_vec focus) {
    /* While the face dissolves, a gust carries the loose particles clear of it before the attractors take over. */
    int32_t gust = 0;
    if (scene->motion == SWARM_DISSOLVING)
        gust = SWARM_ONE - swarm_smooth(swarm_progress(scene->motion_ms, SWARM_DISSOLVE_MS) * 2 - SWARM_ONE);
    now->half = from_stage(stage, (swarm_vec){(int32_t)stage->limit_x, (int32_t)stage->limit_y});
    now->wind = swarm_stage_turn(stage, (swarm_vec){swarm_mul(36, gust) * scene->wind, swarm_mul(-10, gust)});
    now->force_count = 0;
    for (int slot = 0; slot < SWARM_FORCES; slot++) {
        point_force *force = &now->forces[now->force_count];
        if (scene->own.has_force[slot]) {
            const swarm_force *own = &scene->own.forces[slot];
            *force = (point_force){from_canvas(stage, own->x, own->y), swarm_clamp(own->strength, -100, 100), 0};
        } else if (slot < ATTRACTORS) {
            *force = roaming_attractor(slot, scene->clock_ms, now->half);
            force->strength = swarm_mul(force->strength, SWARM_ONE - gust);
            force->swirl = swarm_mul(force->swirl, SWARM_ONE - (gust >> 2));
        } else {
            *force = (point_force){from_canvas(stage, focus.x / SWARM_PX, focus.y / SWARM_PX), swarm_mul(-9, gust), 0};
        }
        now->force_count += force->strength != 0 || force->swirl != 0;
    }
}

/* The push back from the two edges of one axis. */
static int32_t cushion(int32_t at, int32_t half) {
    int32_t past = swarm_max(swarm_abs(at) - swarm_max(half - EDGE_PX, half >> 1), 0);
    int32_t push = swarm_min((past * past) >> 4, 2 * FASTEST);
    return at > 0 ? -push : push;
}

/* Rounds the same way for every particle, but differently each frame, so that small pulls add up. */
SWARM_APART uint32_t rounding(const swarm_scene *scene) {
    return ((scene->clock_ms * 0x9E3779B1U) >> 24) * SWARM_BOTH(1);
}

static uint32_t drag_share(uint32_t every_ms, uint32_t drag_ms) {
    return (uint32_t)swarm_decay(every_ms, drag_ms) >> 2;
}

static int32_t tile_count(uint32_t limit, int32_t zoom_bits) {
    return (int32_t)(((limit << zoom_bits) + SWARM_FIELD_ASIDE - 2) >> SWARM_FIELD_TILE_BITS) + 1;
}

void swarm_field_plan(swarm_field *field, int32_t frame_width, int32_t frame_height) {
    int32_t rows = tile_count((uint32_t)frame_height, swarm_subpixel_bits_for(frame_width, frame_height));
    field->most_rows = swarm_max(rows, 2 * SWARM_PULL_ENTRIES / SWARM_FIELD_STRIDE);
}

size_t swarm_field_bytes(const swarm_field *field) {
    return sizeof(uint32_t) * SWARM_FIELD_STRIDE * (size_t)field->most_rows;
}

void swarm_field_fit(swarm_field *field, const swarm_stage *stage) {
    field->zoom_bits = 0;
    while (stage->limit_x << (field->zoom_bits + 1) <= SWARM_SUBPIXEL_SPAN &&
           tile_count(stage->limit_y, field->zoom_bits + 1) <= field->most_rows)
        field->zoom_bits++;
}

static swarm_vec tile_centre_px(const swarm_field *field, const swarm_stage *stage, int32_t tile) {
    int32_t at = ((2 * tile + 1) * (1 << (SWARM_FIELD_TILE_BITS - 1)) - SWARM_FIELD_ASIDE / 2) >> field->zoom_bits;
    return from_stage(stage, (swarm_vec){at, at});
}

void swarm_field_begin_wind(swarm_field *field, const swarm_scene *scene, uint32_t every_ms, bool is_fresh) {
    uint32_t keep = 256 - drag_share(every_ms, FREE_DRAG_MS);
    field->row_step = is_fresh || field->keep != keep || scene->step_ms > 40 ? 1 : 3;
    field->keep = keep;
    field->next_row = field->first_row = (field->first_row + 1) % field->row_step;
}

/* On round glass, the cushion is round too. */
static swarm_vec off_the_rim(swarm_vec at, int32_t radius) {
    int32_t inner = radius - EDGE_PX / 2;
    int32_t past_q8 = swarm_clamp((at.x * at.x + at.y * at.y - inner * inner) / 16, 0, 512);
    return (swarm_vec){-(at.x * past_q8) >> 8, -(at.y * past_q8) >> 8};
}

SWARM_INLINE int32_t within_speed(int32_t speed) {
    return swarm_min(swarm_max(speed, -FASTEST), FASTEST);
}

bool swarm_field_blow(swarm_field *field, const swarm_stage *stage, const swarm_scene *scene, swarm_vec focus) {
    force_set now;
    gather_forces(&now, stage, scene, focus);
    uint32_t share = 256 - field->keep;
    uint32_t base = SWARM_BOTH(SWARM_STILL) * share + rounding(scene);
    int32_t columns = tile_count(stage->limit_x, field->zoom_bits);
    int32_t rows = tile_count(stage->limit_y, field->zoom_bits);
    struct {
        int16_t x, push, sway;
    } across[SWARM_FIELD_STRIDE];
    for (int32_t column = 0; column < columns; column++) {
        int32_t x = tile_centre_px(field, stage, column).x;
        across[column].x = (int16_t)x;
        across[column].push = (int16_t)(now.wind.x + cushion(x, now.half.x));
        across[column].sway =
            (int16_t)swarm_mul(20, swarm_sin((uint32_t)x * SWARM_RATE(150) + scene->clock_ms * SWARM_RATE(3100)));
    }
    for (int done = 0; done < ROWS_AT_ONCE && field->next_row < rows; done++, field->next_row += field->row_step) {
        /* Each axis sways with the other's position, which ripples the streams without gathering or thinning them. */
        int32_t y = tile_centre_px(field, stage, field->next_row).y;
        int32_t sway = swarm_mul(20, swarm_sin((uint32_t)y * SWARM_RATE(130) - scene->clock_ms * SWARM_RATE(3700)));
        int32_t push = now.wind.y + cushion(y, now.half.y);
        for (int32_t column = 0; column < columns; column++) {
            swarm_vec at = {across[column].x, y};
            swarm_vec wanted = {across[column].push + sway, push + across[column].sway};
            for (const point_force *force = now.forces; force < now.forces + now.force_count; force++)
                wanted = swarm_add(wanted, force_at(force->strength, force->swirl, swarm_subtract(at, force->at)));
            if (stage->glass_radius != 0)
                wanted = swarm_add(wanted, off_the_rim(at, swarm_min(now.half.x, now.half.y)));
            uint32_t packed = swarm_pack(within_speed(wanted.x), within_speed(wanted.y));
            field->entries[field->next_row * SWARM_FIELD_STRIDE + column] = base + packed * share;
        }
    }
    return field->next_row >= rows;
}

/* The pull is constant from afar and eases off near home, where it is nothing rather than undefined. A share of it acts
 * sideways, so that particles spiral in; the drag sees to it that they do not orbit. */
void swarm_field_pull(swarm_field *field, const swarm_stage *stage, const swarm_scene *scene, uint32_t every_ms) {
    enum { STRONGEST = 84, SIDEWAYS_Q10 = 512, EASING_Q8 = 300 /* speed units for a face px */ };
    uint32_t share = drag_share(every_ms, PULL_DRAG_MS);
    uint32_t base = SWARM_BOTH(SWARM_STILL) * share + rounding(scene);
    int32_t strongest = swarm_mul(STRONGEST, swarm_progress(scene->motion_ms + 60, 400));
    int32_t step_q8 = (16 << SWARM_PULL_STEP_BITS) * EASING_Q8 / (stage->whole.scale_q4 << field->zoom_bits);
    int32_t sideways_share =
        swarm_mul(SIDEWAYS_Q10, SWARM_ONE - swarm_progress(scene->motion_ms, SWARM_GATHER_MS)) * scene->wind;
    for (int32_t entry = 0; entry < SWARM_PULL_ENTRIES; entry++) {
        int32_t pull = swarm_clamp(((SWARM_PULL_ENTRIES / 2 - entry) * step_q8) >> 8, -strongest, strongest);
        int32_t sideways = swarm_mul(pull, sideways_share);
        field->entries[entry] = base + swarm_pack(pull, sideways) * share;
        field->entries[SWARM_PULL_ENTRIES + entry] = swarm_pack(-sideways, pull) * share;
    }
    field->keep = 256 - share;
}
