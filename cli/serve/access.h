/* Where the service listens, and whom it lets in. */
#ifndef CLI_SERVE_ACCESS_H
#define CLI_SERVE_ACCESS_H

#include <gio/gio.h>

#include "cli/command.h"

#define ACCESS_DEFAULT_ADDRESS "127.0.0.1:7927"

typedef struct {
    GSocket *listener;
    char *token;        /* NULL if none is needed */
    GPtrArray *hosts;   /* names that a Host header may give, besides the address that the client reached */
    GPtrArray *origins; /* of other people's pages */
} access_rules;

/* Reads --listen, --token-file, --allow-host and --allow-origin, and starts to listen. Call access_close whatever the
 * outcome. */
cli_status access_open(access_rules *rules, const cli_arguments *arguments);
void access_close(access_rules *rules);

/* Such as "http://127.0.0.1:7927/". */
char *access_url(const access_rules *rules);

/* A header that was not sent is NULL. `socket` is the client's connection. */
bool access_allows_host(const access_rules *rules, const char *host, int socket);
bool access_allows_origin(const access_rules *rules, const char *origin, const char *host);
bool access_allows_token(const access_rules *rules, const char *authorization, const char *from_query);

/* From the file that `option` names, or else from the environment, where programs that we start will not find it.
 * `*secret` is NULL if there is none. */
cli_status access_read_secret(const cli_arguments *arguments, const char *option, const char *variable, char **secret);

#endif
