#include "face_file.h"

bake_maps *blank_maps(void) {
    bake_maps *maps = memset(scratch(sizeof *maps), 0, sizeof *maps);
    memset(maps->colour, 255, sizeof maps->colour);
    return maps;
}

void paint(bake_maps *maps, box area, int density, uint32_t colour) {
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            maps->density[y * BAKE_WIDTH + x] = (uint8_t)density;
            for (int channel = RED; channel <= BLUE; channel++)
                maps->colour[y * BAKE_WIDTH + x][channel] = (uint8_t)(colour >> (16 - 8 * channel));
        }
    }
}

swarm_face baked(const bake_maps *maps, const char *name) {
    uint8_t *file = scratch(BAKE_FACE_BYTES);
    swarm_face face = {name, file, 0};
    assert_null(bake_draft_face(maps, file, &face.bytes));
    face.data = copy_of(face, face.bytes);
    return face;
}

swarm_face slab(box area) {
    bake_maps *maps = blank_maps();
    paint(maps, area, 255, 0xFFFFFF);
    return baked(maps, "slab");
}

uint32_t read_number(const uint8_t *at, int bytes) {
    uint32_t value = 0;
    while (bytes-- > 0)
        value = value << 8 | at[bytes];
    return value;
}

void write_number(uint8_t *at, int bytes, uint32_t value) {
    for (; bytes > 0; bytes--, value >>= 8)
        *at++ = (uint8_t)value;
}

uint8_t *copy_of(swarm_face face, size_t bytes) {
    return memcpy(scratch(bytes), face.data, bytes < face.bytes ? bytes : face.bytes);
}

size_t section_at(swarm_face face, const char *tag) {
    size_t at = 16;
    while (memcmp(face.data + at, tag, 4) != 0) {
        at += 8 + read_number(face.data + at + 4, 4);
        assert_that(at < face.bytes);
    }
    return at + 8;
}

swarm_face sealed(uint8_t *file, size_t bytes) {
    write_number(file + 12, 4, (uint32_t)bytes);
    uint32_t crc = UINT32_MAX;
    for (size_t bit = 64; bit < 8 * bytes; bit++)
        crc = crc >> 1 ^ ((crc ^ file[bit / 8] >> bit % 8) & 1) * 0xEDB88320U;
    write_number(file + 4, 4, ~crc);
    return (swarm_face){NULL, file, bytes};
}

spot landmark(const swarm_face *face, swarm_landmark left, int side) {
    const uint8_t *at = face->data + section_at(*face, "RIGP") + 4 * (left + side);
    return (spot){read_number(at, 2) / 16.0, read_number(at + 2, 2) / 16.0};
}

box eye_of(const swarm_face *face, int side) {
    spot top = landmark(face, SWARM_LID_UPPER_LEFT, side);
    spot bottom = landmark(face, SWARM_LID_LOWER_LEFT, side);
    double width = fabs(landmark(face, SWARM_EYE_OUTER_LEFT, side).x - landmark(face, SWARM_EYE_INNER_LEFT, side).x);
    return around((spot){top.x, (top.y + bottom.y) / 2}, 0.35 * width, 0.35 * (bottom.y - top.y));
}

box gap_of(const swarm_face *face) {
    spot lips = landmark(face, SWARM_MOUTH_CENTRE, 0);
    bool is_painted = read_number(face->data + 8, 4) == 2; /* a smaller mouth, whose lower half is tongue */
    return around((spot){lips.x, lips.y + (is_painted ? 2 : 9)}, 7, 2);
}

static bool is_iris(const uint8_t *rgb) {
    return rgb[GREEN] > 40 && rgb[GREEN] > rgb[BLUE] + 4;
}

picture irises_in(picture seen) {
    picture mask = black_picture(seen.width, seen.height);
    for (int i = 0; i < seen.width * seen.height; i++)
        mask.rgb[3 * i + GREEN] = is_iris(&seen.rgb[3 * i]);
    return mask;
}

int iris_pixels(picture seen, const swarm_face *face, int side) {
    box eye = around(landmark(face, SWARM_PUPIL_LEFT, side), 30, 30);
    int count = 0;
    for (int y = eye.top; y < eye.bottom; y++) {
        for (int x = eye.left; x < eye.right; x++)
            count += is_iris(&seen.rgb[3 * (y * seen.width + x)]);
    }
    return count;
}
