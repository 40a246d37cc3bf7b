#include "http.h"

#include <fcntl.h>
#include <string.h>

#include "loop.h"

enum {
    CLIENT_LIMIT = 64,
    CONNECTION_LIMIT = 512,         /* these count connections that have not yet asked for anything, too */
    ADDRESS_CONNECTION_LIMIT = 128, /* so that one machine cannot take them all */
    BODIES_LIMIT_MIB = 64,
    SMALL_BODY_BYTES = 64 * 1024,
    DROPPED_LIMIT_BYTES = 1024 * 1024,
    SILENCE_LIMIT_S = 30,
    UNSENT_EVENT_BYTES = 64 * 1024
};

#define PLAIN_TEXT "text/plain; charset=utf-8"

/* ---- Responses ---- */

const char *http_header(const http_request *request, const char *name) {
    return MHD_lookup_connection_value(request->connection, MHD_HEADER_KIND, name);
}

const char *http_query(const http_request *request, const char *name) {
    return MHD_lookup_connection_value(request->connection, MHD_GET_ARGUMENT_KIND, name);
}

/* Pages from elsewhere can read an answer, or show it in a frame, only if --allow-origin names them. */
static void add_policies(const http_request *request, struct MHD_Response *response) {
    GPtrArray *origins = request->server->rules->origins;
    g_autoptr(GString) policy = g_string_new("default-src 'none'; script-src 'unsafe-inline'; style-src "
                                             "'unsafe-inline'; connect-src 'self' ws: wss:; frame-ancestors 'self'");
    for (guint i = 0; i < origins->len; i++) {
        g_string_append_printf(policy, " %s", (const char *)origins->pdata[i]);
        if (g_strcmp0(http_header(request, "Origin"), origins->pdata[i]) != 0)
            continue;
        MHD_add_response_header(response, "Access-Control-Allow-Origin", origins->pdata[i]);
        MHD_add_response_header(response, "Access-Control-Allow-Headers", "Authorization, Content-Type");
    }
    MHD_add_response_header(response, "Content-Security-Policy", policy->str);
    MHD_add_response_header(response, "Cross-Origin-Resource-Policy", "same-origin");
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(response, "Cache-Control", "no-store");
}

enum MHD_Result http_respond(http_request *request, unsigned status, const char *type, struct MHD_Response *response) {
    if (!response)
        return MHD_NO;
    add_policies(request, response);
    if (type)
        MHD_add_response_header(response, "Content-Type", type);
    if (status == MHD_HTTP_UNAUTHORIZED)
        MHD_add_response_header(response, "WWW-Authenticate", "Bearer");
    if (status == MHD_HTTP_METHOD_NOT_ALLOWED)
        MHD_add_response_header(response, "Allow", request->route->method);
    enum MHD_Result result = MHD_queue_response(request->connection, status, response);
    MHD_destroy_response(response);
    return result;
}

static struct MHD_Response *response_of(const char *text) {
    return MHD_create_response_from_buffer(strlen(text), (void *)text, MHD_RESPMEM_MUST_COPY);
}

enum MHD_Result http_respond_with_text(http_request *request, const char *type, const char *text) {
    return http_respond(request, MHD_HTTP_OK, type ? type : PLAIN_TEXT, response_of(text));
}

enum MHD_Result http_refuse(http_request *request, unsigned status, const char *format, ...) {
    g_autoptr(GString) text = g_string_new("error: ");
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(text, format, arguments);
    va_end(arguments);
    return http_respond(request, status, PLAIN_TEXT, response_of(g_string_append_c(text, '\n')->str));
}

enum MHD_Result http_suspend(http_request *request) {
    MHD_suspend_connection(request->connection);
    request->is_suspended = true;
    return MHD_YES;
}

void http_resume(http_request *request) {
    if (!request->is_suspended)
        return;
    request->is_suspended = false;
    MHD_resume_connection(request->connection);
    loop_task_wake(request->server->task);
}

