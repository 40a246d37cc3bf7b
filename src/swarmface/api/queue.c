#include "queue.h"

#include "instance.h"

typedef enum { SOUND_HEARD, ACTORS_CLOCK } clock_kind;

enum { TIME_AT = 1, COMMAND_AT = 5 };

static uint32_t time_on(const swarm *face, clock_kind clock) {
    swarm_speech_source *voice = face->actor.mouth.voice;
    return clock == SOUND_HEARD && voice != NULL ? voice->progress(voice).heard_ms : face->actor.clock_ms;
}

static bool is_first_due(const swarm *face) {
    const swarm_command_queue *queue = &face->queue;
    uint32_t due_ms = 0;
    for (int i = TIME_AT; i < COMMAND_AT; i++)
        due_ms = due_ms << 8 | queue->bytes[i];
    return queue->overdue_bytes > 0 || (int32_t)(time_on(face, (clock_kind)queue->bytes[0]) - due_ms) >= 0;
}

/* Returns the bytes that the entry took up, or 0 if none is due. */
static int32_t take_due(swarm *face, char *command) {
    swarm_command_queue *queue = &face->queue;
    if (queue->used_bytes == 0 || !is_first_due(face))
        return 0;
    int32_t taken = COMMAND_AT;
    do {
        *command = (char)queue->bytes[taken++];
    } while (*command++ != '\0');
    queue->used_bytes = (uint16_t)(queue->used_bytes - taken);
    queue->overdue_bytes = (uint16_t)swarm_max(queue->overdue_bytes - taken, 0);
    for (int32_t i = 0; i < queue->used_bytes; i++)
        queue->bytes[i] = queue->bytes[taken + i];
    return taken;
}

/* A command may queue another, so a step runs no more than a queueful. */
static void run_due(swarm *face) {
    char command[SWARM_LINE_BYTES + 1];
    for (int32_t done_bytes = 0; done_bytes < SWARM_QUEUE_BYTES;) {
        swarm_lock(face, true);
        int32_t taken = take_due(face, command);
        swarm_lock(face, false);
        if (taken == 0)
            return;
        swarm_command(face, command, NULL, 0);
        done_bytes += taken;
    }
}

/* It waits for the sound or for the cues, whichever lasts longer. */
static void write_wait(const swarm *face, uint8_t *entry) {
    swarm_speech_source *voice = face->actor.mouth.voice;
    swarm_speech_progress sound = voice != NULL ? voice->progress(voice) : (swarm_speech_progress){0, 0};
    uint32_t cues_ms = swarm_cues_left_ms(&face->actor.mouth.cues);
    entry[0] = sound.fed_ms - sound.heard_ms > cues_ms ? SOUND_HEARD : ACTORS_CLOCK;
    uint32_t due_ms = entry[0] == SOUND_HEARD ? sound.fed_ms : face->actor.clock_ms + cues_ms;
    for (int i = COMMAND_AT - 1; i >= TIME_AT; i--, due_ms >>= 8)
        entry[i] = (uint8_t)due_ms;
}

swarm_error swarm_queue_add(swarm *face, swarm_name command) {
    swarm_command_queue *queue = &face->queue;
    size_t entry_bytes = COMMAND_AT + command.bytes + 1;
    swarm_lock(face, true);
    bool has_room = queue->used_bytes + entry_bytes <= SWARM_QUEUE_BYTES;
    if (has_room) {
        uint8_t *entry = &queue->bytes[queue->used_bytes];
        write_wait(face, entry);
        for (size_t i = 0; i < command.bytes; i++)
            entry[COMMAND_AT + i] = (uint8_t)command.text[i];
        entry[entry_bytes - 1] = '\0';
        queue->used_bytes = (uint16_t)(queue->used_bytes + entry_bytes);
        queue->run_due = run_due;
    }
    swarm_lock(face, false);
    return has_room ? SWARM_OK : SWARM_ERROR_QUEUE_FULL;
}
