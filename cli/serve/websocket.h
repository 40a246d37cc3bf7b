/* Either end of a WebSocket whose handshake is done, by wslay. It never waits for its peer. It stops reading from one
 * that does not take its answers, and drops one that falls far behind. */
#ifndef CLI_SERVE_WEBSOCKET_H
#define CLI_SERVE_WEBSOCKET_H

#include <glib.h>
#include <stdbool.h>

enum { WEBSOCKET_MESSAGE_LIMIT_MIB = 1, WEBSOCKET_UNSENT_LIMIT_MIB = 4 };

typedef struct websocket websocket;

typedef struct {
    bool is_text;
    size_t bytes;
    char *rest;              /* starts at `data`, for a taker that needs several turns */
    _Alignas(4) char data[]; /* terminated */
} websocket_message;

typedef struct {
    bool (*take)(void *user, websocket_message *message); /* false to be given the same message again later */
    void (*ended)(void *user);                            /* free it here */
    void *user;
    bool is_client;
} websocket_owner;

/* `early` is what was read along with the handshake. The socket stays the owner's to close. */
websocket *websocket_new(int socket, const void *early, size_t early_bytes, websocket_owner owner);
void websocket_free(websocket *link);

void websocket_send_text(websocket *link, const char *text);
void websocket_send_bytes(websocket *link, const void *data, size_t bytes);

/* The Sec-WebSocket-Accept that answers a Sec-WebSocket-Key. */
char *websocket_accept_key(const char *key);

#endif
