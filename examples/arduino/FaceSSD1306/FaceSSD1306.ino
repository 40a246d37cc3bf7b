// A 128x64 OLED on the board's usual I2C pins, and an example of drawing through callbacks of your own.
#include <Adafruit_SSD1306.h>
#include <swarmface_esp32.h>

Adafruit_SSD1306 oled(128, 64);
swarm_esp32 oled_face;

void setup() {
    Serial.begin(115200);
    if (!oled.begin(SSD1306_SWITCHCAPVCC, 0x3C)) {
        Serial.println("no memory for the OLED");
        return;
    }
    swarm_display display = {};
    display.send = [](void *, swarm_rect area, const void *pixels) {
        oled.drawBitmap(area.x, area.y, static_cast<const uint8_t *>(pixels), area.width, area.height, SSD1306_WHITE,
                        SSD1306_BLACK);
    };
    display.end = [](void *) { oled.display(); };
    display.light = [](void *, int amount) { oled.ssd1306_command(amount ? SSD1306_DISPLAYON : SSD1306_DISPLAYOFF); };

    swarm_esp32_config config = swarm_esp32_on_display(&swarm_face_lumi, oled.width(), oled.height(), display);
    config.core.format = SWARM_MONO1;
    if (swarm_esp32_start(&oled_face, &config) != SWARM_OK)
        Serial.println(oled_face.cause);
}

void loop() {
    delay(8000);
    if (oled_face.face)
        swarm_do(oled_face.face, SWARM_TOGGLE);
}
