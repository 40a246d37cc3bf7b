# The official ESP32-S3-BOX-3 voice assistant, with the face. Put wifi_ssid and wifi_password in secrets.yaml.
packages:
  assistant: github://esphome/wake-word-voice-assistants/esp32-s3-box-3/esp32-s3-box-3.yaml@main
  face: !include ../../integrations/esphome/s3-box-3.yaml

external_components:
  - source: ../../components

wifi:
  ssid: !secret wifi_ssid
  password: !secret wifi_password
