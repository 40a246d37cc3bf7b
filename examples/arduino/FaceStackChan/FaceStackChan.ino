// A talking face for any M5Stack with a colour screen and a speaker. To move a Stack-chan's head too, see neck.h.
#include <M5Unified.h>
#include <swarmface_esp32.h>
#include <swarmface_text.h>

#include "greeting.h"
#include "neck.h"
#include "speech.h"

swarm_esp32 live;
Speech speech;
Neck neck;

// Emoji and [tags] in the words set the emotion, and the rest is the caption. The sound is 16 kHz mono.
void say(const char *words, const int16_t *sound, size_t samples) {
    swarm_do(live.face, SWARM_HUSH);
    speech.play(sound, samples);
    swarm_reply(live.face, words, strlen(words));
    swarm_reply_end(live.face);
}

void setup() {
    Serial.begin(115200);
    M5.begin();
    M5.Speaker.setVolume(160);
    swarm_esp32_config config = swarm_esp32_on_gfx(&swarm_face_miso, M5.Display); // or cinder, lumi, nova, pip, sage
    config.core.round = M5.getBoard() == m5::board_t::board_M5Dial;
    config.may_use_fewer_particles = true;
    config.keep_free_bytes = 32 * 1024; // for the captions, the lips and the speaker; more if you add Wi-Fi
    size_t text_bytes = swarm_text_memory_needed();
    while (swarm_esp32_start(&live, &config) != SWARM_OK) {
        Serial.println(live.cause);
        delay(2000);
    }
    if (swarm_text_init(live.face, malloc(text_bytes), text_bytes) != SWARM_OK || !speech.begin(live.face, 16000))
        Serial.println("there is no memory left for captions or speech");
    neck.begin();
}

void loop() {
    static uint32_t greeted;
    M5.update();
    speech.update();
    swarm_snapshot now = swarm_get_snapshot(live.face);
    neck.follow(now);

    auto finger = M5.Touch.getDetail();
    if (finger.isPressed() && finger.y < M5.Display.height())
        swarm_touch_pixel(live.face, finger.x, finger.y);
    else
        swarm_do(live.face, SWARM_TOUCH_OFF);

    // It greets you when it has formed, and again for a double tap or the first button.
    if (now.formed != greeted || M5.BtnA.wasPressed() || (finger.wasClicked() && finger.getClickCount() == 2))
        say("[happy] Hello! Nice to meet you.", greeting, sizeof greeting / sizeof *greeting);
    greeted = now.formed;

    // Type a command such as "emotion sad" or "timer 10" in the serial monitor.
    if (Serial.available()) {
        static char reply[SWARM_REPLY_BYTES];
        swarm_command(live.face, Serial.readStringUntil('\n').c_str(), reply, sizeof reply);
        Serial.println(reply);
    }
    delay(20);
}
