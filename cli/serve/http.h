/* The HTTP server, by libmicrohttpd: who is let in, and how much they may send. routes.c has what they can ask for. */
#ifndef CLI_SERVE_HTTP_H
#define CLI_SERVE_HTTP_H

#include <microhttpd.h>

#include "access.h"
#include "live.h"

typedef struct {
    service *served;
    const access_rules *rules;
    struct MHD_Daemon *daemon;
    GSource *task;
    GQueue requests;   /* that were let in */
    size_t body_bytes; /* held by all of them */
    camera *camera;
    live_clients live;
} http_server;

/* The server must not move. Call http_close whatever the outcome. */
cli_status http_open(http_server *server, service *served, const access_rules *rules);
void http_close(http_server *server);

void http_tell_event(http_server *server, const char *line);

/* Call after each step. */
void http_update(http_server *server);

/* ---- For routes ---- */

typedef struct http_request http_request;

typedef struct {
    const char *method, *path;
    size_t body_limit_kib;
    /* Called once the body is whole, and again after each http_resume. It responds, or calls http_suspend. */
    enum MHD_Result (*answer)(http_request *request);
} http_route;

struct http_request {
    http_server *server;
    struct MHD_Connection *connection;
    int socket;
    const http_route *route;
    GString *body;
    unsigned refusal; /* the status that its body has earned, or 0 */
    size_t dropped_bytes;
    bool is_suspended;

    /* A route's own. They are freed with the request. */
    GSource *task;
    GString *output;
    char *lines_left;
    GBytes *picture;
    bool wants_events, is_over;
    live_arrival arrival;
    struct MHD_UpgradeResponseHandle *upgrade;
};

extern const http_route http_routes[]; /* ends with {0} */

const char *http_header(const http_request *request, const char *name);
const char *http_query(const http_request *request, const char *name);

/* Takes over the response, and adds the headers that all have. `type` may be NULL. */
enum MHD_Result http_respond(http_request *request, unsigned status, const char *type, struct MHD_Response *response);

/* With no `type`, it is plain text. */
enum MHD_Result http_respond_with_text(http_request *request, const char *type, const char *text);

/* The body is "error: CAUSE". */
CLI_PRINTF(3) enum MHD_Result http_refuse(http_request *request, unsigned status, const char *format, ...);

enum MHD_Result http_suspend(http_request *request);
void http_resume(http_request *request);

#endif
