/* C++: swarm_esp32_on_gfx, for a display object of M5GFX, LovyanGFX or TFT_eSPI. It needs none of their headers. */
#ifndef SWARMFACE_ESP32_GFX_ADAPTER_H
#define SWARMFACE_ESP32_GFX_ADAPTER_H

/* Programs often include C headers inside extern "C", where a template may not stand. */
extern "C++" {

namespace swarm_detail {
template <class Gfx> auto set_light(Gfx *gfx, int amount, int) -> decltype(gfx->setBrightness(0), void()) {
    gfx->setBrightness(static_cast<uint8_t>(amount * 255 / 100));
}
template <class Gfx> void set_light(Gfx *, int, long) {} /* TFT_eSPI leaves the backlight to the sketch */
} // namespace swarm_detail

/* Set the display up first: its size is read here. While the face runs, no other task may draw on it. */
template <class Gfx> swarm_esp32_config swarm_esp32_on_gfx(const swarm_face *face, Gfx &gfx) {
    swarm_display display = {};
    display.user = &gfx;
    display.begin = [](void *user) { static_cast<Gfx *>(user)->startWrite(); };
    display.send = [](void *user, swarm_rect area, const void *pixels) {
        static_cast<Gfx *>(user)->pushImageDMA(area.x, area.y, area.width, area.height,
                                               static_cast<const uint16_t *>(pixels));
    };
    display.end = [](void *user) { static_cast<Gfx *>(user)->endWrite(); };
    display.light = [](void *user, int amount) { swarm_detail::set_light(static_cast<Gfx *>(user), amount, 0); };
    return swarm_esp32_on_display(face, gfx.width(), gfx.height(), display);
}
}

#endif
