#include "home_assistant.h"

#include <string.h>

#include "broker.h"
#include "loop.h"

enum { REPORT_EVERY_MS = 200, NAME_LIMIT_BYTES = 64, NO_LIST = -1 };

#define BIRTH_TOPIC "homeassistant/status"

typedef struct {
    const char *key; /* its topic, and its field of the status if it has one */
    const char *platform, *name, *icon;
    const char *verb;  /* that takes what is set; NULL if that is a whole command */
    int list;          /* the swarm_list of a select's options */
    const char *extra; /* more of its declaration */
} entity;

static const entity entities[] = {
    {"face", "select", "Face", "mdi:face-man-shimmer", "face", SWARM_LIST_FACES, "{}"},
    {"emotion", "select", "Emotion", "mdi:emoticon-outline", "emotion", SWARM_LIST_EMOTIONS, "{}"},
    {"state", "select", "State", "mdi:account-voice", "state", SWARM_LIST_STATES, "{}"},
    {"palette", "select", "Palette", "mdi:palette", "palette", SWARM_LIST_PALETTES, "{}"},
    {"brightness", "number", "Brightness", "mdi:brightness-6", "brightness", NO_LIST,
     "{\"min\": 0, \"max\": 100, \"mode\": \"slider\", \"unit_of_measurement\": \"%\"}"},
    {"message", "text", "Message", "mdi:message-text", "show", NO_LIST, "{}"},
    {"speech", "notify", "Speech", "mdi:bullhorn", "speak", NO_LIST, "{}"},
    {"awake", "switch", "Awake", "mdi:sleep-off", NULL, NO_LIST,
     "{\"payload_on\": \"wake\", \"payload_off\": \"sleep\"}"},
    {"command", "notify", "Command", "mdi:console-line", NULL, NO_LIST, "{}"},
};

struct home_device {
    service *served;
    broker *link;
    char *name, *id;
    char *reported[G_N_ELEMENTS(entities)]; /* each one's state, as last published */
    uint32_t reported_ms;
    bool is_announced;
    char *commands, *commands_left; /* of a message that takes several turns */
};

static char *topic_of(const home_device *device, const char *leaf) {
    return g_strdup_printf("swarmface/%s/%s", device->id, leaf);
}

static void publish(const home_device *device, const char *leaf, const char *text, bool is_retained) {
    g_autofree char *topic = topic_of(device, leaf);
    broker_publish(device->link, topic, text, is_retained);
}

static bool has_state(const entity *part) {
    return strcmp(part->platform, "notify") != 0;
}

static const char *option_at(const home_device *device, const entity *part, size_t index) {
    return swarm_list_name(device->served->player.stage.face, (swarm_list)part->list, index);
}

/* ---- Discovery ---- */

static json_t *declare(const home_device *device, const entity *part) {
    g_autofree char *topic = topic_of(device, part->key);
    json_t *declared = json_pack("{ss ss ss ss+++ ss+}", "p", part->platform, "name", part->name, "icon", part->icon,
                                 "unique_id", "swarmface_", device->id, "_", part->key, "command_topic", topic, "/set");
    json_object_update_new(declared, json_loads(part->extra, 0, NULL));
    if (has_state(part))
        json_object_set_new(declared, "state_topic", json_string(topic));
    if (part->list == NO_LIST)
        return declared;
    json_t *options = json_array();
    for (size_t i = 0; option_at(device, part, i); i++)
        json_array_append_new(options, json_string(option_at(device, part, i)));
    json_object_set_new(declared, "options", options);
    return declared;
}

static void announce(home_device *device) {
    json_t *parts = json_object();
    for (size_t i = 0; i < G_N_ELEMENTS(entities); i++) {
        json_object_set_new(parts, entities[i].key, declare(device, &entities[i]));
        g_clear_pointer(&device->reported[i], g_free);
    }
    g_autofree char *availability = topic_of(device, "availability");
    json_auto_t *declared =
        json_pack("{s{s[s+] ss ss ss} s{ss ss} ss so}", "dev", "ids", "swarmface_", device->id, "name", device->name,
                  "mdl", "Swarmface", "sw", SWARM_VERSION, "o", "name", "Swarmface", "sw", SWARM_VERSION,
                  "availability_topic", availability, "cmps", parts);
    g_autofree char *topic = g_strdup_printf("homeassistant/device/swarmface_%s/config", device->id);
    g_autofree char *text = json_dumps(declared, JSON_COMPACT);
    broker_publish(device->link, topic, text, true);
    broker_publish(device->link, availability, "online", true);
    device->is_announced = true;
}

/* ---- States ---- */

static char *state_of(const home_device *device, const entity *part, const json_t *status) {
    if (strcmp(part->key, "awake") == 0)
        return g_strdup(swarm_get_phase(device->served->player.stage.face) >= SWARM_FADING ? "sleep" : "wake");
    const json_t *value = json_object_get(status, part->key);
    if (json_is_integer(value))
        return g_strdup_printf("%d", (int)json_integer_value(value));
    bool is_known = part->list == NO_LIST;
    for (size_t i = 0; !is_known && option_at(device, part, i); i++)
        is_known = strcmp(option_at(device, part, i), json_string_value(value)) == 0;
    return g_strdup(is_known ? json_string_value(value) : "None"); /* which a select shows as unknown */
}

