// With no display library: name your board, and Swarmface drives its panel. docs/boards.md lists them.
#include <Arduino.h>
#include <swarmface_esp32.h>

swarm_esp32 live;

void setup() {
    Serial.begin(115200);
    swarm_esp32_config config = swarm_esp32_on_board(&swarm_face_nova, swarm_board_cyd);
    if (swarm_esp32_start(&live, &config) != SWARM_OK)
        Serial.println(live.cause);
}

void loop() {
    static bool was_pressed;
    bool pressed = swarm_esp32_poll(&live); // which also lets the face feel a finger on the screen
    if (pressed && !was_pressed)
        swarm_do(live.face, SWARM_TOGGLE);
    was_pressed = pressed;

    // Type a command such as "emotion happy" in the serial monitor.
    if (live.face && Serial.available()) {
        char reply[SWARM_REPLY_BYTES];
        swarm_command(live.face, Serial.readStringUntil('\n').c_str(), reply, sizeof reply);
        Serial.println(reply);
    }
    delay(20);
}
