/* Checks one block of a text. For checked_text.c alone. `description` is the block's, and may be
 * changed; `command` is the command line. Each returns NULL if the block cannot be read. */
#pragma once

#include "check/named_diagram.h"

/* A diagram or score that stands by itself. */
Checked *stored_check_block(GameCache *cache, const Template *template, const Block *block,
                            Description *description, const Options *command, Report *report);

/* One that goes on from `before`, whose finding must be open. */
Checked *stored_continue_block(GameCache *cache, const Checked *before, const Block *block,
                               Description *description, const Options *command, Report *report);

Checked *stored_open_board(GameCache *cache, const Template *template, const Block *block,
                           Description *description, const Options *command, Report *report);
