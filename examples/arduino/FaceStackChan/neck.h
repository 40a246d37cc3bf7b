// Turns a Stack-chan's two servos after the face. Install the ESP32Servo library, then fill in your pins.
#pragma once
#include <swarmface.h>

#ifndef PAN_PIN
#define PAN_PIN (-1)  // left and right: on port A, 33 for a Core2 and 1 for a CoreS3
#define TILT_PIN (-1) // up and down: 32 and 2
#endif

#if PAN_PIN >= 0
#include <ESP32Servo.h>

class Neck {
  public:
    void begin() {
        pan.servo.attach(PAN_PIN, PULSE_AT_0_US, PULSE_AT_180_US);
        tilt.servo.attach(TILT_PIN, PULSE_AT_0_US, PULSE_AT_180_US);
    }

    // Call this every 20 ms or so. The head takes up part of each glance, as a person's does.
    void follow(const swarm_snapshot &face) {
        pan.move_towards(face.turn + face.gaze_x / 3);
        tilt.move_towards(face.nod + face.gaze_y / 3);
    }

  private:
    enum { PULSE_AT_0_US = 500, PULSE_AT_180_US = 2400 }; // an SG90

    struct Joint {
        Joint(float rest, float reach) : rest_degrees(rest), reach_degrees(reach), now_degrees(rest) {}

        void move_towards(int direction) {
            float wanted = rest_degrees + reach_degrees * constrain(direction, -100, 100) / 100;
            now_degrees += (wanted - now_degrees) / 5; // eyes jump, but gears should not
            servo.writeMicroseconds(PULSE_AT_0_US + (int)(now_degrees * (PULSE_AT_180_US - PULSE_AT_0_US) / 180));
        }

        Servo servo;
        float rest_degrees, reach_degrees, now_degrees;
    };

    // The angle at rest, and how far each may go from it. Make the reach negative if a servo turns the wrong way.
    // The case stops the head from tilting far, so check that it moves freely before you widen that.
    Joint pan{90, 35}, tilt{80, 10};
};

#else

struct Neck {
    void begin() {}
    void follow(const swarm_snapshot &) {}
};

#endif
