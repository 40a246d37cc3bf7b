/* The esp_lcd panels of port_io.h. Each bus has its own way to say that it has finished with a buffer. */
#ifdef ESP_PLATFORM

#include "../port_io.h"
#include "../port_os.h"

#include <esp_attr.h>
#include <esp_idf_version.h>
#include <esp_lcd_panel_io.h>
#include <esp_lcd_panel_ops.h>
#include <freertos/FreeRTOS.h>
#include <freertos/semphr.h>
#include <soc/soc_caps.h>
#if SOC_MIPI_DSI_SUPPORTED
#include <esp_lcd_mipi_dsi.h>
#endif

enum { PATIENCE_MS = 1000 }; /* so that a driver that never reports cannot hang swarm_esp32_stop */

struct swarm_io_lcd {
    swarm_lcd given;
    SemaphoreHandle_t sent;
};

#if ESP_IDF_VERSION_MAJOR >= 5

static bool IRAM_ATTR report_sent(void *sent) {
    BaseType_t woke_a_task = pdFALSE;
    xSemaphoreGiveFromISR((SemaphoreHandle_t)sent, &woke_a_task);
    if (woke_a_task && xPortInIsrContext()) /* the SPI driver ignores the result; DSI may call from a task */
        portYIELD_FROM_ISR();
    return false;
}

static bool IRAM_ATTR io_has_sent(esp_lcd_panel_io_handle_t io, esp_lcd_panel_io_event_data_t *event, void *sent) {
    (void)io, (void)event;
    return report_sent(sent);
}

#if SOC_MIPI_DSI_SUPPORTED
static bool IRAM_ATTR dsi_has_sent(esp_lcd_panel_handle_t panel, esp_lcd_dpi_panel_event_data_t *event, void *sent) {
    (void)panel, (void)event;
    return report_sent(sent);
}
#endif

static bool listen_to_bus(swarm_io_lcd *lcd, bool listens) {
    if (lcd->given.bus == SWARM_LCD_RGB) /* it has copied the band by the time that it returns */
        return true;
    if (lcd->given.bus != SWARM_LCD_DSI) {
        esp_lcd_panel_io_callbacks_t calls = {.on_color_trans_done = listens ? io_has_sent : NULL};
        return esp_lcd_panel_io_register_event_callbacks(lcd->given.io, &calls, lcd->sent) == ESP_OK;
    }
#if SOC_MIPI_DSI_SUPPORTED
    esp_lcd_dpi_panel_event_callbacks_t calls = {.on_color_trans_done = listens ? dsi_has_sent : NULL};
    return esp_lcd_dpi_panel_register_event_callbacks(lcd->given.panel, &calls, lcd->sent) == ESP_OK;
#else
    return false;
#endif
}

#else

/* The SDK of Arduino's core 2 takes a callback only when the bus is made. */
static bool listen_to_bus(swarm_io_lcd *lcd, bool listens) {
    (void)listens;
    return lcd->given.bus == SWARM_LCD_RGB;
}

#endif

static void free_lcd(swarm_io_lcd *lcd) {
    if (lcd->sent)
        vSemaphoreDelete(lcd->sent);
    swarm_os_free(lcd);
}

swarm_io_lcd *swarm_io_lcd_open(const swarm_lcd *given) {
    swarm_io_lcd *lcd = swarm_os_allocate(sizeof *lcd);
    if (!lcd)
        return NULL;
    *lcd = (swarm_io_lcd){*given, xSemaphoreCreateBinary()};
    if (lcd->sent && listen_to_bus(lcd, true))
        return lcd;
    free_lcd(lcd);
    return NULL;
}

bool swarm_io_lcd_start(swarm_io_lcd *lcd, swarm_rect area, const void *pixels) {
    xSemaphoreTake(lcd->sent, 0); /* a report of the program's own last transfer would pass for ours */
    return esp_lcd_panel_draw_bitmap(lcd->given.panel, area.x, area.y, area.x + area.width, area.y + area.height,
                                     pixels) == ESP_OK;
}

void swarm_io_lcd_wait(swarm_io_lcd *lcd) {
    if (lcd->given.bus != SWARM_LCD_RGB)
        xSemaphoreTake(lcd->sent, pdMS_TO_TICKS(PATIENCE_MS));
}

void swarm_io_lcd_close(swarm_io_lcd *lcd) {
    listen_to_bus(lcd, false);
    free_lcd(lcd);
}

#endif
