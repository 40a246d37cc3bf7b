#include "xiaozhi_face.h"

#include <esp_heap_caps.h>
#include <esp_log.h>

#include <cstring>

#include "audio_codec.h"
#include "swarmface_lvgl.h"

#define TAG "Swarmface"

namespace {
constexpr uint32_t kFrameMs = 33;    // LVGL's own refresh period
constexpr uint32_t kSettleMs = 3000; // the wake word starts after the first change to idle
constexpr uint32_t kInternal = MALLOC_CAP_INTERNAL | MALLOC_CAP_8BIT, kPsram = MALLOC_CAP_SPIRAM;
constexpr int kCodecFrames = AUDIO_CODEC_DMA_DESC_NUM * AUDIO_CODEC_DMA_FRAME_NUM;
} // namespace

XiaozhiFace &XiaozhiFace::GetInstance() {
    static XiaozhiFace instance;
    return instance;
}

void XiaozhiFace::Attach(lv_obj_t *container, lv_obj_t *emoji_box, std::vector<lv_obj_t *> bars, const swarm_face *face,
                         bool is_round) {
    container_ = container;
    emoji_box_ = emoji_box;
    bars_ = std::move(bars);
    wanted_ = face;
    lv_display_t *display = lv_obj_get_display(container);
    config_ = swarm_defaults(face, lv_display_get_horizontal_resolution(display),
                             lv_display_get_vertical_resolution(display));
    config_.round = is_round;
    config_.start_scattered = true;
    Choose();
    lv_timer_create([](lv_timer_t *) { GetInstance().Update(); }, kFrameMs, nullptr);
}

// Drawing over a known colour is quicker than blending, which only a theme with a picture needs.
uint32_t XiaozhiFace::Background() const {
    if (lv_obj_get_style_bg_image_src(container_, LV_PART_MAIN) != nullptr)
        return SWARM_CLEAR;
    return lv_color_to_u32(lv_obj_get_style_bg_color(container_, LV_PART_MAIN)) & 0xFFFFFF;
}

void XiaozhiFace::Choose() {
    bool is_same_look = widget_ != nullptr && config_.background == Background();
    config_.background = Background();
    config_.format = swarm_widget_format(config_.background);
    swarm_xiaozhi_ram ram{heap_caps_get_free_size(kInternal), heap_caps_get_free_size(kPsram), has_settled_};
    (plan_.is_in_psram ? ram.psram_bytes : ram.internal_bytes) += plan_.bytes;
    for (int skipped = 0;; skipped++) {
        swarm_xiaozhi_plan plan = swarm_xiaozhi_choose(wanted_, config_, ram, skipped);
        if (is_same_look && plan.bytes == plan_.bytes && plan.is_in_psram == plan_.is_in_psram && widget_ != nullptr)
            return;
        Stop();
        if (plan.face == nullptr || Start(plan))
            break;
    }
    is_showing_ = widget_ != nullptr;
    lv_obj_set_style_opa(emoji_box_, is_showing_ ? LV_OPA_TRANSP : LV_OPA_COVER, 0);
    if (is_showing_)
        ESP_LOGI(TAG, "Showing %s, in %u bytes of %s", plan_.face->name ? plan_.face->name : "the face",
                 static_cast<unsigned>(plan_.bytes), plan_.is_in_psram ? "PSRAM" : "internal RAM");
    else if (has_settled_)
        ESP_LOGW(TAG, "No face fits in %u bytes of free RAM", static_cast<unsigned>(ram.internal_bytes));
}

void *XiaozhiFace::Allocate(size_t bytes) {
    memory_.push_back(heap_caps_malloc(bytes, plan_.is_in_psram ? kPsram : kInternal));
    return memory_.back();
}

bool XiaozhiFace::Start(const swarm_xiaozhi_plan &plan) {
    plan_ = plan;
    config_.face = *plan.face;
    config_.particles = plan.particles;
    swarm_blocks blocks;
    if (swarm_blocks_needed(&config_, &blocks) != SWARM_OK)
        return false;
    for (int i = 0; i < SWARM_BLOCKS; i++)
        blocks.memory[i] = Allocate(blocks.bytes[i]);
    swarm *face;
    swarm_voice *voice;
    size_t voice_bytes = swarm_voice_memory_needed(), text_bytes = swarm_text_memory_needed();
    if (swarm_init_blocks(&face, &config_, &blocks) != SWARM_OK ||
        swarm_voice_init(&voice, face, Allocate(voice_bytes), voice_bytes) != SWARM_OK ||
        (plan.has_icons && swarm_text_init(face, Allocate(text_bytes), text_bytes) != SWARM_OK) ||
        swarm_widget_wrap(&widget_, lv_obj_get_parent(emoji_box_), face, config_) != SWARM_OK)
        return false;
    lv_obj_move_to_index(widget_, lv_obj_get_index(emoji_box_));
    lv_obj_center(widget_);
    lv_timer_set_period(swarm_widget_timer(widget_), kFrameMs);
    swarm_do(face, SWARM_FORM);

    std::scoped_lock lock(news_mutex_, voice_mutex_);
    news_.has_emotion = true;
    voice_ = voice;
    return true;
}

