#include "broker.h"

#include <errno.h>
#include <mosquitto.h>
#include <stdatomic.h>
#include <string.h>

#include "access.h"
#include "notice.h"

enum { PORT = 1883, TLS_PORT = 8883, KEEP_ALIVE_S = 15, POLL_MS = 200, STOPPING_MS = 2000, WAITING_LIMIT = 256 };

struct broker {
    struct mosquitto *client;
    char *host;
    int port;
    GAsyncQueue *inbox; /* of broker_message */
    GThread *thread;
    atomic_bool is_connected, must_stop, has_stopped;

    /* The thread's own. */
    const char *refusal;
    char *notice;
};

/* ---- The thread ---- */

static void on_connect(struct mosquitto *client, void *user, int code) {
    (void)client;
    broker *link = user;
    if (code != 0) {
        link->refusal = mosquitto_connack_string(code);
        return;
    }
    link->is_connected = true;
    notice_connection(&link->notice, "--mqtt", NULL);
    g_async_queue_push(link->inbox, g_new0(broker_message, 1));
}

static void on_message(struct mosquitto *client, void *user, const struct mosquitto_message *got) {
    (void)client;
    const broker *link = user;
    if (g_async_queue_length(link->inbox) >= WAITING_LIMIT)
        return;
    const char *text = got->payload ? got->payload : "";
    bool is_text = got->payloadlen <= BROKER_MESSAGE_LIMIT_BYTES && g_utf8_validate(text, got->payloadlen, NULL);
    broker_message message = {g_strdup(got->topic), is_text ? g_strndup(text, (size_t)got->payloadlen) : NULL,
                              got->retain};
    g_async_queue_push(link->inbox, g_memdup2(&message, sizeof message));
}

static void report_loss(broker *link, int error) {
    const char *cause = error == MOSQ_ERR_ERRNO ? g_strerror(errno) : mosquitto_strerror(error);
    g_autofree char *problem = g_strdup(link->refusal ? g_steal_pointer(&link->refusal) : cause);
    if (g_str_has_suffix(problem, "."))
        problem[strlen(problem) - 1] = '\0';
    notice_connection(&link->notice, "--mqtt", problem);
}

/* libmosquitto's own loop gives up for good on a name that is not yet known, or on a refusal. */
static void *stay_connected(void *user) {
    broker *link = user;
    while (!link->must_stop) {
        int error = mosquitto_connect(link->client, link->host, link->port, KEEP_ALIVE_S);
        while (error == MOSQ_ERR_SUCCESS && !link->must_stop)
            error = mosquitto_loop(link->client, POLL_MS, 1);
        link->is_connected = false;
        if (!link->must_stop)
            report_loss(link, error);
        for (int waited_ms = 0; waited_ms < NOTICE_RETRY_MS && !link->must_stop; waited_ms += POLL_MS)
            g_usleep(POLL_MS * 1000);
    }
    link->has_stopped = true;
    return NULL;
}

/* ---- Opening ---- */

static cli_status set_up(broker *link, GUri *uri, const char *password, const char *client_id, const char *will_topic) {
    bool has_tls = strcmp(g_uri_get_scheme(uri), "mqtts") == 0;
    link->host = g_strdup(g_uri_get_host(uri));
    link->port = g_uri_get_port(uri) > 0 ? g_uri_get_port(uri) : has_tls ? TLS_PORT : PORT;
    mosquitto_lib_init();
    link->client = mosquitto_new(client_id, true, link);
    int error = link->client ? mosquitto_username_pw_set(link->client, g_uri_get_user(uri), password) : MOSQ_ERR_NOMEM;
    if (!error)
        error = mosquitto_will_set(link->client, will_topic, (int)strlen("offline"), "offline", 1, true);
    if (!error && has_tls)
        error = mosquitto_int_option(link->client, MOSQ_OPT_TLS_USE_OS_CERTS, 1);
    if (error)
        return cli_fail("--mqtt", "%s", mosquitto_strerror(error));
    mosquitto_threaded_set(link->client, true);
    mosquitto_connect_callback_set(link->client, on_connect);
    mosquitto_message_callback_set(link->client, on_message);
    link->thread = g_thread_new("mqtt", stay_connected, link);
    return CLI_DONE;
}

/* Messages leave the address out, in case it does hold a password. */
cli_status broker_open(broker **opened, const cli_arguments *arguments, const char *client_id, const char *will_topic) {
    g_autoptr(GUri) uri = g_uri_parse(cli_text(arguments, "mqtt"), G_URI_FLAGS_HAS_PASSWORD, NULL);
    if (!uri || !g_strv_contains((const char *[]){"mqtt", "mqtts", NULL}, g_uri_get_scheme(uri)) ||
        !g_uri_get_host(uri) || !*g_uri_get_host(uri))
        return cli_misuse("--mqtt takes mqtt://[USER@]HOST[:PORT], or the same with mqtts://");
    if (g_uri_get_password(uri))
        return cli_misuse("anyone on this machine can read a command line, so put the broker's password in "
                          "--mqtt-password-file or SWARMFACE_MQTT_PASSWORD");
    g_autofree char *password = NULL;
    if (access_read_secret(arguments, "mqtt-password-file", "SWARMFACE_MQTT_PASSWORD", &password))
        return CLI_BAD_INPUT;
    if (password && !g_uri_get_user(uri))
        return cli_misuse("the broker's password needs a user, as in mqtt://USER@HOST");
    *opened = g_new0(broker, 1);
    (*opened)->inbox = g_async_queue_new_full((GDestroyNotify)broker_message_free);
    return set_up(*opened, uri, password, client_id, will_topic);
}

/* It leaves without a goodbye, so that the broker publishes the will. A thread that is stuck connecting is left to end
 * with the program. */
void broker_free(broker *link) {
    link->must_stop = true;
    for (int waited_ms = 0; link->thread && !link->has_stopped; waited_ms++) {
        if (waited_ms == STOPPING_MS)
            return;
        g_usleep(1000);
    }
    if (link->thread)
        g_thread_join(link->thread);
    mosquitto_destroy(link->client);
    g_async_queue_unref(link->inbox);
    g_free(link->host);
    g_free(link->notice);
    g_free(link);
}

/* ---- Messages ---- */

void broker_subscribe(broker *link, const char *topic) {
    if (link->is_connected)
        mosquitto_subscribe(link->client, NULL, topic, 0);
}

void broker_publish(broker *link, const char *topic, const char *text, bool is_retained) {
    if (link->is_connected)
        mosquitto_publish(link->client, NULL, topic, (int)strlen(text), text, 0, is_retained);
}

broker_message *broker_next_message(broker *link) {
    return g_async_queue_try_pop(link->inbox);
}

void broker_message_free(broker_message *message) {
    g_free(message->topic);
    g_free(message->text);
    g_free(message);
}
