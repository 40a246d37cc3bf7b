#include "display_surface.h"

namespace esphome::swarmface {

void DisplaySurface::describe(swarm_config &config) {
    // A driver would turn the picture a pixel at a time, and the core does it for nothing.
    rotation_ = static_cast<int>(display_->get_rotation());
    if (rotation_ != 0)
        display_->set_rotation(display::DISPLAY_ROTATION_0_DEGREES);
    config.rotation = rotation_;
    config.width = width_ = display_->get_width();
    config.height = height_ = display_->get_height();
    is_one_bit_ = display_->get_display_type() == display::DISPLAY_TYPE_BINARY;
    config.format = is_one_bit_ ? SWARM_MONO1 : is_big_endian_ ? SWARM_RGB565_BE : SWARM_RGB565_LE;
    config.align_px = align_px_ > 1 ? align_px_ : 0;
}

bool DisplaySurface::start(const swarm_config &config, swarm_pacer &pacer) {
    face_ = pacer.face;
    pacer.band_rows = takes_whole_frames_
                          ? config.height
                          : swarm_pacer_band_rows(config.width, BUS_PIXEL_BITS, bus_bits_per_second_, align_px_);
    size_t row_bytes = is_one_bit_ ? (config.width + 7) / 8 : config.width * 2;
    band_ = static_cast<uint8_t *>(allocate(row_bytes * pacer.band_rows, 0));
    return band_ != nullptr;
}

void DisplaySurface::paint_one_bit_(swarm_rect changed) {
    int row_bytes = (width_ + 7) / 8;
    swarm_draw(face_, changed.y, changed.height, band_, row_bytes);
    for (int y = 0; y < changed.height; y++) {
        for (int x = changed.x; x < changed.x + changed.width; x++) {
            bool is_lit = band_[y * row_bytes + x / 8] & (0x80 >> x % 8);
            display_->draw_pixel_at(x, changed.y + y, is_lit ? display::COLOR_ON : display::COLOR_OFF);
        }
    }
}

void DisplaySurface::paint(swarm_rect changed) {
    if (is_one_bit_) {
        paint_one_bit_(changed);
        return;
    }
    changed = swarm_draw_changes(face_, changed.y, changed.height, band_);
    if (changed.width > 0)
        display_->draw_pixels_at(changed.x, changed.y, changed.width, changed.height, band_, display::COLOR_ORDER_RGB,
                                 display::COLOR_BITNESS_565, is_big_endian_, 0, 0, 0);
}

void DisplaySurface::finish_frame() {
    if (!is_direct_)
        display_->update();
}

#ifdef USE_SWARMFACE_TOUCH
// A touch screen is set up to match the display as the user turned it.
void DisplaySurface::update(const touchscreen::TouchPoints_t &points) {
    if (face_ == nullptr || points.empty())
        return;
    int x = points[0].x, y = points[0].y;
    if (rotation_ == 90)
        swarm_touch_pixel(face_, width_ - 1 - y, x);
    else if (rotation_ == 180)
        swarm_touch_pixel(face_, width_ - 1 - x, height_ - 1 - y);
    else if (rotation_ == 270)
        swarm_touch_pixel(face_, y, height_ - 1 - x);
    else
        swarm_touch_pixel(face_, x, y);
    on_touch();
}

void DisplaySurface::release() {
    if (face_ != nullptr)
        swarm_do(face_, SWARM_TOUCH_OFF);
}
#endif

} // namespace esphome::swarmface
