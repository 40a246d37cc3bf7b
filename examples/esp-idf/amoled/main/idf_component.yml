dependencies:
  espressif/esp_lcd_co5300: "^2.0.0"
