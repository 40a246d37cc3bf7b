/* The baker, holding one picture and one head; playground/make/baker-worker.ts is the other side. Functions that
 * return text return NULL on success, or the cause of failure. */
#include <stdlib.h>

#include "../../bake/c_header.h"
#include "../../bake/prepare.h"
#include "export.h"

static bake_picture picture;
static bake_head head;
static bake_maps maps;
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

static const char *complete_head(void) {
    const char *cause = bake_check_head(&head, picture.width, picture.height);
    return cause ? cause : bake_complete_head(&picture, &head);
}

EXPORT("headFromMesh") const char *head_from_mesh(const bake_vertex *mesh) {
    head = (bake_head){0};
    bake_head_from_mesh(&head, mesh);
    return complete_head();
}

EXPORT("headFromPoints") const char *head_from_points(const bake_point *points) {
    head = (bake_head){0};
    bake_head_from_points(&head, points[0], points[1], points[2]);
    return complete_head();
}

EXPORT("landmarks") bake_point *landmarks(void) {
    return head.rig.points;
}

EXPORT("landmarkName") const char *landmark_name(int index) {
    return index < SWARM_LANDMARKS ? bake_landmark_name((swarm_landmark)index) : NULL;
}

EXPORT("bake") const char *bake(bool portrait, bool draft) {
    const char *cause = portrait ? bake_portrait(&picture, &head, NULL, &maps) : bake_shape(&picture, NULL, &maps);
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
    static bake_head scaled;
    scaled = head;
    scaled.rig.iris_radius *= scale;
    for (bake_point *point = scaled.rig.points; point < scaled.rig.points + SWARM_LANDMARKS; point++)
        *point = (bake_point){point->x * scale, point->y * scale};
    for (bake_vertex *vertex = scaled.surface; vertex < scaled.surface + scaled.surface_count; vertex++)
        *vertex = (bake_vertex){vertex->x * scale, vertex->y * scale, vertex->z * scale};
    bake_write_rig(&scaled, text);
    return text;
}
