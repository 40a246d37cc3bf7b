/* A chip with USB of its own, for test_serial.c. */
#define SOC_USB_SERIAL_JTAG_SUPPORTED 1
