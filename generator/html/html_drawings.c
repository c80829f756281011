/* Each outline is written relative to its first point, in whole hundredths of a millimetre, so
 * equal outlines give equal text wherever they lie. That text is the hash key for sharing them. */
#include "base/words.h"
#include "html/html.h"
#include "text/glyphs.h"

enum { UNITS_PER_MM = 100, PICTURE_WIDTH = 1000 };

struct HtmlDrawings {
    GString *shared;
    GHashTable *numbers; /* the number of each outline in `shared`, by its attributes */
    int clip_count, image_count;
};

HtmlDrawings *html_drawings_new(void) {
    HtmlDrawings *drawings = g_new0(HtmlDrawings, 1);
    drawings->shared = g_string_new("");
    drawings->numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return drawings;
}

void html_drawings_free(HtmlDrawings *drawings) {
    g_string_free(drawings->shared, TRUE);
    g_hash_table_unref(drawings->numbers);
    g_free(drawings);
}

static Point transformed(const cairo_matrix_t *matrix, Point point) {
    cairo_matrix_transform_point(matrix, &point.x, &point.y);
    return point;
}

/* 0.501 makes lengths that end in a half round the same way despite floating-point error. */
static int whole(double length) { return (int)floor(length + 0.501); }

static void write_steps(GString *out, const Path *path, const cairo_matrix_t *matrix,
                        Point origin) {
    const PathStep *steps = (const PathStep *)path->steps->data;
    Point pen = {0, 0};
    Point start = pen;
    g_string_append(out, " d=\"");
    for (guint i = 0; i < path->steps->len; i++) {
        PathVerb verb = steps[i].verb;
        if (verb == PATH_CLOSE) {
            g_string_append_c(out, 'z');
            pen = start;
            continue;
        }
        Point to = point_subtract(transformed(matrix, steps[i].to), origin);
        to = (Point){whole(to.x), whole(to.y)};
        bool goes_on = i > 0 && steps[i - 1].verb == PATH_CONTROL;
        if (!goes_on || to.x >= pen.x)
            g_string_append_c(out, goes_on ? ' ' : "mlc"[verb]);
        html_write(out, to.y < pen.y ? "%d%d" : "%d %d", (int)(to.x - pen.x), (int)(to.y - pen.y));
        pen = verb == PATH_CONTROL ? pen : to;
        start = verb == PATH_MOVE ? to : start;
    }
    g_string_append_c(out, '"');
}

static void write_colour(GString *out, const char *attribute, Colour colour) {
    if (colour)
        g_string_append_printf(out, " %s=\"#%06x\"", attribute, colour & 0xFFFFFFU);
    else
        g_string_append_printf(out, " %s=\"none\"", attribute);
    if (colour && colour_channel(colour, CHANNEL_ALPHA) < 1)
        g_string_append_printf(out, " %s-opacity=\"%.3f\"", attribute,
                               colour_channel(colour, CHANNEL_ALPHA));
}

static void write_ink(GString *out, Ink ink) {
    write_colour(out, "fill", ink.fill);
    if (!ink.stroke)
        return;
    write_colour(out, "stroke", ink.stroke);
    words_append_decimal(g_string_append(out, " stroke-width=\""), ink.width * UNITS_PER_MM, 1);
    g_string_append_c(out, '"');
    if (ink.dash > 0)
        html_write(out, " stroke-dasharray=\"%d %d\"", whole(ink_drawn(ink) * UNITS_PER_MM),
                   whole(ink_skipped(ink) * UNITS_PER_MM));
    if (ink.round)
        g_string_append(out, " stroke-linecap=\"round\" stroke-linejoin=\"round\"");
}

static void use_path(HtmlDrawings *drawings, GString *out, const Path *path, Ink ink,
                     const cairo_matrix_t *matrix) {
    if (path->steps->len == 0)
        return;
    Point origin = transformed(matrix, g_array_index(path->steps, PathStep, 0).to);
    g_autoptr(GString) key = g_string_new("");
    write_ink(key, ink);
    write_steps(key, path, matrix, origin);
    int number = GPOINTER_TO_INT(g_hash_table_lookup(drawings->numbers, key->str));
    if (number == 0) {
        number = (int)g_hash_table_size(drawings->numbers) + 1;
        g_hash_table_insert(drawings->numbers, g_strdup(key->str), GINT_TO_POINTER(number));
        g_string_append_printf(drawings->shared, "<path id=\"s.%d\"%s/>\n", number, key->str);
    }
    html_write(out, "<use href=\"#s.%d\" x=\"%d\" y=\"%d\"/>", number, whole(origin.x),
               whole(origin.y));
}

