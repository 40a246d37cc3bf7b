// The face in xiaozhi-esp32, in place of its emoji. docs/xiaozhi.md says where each call goes.
#ifndef XIAOZHI_FACE_H
#define XIAOZHI_FACE_H

#include <lvgl.h>

#include <atomic>
#include <mutex>
#include <string>
#include <vector>

#include "device_state.h"
#include "swarm_xiaozhi.h"

class XiaozhiFace {
  public:
    static XiaozhiFace &GetInstance();

    // With the display's lock held. `face` is the one to show if there is RAM for it; `is_round` is for round glass.
    void Attach(lv_obj_t *container, lv_obj_t *emoji_box, std::vector<lv_obj_t *> bars,
                const swarm_face *face = &swarm_face_miso, bool is_round = false);

    // The rest may be called from any task, with or without the display's lock, and on boards that never attach.

    // False if there is no face to show it, so that xiaozhi's own picture can.
    bool SetEmotion(const char *emotion);
    void SetChatRole(const char *role);
    void SetState(DeviceState state);
    // Mono, just before it is written to the codec. Never waits.
    void Feed(const std::vector<int16_t> &pcm, int rate_hz);

  private:
    // What other tasks have said, for LVGL's task to act on.
    struct News {
        std::string emotion = "neutral";
        bool has_emotion = false, has_heard = false, has_been_idle = false;
        swarm_xiaozhi_mode mode = SWARM_XIAOZHI_IDLE;
    };

    void Update();
    void Act(swarm *face, const News &news);
    void KeepClearOfBars(swarm *face);
    uint32_t Background() const;
    void Choose();
    bool Start(const swarm_xiaozhi_plan &plan);
    void Stop();
    void *Allocate(size_t bytes);

    lv_obj_t *container_ = nullptr, *emoji_box_ = nullptr, *widget_ = nullptr;
    std::vector<lv_obj_t *> bars_;
    const swarm_face *wanted_ = nullptr;
    swarm_config config_{};
    swarm_xiaozhi_plan plan_{};
    swarm_xiaozhi_turn turn_{};
    std::vector<void *> memory_;
    uint32_t busy_ms_ = 0; // the last moment before it was first idle
    bool has_settled_ = false;
    std::atomic<bool> is_showing_{false};

    std::mutex news_mutex_;
    News news_;

    std::mutex voice_mutex_;
    swarm_voice *voice_ = nullptr;
};

#endif
