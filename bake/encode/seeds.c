/* Blue noise that stays blue while it moves.
 *
 * Every seed repeats one short flight, so the held face is a loop of a few moments. For each moment we keep the
 * blurred light of the seeds placed so far. A new seed is the candidate whose flight crosses the greatest shortfall;
 * then each seed in turn is lifted and put down where it does most good. */
#include <math.h>
#include <stdlib.h>

#include "encode.h"

enum {
    MOMENTS = SWARM_LAYERS,
    CANDIDATES = 6, /* places tried for a new seed */
    NUDGES = 5,     /* places tried for a lifted seed */
    PASSES = 10,
    STAMP_RADIUS = 3 /* px */
};

static const float MEAN_FADE = 0.75F;

typedef struct {
    const encode_plane *target;
    const bake_rig *rig; /* NULL for a plain shape */
    const bool *is_calm;
    encode_plane shade;          /* the target, smoothed: it sets each seed's light */
    encode_plane wanted;         /* the target in levels; not blurred as the stamps are, which sharpens it */
    encode_plane lit[MOMENTS];   /* the stamps of all seeds */
    encode_plane across[3];      /* the structure tensor xx, xy, yy: which way the target changes */
    double chance[BAKE_PIXELS];  /* running sum of each pixel's share of the seeds */
    float reach[SWARM_FLOWS][2]; /* px */
    float travel[MOMENTS];       /* -1 at birth to 1 at death */
    float fade[MOMENTS];
    float placed_share; /* of all seeds, so that early ones spread over the whole picture */
    uint32_t dice;
} stipple;

/* Bright areas get both more seeds and brighter ones; shadows keep a few visible sparks instead of a dull haze. */
static float light_for(float shade) {
    return 0.26F + 0.74F * (shade < 1 ? shade : 1);
}

static float seed_levels(const encode_seed *seed) {
    return (float)seed->light * SWARM_SEED_LEVELS / 255;
}

static bake_point home_of(const encode_seed *seed) {
    return (bake_point){((float)seed->x + 0.5F) / 2, ((float)seed->y + 0.5F) / 2};
}

static bake_point place_at(const stipple *work, const encode_seed *seed, int age) {
    bake_point home = home_of(seed);
    const float *reach = work->reach[seed->flow];
    return (bake_point){home.x + reach[0] * work->travel[age], home.y + reach[1] * work->travel[age]};
}

static float unit_bump(float offset, float radius) {
    float left = 1 - offset * offset / (radius * radius);
    return left > 0 ? left * left * left * (35.0F / 32 / radius) : 0;
}

/* A seed's light as it is judged. The narrow part fills the gaps between seeds, which would otherwise join into a maze;
 * the wide part evens out blotches. */
static float bump(float offset) {
    return 0.6F * unit_bump(offset, 2) + 0.4F * unit_bump(offset, STAMP_RADIUS);
}

static void stamp(encode_plane *plane, bake_point at, float levels) {
    int left = (int)floorf(at.x + 0.5F) - STAMP_RADIUS;
    int top = (int)floorf(at.y + 0.5F) - STAMP_RADIUS;
    float columns[2 * STAMP_RADIUS];
    for (int i = 0; i < 2 * STAMP_RADIUS; i++)
        columns[i] = levels * bump((float)(left + i) + 0.5F - at.x);
    int right = swarm_min(left + 2 * STAMP_RADIUS, BAKE_WIDTH);
    for (int y = swarm_max(top, 0); y < swarm_min(top + 2 * STAMP_RADIUS, BAKE_HEIGHT); y++) {
        float row = bump((float)y + 0.5F - at.y);
        for (int x = swarm_max(left, 0); x < right; x++)
            plane->values[y * BAKE_WIDTH + x] += row * columns[x - left];
    }
}

static void stamp_flight(stipple *work, const encode_seed *seed, float sign) {
    for (int age = 0; age < MOMENTS; age++) {
        encode_plane *moment = &work->lit[(age + MOMENTS - seed->layer) % MOMENTS];
        stamp(moment, place_at(work, seed, age), sign * seed_levels(seed) * work->fade[age]);
    }
}

