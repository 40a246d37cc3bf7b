#include "face_component.h"

#include <cctype>
#include <cstring>
#include <utility>

#include "esphome/core/hal.h"
#include "esphome/core/log.h"

namespace esphome::swarmface {

static const char *const TAG = "swarmface";

static constexpr uint32_t USUAL_LOOP_US = 16000;
static constexpr size_t MOST_QUEUED = 32;

static FaceComponent *self(void *user) {
    return static_cast<FaceComponent *>(user);
}

static std::string lower_case(std::string text) {
    for (char &letter : text)
        letter = static_cast<char>(tolower(static_cast<unsigned char>(letter)));
    return text;
}

swarm_error FaceComponent::start_extras_(swarm *face) {
    size_t bytes = swarm_text_memory_needed();
    swarm_error error = swarm_text_init(face, allocate(bytes, SPARE_FOR_OTHERS), bytes);
    if (error != SWARM_OK)
        return error;
#ifdef USE_SWARMFACE_TIME
    swarm_lend_time(
        face, [](void *user) { return self(user)->time_of_day_ms_(); }, this);
#endif
#ifdef USE_SWARMFACE_FONT
    swarm_lend_glyphs(face, FontLender::lend, &font_);
#endif
#ifdef USE_SWARMFACE_ASSISTANT
    assistant_->setup();
#endif
#if defined(USE_SWARMFACE_ASSISTANT) || defined(USE_SWARMFACE_SPEAKER)
    bytes = swarm_voice_memory_needed();
    error = swarm_voice_init(&voice_, face, allocate(bytes, 0), bytes);
#endif
    return error;
}

swarm_error FaceComponent::start_() {
    config_ = swarm_defaults(&kept_.face_among(faces_), 0, 0);
    config_.faces = faces_.data();
    config_.face_count = faces_.size();
    config_.background = background_;
    config_.round = is_round_;
    config_.particles = particles_;
    config_.sleep_after_ms = sleep_after_ms_;
    config_.seed = random_uint32();
    config_.start_scattered = config_.start_in_slices = true;
    surface_->describe(config_);

    swarm_blocks blocks;
    swarm_error error = swarm_blocks_needed(&config_, &blocks);
    if (error != SWARM_OK)
        return error;
    for (int i = 0; i < SWARM_BLOCKS; i++)
        blocks.memory[i] = allocate(blocks.bytes[i], SPARE_FOR_OTHERS);
    error = swarm_init_blocks(&pacer_.face, &config_, &blocks);
    if (error == SWARM_OK)
        error = start_extras_(pacer_.face);
    if (error == SWARM_OK && !surface_->start(config_, pacer_))
        error = SWARM_ERROR_MEMORY;
    return error;
}

void FaceComponent::setup() {
#ifdef USE_SWARMFACE_SPEAKER
    speaker_sound_ = speaker_->setup();
#endif
    kept_.load(std::string(faces_[0].name) + " " + first_palette_);
    surface_->on_touch = [this] { tell(SWARM_ASSISTANT_TOUCHED, nullptr); };
    pacer_.host = {[](void *) { return micros(); }, [](void *user) { return self(user)->feed_voice_(); },
                   [](void *user, swarm_rect changed) { self(user)->surface_->paint(changed); },
                   [](void *user, bool was_painted) {
                       self(user)->is_moving_ = was_painted;
                       if (was_painted)
                           self(user)->surface_->finish_frame();
                       self(user)->follow_();
                   },
                   this};
    start_error_ = start_();
    if (start_error_ != SWARM_OK) {
        pacer_.face = nullptr;
        status_set_error(); // not mark_failed, which would stop the loop that the speaker needs
        return;
    }
    follower_.face = face();
    swarm_do(face(), SWARM_EVENTS_ON);
    swarm_do(face(), SWARM_FORM);
    publish_("face", config_.face.name);
    publish_("show", "");
    command("palette " + kept_.palette_or(first_palette_));
    command("brightness " + std::to_string(kept_.brightness()));
    for (const char *verb : {"face", "palette", "brightness"})
        watch(verb, [this, verb](const std::string &value) { kept_.keep(verb, value); });
    for (const std::string &line : std::exchange(early_commands_, {}))
        command(line);
}

void FaceComponent::dump_config() {
    ESP_LOGCONFIG(TAG, "Swarmface %s: %s, %ux%u, in bands of %d rows, with %u bytes of RAM", SWARM_VERSION,
                  config_.face.name, config_.width, config_.height, static_cast<int>(pacer_.band_rows),
                  static_cast<unsigned>(swarm_memory_needed(&config_)));
    if (start_error_ != SWARM_OK)
        ESP_LOGE(TAG, "Could not start: %s", swarm_error_text(start_error_));
    if (start_error_ == SWARM_ERROR_MEMORY)
        ESP_LOGE(TAG, "Try 'face: lumi' with no other faces, fewer 'particles', or 'psram:'");
}

void FaceComponent::loop() {
#ifdef USE_SWARMFACE_SPEAKER
    speaker_->loop();
#endif
    if (face() == nullptr)
        return;
    uint32_t rest_us = swarm_pacer_run(&pacer_, millis());
    if (pacer_.error != SWARM_OK)
        ESP_LOGE(TAG, "%s", swarm_error_text(std::exchange(pacer_.error, SWARM_OK)));
    report_();
    // The usual loop would sleep between the pieces of a frame, and through the start of the next.
    if (rest_us >= USUAL_LOOP_US || (rest_us > 0 && !is_moving_)) {
        quick_loop_.stop();
        return;
    }
    quick_loop_.start();
    if (rest_us >= 1000)
        delay(1); // the quick loop never sleeps by itself, and other tasks must run
}

// The speaker comes first, so that a chime is not mixed with the microphone.
bool FaceComponent::feed_voice_() {
    swarm_playback *sound = speaker_sound_;
#ifdef USE_SWARMFACE_ASSISTANT
    bool is_silent = sound == nullptr || sound->fed == sound->written;
    if (auto *heard = assistant_->microphone_sound(is_silent && follower_.stage == SWARM_TURN_LISTENING))
        sound = heard;
#endif
#if defined(USE_SWARMFACE_ASSISTANT) || defined(USE_SWARMFACE_SPEAKER)
    return sound != nullptr && swarm_playback_feed(sound, voice_, millis());
#else
    (void)sound; // so that lip-sync is not linked
    return false;
#endif
}

int32_t FaceComponent::time_of_day_ms_() {
#ifdef USE_SWARMFACE_TIME
    ESPTime now = time_->now();
    if (now.is_valid())
        return ((now.hour * 60 + now.minute) * 60 + now.second) * 1000;
#endif
    return -1;
}

void FaceComponent::follow_() {
    const char *sign = swarm_get_snapshot(face()).sign;
    if (shows_message_ && !follower_.is_sign_stale && strcmp(sign, "text") != 0 && strcmp(sign, "level") != 0) {
        shows_message_ = false;
        publish_("show", "");
    }
    swarm_assistant_view view{};
    view.knows_time = time_of_day_ms_() >= 0;
#ifdef USE_SWARMFACE_ASSISTANT
    assistant_->look(view);
#endif
    swarm_assistant_update(&follower_, &view, millis());
    while (!queued_.empty() && static_cast<int32_t>(speaker_sound_->fed - queued_[0].sample) >= 0) {
        if (swarm_error error = swarm_queue(face(), queued_[0].line.c_str()); error != SWARM_OK)
            ESP_LOGW(TAG, "queue: %s", swarm_error_text(error));
        queued_.erase(queued_.begin());
    }
}

void FaceComponent::tell(swarm_assistant_event event, const char *text) {
    if (face() != nullptr)
        swarm_assistant_tell(&follower_, event, text, millis());
}

void FaceComponent::publish_(const std::string &topic, const std::string &value) {
    for (auto &[watched, watcher] : watchers_) {
        if (topic == watched)
            watcher(value);
    }
}

// What the face does by itself: events, and a reply's emotions.
void FaceComponent::report_() {
    while (const char *event = swarm_next_event(face()))
        publish_("event", event + strlen("event "));
    swarm_snapshot snapshot = swarm_get_snapshot(face());
    if (emotion_ != snapshot.emotion) {
        emotion_ = snapshot.emotion;
        publish_("emotion", snapshot.emotion);
    }
}

// Text goes straight to the core, since it may be longer than a line or have several.
swarm_error FaceComponent::run_(const std::string &verb, const std::string &arguments, char *reply,
                                size_t reply_bytes) {
    if (verb == "show")
        return swarm_show(face(), arguments.c_str());
    if (verb == "caption")
        return swarm_caption(face(), arguments.c_str());
    if (verb == "reply") {
        swarm_error error = swarm_reply(face(), arguments.data(), arguments.size());
        return error == SWARM_OK ? swarm_reply_end(face()) : error;
    }
    // The core knows only of the sound that is about to be played, and not of all that the speaker holds.
    if (verb == "queue" && speaker_sound_ != nullptr && speaker_sound_->fed != speaker_sound_->written) {
        if (queued_.size() == MOST_QUEUED)
            return SWARM_ERROR_QUEUE_FULL;
        queued_.push_back({speaker_sound_->written, arguments});
        return SWARM_OK;
    }
    if (verb == "hush")
        queued_.clear();
    return swarm_command(face(), (verb + " " + arguments).c_str(), reply, reply_bytes);
}

bool FaceComponent::command(const std::string &line) {
    if (face() == nullptr) {
        if (start_error_ == SWARM_OK)
            early_commands_.push_back(line);
        return start_error_ == SWARM_OK;
    }
    const char *blanks = " \t\r\n";
    size_t verb_start = std::min(line.find_first_not_of(blanks), line.size());
    size_t verb_end = std::min(line.find_first_of(blanks, verb_start), line.size());
    std::string verb = lower_case(line.substr(verb_start, verb_end - verb_start));
    std::string arguments = line.substr(std::min(line.find_first_not_of(blanks, verb_end), line.size()));

    std::string reply(SWARM_REPLY_BYTES, '\0');
    swarm_error error = run_(verb, arguments, reply.data(), reply.size());
    if (error != SWARM_OK) {
        ESP_LOGW(TAG, "%s: %s", verb.c_str(), reply[0] != '\0' ? reply.c_str() : swarm_error_text(error));
        return false;
    }
    swarm_assistant_note_command(&follower_, verb.c_str(), millis());
    if (strncmp(reply.c_str(), "ok ", 3) == 0)
        ESP_LOGI(TAG, "%s", reply.c_str() + 3);
    if (verb == "show") {
        shows_message_ = !arguments.empty();
        publish_(verb, arguments);
    } else if (verb == "face" || verb == "palette" || verb == "brightness") {
        publish_(verb, lower_case(arguments.substr(0, arguments.find_first_of(blanks))));
    }
    return true;
}

} // namespace esphome::swarmface
