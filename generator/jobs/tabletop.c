/* `tabletop`: a folder for a virtual table: the board and pieces as images, and where they go. */
#include "base/length.h"
#include "draw/decoration/decoration.h"
#include "input/file.h"
#include "jobs/shared/json.h"
#include "jobs/shared/kit_parts.h"

enum { USUAL_SIDE = 2048, LONGEST_SIDE = 4096, LEAST_PITCH = 64, TOKEN_SIDE = 512 };

typedef struct {
    const PrintJob *job;
    Result *result;
    Box box; /* of the board's image, in millimetres about the board's origin */
    double cell;
    double pixels; /* to the millimetre */
} Export;

static void add_image(const Export *export, const char *name, const GArray *pages, double pixels) {
    const PrintJob *job = export->job;
    Printing printing = {pages, name, pixels * MM_PER_INCH, .report = job->report};
    GBytes *bytes = format_render(&format_png, &printing, print_job_size_span(job));
    if (bytes)
        output_files_add(export->result->files,
                         g_build_filename(export->result->folder, name, NULL), bytes);
}

/* Virtual tables take at most 4,096 pixels a side; only a size that the user gives is larger. */
static double choose_pixels(const Export *export) {
    const PrintJob *job = export->job;
    double longer = fmax(box_width(export->box), box_height(export->box));
    if (job->scale.pixels)
        return job->scale.pixels / box_width(export->box);
    if (options_has(job->request->options, OPTION_DPI))
        return job->dpi / MM_PER_INCH;
    return (USUAL_SIDE * export->cell / longer >= LEAST_PITCH ? USUAL_SIDE : LONGEST_SIDE) / longer;
}

static double to_hundredths(double value) { return round(100 * value) / 100; }

static void export_board(const Export *export, const BoardView *view, cJSON *index) {
    const Board *board = view->edition->game->board;
    Point origin = {-export->box.left, -export->box.top};
    Figure *figure = figure_new(box_of_size(box_size(export->box)));
    figure_add_figure(figure, draw_board(view, export->cell, &export->job->palette), origin, 0);
    g_autoptr(GArray) pages = pages_new();
    pages_add(pages, figure);
    add_image(export, "board.png", pages, export->pixels);

    cJSON *about = cJSON_AddObjectToObject(index, "board");
    json_add_text(about, "image", "board.png");
    cJSON_AddNumberToObject(about, "width",
                            fmax(1, round(box_width(export->box) * export->pixels)));
    cJSON_AddNumberToObject(about, "height",
                            fmax(1, round(box_height(export->box) * export->pixels)));
    cJSON_AddNumberToObject(about, "pitch", to_hundredths(export->cell * export->pixels));
    cJSON_AddNumberToObject(about, "pitch_mm", to_hundredths(export->cell));
    cJSON *cells = cJSON_AddArrayToObject(index, "cells");
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        Point at = point_add(origin, point_scale(board->cells[cell].centre, export->cell));
        cJSON *object = json_add_object(cells);
        json_add_text(object, "name", board_cell_name(board, cell));
        cJSON_AddNumberToObject(object, "x", to_hundredths(at.x * export->pixels));
        cJSON_AddNumberToObject(object, "y", to_hundredths(at.y * export->pixels));
    }
}

static void export_pieces(const Export *export, cJSON *index) {
    const Edition *edition = export->job->edition;
    const Game *game = edition->game;
    g_auto(GStrv) names = kit_token_names(game);
    cJSON *pieces = cJSON_AddArrayToObject(index, "pieces");
    for (int i = 0; i < game->piece_count; i++) {
        const PieceKind *kind = &game->pieces[i];
        g_autoptr(GArray) pages = pages_new();
        kit_add_token(export->job, (Piece)(i + 1), scale_piece_share(edition->snug) * export->cell,
                      export->cell, pages);
        double side = page_size(pages_at(pages, 0)).width;
        g_autofree char *image = g_strconcat(names[i], ".png", NULL);
        add_image(export, image, pages, TOKEN_SIDE / side);
        cJSON *object = json_add_object(pieces);
        json_add_text(object, "code", kind->code);
        json_add_text(object, "name", kind->name);
        json_add_text(object, "side", kind->side == NO_SIDE ? NULL : game->sides[kind->side]);
        cJSON_AddNumberToObject(object, "count", kind->count);
        json_add_text(object, "image", image);
        cJSON_AddNumberToObject(object, "width", to_hundredths(side * export->pixels));
    }
    cJSON *start = cJSON_AddArrayToObject(index, "start");
    for (Cell cell = 0; cell < game->board->cell_count; cell++) {
        for (int level = 0; level < stack_height(game->start->cells[cell]); level++) {
            cJSON *object = json_add_object(start);
            json_add_text(object, "piece",
                          game_piece(game, stack_at(game->start->cells[cell], level))->code);
            json_add_text(object, "cell", board_cell_name(game->board, cell));
        }
    }
}

void job_tabletop(const Request *request, Result *result, Report *report) {
    g_autoptr(PrintJob) job = print_job_open_for_images(request, report);
    g_autoptr(Sizing) sizing = job ? sizing_new(job) : NULL;
    if (!sizing)
        return;
    Phrase output = options_get(request->options, OPTION_OUTPUT);
    if (g_strcmp0(output.text, "-") == 0 || job->format != &format_png ||
        (output.text && !print_job_writes_folder(job) && file_has_suffix(output.text, ".png"))) {
        report_error(report, output.text ? output.span : request->command,
                     "'tabletop' writes a folder of PNG images and JSON");
        report_hint(report, "Give -o DIR/ and no --format.");
        return;
    }
    result->folder =
        output.text ? g_strdup(output.text)
                    : g_strdelimit(print_job_file_stem(job, job->edition, "tabletop"), "/", '-');
    BoardView framed = view_with_any_room(&sizing->page.view, sizing->cell);
    const BoardView *view = &framed;
    Box box = box_grow(board_view_trim(view, sizing->cell), view->ground ? 0 : 0.1 * sizing->cell);
    Export export = {job, result, box, sizing->cell, 0};
    export.pixels = choose_pixels(&export);

    cJSON *index = cJSON_CreateObject();
    cJSON_AddNumberToObject(index, "format", 1);
    json_add_text(index, "game", job->template->id);
    json_add_text(index, "name", job->edition->name);
    export_board(&export, view, index);
    export_pieces(&export, index);
    GString *text = g_string_new("");
    json_append_line(text, index);
    output_files_add(result->files, g_build_filename(result->folder, "tabletop.json", NULL),
                     g_string_free_to_bytes(text));

    Product product = {.board = job->edition->game->board, .cell = sizing->cell};
    summary_write(&(Summary){&product, result->folder, "image", result->files->len - 1,
                             box_size(export.box), NULL},
                  options_flag(request->options, OPTION_JSON), result->text);
}