/* Gives the seed the layer in which its flight meets least surplus light, and returns that surplus. */
static float choose_layer(stipple *work, encode_seed *seed) {
    float surplus[SWARM_LAYERS] = {0};
    float wanted = 0;
    for (int age = 0; age < MOMENTS; age++) {
        bake_point at = place_at(work, seed, age);
        wanted += work->fade[age] * encode_sample(&work->wanted, at.x, at.y);
        for (int layer = 0; layer < SWARM_LAYERS; layer++)
            surplus[layer] +=
                work->fade[age] * encode_sample(&work->lit[(age + MOMENTS - layer) % MOMENTS], at.x, at.y);
    }
    int best = swarm_random_between(&work->dice, 0, SWARM_LAYERS - 1);
    for (int layer = 0; layer < SWARM_LAYERS; layer++)
        best = surplus[layer] < surplus[best] ? layer : best;
    seed->layer = (uint8_t)best;
    /* The seed's own stamp counts too, or bright seeds would be preferred to dim ones. */
    float own = 0.5F * seed_levels(seed) * bump(0) * bump(0) * MOMENTS * MEAN_FADE * work->placed_share;
    return surplus[best] - wanted * work->placed_share + own;
}

/* A flight may not cross an edge, the lips or the canvas's border. */
static bool flight_is_clear(const stipple *work, const encode_seed *seed) {
    bake_point home = home_of(seed);
    float here = encode_sample(work->target, home.x, home.y);
    for (int age = 0; age < MOMENTS; age++) {
        bake_point at = place_at(work, seed, age);
        float change = fabsf(encode_sample(work->target, at.x, at.y) - here);
        if (at.x < 0 || at.y < 0 || at.x > BAKE_WIDTH || at.y > BAKE_HEIGHT ||
            change * work->fade[age] > 0.03F + 0.2F * here)
            return false;
        if (work->rig != NULL && fabsf(home.x - work->rig->points[SWARM_MOUTH_CENTRE].x) < 40 &&
            encode_is_below_lips(work->rig, at.x, at.y) != encode_is_below_lips(work->rig, home.x, home.y))
            return false;
    }
    return true;
}

/* Of the flows `first` to `end`, the one most along the contour. Of a contour's two ways, it takes the one that rises
 * and spreads from the middle: neighbours that travel together stay evenly spaced, and stream like a flame. */
static uint8_t flow_along_contour(const stipple *work, bake_point home, int first, int end) {
    float xx = encode_sample(&work->across[0], home.x, home.y);
    float xy = encode_sample(&work->across[1], home.x, home.y);
    float yy = encode_sample(&work->across[2], home.x, home.y);
    float outwards = home.x < BAKE_WIDTH / 2.0F ? -0.6F : 0.6F;
    int best = first;
    float least = INFINITY;
    for (int flow = first; flow < end; flow++) {
        float x = work->reach[flow][0];
        float y = work->reach[flow][1];
        float rise = x * outwards - y;
        float cost = xx * x * x + 2 * xy * x * y + yy * y * y - 2e-5F * (x * outwards - 3 * y);
        if (rise > 0 && cost < least) {
            least = cost;
            best = flow;
        }
    }
    return (uint8_t)best;
}

static encode_seed seed_at(const stipple *work, int x, int y) {
    encode_seed seed = {.x = swarm_clamp(x, 0, 2 * BAKE_WIDTH - 1), .y = swarm_clamp(y, 0, 2 * BAKE_HEIGHT - 1)};
    bake_point home = home_of(&seed);
    seed.light = (uint8_t)(255 * light_for(encode_sample(&work->shade, home.x, home.y)));
    seed.flow = flow_along_contour(work, home, SWARM_FIRST_FAST_FLOW, SWARM_FLOWS);
    bool is_calm = work->is_calm != NULL && work->is_calm[seed.y / 2 * BAKE_WIDTH + seed.x / 2];
    if (is_calm || !flight_is_clear(work, &seed))
        seed.flow = flow_along_contour(work, home, SWARM_FIRST_SLOW_FLOW, SWARM_FIRST_FAST_FLOW);
    if (!flight_is_clear(work, &seed))
        seed.flow = 0;
    return seed;
}

