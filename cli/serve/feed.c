#include "feed.h"

#include <gio/gio.h>
#include <string.h>

#include "loop.h"
#include "notice.h"
#include "websocket.h"

enum { PATIENCE_S = 10, HEADER_LIMIT_BYTES = 8192, KEY_BYTES = 16 };

struct feed {
    const char *url;
    GSocketConnectable *address;
    char *request, *accept_key;
    feed_reader read;
    void *user;
    char *notice;

    GSource *retry;
    GCancellable *freed;
    GSocketConnection *connection;
    GSource *greeting; /* reads the answer to the handshake */
    GString *answer;
    websocket *link;
};

static void disconnect(feed *source) {
    g_clear_pointer(&source->link, websocket_free);
    g_clear_pointer(&source->greeting, loop_task_free);
    g_clear_object(&source->connection);
    g_string_truncate(source->answer, 0);
}

static void try_again_later(feed *source, const char *problem) {
    disconnect(source);
    notice_connection(&source->notice, source->url, problem);
    source->read(source->user, NULL);
    g_source_set_ready_time(source->retry, g_get_monotonic_time() + NOTICE_RETRY_MS * 1000);
}

static bool take(void *user, websocket_message *message) {
    const feed *source = user;
    if (message->is_text)
        source->read(source->user, message->data);
    return true;
}

static void lose(void *user) {
    try_again_later(user, "the connection was lost");
}

static GSocket *socket_of(const feed *source) {
    return g_socket_connection_get_socket(source->connection);
}

/* Only a server that has agreed to a WebSocket can know the key. */
static void read_greeting(void *user) {
    feed *source = user;
    char piece[HEADER_LIMIT_BYTES];
    gssize bytes = g_socket_receive_with_blocking(socket_of(source), piece, sizeof piece, FALSE, NULL, NULL);
    const GString *answer = g_string_append_len(source->answer, piece, MAX(bytes, 0));
    const char *end = strstr(answer->str, "\r\n\r\n");
    if (!end && bytes > 0 && answer->len < HEADER_LIMIT_BYTES) {
        g_source_set_ready_time(source->greeting, g_get_monotonic_time() + PATIENCE_S * G_USEC_PER_SEC);
    } else if (!end || !g_strstr_len(answer->str, end - answer->str, source->accept_key)) {
        try_again_later(source, "it does not answer as a WebSocket does");
    } else {
        const char *early = end + strlen("\r\n\r\n");
        g_clear_pointer(&source->greeting, loop_task_free);
        source->link =
            websocket_new(g_socket_get_fd(socket_of(source)), early, answer->len - (size_t)(early - answer->str),
                          (websocket_owner){take, lose, source, .is_client = true});
        notice_connection(&source->notice, source->url, NULL);
    }
}

static void greet(GObject *client, GAsyncResult *result, void *user) {
    g_autoptr(GError) error = NULL;
    GSocketConnection *connection = g_socket_client_connect_finish(G_SOCKET_CLIENT(client), result, &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    feed *source = user;
    source->connection = connection;
    if (!connection || g_socket_send(socket_of(source), source->request, strlen(source->request), NULL, &error) < 0) {
        try_again_later(source, error->message);
        return;
    }
    source->greeting = loop_task_new(read_greeting, source);
    g_source_add_unix_fd(source->greeting, g_socket_get_fd(socket_of(source)), G_IO_IN);
    g_source_set_ready_time(source->greeting, g_get_monotonic_time() + PATIENCE_S * G_USEC_PER_SEC);
}

static void reconnect(void *user) {
    feed *source = user;
    g_autoptr(GSocketClient) client = g_socket_client_new();
    g_socket_client_set_enable_proxy(client, FALSE);
    g_socket_client_set_timeout(client, PATIENCE_S);
    g_socket_client_connect_async(client, source->address, source->freed, greet, source);
}

static void write_request(feed *source, GUri *uri) {
    guint32 nonce[KEY_BYTES / sizeof(guint32)];
    for (size_t i = 0; i < G_N_ELEMENTS(nonce); i++)
        nonce[i] = g_random_int();
    g_autofree char *key = g_base64_encode((const guchar *)nonce, sizeof nonce);
    g_autofree char *root = g_uri_join(G_URI_FLAGS_NONE, NULL, NULL, g_uri_get_host(uri),
                                       g_network_address_get_port(G_NETWORK_ADDRESS(source->address)), "", NULL, NULL);
    const char *path = g_uri_get_path(uri), *query = g_uri_get_query(uri);
    source->accept_key = websocket_accept_key(key);
    source->request =
        g_strdup_printf("GET %s%s%s HTTP/1.1\r\nHost: %s\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
                        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: %s\r\n\r\n",
                        *path ? path : "/", query ? "?" : "", query ? query : "", root + strlen("//"), key);
}

feed *feed_new(const char *url, guint16 default_port, feed_reader read, void *user) {
    g_autoptr(GUri) uri = g_uri_parse(url, G_URI_FLAGS_ENCODED, NULL);
    if (!uri || strcmp(g_uri_get_scheme(uri), "ws") != 0 || !g_uri_get_host(uri) || !*g_uri_get_host(uri) ||
        g_uri_get_userinfo(uri))
        return NULL;
    guint16 port = g_uri_get_port(uri) > 0 ? (guint16)g_uri_get_port(uri) : default_port;
    feed *source = g_new(feed, 1);
    *source = (feed){.url = url,
                     .address = g_network_address_new(g_uri_get_host(uri), port),
                     .read = read,
                     .user = user,
                     .retry = loop_task_new(reconnect, source),
                     .freed = g_cancellable_new(),
                     .answer = g_string_new(NULL)};
    write_request(source, uri);
    loop_task_wake(source->retry);
    return source;
}

void feed_free(feed *source) {
    g_cancellable_cancel(source->freed);
    disconnect(source);
    loop_task_free(source->retry);
    g_object_unref(source->freed);
    g_object_unref(source->address);
    g_string_free(source->answer, TRUE);
    g_free(source->request);
    g_free(source->accept_key);
    g_free(source->notice);
    g_free(source);
}
