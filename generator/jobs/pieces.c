/* `pieces`: counters to cut out, to suit the board that the same options give. */
#include <string.h>

#include "base/words.h"
#include "jobs/shared/kit_parts.h"
#include "typeset/counters.h"

/* The share of its diameter that is left clear round a token, whose edge virtual tables trace. */
#define TOKEN_BORDER 0.03

static double piece_diameter(const PrintJob *job, double cell) {
    return scale_counter_width(&job->scale, cell, job->edition->snug);
}

/* Pieces that are turned over in play need both faces, which on paper means a fold. */
static CounterStyle counter_style(const PrintJob *job) {
    bool two_faced = false;
    for (int i = 0; i < job->edition->game->piece_count; i++)
        two_faced |= job->edition->piece_backs[i] != i + 1;
    bool on_paper = job->format == &format_pdf && !job->palette.theme.cut;
    return two_faced && on_paper && !options_has(job->request->options, OPTION_COUNTERS)
               ? COUNTER_FOLD_OVER
               : job->counters;
}

/* If so, a spare of each kind would be a whole second set. */
static bool pieces_all_differ(const Game *game) {
    bool differ = true;
    for (int i = 0; i < game->piece_count; i++)
        differ = differ && game->pieces[i].count == 1;
    return differ;
}

double kit_piece_width(const PrintJob *job, double cell) {
    CounterForm form = counter_form(counter_style(job), piece_diameter(job, cell), 0);
    return job->edition->game->piece_count > 0 ? counter_width(&form) : 0;
}

CounterSpec kit_counter_spec(const PrintJob *job, double cell) {
    bool has_spares =
        options_has(job->request->options, OPTION_SPARES) || !pieces_all_differ(job->edition->game);
    return (CounterSpec){
        job->edition,
        counter_form(counter_style(job), piece_diameter(job, cell), job->paper.bleed),
        has_spares ? job->spares : 0,
        print_job_cut_out_heading(job, NULL),
        job->paper,
        .cell = cell};
}

static bool has_side(const CounterSpec *spec, const char *name) {
    bool found = words_find(name, (const char *const *)spec->edition->game->sides) >= 0;
    for (const GuestSide *guest = spec->guests; guest < spec->guests + spec->guest_count; guest++)
        found |= g_ascii_strcasecmp(name, guest->edition->game->sides[guest->side]) == 0;
    return found;
}

/* Each side comes from the smallest game that has it, where it has the most pieces. A single image
 * has no room for them. */
void kit_invite_guests(const PrintJob *job, CounterSpec *spec) {
    static const char *const counts[] = {"2", "3", "4", "5", "6", "7", "8"};
    GameChoice choice = game_choice_read(job->request->options);
    const Node *variant = NULL;
    if (choice.players.text || !job->format->many_pages ||
        !template_find_variant(job->template, choice.variant, &variant, job->report))
        return;
    for (size_t i = MAX(job->edition->game->side_count, 1) - 1; i < G_N_ELEMENTS(counts); i++) {
        if (!node_get(node_get(job->template->root, "players"), counts[i]) &&
            !node_get(node_get(variant, "players"), counts[i]))
            continue;
        choice.players = (Phrase){counts[i], job->request->command};
        const Edition *larger =
            game_cache_edition_if_any(job->cache, job->template, choice, job->report);
        for (int side = 0; larger && side < larger->game->side_count; side++) {
            if (spec->guest_count < LIMIT_SIDES && !has_side(spec, larger->game->sides[side]))
                spec->guests[spec->guest_count++] = (GuestSide){larger, side};
        }
    }
}

bool kit_add_counters(const PrintJob *job, double cell, GArray *pages) {
    CounterSpec spec = kit_counter_spec(job, cell);
    kit_invite_guests(job, &spec);
    GPtrArray *counters = counters_set(&spec, &job->palette, job->scale.span, job->report);
    if (counters)
        pages_add_all(pages, counters, true);
    return counters != NULL;
}

void kit_add_token(const PrintJob *job, Piece piece, double diameter, double cell, GArray *pages) {
    if (piece_look(job->edition, piece)->form == FORM_TILE)
        diameter = cell * piece_tile_span(job->edition->game->board);
    double side = (1 + 2 * TOKEN_BORDER) * diameter;
    Figure *token = figure_new((Box){0, 0, side, side});
    /* A cutter's theme gives pieces no fill, which would leave a hole in the image. */
    if (!piece_colours(job->edition, piece, &job->palette.theme)->fill)
        figure_add_path(
            token,
            piece_body(job->edition, piece, box_centre(token->box), diameter, -0.01 * diameter),
            ink_fill(COLOUR_WHITE));
    draw_piece(token, job->edition, piece, box_centre(token->box), diameter, &job->palette);
    pages_add(pages, token)->clear = true;
}

char **kit_token_names(const Game *game) {
    char **names = g_new0(char *, game->piece_count + 1);
    for (int i = 0; i < game->piece_count; i++) {
        g_autofree char *words = game_name_piece(game, (Piece)(i + 1), 1);
        g_autofree char *name =
            g_strcanon(g_str_to_ascii(words, "C"), G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '-');
        GString *unique =
            g_string_ascii_down(g_string_new_len(name, (gssize)MIN(strlen(name), 60)));
        while (g_strv_contains((const char *const *)names, unique->str) ||
               g_str_equal(unique->str, "board"))
            g_string_append_printf(unique, "-%d", i + 1);
        names[i] = g_string_free(unique, FALSE);
    }
    return names;
}

static void deliver_tokens(const PrintJob *job, double cell, Result *result) {
    const Game *game = job->edition->game;
    g_auto(GStrv) names = kit_token_names(game);
    for (int i = 0; i < game->piece_count; i++) {
        g_autoptr(GArray) pages = pages_new();
        kit_add_token(job, (Piece)(i + 1), piece_diameter(job, cell), cell, pages);
        kit_deliver(job, pages, names[i], cell, NULL, result);
    }
}

void job_pieces(const Request *request, Result *result, Report *report) {
    g_autoptr(PrintJob) job = print_job_open(request, false, report);
    g_autoptr(Sizing) sizing = job ? sizing_new(job) : NULL;
    if (!sizing)
        return;
    if (job->edition->game->piece_count == 0) {
        report_error(report, request->subject.span, "%s has no pieces", job->template->id);
        report_hint(report, "'boardpress board' prints it as a plain board.");
        return;
    }
    if (job->format->image && print_job_writes_folder(job) &&
        !options_has(request->options, OPTION_COUNTERS)) {
        deliver_tokens(job, sizing->cell, result);
        return;
    }
    g_autoptr(GArray) pages = pages_new();
    if (!kit_add_counters(job, sizing->cell, pages) || !kit_add_discs_if_room(sizing, pages))
        return;
    for (guint i = 0; i < pages->len; i++)
        g_array_index(pages, Page, i).clear = true;
    kit_deliver(job, pages, "pieces", sizing->cell, NULL, result);
    sizing_warn_if_cramped(sizing);
}
