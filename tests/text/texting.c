#include "texting.h"

#include "swarmface/api/instance.h"
#include "swarmface/text/text.h"

static swarm_text *text_of(take *shot) {
    return (swarm_text *)shot->face->text;
}

take *start_text(swarm_config config) {
    take *shot = start(config);
    size_t bytes = swarm_text_memory_needed();
    assert_int_equal(swarm_text_init(shot->face, (char *)scratch(bytes + 1) + 1, bytes), SWARM_OK);
    swarm_do(shot->face, SWARM_IDLE_OFF);
    return shot;
}

take *text_nova(void) {
    swarm_config config = config_of(&swarm_face_nova);
    config.particles = 5000;
    return start_text(config);
}

void wait_ms(take *shot, uint32_t ms) {
    for (; ms > 100; ms -= 100)
        step(shot, 100);
    step(shot, ms);
}

const char *digits_of(take *shot) {
    return text_of(shot)->writing.message.digits;
}

picture sign_of(take *shot) {
    picture image = black_picture(shot->view.width, shot->view.height);
    for (uint32_t i = 0; i < shot->face->text_request.particles; i++) {
        swarm_text_point point;
        shot->face->text->place(shot->face->text, i, 1, &point);
        int x = point.x_q4 >> 4, y = point.y_q4 >> 4;
        assert_between(point.light_q8, 0, 320);
        if (point.away_q10 == 0 && point.light_q8 > 0 && x >= 0 && x < image.width && y >= 0 && y < image.height)
            memset(image.rgb + 3 * (y * image.width + x), 1 + point.light_q8 * 254 / 320, 3);
    }
    return image;
}

picture caption_of(take *shot) {
    picture image = black_picture(shot->view.width, shot->view.height);
    swarm_rect area = swarm_page_area(&text_of(shot)->page);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x += SWARM_CAPTION_CHUNK_PX) {
            uint8_t coverage[SWARM_CAPTION_CHUNK_PX] = {0};
            int count = swarm_min(area.x + area.width - x, SWARM_CAPTION_CHUNK_PX);
            shot->face->text->caption_row(shot->face->text, x, y, count, coverage);
            for (int i = 0; i < count; i++)
                memset(image.rgb + 3 * (y * image.width + x + i), coverage[i], 3);
        }
    }
    return image;
}

const char *page_of(take *shot) {
    const swarm_page *page = &text_of(shot)->page;
    char *words = scratch(SWARM_PAGE_BYTES + 1);
    size_t bytes = 0;
    for (size_t at = 0; at < page->bytes;) {
        swarm_character character = swarm_read_character((swarm_name){page->text + at, page->bytes - at});
        if ((character.traits & SWARM_IS_UNSEEN) == 0 && (bytes > 0 || character.code != ' ')) {
            memcpy(words + bytes, page->text + at, character.bytes);
            bytes += character.bytes;
        }
        at += character.bytes;
    }
    words[swarm_text_trimmed((swarm_name){words, bytes}).bytes] = '\0';
    return words;
}

const char *emotion_of(take *shot) {
    return swarm_get_snapshot(shot->face).emotion;
}

swarm_rect face_place_of(take *shot) {
    return shot->face->text_request.face;
}