/* The pixel at `share` (0 to 1) of the running sum, which is never one of no density. */
static int pixel_at_share(const stipple *work, double share) {
    double wanted = share * work->chance[BAKE_PIXELS - 1];
    int low = 0;
    for (int high = BAKE_PIXELS - 1; low < high;) {
        int middle = (low + high) / 2;
        if (work->chance[middle] > wanted)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

static encode_seed new_seed(stipple *work) {
    encode_seed best = {0};
    float least = INFINITY;
    for (int i = 0; i < CANDIDATES; i++) {
        uint32_t roll = swarm_hash(work->dice += 0x6A09E667U);
        int pixel = pixel_at_share(work, roll / 4294967296.0);
        encode_seed seed =
            seed_at(work, pixel % BAKE_WIDTH * 2 + (int)(roll & 1U), pixel / BAKE_WIDTH * 2 + (int)(roll >> 1 & 1U));
        float surplus = choose_layer(work, &seed);
        if (surplus < least) {
            least = surplus;
            best = seed;
        }
    }
    return best;
}

static void improve(stipple *work, encode_seed *seed, int nudge_half_px) {
    stamp_flight(work, seed, -1);
    float least = choose_layer(work, seed);
    for (int i = 0; i < NUDGES; i++) {
        int x = seed->x + swarm_random_between(&work->dice, -nudge_half_px, nudge_half_px);
        int y = seed->y + swarm_random_between(&work->dice, -nudge_half_px, nudge_half_px);
        encode_seed moved = seed_at(work, x, y);
        if (work->target->values[moved.y / 2 * BAKE_WIDTH + moved.x / 2] <= 0)
            continue;
        float surplus = choose_layer(work, &moved);
        if (surplus < least) {
            least = surplus;
            *seed = moved;
        }
    }
    stamp_flight(work, seed, 1);
}

static void find_contours(stipple *work) {
    for (int pixel = 0; pixel < BAKE_PIXELS; pixel++) {
        int row = pixel / BAKE_WIDTH;
        float x = (float)(pixel % BAKE_WIDTH) + 0.5F;
        float y = (float)row + 0.5F;
        float dx = encode_sample(&work->shade, x + 0.5F, y) - encode_sample(&work->shade, x - 0.5F, y);
        float dy = encode_sample(&work->shade, x, y + 0.5F) - encode_sample(&work->shade, x, y - 0.5F);
        work->across[0].values[pixel] = dx * dx;
        work->across[1].values[pixel] = dx * dy;
        work->across[2].values[pixel] = dy * dy;
    }
    for (int i = 0; i < 3; i++)
        encode_blur(&work->across[i], 10);
}

static void tabulate_flights(stipple *work) {
    for (int flow = 0; flow < SWARM_FLOWS; flow++) {
        swarm_vec reach = swarm_flow_reach(flow);
        work->reach[flow][0] = (float)reach.x / SWARM_PX;
        work->reach[flow][1] = (float)reach.y / SWARM_PX;
    }
    for (int age = 0; age < MOMENTS; age++) {
        int32_t age_q10 = (2 * age + 1) * SWARM_ONE / (2 * MOMENTS);
        work->travel[age] = 2 * (float)age_q10 / SWARM_ONE - 1;
        work->fade[age] = (float)swarm_life_fade(age_q10) / SWARM_ONE;
    }
}

float encode_place_seeds(const encode_plane *target, const bake_rig *rig, encode_seed *seeds, int count,
                         encode_sowing sowing) {
    stipple *work = calloc(1, sizeof *work);
    if (work == NULL)
        return 0;
    work->target = target;
    work->rig = rig;
    work->is_calm = sowing.is_calm;
    work->shade = *target;
    encode_blur(&work->shade, 1);
    find_contours(work);
    tabulate_flights(work);

    double sum = 0;
    for (int pixel = 0; pixel < BAKE_PIXELS; pixel++) {
        sum += target->values[pixel] / light_for(work->shade.values[pixel]);
        work->chance[pixel] = sum;
    }
    float full_light = (float)(count / sum) * SWARM_SEED_LEVELS * MEAN_FADE;
    for (int pixel = 0; pixel < BAKE_PIXELS; pixel++)
        work->wanted.values[pixel] = target->values[pixel] * full_light;

    for (int i = 0; i < count; i++) {
        work->placed_share = (float)(i + 1) / (float)count;
        seeds[i] = new_seed(work);
        stamp_flight(work, &seeds[i], 1);
    }
    for (int pass = 0; pass < (sowing.is_draft ? 0 : PASSES); pass++) {
        for (int i = 0; i < count; i++)
            improve(work, &seeds[i], pass < PASSES / 2 ? 3 : 1);
    }
    free(work);
    return full_light;
}
