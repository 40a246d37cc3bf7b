/* The mouth follows a microphone. The button or a touch switches to listening, where sound only stirs the swarm. */
#include <stdlib.h>

#include <driver/i2s_pdm.h>
#include <driver/i2s_std.h>

#include "swarmface_esp32.h"

enum { RATE_HZ = 16000, CHUNK_SAMPLES = 320 };

#ifdef CONFIG_EXAMPLE_RIGHT_SLOT
enum { RIGHT_SLOT = 1 };
#else
enum { RIGHT_SLOT = 0 };
#endif

#ifdef CONFIG_EXAMPLE_PDM

typedef int16_t sample;
enum { SAMPLE_SHIFT = 0 };

static esp_err_t set_format(i2s_chan_handle_t microphone) {
    i2s_pdm_rx_config_t format = {.clk_cfg = I2S_PDM_RX_CLK_DEFAULT_CONFIG(RATE_HZ),
                                  .slot_cfg =
                                      I2S_PDM_RX_SLOT_DEFAULT_CONFIG(I2S_DATA_BIT_WIDTH_16BIT, I2S_SLOT_MODE_MONO),
                                  .gpio_cfg = {.clk = CONFIG_EXAMPLE_CLOCK, .din = CONFIG_EXAMPLE_DATA}};
    format.slot_cfg.slot_mask = RIGHT_SLOT ? I2S_PDM_SLOT_RIGHT : I2S_PDM_SLOT_LEFT;
    return i2s_channel_init_pdm_rx_mode(microphone, &format);
}

#else

/* 24 bits at the top of 32. Speech fills little of that range, so keep two bits more than a plain cut would. */
typedef int32_t sample;
enum { SAMPLE_SHIFT = 14 };

static esp_err_t set_format(i2s_chan_handle_t microphone) {
    i2s_std_config_t format = {.clk_cfg = I2S_STD_CLK_DEFAULT_CONFIG(RATE_HZ),
                               .slot_cfg =
                                   I2S_STD_PHILIPS_SLOT_DEFAULT_CONFIG(I2S_DATA_BIT_WIDTH_32BIT, I2S_SLOT_MODE_MONO),
                               .gpio_cfg = {.mclk = I2S_GPIO_UNUSED,
                                            .bclk = CONFIG_EXAMPLE_CLOCK,
                                            .ws = CONFIG_EXAMPLE_WS,
                                            .dout = I2S_GPIO_UNUSED,
                                            .din = CONFIG_EXAMPLE_DATA}};
    format.slot_cfg.slot_mask = RIGHT_SLOT ? I2S_STD_SLOT_RIGHT : I2S_STD_SLOT_LEFT;
    return i2s_channel_init_std_mode(microphone, &format);
}

#endif

static i2s_chan_handle_t open_microphone(void) {
    i2s_chan_config_t channel = I2S_CHANNEL_DEFAULT_CONFIG(I2S_NUM_0, I2S_ROLE_MASTER);
    channel.dma_frame_num = CHUNK_SAMPLES;
    i2s_chan_handle_t microphone;
    ESP_ERROR_CHECK(i2s_new_channel(&channel, NULL, &microphone));
    ESP_ERROR_CHECK(set_format(microphone));
    ESP_ERROR_CHECK(i2s_channel_enable(microphone));
    return microphone;
}

static void hear_chunk(i2s_chan_handle_t microphone, swarm_voice *voice) {
    static sample heard[CHUNK_SAMPLES];
    static int16_t pcm[CHUNK_SAMPLES];
    size_t bytes = 0;
    i2s_channel_read(microphone, heard, sizeof heard, &bytes, 1000);
    size_t count = bytes / sizeof *heard;
    for (size_t i = 0; i < count; i++) {
        int32_t value = heard[i] >> SAMPLE_SHIFT;
        pcm[i] = (int16_t)(value > INT16_MAX ? INT16_MAX : value < INT16_MIN ? INT16_MIN : value);
    }
    swarm_voice_feed(voice, pcm, count);
}

void app_main(void) {
    swarm_esp32 live;
    swarm_esp32_config config = swarm_esp32_on_board(&swarm_face_nova, swarm_menuconfig_board());
    if (swarm_esp32_start(&live, &config) != SWARM_OK)
        return;
    swarm_voice *voice;
    size_t bytes = swarm_voice_memory_needed();
    ESP_ERROR_CHECK(swarm_voice_init(&voice, live.face, malloc(bytes), bytes) == SWARM_OK ? ESP_OK : ESP_ERR_NO_MEM);
    swarm_voice_set_format(voice, RATE_HZ, 1);

    i2s_chan_handle_t microphone = open_microphone();
    for (bool listening = false, was_pressed = false;;) {
        hear_chunk(microphone, voice);
        bool pressed = swarm_esp32_pressed(&live);
        if (pressed && !was_pressed) {
            listening = !listening;
            swarm_set_state(live.face, listening ? "listening" : "idle");
        }
        was_pressed = pressed;
    }
}
