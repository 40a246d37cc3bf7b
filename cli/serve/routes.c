/* What each address answers. */
#include <string.h>

#include "http.h"
#include "loop.h"
#include "serve_page.h"
#include "websocket.h"

enum { COMMAND_LIMIT_KIB = 64, COMMAND_LIMIT_LINES = 1000, SOUND_LIMIT_KIB = 32 * 1024, EVENT_BUFFER_BYTES = 1024 };

static service *service_of(const http_request *request) {
    return request->server->served;
}

/* ---- Commands ---- */

static size_t count_lines(const char *text) {
    size_t count = 0;
    for (; *text; text++)
        count += *text == '\n' || (*text == '\r' && text[1] != '\n') || text[1] == '\0';
    return count;
}

static void run_more_lines(void *user) {
    http_request *request = user;
    if (service_run_lines(service_of(request), &request->lines_left, request->output, NULL))
        http_resume(request);
    else
        loop_task_wake(request->task);
}

static enum MHD_Result post_command(http_request *request) {
    if (request->lines_left)
        return http_respond_with_text(request, NULL, request->output->str);
    if (strlen(request->body->str) != request->body->len)
        return http_refuse(request, MHD_HTTP_BAD_REQUEST,
                           "commands are UTF-8 text, and this holds zero bytes; a sound goes to /say");
    if (count_lines(request->body->str) > COMMAND_LIMIT_LINES)
        return http_refuse(request, MHD_HTTP_CONTENT_TOO_LARGE, "there are more lines than the limit of %d",
                           COMMAND_LIMIT_LINES);
    request->lines_left = request->body->str;
    if (service_run_lines(service_of(request), &request->lines_left, request->output, NULL))
        return http_respond_with_text(request, NULL, request->output->str);
    request->task = loop_task_new(run_more_lines, request);
    loop_task_wake(request->task);
    return http_suspend(request);
}

/* ---- Sound ---- */

static enum MHD_Result post_say(http_request *request) {
    const char *type = http_header(request, "Content-Type");
    if (type && g_str_has_prefix(type, "multipart/"))
        return http_refuse(request, MHD_HTTP_UNSUPPORTED_MEDIA_TYPE,
                           "send the file itself and not a form, as curl's --data-binary @FILE does");
    g_autoptr(GBytes) file = g_bytes_new(request->body->str, request->body->len);
    char cause[SOUND_CAUSE_BYTES];
    if (!stage_say(&service_of(request)->player.stage, sound_source_of_memory(file), (sound_format){0}, cause))
        return http_refuse(request, MHD_HTTP_BAD_REQUEST, "%s", cause);
    return http_respond_with_text(request, NULL, "ok\n");
}

static bool read_format(const http_request *request, sound_format *format) {
    const char *rate = http_query(request, "rate"), *channels = http_query(request, "channels");
    sound_format usual = service_of(request)->player.stage.scene->bare_format;
    guint64 rate_hz = usual.rate_hz, count = (guint64)usual.channels;
    bool is_right =
        (!rate || g_ascii_string_to_unsigned(rate, 10, SOUND_LOWEST_HZ, SOUND_HIGHEST_HZ, &rate_hz, NULL)) &&
        (!channels || g_ascii_string_to_unsigned(channels, 10, 1, 2, &count, NULL));
    *format = (sound_format){(uint32_t)rate_hz, (int)count};
    return is_right;
}

static enum MHD_Result refuse_format(http_request *request) {
    return http_refuse(request, MHD_HTTP_BAD_REQUEST, "rate takes %d to %d, and channels takes 1 or 2", SOUND_LOWEST_HZ,
                       SOUND_HIGHEST_HZ);
}

static enum MHD_Result post_pcm(http_request *request) {
    sound piece = {.pcm = (const void *)request->body->str};
    if (!read_format(request, &piece.format))
        return refuse_format(request);
    piece.samples = request->body->len / sound_bytes(piece.format, 1);
    if (sound_bytes(piece.format, piece.samples) != request->body->len)
        return http_refuse(request, MHD_HTTP_BAD_REQUEST, "the body must be whole 16-bit samples");
    if (!service_push_sound(service_of(request), &piece))
        return http_refuse(request, MHD_HTTP_TOO_MANY_REQUESTS, "at most %d seconds of sound may wait to be played",
                           SERVICE_SOUND_LIMIT_S);
    return http_respond_with_text(request, NULL, "ok\n");
}

/* ---- Looking ---- */

static enum MHD_Result get_page(http_request *request) {
    return http_respond_with_text(request, "text/html; charset=utf-8", (const char *)serve_page);
}

static enum MHD_Result get_status(http_request *request) {
    json_auto_t *status = service_status(service_of(request));
    g_autofree char *text = json_dumps(status, 0);
    return http_respond_with_text(request, "application/json",
                                  g_string_append_c(g_string_assign(request->output, text), '\n')->str);
}

