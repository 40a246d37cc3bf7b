# The face on a Cheap Yellow Display (ESP32-2432S028), driven from Home Assistant. Put wifi_ssid and wifi_password in
# secrets.yaml. For the board with two USB sockets, change the model to ST7789V.
esphome:
  name: swarmface-cyd

esp32:
  board: esp32dev
  cpu_frequency: 240MHz
  framework:
    type: esp-idf

logger:

api:
  actions:
    # In Home Assistant this is esphome.swarmface_cyd_say. Emoji in the text are acted.
    - action: say
      variables:
        words: string
      then:
        - swarmface.reply: !lambda return words;

ota:
  - platform: esphome

wifi:
  ssid: !secret wifi_ssid
  password: !secret wifi_password

external_components:
  - source: ../../components

spi:
  - id: display_bus
    clk_pin: 14
    mosi_pin: 13
  - id: touch_bus
    clk_pin: 25
    mosi_pin: 32
    miso_pin: 39

display:
  - platform: mipi_spi
    model: ILI9341
    spi_id: display_bus
    cs_pin: { number: 15, ignore_strapping_warning: true }
    dc_pin: { number: 2, ignore_strapping_warning: true }
    data_rate: 40MHz
    invert_colors: false
    rotation: 90

touchscreen:
  - platform: xpt2046
    id: glass
    spi_id: touch_bus
    cs_pin: 33
    interrupt_pin: 36
    # Boards differ. If the eyes look away from your finger, calibrate as ESPHome's touchscreen page describes.
    calibration: { x_min: 280, x_max: 3860, y_min: 340, y_max: 3860 }
    transform: { swap_xy: true }

output:
  - platform: ledc
    id: backlight_pin
    pin: 21

light:
  - platform: monochromatic
    name: Backlight
    output: backlight_pin
    restore_mode: ALWAYS_ON

time:
  - platform: homeassistant
    id: local_time

swarmface:
  face: cinder
  faces: [miso, lumi]
  particles: 6000 # this board has no PSRAM
  touchscreen: glass
  time_id: local_time
