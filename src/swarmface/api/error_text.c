#include "../../swarmface.h"
#include "../base/fixed.h"

const char *swarm_error_text(swarm_error error) {
    static const char *const texts[] = {
        [SWARM_OK] = "no error",
        [SWARM_ERROR_ARGUMENT] = "an argument or setting is missing or out of range",
        [SWARM_ERROR_SIZE] = "the frame's sides must be 32 to 1920 pixels",
        [SWARM_ERROR_VIEWPORT] = "the viewport must lie inside the frame and be at least 32 pixels each way",
        [SWARM_ERROR_PARTICLES] = "the number of particles must be 100 to 250000",
        [SWARM_ERROR_MEMORY] = "too little memory for this size and number of particles",
        [SWARM_ERROR_NO_FACE] = "there is no face: its data is missing or empty",
        [SWARM_ERROR_NOT_A_FACE] = "not a .face file",
        [SWARM_ERROR_FACE_CUT_OFF] = "the face is cut off before its end",
        [SWARM_ERROR_FACE_CHECKSUM] = "the face is damaged: its checksum is wrong",
        [SWARM_ERROR_FACE_VERSION] = "the face is damaged, or in a newer format version than this library reads",
        [SWARM_ERROR_FACE_DAMAGED] = "the face is damaged: a section is missing or makes no sense",
        [SWARM_ERROR_UNKNOWN_NAME] = "unknown name",
        [SWARM_ERROR_COMMAND] = "the command's arguments are wrong",
        [SWARM_ERROR_LINE_TOO_LONG] = "the line is longer than 255 bytes",
        [SWARM_ERROR_QUEUE_FULL] = "too many mouth cues or queued commands are waiting",
        [SWARM_ERROR_AUDIO_FORMAT] = "audio must be 8000 to 48000 Hz, mono or stereo",
        [SWARM_ERROR_DEVICE] = "the panel, its bus or a task could not be started",
        [SWARM_ERROR_NO_TEXT] = "this program has not set up signs and captions",
        [SWARM_ERROR_TEXT_TOO_LONG] = "the text is too long",
        [SWARM_ERROR_NO_CHARACTERS] = "this face is a character: call swarm_check_face, which links their code",
    };
    return (size_t)error < SWARM_COUNT(texts) ? texts[error] : "unknown error";
}