static void keep_picture(void *user, GBytes *picture) {
    http_request *request = user;
    request->picture = picture ? g_bytes_ref(picture) : NULL;
    request->is_over = true;
    http_resume(request);
}

static enum MHD_Result get_frame(http_request *request) {
    if (!request->is_over) {
        camera_order(request->server->camera, keep_picture, request);
        return http_suspend(request);
    }
    if (!request->picture)
        return http_refuse(request, MHD_HTTP_INTERNAL_SERVER_ERROR, "the frame could not be encoded");
    size_t bytes;
    const void *data = g_bytes_get_data(request->picture, &bytes);
    return http_respond(request, MHD_HTTP_OK, "image/png",
                        MHD_create_response_from_buffer(bytes, (void *)data, MHD_RESPMEM_MUST_COPY));
}

/* ---- Events, as a browser's EventSource reads them ---- */

static ssize_t read_events(void *user, uint64_t position, char *to, size_t room) {
    (void)position;
    http_request *request = user;
    if (request->is_over)
        return (ssize_t)MHD_CONTENT_READER_END_OF_STREAM;
    size_t bytes = MIN(room, request->output->len);
    memcpy(to, request->output->str, bytes);
    g_string_erase(request->output, 0, (gssize)bytes);
    if (bytes == 0)
        http_suspend(request);
    return (ssize_t)bytes;
}

/* Its socket can be read only once the client has left, and libmicrohttpd does not watch one that is suspended. */
static void end_events(void *user) {
    http_request *request = user;
    g_clear_pointer(&request->task, loop_task_free);
    request->is_over = true;
    http_resume(request);
}

static enum MHD_Result get_events(http_request *request) {
    request->wants_events = true;
    g_string_assign(request->output, ": swarmface\n\n");
    loop_tune_socket(request->socket);
    request->task = loop_task_new(end_events, request);
    g_source_add_unix_fd(request->task, request->socket, G_IO_IN);
    return http_respond(
        request, MHD_HTTP_OK, "text/event-stream",
        MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, EVENT_BUFFER_BYTES, read_events, request, NULL));
}

/* ---- WebSockets ---- */

static void close_upgraded(void *connection) {
    http_request *request = connection;
    loop_task_wake(request->server->task);
    MHD_upgrade_action(request->upgrade, MHD_UPGRADE_ACTION_CLOSE);
}

static void hand_over(void *user, struct MHD_Connection *connection, void *kept, const char *early, size_t early_bytes,
                      MHD_socket socket, struct MHD_UpgradeResponseHandle *upgrade) {
    (void)user, (void)connection;
    http_request *request = kept;
    request->upgrade = upgrade;
    request->arrival.socket = socket;
    live_admit(&request->server->live, request->arrival, early, early_bytes);
}

static enum MHD_Result upgrade_as(http_request *request, live_role role) {
    const char *protocol = http_header(request, "Upgrade"), *key = http_header(request, "Sec-WebSocket-Key");
    if (!protocol || !key || g_ascii_strcasecmp(protocol, "websocket") != 0 ||
        g_strcmp0(http_header(request, "Sec-WebSocket-Version"), "13") != 0)
        return http_refuse(request, MHD_HTTP_BAD_REQUEST, "%s is a WebSocket", request->route->path);
    request->arrival = (live_arrival){.role = role, .close = close_upgraded, .connection = request};
    if (!read_format(request, &request->arrival.format))
        return refuse_format(request);
    g_autofree char *accept = websocket_accept_key(key);
    struct MHD_Response *response = MHD_create_response_for_upgrade(hand_over, NULL);
    MHD_add_response_header(response, "Upgrade", "websocket");
    MHD_add_response_header(response, "Sec-WebSocket-Accept", accept);
    return http_respond(request, MHD_HTTP_SWITCHING_PROTOCOLS, NULL, response);
}

static enum MHD_Result get_live(http_request *request) {
    return upgrade_as(request, LIVE_SPEAKER);
}

static enum MHD_Result get_watch(http_request *request) {
    return upgrade_as(request, LIVE_WATCHER);
}

static enum MHD_Result get_hear(http_request *request) {
    return upgrade_as(request, LIVE_LISTENER);
}

const http_route http_routes[] = {
    {"POST", "/command", COMMAND_LIMIT_KIB, post_command},
    {"POST", "/say", SOUND_LIMIT_KIB, post_say},
    {"POST", "/pcm", SOUND_LIMIT_KIB, post_pcm},
    {"GET", "/", 0, get_page},
    {"GET", "/status", 0, get_status},
    {"GET", "/frame.png", 0, get_frame},
    {"GET", "/events", 0, get_events},
    {"GET", "/live", 0, get_live},
    {"GET", "/watch", 0, get_watch},
    {"GET", "/hear", 0, get_hear},
    {0},
};
