/* A page as poppler paints it, so that tests can measure what a printer would be sent. */
#pragma once

#include "support/cli_run.h"

enum { PIXELS_PER_MM = 10 };

typedef struct {
    int width, height;
    guchar *grey; /* row by row from the top left; 0 is black */
} Rendering;

Rendering *pdf_render(const char *path, int page);
void rendering_free(Rendering *rendering);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rendering, rendering_free)

/* A connected area, all of it dark or all light. In millimetres from the top left. */
typedef struct {
    double x, y; /* of its centroid */
    double left, top, right, bottom;
    double area;
    int grey; /* its mean */
} Patch;

typedef enum { PATCHES_LIGHT, PATCHES_DARK } PatchShade;

/* An array of Patch. The caller frees it. */
GArray *rendering_patches(const Rendering *rendering, PatchShade shade);

/* Whether there is dark ink at a place, in millimetres from the top left. */
bool rendering_is_dark(const Rendering *rendering, double x, double y);

/* The least distance from any ink to an edge of the page, in millimetres. */
double rendering_margin(const Rendering *rendering);
