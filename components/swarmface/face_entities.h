// Home Assistant's entities. Each sends one command, and shows that command's value whoever gave it.
#pragma once

#include "face_component.h"

#ifdef USE_SWARMFACE_SELECT
#include "esphome/components/select/select.h"
#endif
#ifdef USE_SWARMFACE_NUMBER
#include "esphome/components/number/number.h"
#endif
#ifdef USE_SWARMFACE_TEXT
#include "esphome/components/text/text.h"
#endif

namespace esphome::swarmface {

class CommandEntity {
  public:
    void follow(FaceComponent *face, const char *verb) {
        face_ = face;
        verb_ = verb;
        face->watch(verb, [this](const std::string &value) { show_(value); });
    }

  protected:
    virtual void show_(const std::string &value) = 0;
    void send_(const std::string &value) {
        face_->command(std::string(verb_) + " " + value);
    }

    FaceComponent *face_{nullptr};
    const char *verb_{""};
};

#ifdef USE_SWARMFACE_SELECT
class CommandSelect : public select::Select, public CommandEntity {
  protected:
    void control(const std::string &value) override {
        send_(value);
    }
    void show_(const std::string &value) override {
        if (has_option(value)) // a palette may be any colour
            publish_state(value);
    }
};
#endif

#ifdef USE_SWARMFACE_NUMBER
class CommandNumber : public number::Number, public CommandEntity {
  protected:
    void control(float value) override {
        send_(std::to_string(lroundf(value)));
    }
    void show_(const std::string &value) override {
        publish_state(atoi(value.c_str()));
    }
};
#endif

#ifdef USE_SWARMFACE_TEXT
class CommandText : public text::Text, public CommandEntity {
  protected:
    void control(const std::string &value) override {
        send_(value);
    }
    void show_(const std::string &value) override {
        publish_state(value);
    }
};
#endif

} // namespace esphome::swarmface
