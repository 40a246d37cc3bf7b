#include "region.h"

#include <stdlib.h>
#include <string.h>

static const float CLOSE_ENOUGH = 0.3f; /* px that a polygon may stray from the edge */

int bake_area(const bake_region region) {
    int area = 0;
    for (int i = 0; i < BAKE_PIXELS; i++)
        area += region[i];
    return area;
}

static bool holds(const bake_region region, int x, int y) {
    return x >= 0 && y >= 0 && x < BAKE_WIDTH && y < BAKE_HEIGHT && region[y * BAKE_WIDTH + x];
}

/* Spreads `piece` through the pixels whose value in `region` is `wanted`, by sweeping down and up until it rests. */
static void spread(const bake_region region, bool wanted, bake_region piece) {
    for (int step = 1, idle_sweeps = 0; idle_sweeps < 2; step = -step) {
        idle_sweeps++;
        for (int i = step > 0 ? 0 : BAKE_PIXELS - 1; i >= 0 && i < BAKE_PIXELS; i += step) {
            int x = i % BAKE_WIDTH, y = i / BAKE_WIDTH;
            if (!piece[i] && region[i] == wanted && (holds(piece, x - step, y) || holds(piece, x, y - step))) {
                piece[i] = true;
                idle_sweeps = 0;
            }
        }
    }
}

void bake_piece_at(const bake_region region, int start, bake_region piece) {
    memset(piece, 0, sizeof(bake_region));
    piece[start] = region[start];
    spread(region, true, piece);
}

void bake_spread(const bake_region region, bake_region piece) {
    spread(region, true, piece);
}

void bake_fill_holes(bake_region region, bake_region scratch) {
    for (int i = 0; i < BAKE_PIXELS; i++) {
        int x = i % BAKE_WIDTH, y = i / BAKE_WIDTH;
        scratch[i] = !region[i] && (x == 0 || y == 0 || x == BAKE_WIDTH - 1 || y == BAKE_HEIGHT - 1);
    }
    spread(region, false, scratch);
    for (int i = 0; i < BAKE_PIXELS; i++)
        region[i] = !scratch[i];
}

static void sweep_distance(bake_plane distance, int step) {
    static const struct {
        int x, y;
        float length;
    } behind[] = {{1, 0, 1},      {0, 1, 1},       {1, 1, 1.414f}, {-1, 1, 1.414f},
                  {2, 1, 2.236f}, {-2, 1, 2.236f}, {1, 2, 2.236f}, {-1, 2, 2.236f}};
    for (int i = step > 0 ? 0 : BAKE_PIXELS - 1; i >= 0 && i < BAKE_PIXELS; i += step)
        for (size_t way = 0; way < sizeof behind / sizeof *behind && distance[i] > 0; way++) {
            int x = i % BAKE_WIDTH - step * behind[way].x, y = i / BAKE_WIDTH - step * behind[way].y;
            if (x >= 0 && y >= 0 && x < BAKE_WIDTH && y < BAKE_HEIGHT)
                distance[i] = bake_clamp(distance[y * BAKE_WIDTH + x] + behind[way].length, 0, distance[i]);
        }
}

void bake_distance_to(const bake_region region, bool wanted, bake_plane distance) {
    for (int i = 0; i < BAKE_PIXELS; i++)
        distance[i] = region[i] == wanted ? 0 : BAKE_WIDTH;
    sweep_distance(distance, 1);
    sweep_distance(distance, -1);
}

void bake_grow(bake_region region, float px, bake_plane scratch) {
    bake_distance_to(region, px > 0, scratch);
    for (int i = 0; i < BAKE_PIXELS; i++)
        region[i] = px > 0 ? scratch[i] <= px : scratch[i] > -px;
}

void bake_prune(bake_region region, float px, bake_plane scratch) {
    bake_grow(region, -px, scratch);
    bake_grow(region, px, scratch);
}

/* Walks the pixels' sides with the region on the right, and notes the middle of each. */
static int walk_edge(const bake_region region, int start, bake_point path[BAKE_PIXELS]) {
    int x = start % BAKE_WIDTH, y = start / BAKE_WIDTH, across = 1, down = 0, count = 0;
    do {
        path[count++] = (bake_point){(float)x + 0.5f * (float)across, (float)y + 0.5f * (float)down};
        x += across;
        y += down;
        bool right = holds(region, x + (across - down - 1) / 2, y + (down + across - 1) / 2);
        bool left = holds(region, x + (across + down - 1) / 2, y + (down - across - 1) / 2);
        int turn = !right ? 1 : left ? -1 : 0, was_across = across;
        if (turn != 0) {
            across = -turn * down;
            down = turn * was_across;
        }
    } while ((x != start % BAKE_WIDTH || y != start / BAKE_WIDTH) && count < BAKE_PIXELS);
    return count;
}

static float distance_to_segment(bake_point point, bake_point from, bake_point to) {
    float x = to.x - from.x, y = to.y - from.y;
    float share = ((point.x - from.x) * x + (point.y - from.y) * y) / (x * x + y * y + 1e-6f);
    return bake_distance(point, bake_between(from, to, bake_clamp(share, 0, 1)));
}

/* The point of the path that is farthest from the polygon through those that are kept, or 0 if all are close. */
static int worst_fitted(const bake_point *path, const bool *kept, int count) {
    int worst = 0;
    float farthest = CLOSE_ENOUGH;
    for (int from = 0, to = 1; from < count; from = to++) {
        while (to < count && !kept[to])
            to++;
        for (int i = from + 1; i < to; i++) {
            float distance = distance_to_segment(path[i], path[from], path[to % count]);
            worst = distance > farthest ? i : worst;
            farthest = fmaxf(farthest, distance);
        }
    }
    return worst;
}

int bake_trace_region(const bake_region region, bake_point *points, int most) {
    const bool *first = memchr(region, true, BAKE_PIXELS);
    struct {
        bake_point path[BAKE_PIXELS];
        bool kept[BAKE_PIXELS];
    } *edge = first ? calloc(1, sizeof *edge) : NULL;
    if (!edge)
        return 0;
    int length = walk_edge(region, (int)(first - region), edge->path), count = 0;
    for (int i = 0; i < 2 * length; i++) /* rounds off the pixels' steps */
        edge->path[i % length] = bake_between(edge->path[i % length], edge->path[(i + 1) % length], 0.5f);
    for (int next = 0, taken = 0; taken < most && !edge->kept[next]; taken++) {
        edge->kept[next] = true;
        next = worst_fitted(edge->path, edge->kept, length);
    }
    for (int i = 0; i < length; i++)
        if (edge->kept[i])
            points[count++] = edge->path[i];
    free(edge);
    return count;
}

/* Each side flips every pixel to its right. */
void bake_fill_polygon(const bake_point *points, int count, bake_region region) {
    memset(region, 0, sizeof(bake_region));
    for (int i = 0; i < count; i++) {
        bake_point from = points[i], to = points[(i + 1) % count];
        for (int row = 0; row < BAKE_HEIGHT; row++) {
            float y = (float)row + 0.5f;
            if ((from.y < y) == (to.y < y))
                continue;
            float crossing = bake_mix(from.x, to.x, (y - from.y) / (to.y - from.y));
            for (int x = (int)bake_clamp(crossing + 0.5f, 0, BAKE_WIDTH); x < BAKE_WIDTH; x++)
                region[row * BAKE_WIDTH + x] ^= true;
        }
    }
}
