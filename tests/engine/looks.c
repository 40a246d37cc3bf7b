#include "looks.h"

#include <stdlib.h>

take *still_untinted(const swarm_face *face) {
    take *shot = start(config_of(face));
    tell(shot, "idle off;tint 0");
    skip_ahead(shot, 400);
    return shot;
}

void skip_ahead(take *shot, uint32_t ms) {
    for (; ms > 100; ms -= 100)
        step(shot, 100);
    step(shot, ms);
}

picture snap_after(take *shot, const char *commands) {
    tell(shot, commands);
    skip_ahead(shot, SETTLING_MS);
    return photograph(shot);
}

picture brighter_than(picture image, double light) {
    picture kept = black_picture(image.width, image.height);
    for (int i = 0; i < image.width * image.height; i++) {
        if (light_at(image, i % image.width, i / image.width) > light)
            memcpy(&kept.rgb[3 * i], &image.rgb[3 * i], 3);
    }
    return kept;
}

double stripes_in(picture image, box square, bool are_upright, int reach_px) {
    const int side = square.right - square.left;
    const double mean = light_in(image, square);
    double lines[SWARM_MAX_SIDE] = {0};
    for (int line = 0; line < side; line++)
        lines[line] =
            light_in(image, are_upright ? (box){square.left + line, square.top, square.left + line + 1, square.bottom}
                                        : (box){square.left, square.top + line, square.right, square.top + line + 1});
    double squares = 0;
    for (int line = reach_px; line < side - reach_px; line++) {
        double local = 0;
        for (int near = line - reach_px; near <= line + reach_px; near++)
            local += lines[near] / (2 * reach_px + 1);
        squares += pow(lines[line] - local, 2) / (side - 2 * reach_px);
    }
    return sqrt(squares) / mean;
}

picture shown(picture image, const char *name_format, ...) {
    const char *folder = getenv("SWARM_PICTURES");
    if (folder == NULL)
        return image;
    char name[100], path[1000];
    va_list arguments;
    va_start(arguments, name_format);
    vsnprintf(name, sizeof name, name_format, arguments);
    va_end(arguments);
    snprintf(path, sizeof path, "%s/%s.ppm", folder, name);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fprintf(file, "P6 %d %d 255\n", image.width, image.height);
    fwrite(image.rgb, 3 * (size_t)image.width, (size_t)image.height, file);
    fclose(file);
    return image;
}
