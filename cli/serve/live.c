#include "live.h"

#include <stdio.h>
#include <string.h>

#include "cli/input.h"
#include "websocket.h"

enum { PICTURE_GAP_MS = 28, PICTURES_AHEAD = 4 };

typedef struct {
    live_clients *all;
    live_arrival arrival;
    websocket *link;
    bool wants_events;

    GByteArray *pcm; /* between messages, the start of a sample that was cut in two */

    int pictures_wanted;
    bool awaits_picture;
    uint32_t changes_seen; /* the stage's count at its last picture */
} client;

/* ---- What clients send ---- */

static bool take_commands(client *from, websocket_message *message) {
    if (message->rest == message->data && strlen(message->data) != message->bytes) {
        websocket_send_text(from->link, "error: commands are text, and this holds a zero byte");
        return true;
    }
    g_autoptr(GString) answers = g_string_new(NULL);
    bool is_done = service_run_lines(from->all->served, &message->rest, answers, &from->wants_events);
    char *rest = answers->str;
    for (const char *answer; (answer = cli_next_line(&rest));)
        websocket_send_text(from->link, answer);
    return is_done;
}

/* Sound gets no answer, so a refusal is an event: answers then still pair with commands. */
static void take_sound(client *from, const websocket_message *message) {
    sound_format format = from->arrival.format;
    g_byte_array_append(from->pcm, (const void *)message->data, (guint)message->bytes);
    size_t samples = from->pcm->len / sound_bytes(format, 1);
    if (!service_push_sound(from->all->served, &(sound){format, (const void *)from->pcm->data, samples}))
        websocket_send_text(from->link, "event sound-refused");
    g_byte_array_remove_range(from->pcm, 0, (guint)sound_bytes(format, samples));
}

static bool take(void *user, websocket_message *message) {
    client *from = user;
    if (message->is_text)
        return take_commands(from, message);
    if (from->arrival.role == LIVE_SPEAKER)
        take_sound(from, message);
    if (from->arrival.role == LIVE_WATCHER)
        from->pictures_wanted = MIN(from->pictures_wanted + 1, PICTURES_AHEAD);
    return true;
}

/* ---- Pictures ---- */

static void send_picture(void *user, GBytes *picture) {
    client *to = user;
    to->awaits_picture = false;
    if (!picture)
        return;
    to->pictures_wanted--;
    websocket_send_bytes(to->link, g_bytes_get_data(picture, NULL), g_bytes_get_size(picture));
}

static void describe_pictures(client *to, const swarm_config *config) {
    char text[64], background[16] = "transparent";
    if (config->background != SWARM_CLEAR)
        snprintf(background, sizeof background, "#%06x", config->background);
    snprintf(text, sizeof text, "{\"rotation\":%d,\"background\":\"%s\"}", config->rotation, background);
    websocket_send_text(to->link, text);
}

/* A watcher that is slow asks for fewer pictures, and each is the newest. */
void live_update(live_clients *all) {
    stage *playing = &all->served->player.stage;
    if (playing->now_ms - all->pictured_ms < PICTURE_GAP_MS)
        return;
    all->pictured_ms = playing->now_ms;
    for (const GList *each = all->clients.head; each; each = each->next) {
        client *watcher = each->data;
        if (watcher->pictures_wanted == 0 || watcher->awaits_picture)
            continue;
        stage_frame(playing);
        if (watcher->changes_seen == playing->changes)
            continue;
        watcher->changes_seen = playing->changes;
        watcher->awaits_picture = true;
        camera_order(all->camera, send_picture, watcher);
    }
    camera_update(all->camera, playing);
}

/* ---- Sound, on its way to the loudspeaker ---- */

static void tell_listeners(const live_clients *all, const char *text, const sound *piece) {
    for (const GList *each = all->clients.head; each; each = each->next) {
        const client *to = each->data;
        if (to->arrival.role != LIVE_LISTENER)
            continue;
        websocket_send_text(to->link, text);
        if (piece)
            websocket_send_bytes(to->link, piece->pcm, sound_bytes(piece->format, piece->samples));
    }
}

static uint32_t start_sound(void *user, sound_format format, uint32_t at_ms) {
    live_clients *all = user;
    uint32_t delay_ms = all->loudspeaker.start(all->loudspeaker.user, format, at_ms);
    all->sound_ends_ms = (double)at_ms + delay_ms;
    return delay_ms;
}

static void play_sound(void *user, const sound *piece) {
    live_clients *all = user;
    all->loudspeaker.play(all->loudspeaker.user, piece);
    char text[96];
    snprintf(text, sizeof text, "{\"rate\":%u,\"channels\":%d,\"in_ms\":%.0f}", piece->format.rate_hz,
             piece->format.channels, all->sound_ends_ms - all->served->player.stage.now_ms);
    if (piece->samples > 0)
        tell_listeners(all, text, piece);
    all->sound_ends_ms += sound_ms(piece->format, piece->samples);
}

static void stop_sound(void *user, uint32_t at_ms) {
    const live_clients *all = user;
    all->loudspeaker.stop(all->loudspeaker.user, at_ms);
    tell_listeners(all, "{\"stop\":true}", NULL);
}

static double sound_left_ms(void *user) {
    const live_clients *all = user;
    return all->loudspeaker.left_ms(all->loudspeaker.user);
}

/* ---- Coming and going ---- */

static void dismiss(void *user) {
    client *gone = user;
    g_queue_remove(&gone->all->clients, gone);
    camera_cancel(gone->all->camera, gone);
    websocket_free(gone->link);
    gone->arrival.close(gone->arrival.connection);
    g_byte_array_unref(gone->pcm);
    g_free(gone);
}

void live_admit(live_clients *all, live_arrival arrival, const void *early, size_t early_bytes) {
    client *added = g_new(client, 1);
    *added = (client){.all = all, .arrival = arrival, .pcm = g_byte_array_new()};
    added->link = websocket_new(arrival.socket, early, early_bytes, (websocket_owner){take, dismiss, added, false});
    g_queue_push_tail(&all->clients, added);
    if (arrival.role == LIVE_WATCHER)
        describe_pictures(added, &all->served->player.stage.config);
}

void live_tell_event(live_clients *all, const char *line) {
    for (const GList *each = all->clients.head; each; each = each->next)
        if (((client *)each->data)->wants_events)
            websocket_send_text(((client *)each->data)->link, line);
}

void live_open(live_clients *all, service *served) {
    stage *playing = &served->player.stage;
    audience *listeners = &playing->speech.playback.audience;
    *all = (live_clients){.served = served,
                          .camera = camera_new(playing->config.background == SWARM_CLEAR ? CAMERA_PNG : CAMERA_JPEG),
                          .loudspeaker = *listeners};
    *listeners = (audience){start_sound, play_sound, stop_sound, sound_left_ms, all};
}

void live_close(live_clients *all) {
    while (all->clients.length > 0)
        dismiss(all->clients.head->data);
    camera_free(all->camera);
    all->served->player.stage.speech.playback.audience = all->loudspeaker;
}
