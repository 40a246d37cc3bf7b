/* The baker, holding one picture and one head; playground/make/baker-worker.ts is the other side. Functions that
 * return text return NULL on success, or the cause of failure. */
#include <stdio.h>
#include <stdlib.h>

#include "../../bake/c_header.h"
#include "../../bake/prepare.h"
#include "export.h"

static bake_picture picture;
static bake_head head;
static bake_square close_up_square;
static bake_maps maps;
static bake_character parts;
static uint8_t face[BAKE_FACE_BYTES];
static size_t face_bytes;
static char text[BAKE_HEADER_BYTES];

EXPORT("allocate") void *allocate(size_t bytes) {
    return malloc(bytes);
}

EXPORT("release") void release(void *memory) {
    free(memory);
}

/* Takes over `rgba`, which came from allocate. */
EXPORT("setPicture") void set_picture(uint8_t *rgba, int width, int height) {
    free((void *)picture.rgba);
    picture = (bake_picture){rgba, width, height};
}

/* Checks a new head and completes it. If it is at fault, the one before stays. */
static const char *adopt(bake_head *next) {
    const char *cause = bake_fit_head(next, picture.width, picture.height);
    if (!cause)
        cause = next->style == BAKE_DRAWING ? bake_check_head(next, picture.width, picture.height)
                                            : bake_complete_head(&picture, next);
    if (!cause)
        head = *next;
    return cause;
}

EXPORT("headFromMesh") const char *head_from_mesh(const bake_vertex *mesh) {
    bake_head next;
    bake_head_from_mesh(&next, mesh);
    next.style = BAKE_NATURAL;
    return adopt(&next);
}

static const char *adopt_points(const bake_point *points, bake_style style) {
    bake_head next;
    bake_head_from_points(&next, points[0], points[1], points[2]);
    next.style = style;
    return adopt(&next);
}

EXPORT("headFromPoints") const char *head_from_points(const bake_point *points) {
    return adopt_points(points, BAKE_NATURAL);
}

EXPORT("drawingFromPoints") const char *drawing_from_points(const bake_point *points) {
    return adopt_points(points, BAKE_DRAWING);
}

/* A rig that does not give its picture's size is in pixels of the original, which is `scale` times as large. */
EXPORT("readRig") const char *read_rig(const char *rig_text, size_t bytes, float scale) {
    bake_head next;
    bake_rig_error error;
    if (!bake_read_rig(rig_text, bytes, &next, &error)) {
        int length = error.line ? snprintf(text, sizeof text, "line %d: ", error.line) : 0;
        snprintf(text + length, sizeof text - (size_t)length, "%s", error.message);
        return text;
    }
    if (next.picture_size.x == 0)
        bake_move_head(&next, 1 / scale, 1 / scale, (bake_point){0, 0});
    return adopt(&next);
}

EXPORT("closeUp") const bake_square *close_up(void) {
    close_up_square = bake_close_up(&head);
    return &close_up_square;
}

EXPORT("setMask") const char *set_mask(const uint8_t *mask) {
    return bake_outline_from_mask(&head, mask);
}

EXPORT("style") bake_style style(void) {
    return head.style;
}

EXPORT("eyeStyle") bake_eye_style eye_style(void) {
    return head.eye_style;
}

EXPORT("mouthStyle") bake_mouth_style mouth_style(void) {
    return head.mouth_style;
}

EXPORT("eyeStyleName") const char *eye_style_name(unsigned index) {
    return index < BAKE_EYE_STYLES ? bake_eye_style_names[index] : NULL;
}

EXPORT("mouthStyleName") const char *mouth_style_name(unsigned index) {
    return index < BAKE_MOUTH_STYLES ? bake_mouth_style_names[index] : NULL;
}

EXPORT("setFeatureStyles") void set_feature_styles(unsigned eyes, unsigned mouth) {
    head.eye_style = eyes < BAKE_EYE_STYLES ? eyes : BAKE_OWN_EYES;
    head.mouth_style = mouth < BAKE_MOUTH_STYLES ? mouth : BAKE_OWN_MOUTH;
}

EXPORT("isPlaced") bool is_placed(int index) {
    return head.placed[index];
}

EXPORT("landmarks") bake_point *landmarks(void) {
    return head.rig.points;
}

EXPORT("landmarkName") const char *landmark_name(int index) {
    return index < SWARM_LANDMARKS ? bake_landmark_name((swarm_landmark)index) : NULL;
}

EXPORT("bake") const char *bake(bool rigged, bool draft) {
    const char *cause = rigged ? bake_rigged(&picture, &head, NULL, &maps, &parts) : bake_shape(&picture, NULL, &maps);
    return cause ? cause : (draft ? bake_draft_face : bake_face)(&maps, face, &face_bytes);
}

EXPORT("face") const uint8_t *baked_face(void) {
    return face;
}

EXPORT("faceBytes") size_t baked_face_bytes(void) {
    return face_bytes;
}

/* Returns NULL for a face too large for a header. */
EXPORT("header") const char *header(const char *file_name, const uint8_t *bytes, size_t count) {
    if (count > BAKE_FACE_BYTES)
        return NULL;
    bake_c_header(file_name, bytes, count, text);
    return text;
}

/* The page bakes a shrunken picture, but a rig file is in pixels of the original, which is `scale` times as large. */
EXPORT("rig") const char *rig(float scale) {
    bake_head scaled = head;
    bake_move_head(&scaled, scale, scale, (bake_point){0, 0});
    bake_write_rig(&scaled, text);
    return text;
}