static void report_states(home_device *device) {
    json_auto_t *status = service_status(device->served);
    for (size_t i = 0; i < G_N_ELEMENTS(entities); i++) {
        char *state = has_state(&entities[i]) ? state_of(device, &entities[i], status) : NULL;
        if (g_strcmp0(state, device->reported[i]) != 0)
            publish(device, entities[i].key, state, true);
        g_free(device->reported[i]);
        device->reported[i] = state;
    }
}

/* ---- What is set ---- */

/* A line break in a message must not start a command. */
static char *commands_for(const entity *part, char *text) {
    if (!part->verb)
        return g_strdup(text);
    g_strstrip(g_strdelimit(text, "\r\n", ' '));
    if (strcmp(part->key, "message") == 0 && !*text)
        return g_strdup("hide");
    /* Home Assistant may write a whole number as 40.0. */
    if (strcmp(part->platform, "number") == 0 && g_str_has_suffix(text, ".0"))
        text[strlen(text) - strlen(".0")] = '\0';
    return g_strjoin(" ", part->verb, text, NULL);
}

/* A retained order is an old one, which would be carried out again at each connection. */
static void take_order(home_device *device, const broker_message *message) {
    for (size_t i = 0; i < G_N_ELEMENTS(entities) && !message->is_retained; i++) {
        g_autofree char *ending = g_strdup_printf("/%s/set", entities[i].key);
        if (!g_str_has_suffix(message->topic, ending))
            continue;
        g_autofree char *refusal =
            g_strdup_printf("error: a message must be UTF-8 text of at most %d bytes", BROKER_MESSAGE_LIMIT_BYTES);
        if (message->text)
            device->commands = device->commands_left = commands_for(&entities[i], message->text);
        else
            publish(device, "answer", refusal, false);
    }
}

/* False if no message was waiting. */
static bool take_message(home_device *device) {
    broker_message *message = broker_next_message(device->link);
    if (!message)
        return false;
    if (!message->topic) {
        g_autofree char *orders = topic_of(device, "+/set");
        broker_subscribe(device->link, orders);
        broker_subscribe(device->link, BIRTH_TOPIC);
        announce(device);
    } else if (strcmp(message->topic, BIRTH_TOPIC) != 0) {
        take_order(device, message);
    } else if (g_strcmp0(message->text, "online") == 0) {
        announce(device);
    }
    broker_message_free(message);
    return true;
}

static void run_commands(home_device *device) {
    g_autoptr(GString) answers = g_string_new(NULL);
    if (service_run_lines(device->served, &device->commands_left, answers, NULL))
        g_clear_pointer(&device->commands, g_free);
    if (answers->len > 0)
        publish(device, "answer", g_strchomp(answers->str), false);
}

void home_device_update(home_device *device) {
    gint64 began_us = g_get_monotonic_time();
    while (device->commands || take_message(device)) {
        if (device->commands)
            run_commands(device);
        if (!loop_has_time(began_us))
            break;
    }
    uint32_t now_ms = device->served->player.stage.now_ms;
    if (device->is_announced && now_ms - device->reported_ms >= REPORT_EVERY_MS) {
        device->reported_ms = now_ms;
        report_states(device);
    }
}

void home_device_tell_event(home_device *device, const char *line) {
    publish(device, "event", line + strlen("event "), false);
}

/* ---- Opening ---- */

/* Home Assistant takes only ASCII in an id, so other bytes are spelt in hexadecimal, and names stay apart. */
static char *id_of(const char *name) {
    GString *id = g_string_new(NULL);
    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        if (*at >= 0x80)
            g_string_append_printf(id, "%02x", *at);
        else
            g_string_append_c(id, g_ascii_isalnum(*at) || *at == '-' ? g_ascii_tolower((char)*at) : '_');
    }
    return g_string_free(id, FALSE);
}

cli_status home_device_open(home_device **opened, service *served, const cli_arguments *arguments) {
    const char *name = cli_text(arguments, "name");
    if (name && (strlen(name) > NAME_LIMIT_BYTES || !g_utf8_validate(name, -1, NULL)))
        return cli_misuse("--name takes UTF-8 text of at most %d bytes", NAME_LIMIT_BYTES);
    home_device *device = *opened = g_new(home_device, 1);
    *device = (home_device){.served = served,
                            .name = name ? g_strdup(name) : g_strconcat("Swarmface ", g_get_host_name(), NULL),
                            .id = id_of(name ? name : g_get_host_name())};
    g_autofree char *client_id = g_strconcat("swarmface_", device->id, NULL), *will = topic_of(device, "availability");
    return broker_open(&device->link, arguments, client_id, will);
}

void home_device_free(home_device *device) {
    g_clear_pointer(&device->link, broker_free);
    for (size_t i = 0; i < G_N_ELEMENTS(entities); i++)
        g_free(device->reported[i]);
    g_free(device->commands);
    g_free(device->name);
    g_free(device->id);
    g_free(device);
}
