# The face in a window on this computer, with no board:  esphome run host.yaml
# It needs SDL2's development package. The mouse is its touch screen.
esphome:
  name: swarmface-host
  on_boot:
    - delay: 4s
    - swarmface.reply: "Hello! 😊 I live in ESPHome now."

host:

logger:

external_components:
  - source: ../../components

display:
  - platform: sdl
    dimensions: 320x240

touchscreen:
  - platform: sdl
    id: mouse

time:
  - platform: host
    id: local_time

swarmface:
  face: miso
  touchscreen: mouse
  time_id: local_time
