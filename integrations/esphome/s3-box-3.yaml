# Puts the face on the official ESP32-S3-BOX-3 voice assistant, in place of its pictures. List this package after the
# official one; examples/esphome/s3-box-3.yaml is a whole configuration.

swarmface:
  id: box_face
  face: miso
  display: s3_box_lcd
  voice_assistant: va
  font: font_response
  time_id: box_face_time
  touchscreen: box_face_touch

time:
  - platform: homeassistant
    id: box_face_time

touchscreen:
  - platform: gt911
    id: box_face_touch
    i2c_id: i2c_adc_dac
    interrupt_pin: { number: GPIO3, ignore_strapping_warning: true }
    on_touch:
      - switch.turn_off: timer_ringing

# The top button stops a timer's sound, and now its sign too.
switch:
  - id: !extend timer_ringing
    on_turn_off:
      - lambda: id(box_face).tell(SWARM_ASSISTANT_TOUCHED, nullptr);

# The rest takes the pictures out. The official file runs draw_display at every event, so that stays, and does nothing.
display:
  - id: !extend s3_box_lcd
    pages: !remove

image: !remove

script:
  - id: !remove draw_display
  - id: draw_display
    then:
      - lambda: ""
  - id: !remove draw_timer_timeline
  - id: !remove draw_active_timer_widget
