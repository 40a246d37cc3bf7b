#include "websocket.h"

#include <errno.h>
#include <string.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <wslay/wslay.h>

#include "loop.h"

enum {
    LEAST_READS = 1, /* in a turn, even when the time is up */
    LEAST_WRITES = 8,
    PAUSE_BYTES = 64 * 1024, /* unsent, past which no more is taken from the peer */
    MESSAGE_OVERHEAD_BYTES = 64,
    LINGER_US = 2 * G_USEC_PER_SEC
};

struct websocket {
    websocket_owner owner;
    int socket;
    wslay_event_context_ptr frames;
    GSource *task;
    void *watch; /* of the socket; NULL once that has failed, or been given up */
    GByteArray *early;
    GQueue inbox;          /* of websocket_message */
    gint64 began_us;       /* this turn */
    int reads, writes;     /* made in it */
    gint64 linger_ends_us; /* 0 until all has been said */
};

/* ---- What wslay calls ---- */

static ssize_t failed(websocket *link, bool may_retry) {
    wslay_event_set_error(link->frames, may_retry ? WSLAY_ERR_WOULDBLOCK : WSLAY_ERR_CALLBACK_FAILURE);
    return -1;
}

static ssize_t receive(wslay_event_context_ptr frames, uint8_t *to, size_t room, int flags, void *user) {
    (void)frames, (void)flags;
    websocket *link = user;
    if (link->early->len > 0) {
        guint bytes = (guint)MIN(room, link->early->len);
        memcpy(to, link->early->data, bytes);
        g_byte_array_remove_range(link->early, 0, bytes);
        return bytes;
    }
    if (link->reads++ >= LEAST_READS && !loop_has_time(link->began_us))
        return failed(link, true);
    ssize_t bytes = recv(link->socket, to, room, MSG_DONTWAIT);
    return bytes > 0 ? bytes : failed(link, bytes < 0 && errno == EAGAIN);
}

static ssize_t transmit(wslay_event_context_ptr frames, const uint8_t *data, size_t bytes, int flags, void *user) {
    (void)frames;
    websocket *link = user;
    if (link->writes++ >= LEAST_WRITES && !loop_has_time(link->began_us))
        return failed(link, true);
    ssize_t sent = send(link->socket, data, bytes, MSG_DONTWAIT | (flags & WSLAY_MSG_MORE ? MSG_MORE : 0));
    return sent >= 0 ? sent : failed(link, errno == EAGAIN);
}

static int make_mask(wslay_event_context_ptr frames, uint8_t *mask, size_t bytes, void *user) {
    (void)frames, (void)user;
    return getrandom(mask, bytes, 0) < 0 ? -1 : 0;
}

static void keep_message(wslay_event_context_ptr frames, const struct wslay_event_on_msg_recv_arg *got, void *user) {
    (void)frames;
    if (wslay_is_ctrl_frame(got->opcode) || got->msg_length == 0)
        return;
    websocket_message *message = g_malloc0(sizeof *message + got->msg_length + 1);
    message->is_text = got->opcode == WSLAY_TEXT_FRAME;
    message->bytes = got->msg_length;
    message->rest = memcpy(message->data, got->msg, got->msg_length);
    g_queue_push_tail(&((websocket *)user)->inbox, message);
}

/* ---- Turns ---- */

static size_t unsent_bytes(const websocket *link) {
    return wslay_event_get_queued_msg_length(link->frames) +
           wslay_event_get_queued_msg_count(link->frames) * MESSAGE_OVERHEAD_BYTES;
}

static bool is_paused(const websocket *link) {
    return link->watch && wslay_event_want_write(link->frames) && unsent_bytes(link) > PAUSE_BYTES;
}

static bool wants_to_read(const websocket *link) {
    return link->watch && link->inbox.length == 0 && !is_paused(link) && wslay_event_want_read(link->frames);
}

static void give_up(websocket *link) {
    if (link->watch)
        g_source_remove_unix_fd(link->task, g_steal_pointer(&link->watch));
}

static void take_messages(websocket *link) {
    while (link->inbox.length > 0 && !is_paused(link) && link->owner.take(link->owner.user, link->inbox.head->data)) {
        g_free(g_queue_pop_head(&link->inbox));
        if (!loop_has_time(link->began_us))
            break;
    }
}