/* ---- Requests ---- */

/* The status that refuses this many more bytes of body, or 0. */
static unsigned judge_body(const http_request *request, guint64 bytes) {
    if (bytes > (request->route->body_limit_kib << 10) - request->body->len)
        return MHD_HTTP_CONTENT_TOO_LARGE;
    bool is_small = request->body->len + bytes <= SMALL_BODY_BYTES; /* commands pass, whatever else is uploaded */
    return is_small || request->server->body_bytes + bytes <= BODIES_LIMIT_MIB << 20 ? 0 : MHD_HTTP_SERVICE_UNAVAILABLE;
}

static enum MHD_Result refuse_body(http_request *request) {
    if (request->refusal == MHD_HTTP_SERVICE_UNAVAILABLE)
        return http_refuse(request, request->refusal, "%d MiB are being uploaded already", BODIES_LIMIT_MIB);
    return http_refuse(request, request->refusal, "the body is larger than the limit of %zu KiB",
                       request->route->body_limit_kib);
}

static const http_route *find_route(const char *path) {
    for (const http_route *route = http_routes; route->path; route++)
        if (strcmp(route->path, path) == 0)
            return route;
    return NULL;
}

/* Only the headers have been read, so a refusal costs little. */
static enum MHD_Result admit(http_request *request, const char *method) {
    http_server *server = request->server;
    const char *host = http_header(request, "Host"), *length = http_header(request, "Content-Length");
    if (!access_allows_host(server->rules, host, request->socket))
        return http_refuse(request, MHD_HTTP_FORBIDDEN, "that is not this machine's name; see --allow-host");
    if (!access_allows_origin(server->rules, http_header(request, "Origin"), host))
        return http_refuse(request, MHD_HTTP_FORBIDDEN, "the page is from another origin; see --allow-origin");
    if (strcmp(method, "OPTIONS") == 0) /* a browser asks this first, and without the token */
        return http_respond_with_text(request, NULL, "");
    if (!access_allows_token(server->rules, http_header(request, "Authorization"), http_query(request, "token")))
        return http_refuse(request, MHD_HTTP_UNAUTHORIZED,
                           "the token is missing or wrong; send \"Authorization: Bearer TOKEN\", or add ?token=TOKEN");
    if (!request->route)
        return http_refuse(
            request, MHD_HTTP_NOT_FOUND,
            "no such address; there are /, /command, /say, /pcm, /status, /frame.png, /events and /live");
    if (strcmp(strcmp(method, "HEAD") == 0 ? "GET" : method, request->route->method) != 0)
        return http_refuse(request, MHD_HTTP_METHOD_NOT_ALLOWED, "%s takes %s", request->route->path,
                           request->route->method);
    if (server->requests.length >= CLIENT_LIMIT)
        return http_refuse(request, MHD_HTTP_SERVICE_UNAVAILABLE, "there are %d clients already", CLIENT_LIMIT);
    request->refusal = judge_body(request, length ? g_ascii_strtoull(length, NULL, 10) : 0);
    if (request->refusal)
        return refuse_body(request);
    g_queue_push_tail(&server->requests, request);
    server->served->clients = server->requests.length;
    return MHD_YES;
}

/* A body that comes in chunks has no length to refuse, and cannot be answered until it ends. One that goes far past
 * the limit is cut off. */
static enum MHD_Result take_body(http_request *request, const char *data, size_t bytes) {
    if (!request->refusal)
        request->refusal = judge_body(request, bytes);
    if (request->refusal) {
        request->dropped_bytes += bytes;
        return request->dropped_bytes <= DROPPED_LIMIT_BYTES ? MHD_YES : MHD_NO;
    }
    g_string_append_len(request->body, data, (gssize)bytes);
    request->server->body_bytes += bytes;
    return MHD_YES;
}

