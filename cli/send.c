/* swarmface send: a command or a face, to the demo firmware over a serial port. */
#include <glib.h>
#include <string.h>

#include "command.h"
#include "progress.h"
#include "scene/faces.h"
#include "send_link.h"
#include "src/swarmface_esp32/upload_protocol.h"

static cli_status send_chunk(send_link *link, const swarm_face *face, size_t offset) {
    size_t bytes = MIN(face->bytes - offset, (size_t)SWARM_UPLOAD_CHUNK_BYTES);
    const uint8_t *chunk = face->data + offset;
    g_autoptr(GString) request = g_string_new(NULL);
    g_string_printf(request, "upload data %zu ", offset);
    for (size_t i = 0; i < bytes; i++)
        g_string_append_printf(request, "%02x", chunk[i]);
    g_string_append_printf(request, " %u", swarm_upload_check((uint32_t)offset, chunk, bytes));
    g_autofree char *awaited = g_strdup_printf("ok %zu", offset + bytes);
    return send_until(link, request->str, awaited);
}

static cli_status upload(send_link *link, const swarm_face *face) {
    g_autofree char *begin = g_strdup_printf("upload begin %zu", face->bytes);
    g_autofree char *ready = g_strdup_printf("ok ready %zu", face->bytes);
    cli_status status = send_until(link, begin, ready);
    cli_progress progress = cli_progress_start(link->port);
    for (size_t offset = 0; status == CLI_DONE && offset < face->bytes; offset += SWARM_UPLOAD_CHUNK_BYTES) {
        cli_progress_update(&progress, offset, face->bytes);
        status = send_chunk(link, face, offset);
    }
    cli_progress_end(&progress);
    return status == CLI_DONE ? send_until(link, "upload end", "ok stored") : status;
}

/* Sends the command, or else the face, and prints the board's last reply. */
static cli_status deliver(const char *port, const char *command, const swarm_face *face) {
    send_link link;
    cli_status status = send_open(&link, port);
    if (status == CLI_DONE)
        status = command ? send_once(&link, command) : upload(&link, face);
    if (status == CLI_DONE)
        puts(link.line);
    send_close(&link);
    return status;
}

static cli_status send_face(const char *port, const char *name) {
    char cause[256];
    g_autoptr(GBytes) bytes = faces_find(name, name, cause, sizeof cause);
    if (!bytes)
        return cli_fail(name, "%s", cause);
    swarm_face face = faces_view(bytes);
    return deliver(port, NULL, &face);
}

static cli_status send_words(const char *port, char *const *words, int count) {
    g_autoptr(GString) line = g_string_new(words[0]);
    for (int i = 1; i < count; i++)
        g_string_append_printf(line, " %s", words[i]);
    const char *command = g_strstrip(line->str);
    if (*command == '\0' || *command == '#')
        return cli_misuse("the command is empty");
    /* The board would take these as the end of the line, or as rubbing out. */
    if (strpbrk(command, "\r\n\b\x7F"))
        return cli_fail(NULL, "a command is one line of text");
    if (strlen(command) > SWARM_LINE_BYTES)
        return cli_fail(NULL, "%s", swarm_error_text(SWARM_ERROR_LINE_TOO_LONG));
    return deliver(port, command, NULL);
}

static cli_status run(const cli_arguments *arguments) {
    const char *face = cli_text(arguments, "face");
    if (face ? arguments->word_count != 1 : arguments->word_count < 2)
        return cli_misuse("send takes a port, and then either a command or --face");
    const char *port = arguments->words[0];
    return face ? send_face(port, face) : send_words(port, arguments->words + 1, arguments->word_count - 1);
}

const cli_command cli_send = {
    .name = "send",
    .summary = "Send a command or a face to a board that runs the demo firmware.",
    .usage = "PORT COMMAND...\nPORT --face FILE",
    .options = (const cli_option[]){{"face", "FILE", "a .face file for the board to keep and show"}, {0}},
    .run = run,
    .words_are_text = true,
};
