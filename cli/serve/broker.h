/* A lasting connection to an MQTT broker, by libmosquitto. It has a thread of its own, since connecting blocks. */
#ifndef CLI_SERVE_BROKER_H
#define CLI_SERVE_BROKER_H

#include <glib.h>

#include "cli/command.h"

enum { BROKER_MESSAGE_LIMIT_BYTES = 4096 };

typedef struct broker broker;

typedef struct {
    char *topic; /* NULL for the news that the connection has just been made */
    char *text;  /* NULL if it was past the limit, or was not text */
    bool is_retained;
} broker_message;

/* Reads --mqtt and the password. However the connection ends, the broker then publishes "offline" at `will_topic`. */
cli_status broker_open(broker **opened, const cli_arguments *arguments, const char *client_id, const char *will_topic);
void broker_free(broker *link);

/* These do nothing while there is no connection. */
void broker_subscribe(broker *link, const char *topic);
void broker_publish(broker *link, const char *topic, const char *text, bool is_retained);

/* NULL if none is waiting. */
broker_message *broker_next_message(broker *link);
void broker_message_free(broker_message *message);

#endif