/* Closing a socket that has unread bytes resets it, and the peer would never learn why it was closed. */
static void linger(websocket *link) {
    if (link->linger_ends_us == 0) {
        link->linger_ends_us = g_get_monotonic_time() + LINGER_US;
        shutdown(link->socket, SHUT_WR);
    }
    char unwanted[16384];
    ssize_t bytes = recv(link->socket, unwanted, sizeof unwanted, MSG_DONTWAIT);
    g_source_modify_unix_fd(link->task, link->watch, G_IO_IN);
    g_source_set_ready_time(link->task, link->linger_ends_us);
    if (bytes == 0 || (bytes < 0 && errno != EAGAIN) || g_get_monotonic_time() >= link->linger_ends_us)
        give_up(link);
}

static void await_next_turn(websocket *link) {
    bool wants_to_write = wslay_event_want_write(link->frames);
    if (link->watch && !wants_to_write && !wslay_event_want_read(link->frames))
        linger(link);
    else if (link->watch)
        g_source_modify_unix_fd(link->task, link->watch,
                                (wants_to_read(link) ? G_IO_IN : 0) | (wants_to_write ? G_IO_OUT : 0));
    if ((link->inbox.length > 0 && !is_paused(link)) || (link->early->len > 0 && wants_to_read(link)))
        loop_task_wake(link->task);
}

/* What a peer sent before it left is still taken. */
static void take_turn(void *user) {
    websocket *link = user;
    link->began_us = g_get_monotonic_time();
    link->reads = link->writes = 0;
    if (wants_to_read(link) && wslay_event_recv(link->frames) != 0)
        give_up(link);
    take_messages(link);
    if (link->watch && wslay_event_send(link->frames) != 0)
        give_up(link);
    await_next_turn(link);
    if (!link->watch && link->inbox.length == 0)
        link->owner.ended(link->owner.user);
}

websocket *websocket_new(int socket, const void *early, size_t early_bytes, websocket_owner owner) {
    static const struct wslay_event_callbacks callbacks = {.recv_callback = receive,
                                                           .send_callback = transmit,
                                                           .genmask_callback = make_mask,
                                                           .on_msg_recv_callback = keep_message};
    websocket *link = g_new(websocket, 1);
    *link = (websocket){.owner = owner, .socket = socket, .task = loop_task_new(take_turn, link)};
    link->early = g_byte_array_append(g_byte_array_new(), early, (guint)early_bytes);
    link->watch = g_source_add_unix_fd(link->task, socket, G_IO_IN);
    (owner.is_client ? wslay_event_context_client_init : wslay_event_context_server_init)(&link->frames, &callbacks,
                                                                                          link);
    wslay_event_config_set_max_recv_msg_length(link->frames, WEBSOCKET_MESSAGE_LIMIT_MIB << 20);
    loop_tune_socket(socket);
    loop_task_wake(link->task);
    return link;
}

void websocket_free(websocket *link) {
    loop_task_free(link->task);
    wslay_event_context_free(link->frames);
    g_byte_array_unref(link->early);
    g_queue_clear_full(&link->inbox, g_free);
    g_free(link);
}

static void queue_message(websocket *link, uint8_t opcode, const void *data, size_t bytes) {
    if (unsent_bytes(link) > WEBSOCKET_UNSENT_LIMIT_MIB << 20)
        give_up(link);
    if (link->watch)
        wslay_event_queue_msg(link->frames, &(struct wslay_event_msg){opcode, data, bytes});
    loop_task_wake(link->task);
}

void websocket_send_text(websocket *link, const char *text) {
    queue_message(link, WSLAY_TEXT_FRAME, text, strlen(text));
}

void websocket_send_bytes(websocket *link, const void *data, size_t bytes) {
    queue_message(link, WSLAY_BINARY_FRAME, data, bytes);
}

char *websocket_accept_key(const char *key) {
    g_autofree char *salted = g_strconcat(key, "258EAFA5-E914-47DA-95CA-C5AB0DC85B11", NULL); /* RFC 6455 */
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA1);
    g_checksum_update(sum, (const guchar *)salted, -1);
    uint8_t digest[20];
    size_t bytes = sizeof digest;
    g_checksum_get_digest(sum, digest, &bytes);
    return g_base64_encode(digest, bytes);
}
