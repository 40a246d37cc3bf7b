// For any panel that TFT_eSPI's User_Setup.h describes.
#include <TFT_eSPI.h>
#include <swarmface_esp32.h>

TFT_eSPI tft;
swarm_esp32 live;

void setup() {
    Serial.begin(115200);
    tft.init();
    tft.setRotation(1);
#if defined(ESP32_DMA) && defined(CONFIG_IDF_TARGET_ESP32)
    tft.initDMA(); // The C3 and S2 have none, and the S3's fails with some Arduino cores. The face is slower without.
#endif
    swarm_esp32_config config = swarm_esp32_on_gfx(&swarm_face_nova, tft);
#if defined(TFT_BL) && defined(TFT_BACKLIGHT_ON)
    config.display.light = [](void *, int amount) {
        digitalWrite(TFT_BL, amount ? TFT_BACKLIGHT_ON : !TFT_BACKLIGHT_ON);
    };
#endif
    if (swarm_esp32_start(&live, &config) != SWARM_OK)
        Serial.println(live.cause);
}

void loop() {
    static const char *const moods[] = {"neutral", "happy", "thinking", "surprised", "loving"};
    delay(4000);
    if (live.face)
        swarm_emote(live.face, moods[random(5)], 100);
}