static void use_glyphs(HtmlDrawings *drawings, GString *out, const Shape *shape,
                       const cairo_matrix_t *matrix) {
    g_autoptr(GArray) glyphs = text_line_glyphs(shape->text);
    for (guint i = 0; i < glyphs->len; i++) {
        const PlacedGlyph *glyph = &g_array_index(glyphs, PlacedGlyph, i);
        g_autoptr(Path) outline = glyph_outline(glyph);
        cairo_matrix_t placed = *matrix;
        cairo_matrix_scale(&placed, shape->size, shape->size);
        cairo_matrix_translate(&placed, glyph->at.x, glyph->at.y);
        use_path(drawings, out, outline, ink_fill(shape->ink.fill), &placed);
    }
}

/* A picture is stored once, PICTURE_WIDTH wide, however many pieces show it. */
static void use_artwork(HtmlDrawings *drawings, GString *out, const Shape *shape,
                        cairo_matrix_t matrix) {
    const Artwork *artwork = shape->artwork;
    g_autofree char *key = g_strdup_printf("%p", (const void *)artwork);
    int number = GPOINTER_TO_INT(g_hash_table_lookup(drawings->numbers, key));
    if (number == 0) {
        number = (int)g_hash_table_size(drawings->numbers) + 1;
        g_hash_table_insert(drawings->numbers, g_steal_pointer(&key), GINT_TO_POINTER(number));
        g_string_append_printf(
            drawings->shared,
            "<image id=\"s.%d\" preserveAspectRatio=\"none\" width=\"%d\" height=\"%.3f\" href=\"",
            number, PICTURE_WIDTH, PICTURE_WIDTH * artwork->size.height / artwork->size.width);
        artwork_append_address(artwork, drawings->shared);
        g_string_append(drawings->shared, "\"/>\n");
    }
    cairo_matrix_scale(&matrix, shape->size / PICTURE_WIDTH, shape->size / PICTURE_WIDTH);
    g_string_append_printf(
        out, "<use href=\"#s.%d\" transform=\"matrix(%.4f %.4f %.4f %.4f %.1f %.1f)\"/>", number,
        matrix.xx, matrix.yx, matrix.xy, matrix.yy, matrix.x0, matrix.y0);
}

static void write_figure(HtmlDrawings *drawings, GString *out, const Figure *figure,
                         const cairo_matrix_t *matrix) {
    if (figure->clip) {
        html_write(out, "<clipPath id=\"clip.%d\"><path", ++drawings->clip_count);
        write_steps(out, figure->clip, matrix, (Point){0, 0});
        html_write(out, "/></clipPath><g clip-path=\"url(#clip.%d)\">", drawings->clip_count);
    }
    for (guint i = 0; i < figure->shapes->len; i++) {
        const Shape *shape = &g_array_index(figure->shapes, Shape, i);
        cairo_matrix_t moved = *matrix;
        cairo_matrix_translate(&moved, shape->at.x, shape->at.y);
        cairo_matrix_rotate(&moved, shape->turn);
        if (shape->figure)
            write_figure(drawings, out, shape->figure, &moved);
        else if (shape->path)
            use_path(drawings, out, shape->path, shape->ink, &moved);
        else if (shape->text)
            use_glyphs(drawings, out, shape, &moved);
        else
            use_artwork(drawings, out, shape, moved);
    }
    if (figure->clip)
        g_string_append(out, "</g>");
}

void html_drawings_add(HtmlDrawings *drawings, GString *out, const Figure *figure, const char *name,
                       const char *description) {
    /* Half of the border, and marks on the outermost cells, extend past the figure's box. */
    Box box = box_scale(box_grow(figure->box, 0.1 * HTML_CELL), UNITS_PER_MM);
    int number = ++drawings->image_count;
    html_write(out,
               "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"%d %d %d %d\" role=\"img\" "
               "aria-labelledby=\"name.%d words.%d\"><title id=\"name.%d\">%s</title>"
               "<desc id=\"words.%d\">%s</desc>\n",
               whole(box.left), whole(box.top), whole(box_width(box)), whole(box_height(box)),
               number, number, number, name, number, description);
    write_figure(drawings, out, figure, &(cairo_matrix_t){.xx = UNITS_PER_MM, .yy = UNITS_PER_MM});
    g_string_append(out, "</svg>");
}

void html_drawings_write_shared(const HtmlDrawings *drawings, GString *out) {
    if (drawings->shared->len > 0)
        g_string_append_printf(out,
                               "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"shared\" "
                               "aria-hidden=\"true\"><defs>\n%s</defs></svg>\n",
                               drawings->shared->str);
}
