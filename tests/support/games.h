/* Opens a game and asks the validator about it, from options written as in a diagram:
 *
 *     g_autoptr(Table) agon = table_open("agon", "size: 7");
 *     const Finding *finding = ask(agon, "moves: a7-b7", "claim: ongoing");
 *
 * A table owns all that is read or found through it. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "check/description.h"

typedef struct {
    const char *label; /* the words that opened it, for messages */
    Report *report;
    Template *template;
    Edition *edition; /* NULL if it was refused */
    const Game *game;
    GPtrArray *findings, *blocks;
} Table;

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The first word is a built-in game or, if it has a line end, the text of "game.yaml". */
Table *table_try_words(const char *const *words);
Table *table_open_words(const char *const *words);
#define table_try(...) table_try_words(WORDS(__VA_ARGS__))
#define table_open(...) table_open_words(WORDS(__VA_ARGS__)) /* fails the test if refused */
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

/* Frees `block` with the table, and returns it. */
void *table_keep(Table *table, void *block);
#define table_format(table, ...) ((const char *)table_keep(table, g_strdup_printf(__VA_ARGS__)))

/* `text` as the whole of a source named "input". */
Phrase phrase_of(Report *report, const char *text);
Options *options_of(Report *report, const char *const *lines);

/* These two return NULL after an error. The caller frees the result. */
QuestionText *read_question(const Game *game, const Options *options, Report *report);
Marks *read_marks(Table *table, const Options *options, const Finding *finding);

/* These fail the test if the input cannot be read. */
const Finding *ask_options(Table *table, const Options *options);
const Finding *ask_words(Table *table, const char *const *lines);
#define ask(table, ...) ask_words(table, WORDS(__VA_ARGS__))
Position *position_of(Table *table, const char *text, int turn);

Cell cell_of(const Board *board, const char *name);
const char *list_form(Table *table, const Position *position);

/* `expected` is names joined by spaces. */
void assert_cells_in_order(const Board *board, const GArray *cells, const char *expected);
void assert_cells(const Board *board, const GArray *cells, const char *expected);

void assert_verdict(const Finding *finding, Verdict expected);

/* The finding is illegal for this one reason. NULL cells are not compared. */
void assert_problem(const Table *table, const Finding *finding, const char *rule,
                    const char *cells);

/* The report's messages hold this text. */
void assert_says(const Report *report, const char *text);

/* The template is refused, with a message that holds `reason`. */
void assert_template_refused(const char *template, const char *reason);
