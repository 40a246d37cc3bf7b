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

/* TFT_eSPI has DMA on some chips and panels only, and says whether the sketch started it. Without, it sends and waits.
 * Where it can have none, pushImageDMA is declared but would not link, and ESP32_DMA is not defined. */
template <class Gfx>
auto push(Gfx *gfx, swarm_rect area, const uint16_t *pixels, int) -> decltype(gfx->DMA_Enabled, void()) {
#if defined(ESP32_DMA)
    if (gfx->DMA_Enabled)
        return gfx->pushImageDMA(area.x, area.y, area.width, area.height, pixels);
#endif
    /* It takes a constant picture to be in flash, and copies it row by row. It writes to neither kind. */
    gfx->pushImage(area.x, area.y, area.width, area.height, const_cast<uint16_t *>(pixels));
}
template <class Gfx> void push(Gfx *gfx, swarm_rect area, const uint16_t *pixels, long) {
    gfx->pushImageDMA(area.x, area.y, area.width, area.height, pixels);
}
} // namespace swarm_detail

/* Include the display's header before ours, and set the display up first: its size is read here. While the face runs,
 * no other task may draw on it. */
template <class Gfx> swarm_esp32_config swarm_esp32_on_gfx(const swarm_face *face, Gfx &gfx) {
    swarm_display display = {};
    display.user = &gfx;
    display.begin = [](void *user) { static_cast<Gfx *>(user)->startWrite(); };
    display.send = [](void *user, swarm_rect area, const void *pixels) {
        swarm_detail::push(static_cast<Gfx *>(user), area, static_cast<const uint16_t *>(pixels), 0);
    };
    display.end = [](void *user) { static_cast<Gfx *>(user)->endWrite(); };
    display.light = [](void *user, int amount) { swarm_detail::set_light(static_cast<Gfx *>(user), amount, 0); };
    return swarm_esp32_on_display(face, gfx.width(), gfx.height(), display);
}
}

#endif
