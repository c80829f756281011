/* Checks one block of a text. For stored_text.c alone. Each returns NULL if the block cannot be
 * read. */
#pragma once

#include "check/stored.h"

/* A diagram or score that stands by itself. */
Checked *stored_check_block(GameCache *cache, const Template *template, const Block *block,
                            const Options *choice, Report *report);

/* One that goes on from `before`, whose finding must be open. */
Checked *stored_continue_block(GameCache *cache, const Block *block, const Checked *before,
                               const Options *choice, Report *report);

Checked *stored_open_board(GameCache *cache, const Template *template, const Block *block,
                           const Options *choice, Report *report);

/* Makes the path of a `record` one from the current folder. `folder` may be NULL. */
void stored_locate_record(Options *options, const char *folder);
