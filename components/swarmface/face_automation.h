// The action behind every swarmface.NAME, and the trigger behind every on_EVENT.
#pragma once

#include "esphome/core/automation.h"
#include "esphome/core/version.h"
#include "face_component.h"

namespace esphome::swarmface {

template <typename... Ts> class CommandAction : public Action<Ts...> {
  public:
    CommandAction(FaceComponent *face, const char *verb) : face_(face), verb_(verb) {}

    void add_constant(const char *word) {
        words_.push_back([word](Ts...) { return std::string(word); });
    }
    void add_text(std::function<std::string(Ts...)> text) {
        words_.push_back(std::move(text));
    }
    void add_number(std::function<int(Ts...)> number) {
        words_.push_back([number](Ts... x) { return std::to_string(number(x...)); });
    }
    void add_switch(std::function<bool(Ts...)> is_on) {
        words_.push_back([is_on](Ts... x) { return std::string(is_on(x...) ? "on" : "off"); });
    }

#if ESPHOME_VERSION_CODE >= VERSION_CODE(2025, 11, 0)
    void play(const Ts &...x) override {
#else
    void play(Ts... x) override {
#endif
        std::string line = verb_;
        for (auto &word : words_)
            line += " " + word(x...);
        face_->command(line);
    }

  protected:
    FaceComponent *face_;
    const char *verb_;
    std::vector<std::function<std::string(Ts...)>> words_;
};

class EventTrigger : public Trigger<> {
  public:
    EventTrigger(FaceComponent *face, const char *event) {
        face->watch("event", [this, event](const std::string &happened) {
            if (happened == event)
                trigger();
        });
    }
};

} // namespace esphome::swarmface
