#include <M5Unified.h>
#include <swarmface_esp32.h>

swarm_esp32 live;

void setup() {
    M5.begin();
    swarm_esp32_config config = swarm_esp32_on_gfx(&swarm_face_cinder, M5.Display);
    swarm_esp32_start(&live, &config);
}

void loop() {
    M5.update();
    if (live.face && (M5.BtnA.wasPressed() || M5.Touch.getDetail().wasPressed()))
        swarm_do(live.face, SWARM_TOGGLE);
    delay(10);
}
