// The face, palette and brightness that were last chosen, kept through a restart.
#pragma once

#include <string>
#include <vector>

#include "esphome/core/helpers.h"
#include "esphome/core/preferences.h"
#include "swarmface.h"

namespace esphome::swarmface {

class KeptSettings {
  public:
    // What was kept under other `defaults` is forgotten, so that a change to the YAML is seen.
    void load(const std::string &defaults) {
        store_ = global_preferences->make_preference<Values>(fnv1_hash("swarmface"));
        uint32_t defaults_hash = fnv1_hash(defaults);
        if (!store_.load(&values_) || values_.defaults_hash != defaults_hash)
            values_ = Values{defaults_hash, 0, "", 100};
    }

    void keep(const std::string &verb, const std::string &value) {
        if (verb == "face")
            values_.face_hash = fnv1_hash(value);
        else if (verb == "palette")
            snprintf(values_.palette, sizeof values_.palette, "%s", value.c_str());
        else
            values_.brightness = atoi(value.c_str());
        store_.save(&values_);
    }

    const swarm_face &face_among(const std::vector<swarm_face> &faces) const {
        for (const swarm_face &face : faces) {
            if (fnv1_hash(face.name) == values_.face_hash)
                return face;
        }
        return faces[0];
    }

    std::string palette_or(const char *first) const {
        return values_.palette[0] != '\0' ? values_.palette : first;
    }

    int brightness() const {
        return values_.brightness;
    }

  protected:
    // Stored as it is, so a change of layout loses what boards have kept.
    struct Values {
        uint32_t defaults_hash, face_hash;
        char palette[16];
        int32_t brightness;
    };

    ESPPreferenceObject store_;
    Values values_{};
};

} // namespace esphome::swarmface
