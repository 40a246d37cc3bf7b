/* Speaks through an I2S amplifier, with the mouth shaped by the same samples. Put a speech engine in place of the clip.
 */
#include <stdlib.h>
#include <string.h>

#include <driver/i2s_std.h>
#include <freertos/FreeRTOS.h>
#include <freertos/task.h>

#include "swarmface_esp32.h"

enum {
    RATE_HZ = 16000,
    CHUNK_MS = 20,
    CHUNK_SAMPLES = RATE_HZ * CHUNK_MS / 1000,
    DMA_CHUNKS = 8,
    PICTURE_LAG_MS = 30, /* from making a frame to the middle of showing it */
    PAUSE_MS = 4000
};

extern const uint8_t greeting[] __asm__("_binary_greeting_pcm_start");
extern const uint8_t greeting_end[] __asm__("_binary_greeting_pcm_end");

static i2s_chan_handle_t open_amplifier(void) {
    i2s_chan_config_t channel = I2S_CHANNEL_DEFAULT_CONFIG(I2S_NUM_0, I2S_ROLE_MASTER);
    channel.dma_desc_num = DMA_CHUNKS;
    channel.dma_frame_num = CHUNK_SAMPLES;
    channel.auto_clear = true;
    i2s_std_config_t format = {.clk_cfg = I2S_STD_CLK_DEFAULT_CONFIG(RATE_HZ),
                               .slot_cfg =
                                   I2S_STD_PHILIPS_SLOT_DEFAULT_CONFIG(I2S_DATA_BIT_WIDTH_16BIT, I2S_SLOT_MODE_STEREO),
                               .gpio_cfg = {.mclk = I2S_GPIO_UNUSED,
                                            .bclk = CONFIG_EXAMPLE_BCLK,
                                            .ws = CONFIG_EXAMPLE_WS,
                                            .dout = CONFIG_EXAMPLE_DATA,
                                            .din = I2S_GPIO_UNUSED}};
    i2s_chan_handle_t amplifier;
    ESP_ERROR_CHECK(i2s_new_channel(&channel, &amplifier, NULL));
    ESP_ERROR_CHECK(i2s_channel_init_std_mode(amplifier, &format));
    ESP_ERROR_CHECK(i2s_channel_enable(amplifier));
    return amplifier;
}

/* As stereo, because the ESP32 swaps each pair of 16-bit mono samples. Returns when a DMA buffer has come free. */
static void play(i2s_chan_handle_t amplifier, const int16_t *chunk) {
    static int16_t stereo[2 * CHUNK_SAMPLES];
    size_t written;
    for (int i = 0; i < 2 * CHUNK_SAMPLES; i++)
        stereo[i] = chunk[i / 2];
    ESP_ERROR_CHECK(i2s_channel_write(amplifier, stereo, sizeof stereo, &written, 1000));
}

static void say(i2s_chan_handle_t amplifier, swarm_voice *voice, const uint8_t *pcm, size_t bytes) {
    static int16_t chunk[CHUNK_SAMPLES];
    for (size_t at = 0; at + sizeof chunk <= bytes; at += sizeof chunk) {
        memcpy(chunk, pcm + at, sizeof chunk);
        play(amplifier, chunk);
        swarm_voice_feed(voice, chunk, CHUNK_SAMPLES);
    }
}

/* Silence keeps the DMA buffers full, so that every sample takes the same time to reach the speaker. */
static void pause_for(i2s_chan_handle_t amplifier, int ms) {
    static const int16_t silence[CHUNK_SAMPLES];
    for (; ms > 0; ms -= CHUNK_MS)
        play(amplifier, silence);
}

void app_main(void) {
    swarm_esp32 live;
    swarm_voice *voice;
    size_t voice_bytes = swarm_voice_memory_needed();
    swarm_esp32_config config = swarm_esp32_on_board(&swarm_face_nova, swarm_menuconfig_board());
    if (swarm_esp32_start(&live, &config) != SWARM_OK)
        return;
    ESP_ERROR_CHECK(swarm_voice_init(&voice, live.face, malloc(voice_bytes), voice_bytes) == SWARM_OK ? ESP_OK
                                                                                                      : ESP_ERR_NO_MEM);
    swarm_voice_set_format(voice, RATE_HZ, 1);
    swarm_voice_set_delay(voice, (DMA_CHUNKS - 1) * CHUNK_MS - PICTURE_LAG_MS);

    i2s_chan_handle_t amplifier = open_amplifier();
    vTaskPrioritySet(NULL, config.priority + 1); /* a late frame matters less than a gap in the sound */
    for (;;) {
        pause_for(amplifier, PAUSE_MS);
        swarm_set_state(live.face, "speaking");
        say(amplifier, voice, greeting, (size_t)(greeting_end - greeting));
        pause_for(amplifier, DMA_CHUNKS * CHUNK_MS);
        swarm_set_state(live.face, "idle");
    }
}