void XiaozhiFace::Stop() {
    {
        std::lock_guard<std::mutex> lock(voice_mutex_);
        voice_ = nullptr;
    }
    if (widget_ != nullptr)
        lv_obj_delete(widget_);
    widget_ = nullptr;
    for (void *memory : memory_)
        heap_caps_free(memory);
    memory_.clear();
    plan_ = {};
}

// Boards move the bars, and the subtitles come and go.
void XiaozhiFace::KeepClearOfBars(swarm *face) {
    std::vector<swarm_rect> covered;
    for (lv_obj_t *bar : bars_) {
        if (bar == nullptr || lv_obj_has_flag(bar, LV_OBJ_FLAG_HIDDEN))
            continue;
        lv_area_t area;
        lv_obj_get_coords(bar, &area);
        covered.push_back({0, static_cast<int16_t>(area.y1), 0, static_cast<int16_t>(lv_area_get_height(&area))});
    }
    swarm_set_viewport(face,
                       swarm_xiaozhi_clear_of_bars(config_.width, config_.height, covered.data(), covered.size()));
}

void XiaozhiFace::Act(swarm *face, const News &news) {
    uint32_t now_ms = lv_tick_get();
    if (news.has_emotion)
        swarm_xiaozhi_emote(face, news.emotion.c_str());
    swarm_xiaozhi_set_mode(&turn_, news.mode, now_ms);
    if (news.has_heard)
        swarm_xiaozhi_heard(&turn_, now_ms);
    swarm_set_state(face, swarm_xiaozhi_state(&turn_, swarm_get_snapshot(face).speaking, now_ms));
}

void XiaozhiFace::Update() {
    News news;
    {
        std::lock_guard<std::mutex> lock(news_mutex_);
        news = news_;
        news_.has_emotion = news_.has_heard = false;
    }
    if (!news.has_been_idle)
        busy_ms_ = lv_tick_get();
    bool settles = !has_settled_ && news.mode == SWARM_XIAOZHI_IDLE && lv_tick_elaps(busy_ms_) >= kSettleMs;
    has_settled_ = has_settled_ || settles;
    if (settles || config_.background != Background())
        Choose();
    if (widget_ == nullptr)
        return;
    // xiaozhi hides its emoji to show a photograph.
    bool is_hidden = lv_obj_has_flag(emoji_box_, LV_OBJ_FLAG_HIDDEN);
    if (is_hidden != lv_obj_has_flag(widget_, LV_OBJ_FLAG_HIDDEN))
        (is_hidden ? lv_obj_add_flag : lv_obj_remove_flag)(widget_, LV_OBJ_FLAG_HIDDEN);
    KeepClearOfBars(swarm_widget_face(widget_));
    Act(swarm_widget_face(widget_), news);
}

bool XiaozhiFace::SetEmotion(const char *emotion) {
    std::lock_guard<std::mutex> lock(news_mutex_);
    news_.emotion = emotion;
    news_.has_emotion = true;
    return is_showing_;
}

void XiaozhiFace::SetChatRole(const char *role) {
    std::lock_guard<std::mutex> lock(news_mutex_);
    news_.has_heard = news_.has_heard || strcmp(role, "user") == 0;
}

void XiaozhiFace::SetState(DeviceState state) {
    std::lock_guard<std::mutex> lock(news_mutex_);
    news_.has_been_idle = news_.has_been_idle || state == kDeviceStateIdle;
    news_.mode = state == kDeviceStateConnecting   ? SWARM_XIAOZHI_CONNECTING
                 : state == kDeviceStateListening  ? SWARM_XIAOZHI_LISTENING
                 : state == kDeviceStateSpeaking   ? SWARM_XIAOZHI_SPEAKING
                 : state == kDeviceStateFatalError ? SWARM_XIAOZHI_FAILED
                                                   : SWARM_XIAOZHI_IDLE;
}

void XiaozhiFace::Feed(const std::vector<int16_t> &pcm, int rate_hz) {
    std::unique_lock<std::mutex> lock(voice_mutex_, std::try_to_lock);
    if (!lock || voice_ == nullptr || swarm_voice_set_format(voice_, rate_hz, 1) != SWARM_OK)
        return;
    swarm_voice_set_delay(voice_, kCodecFrames * 1000 / rate_hz);
    swarm_voice_feed(voice_, pcm.data(), pcm.size());
}