static enum MHD_Result handle(void *user, struct MHD_Connection *connection, const char *path, const char *method,
                              const char *version, const char *data, size_t *bytes, void **kept) {
    (void)version;
    http_request *request = *kept;
    if (!request) {
        *kept = request = g_new(http_request, 1);
        *request =
            (http_request){.server = user,
                           .connection = connection,
                           .socket = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
                           .route = find_route(path),
                           .body = g_string_new(NULL),
                           .output = g_string_new(NULL)};
        return admit(request, method);
    }
    size_t arrived = *bytes;
    *bytes = 0;
    if (arrived > 0)
        return take_body(request, data, arrived);
    return request->refusal ? refuse_body(request) : request->route->answer(request);
}

static void finish(void *user, struct MHD_Connection *connection, void **kept, enum MHD_RequestTerminationCode why) {
    (void)connection, (void)why;
    http_server *server = user;
    http_request *request = g_steal_pointer(kept);
    if (!request)
        return;
    g_queue_remove(&server->requests, request);
    server->served->clients = server->requests.length;
    server->body_bytes -= request->body->len;
    camera_cancel(server->camera, request);
    g_clear_pointer(&request->task, loop_task_free);
    g_bytes_unref(request->picture);
    g_string_free(request->body, TRUE);
    g_string_free(request->output, TRUE);
    g_free(request);
}

/* ---- The server ---- */

static void take_turn(void *user) {
    http_server *server = user;
    MHD_run(server->daemon);
    MHD_UNSIGNED_LONG_LONG wait_ms;
    if (MHD_get_timeout(server->daemon, &wait_ms) == MHD_YES && g_source_get_ready_time(server->task) != 0)
        g_source_set_ready_time(server->task, g_get_monotonic_time() + (gint64)wait_ms * 1000);
}

cli_status http_open(http_server *server, service *served, const access_rules *rules) {
    *server = (http_server){.served = served, .rules = rules};
    int listener = fcntl(g_socket_get_fd(rules->listener), F_DUPFD_CLOEXEC, 0);
    // clang-format off
    server->daemon = MHD_start_daemon(MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME | MHD_ALLOW_UPGRADE, 0, NULL, NULL,
        handle, server,
        MHD_OPTION_LISTEN_SOCKET, listener,
        MHD_OPTION_NOTIFY_COMPLETED, finish, server,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)CONNECTION_LIMIT,
        MHD_OPTION_PER_IP_CONNECTION_LIMIT, (unsigned)ADDRESS_CONNECTION_LIMIT,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)SILENCE_LIMIT_S,
        MHD_OPTION_END);
    // clang-format on
    if (!server->daemon)
        return cli_fail(NULL, "cannot start the HTTP server");
    server->task = loop_task_new(take_turn, server);
    g_source_add_unix_fd(server->task, MHD_get_daemon_info(server->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd,
                         G_IO_IN);
    loop_task_wake(server->task);
    server->camera = camera_new(CAMERA_PNG);
    live_open(&server->live, served);
    return CLI_DONE;
}

/* libmicrohttpd must not be stopped with a connection suspended. */
void http_close(http_server *server) {
    if (!server->daemon)
        return;
    live_close(&server->live);
    for (const GList *each = server->requests.head; each; each = each->next)
        http_resume(each->data);
    MHD_stop_daemon(g_steal_pointer(&server->daemon));
    loop_task_free(server->task);
    camera_free(server->camera);
}

void http_tell_event(http_server *server, const char *line) {
    live_tell_event(&server->live, line);
    for (const GList *each = server->requests.head; each; each = each->next) {
        http_request *request = each->data;
        if (!request->wants_events || request->is_over)
            continue;
        g_string_append_printf(request->output, "data: %s\n\n", line + strlen("event "));
        request->is_over = request->output->len > UNSENT_EVENT_BYTES;
        http_resume(request);
    }
}

void http_update(http_server *server) {
    live_update(&server->live);
    camera_update(server->camera, &server->served->player.stage);
}
