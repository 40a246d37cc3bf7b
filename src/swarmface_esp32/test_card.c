#include "test_card.h"

enum { BLACK = 0, WHITE = 0xFFFF, RED = 0xF800, GREEN = 0x07E0, BLUE = 0x001F };

/* The card is laid out on a grid of cells: four lines of letters, then a ramp of greys. */
enum { GRID_COLUMNS = 19, GRID_ROWS = 27, LETTER_PITCH = 4, LINE_PITCH = 6, LINES = 4, LINE_LETTERS = 5 };

/* Letters of 3 by 5 cells, one octal digit a row. */
enum {
    B = 065656,
    D = 065556,
    E = 074647,
    G = 074557,
    L = 044447,
    N = 065555,
    O = 075557,
    P = 075744,
    R = 065655,
    T = 072222,
    U = 055557
};

static const struct {
    uint16_t colour, letters[LINE_LETTERS];
} WORDS[LINES] = {{WHITE, {T, O, P}}, {RED, {R, E, D}}, {GREEN, {G, R, E, E, N}}, {BLUE, {B, L, U, E}}};

static unsigned letter_cell(int column, int row) {
    int across = column % LETTER_PITCH, down = row % LINE_PITCH;
    if (across == LETTER_PITCH - 1 || down == LINE_PITCH - 1)
        return BLACK;
    int letter = WORDS[row / LINE_PITCH].letters[column / LETTER_PITCH];
    return (letter >> (14 - 3 * down - across)) & 1 ? WORDS[row / LINE_PITCH].colour : BLACK;
}

static unsigned upright_pixel(int x, int y, int width, int height) {
    if (x == 0 || y == 0 || x == width - 1 || y == height - 1)
        return WHITE;
    /* Within the middle three quarters, so that a round panel shows the words too. */
    int cell = (width < height ? width : height) * 3 / 4 / GRID_ROWS;
    cell = cell > 0 ? cell : 1;
    x -= (width - cell * GRID_COLUMNS) / 2;
    y -= (height - cell * GRID_ROWS) / 2;
    if (x < 0 || y < 0 || x >= cell * GRID_COLUMNS || y >= cell * GRID_ROWS)
        return BLACK;
    if (y < cell * LINES * LINE_PITCH)
        return letter_cell(x / cell, y / cell);
    unsigned grey = (unsigned)(x * 32 / (cell * GRID_COLUMNS));
    return grey << 11 | grey << 6 | grey;
}

static unsigned card_pixel(const swarm_card *card, int x, int y) {
    int width = card->width, height = card->height;
    switch (card->rotation) {
    case 90:
        return upright_pixel(y, width - 1 - x, height, width);
    case 180:
        return upright_pixel(width - 1 - x, height - 1 - y, width, height);
    case 270:
        return upright_pixel(height - 1 - y, x, height, width);
    default:
        return upright_pixel(x, y, width, height);
    }
}

void swarm_card_draw(const swarm_card *card, int top, int rows, uint8_t *pixels) {
    for (int y = top; y < top + rows; y++) {
        for (int x = 0; x < card->width; x++, pixels += 2) {
            unsigned colour = card_pixel(card, x, y);
            pixels[card->low_byte_first] = (uint8_t)(colour >> 8);
            pixels[!card->low_byte_first] = (uint8_t)colour;
        }
    }
}
