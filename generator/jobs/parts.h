/* The three parts of a kit. Each appends its pages, or reports why it cannot and returns false. */
#pragma once

#include "jobs/press.h"
#include "jobs/stored.h"

/* The pitch in millimetres that board and pieces share; 0, and an error, if there is none. */
double parts_cell(const Press *press);

bool parts_add_board(const Press *press, double cell, GPtrArray *pages);
bool parts_add_pieces(const Press *press, double cell, GPtrArray *pages);

/* The text's diagrams must all have passed. */
bool parts_add_rules(const Press *press, const CheckedText *text, GPtrArray *pages);

/* Delivers a game's pages as "ID-WHAT". */
void parts_deliver(const Press *press, GPtrArray *pages, const char *what, double cell,
                   guint main_page, Result *result);
