/* The I2C of port_io.h on ESP-IDF. The SDK has two drivers, and a program that links both aborts at boot. So this is a
 * file of its own, linked only with a board that needs it, and it uses the driver that suits each version. */
#ifdef ESP_PLATFORM

#include "../port_io.h"
#include "../port_os.h"

#include <esp_idf_version.h>
#include <freertos/FreeRTOS.h>
#include <sdkconfig.h>

enum { BUS_HZ = 400000, TIMEOUT_MS = 50 };

/* The port that M5Unified and Espressif's board support use for these same pins. */
#if defined(CONFIG_IDF_TARGET_ESP32) || defined(CONFIG_IDF_TARGET_ESP32S3)
#define PORT I2C_NUM_1
#else
#define PORT I2C_NUM_0
#endif

/* The newer driver dates from 5.2, but only from 5.4 can it always find a bus that is already up. */
#if ESP_IDF_VERSION >= ESP_IDF_VERSION_VAL(5, 4, 0)

#include <driver/i2c_master.h>

struct swarm_io_i2c {
    i2c_master_bus_handle_t bus;
    i2c_master_dev_handle_t device;
    uint8_t address;
    bool owns_bus;
};

static bool attach(swarm_io_i2c *chip, int sda, int scl, bool bus_is_up) {
    i2c_master_bus_config_t bus = {.i2c_port = PORT,
                                   .sda_io_num = (gpio_num_t)sda,
                                   .scl_io_num = (gpio_num_t)scl,
                                   .clk_source = I2C_CLK_SRC_DEFAULT,
                                   .glitch_ignore_cnt = 7,
                                   .flags.enable_internal_pullup = true};
    i2c_device_config_t device = {.device_address = chip->address, .scl_speed_hz = BUS_HZ};
    if ((bus_is_up ? i2c_master_get_bus_handle(PORT, &chip->bus) : i2c_new_master_bus(&bus, &chip->bus)) != ESP_OK)
        return false;
    chip->owns_bus = !bus_is_up;
    return i2c_master_bus_add_device(chip->bus, &device, &chip->device) == ESP_OK;
}

static void detach(swarm_io_i2c *chip) {
    if (chip->device)
        i2c_master_bus_rm_device(chip->device);
    if (chip->owns_bus)
        i2c_del_master_bus(chip->bus);
}

bool swarm_io_i2c_answers(swarm_io_i2c *chip) {
    return i2c_master_probe(chip->bus, chip->address, TIMEOUT_MS) == ESP_OK;
}

bool swarm_io_i2c_transfer(swarm_io_i2c *chip, const uint8_t *out, size_t out_bytes, uint8_t *in, size_t in_bytes) {
    if (in_bytes == 0)
        return i2c_master_transmit(chip->device, out, out_bytes, TIMEOUT_MS) == ESP_OK;
    if (out_bytes == 0)
        return i2c_master_receive(chip->device, in, in_bytes, TIMEOUT_MS) == ESP_OK;
    return i2c_master_transmit_receive(chip->device, out, out_bytes, in, in_bytes, TIMEOUT_MS) == ESP_OK;
}

#else

#include <driver/i2c.h>

struct swarm_io_i2c {
    uint8_t address;
    bool owns_bus;
};

static bool attach(swarm_io_i2c *chip, int sda, int scl, bool bus_is_up) {
    i2c_config_t bus = {.mode = I2C_MODE_MASTER,
                        .sda_io_num = sda,
                        .scl_io_num = scl,
                        .sda_pullup_en = true,
                        .scl_pullup_en = true,
                        .master.clk_speed = BUS_HZ};
    if (bus_is_up)
        return true;
    chip->owns_bus =
        i2c_param_config(PORT, &bus) == ESP_OK && i2c_driver_install(PORT, I2C_MODE_MASTER, 0, 0, 0) == ESP_OK;
    return chip->owns_bus;
}

static void detach(swarm_io_i2c *chip) {
    if (chip->owns_bus)
        i2c_driver_delete(PORT);
}

bool swarm_io_i2c_answers(swarm_io_i2c *chip) {
    uint8_t room[I2C_LINK_RECOMMENDED_SIZE(1)] __attribute__((aligned(4))) = {0};
    i2c_cmd_handle_t probe = i2c_cmd_link_create_static(room, sizeof room);
    i2c_master_start(probe);
    i2c_master_write_byte(probe, (uint8_t)(chip->address << 1), true);
    i2c_master_stop(probe);
    return i2c_master_cmd_begin(PORT, probe, pdMS_TO_TICKS(TIMEOUT_MS)) == ESP_OK;
}

bool swarm_io_i2c_transfer(swarm_io_i2c *chip, const uint8_t *out, size_t out_bytes, uint8_t *in, size_t in_bytes) {
    TickType_t ticks = pdMS_TO_TICKS(TIMEOUT_MS);
    if (in_bytes == 0)
        return i2c_master_write_to_device(PORT, chip->address, out, out_bytes, ticks) == ESP_OK;
    if (out_bytes == 0)
        return i2c_master_read_from_device(PORT, chip->address, in, in_bytes, ticks) == ESP_OK;
    return i2c_master_write_read_device(PORT, chip->address, out, out_bytes, in, in_bytes, ticks) == ESP_OK;
}

#endif

swarm_io_i2c *swarm_io_i2c_open(int sda, int scl, uint8_t address, bool bus_is_up) {
    swarm_io_i2c *chip = swarm_os_allocate(sizeof *chip);
    if (!chip)
        return NULL;
    chip->address = address;
    if (attach(chip, sda, scl, bus_is_up))
        return chip;
    swarm_io_i2c_close(chip);
    return NULL;
}

void swarm_io_i2c_close(swarm_io_i2c *chip) {
    detach(chip);
    swarm_os_free(chip);
}

#endif
