/* The user's usual choices, such as their paper: $XDG_CONFIG_HOME/boardpress/config.yaml, or the
 * file that --config names. Its keys are the options that are marked IN_SETTINGS. */
#pragma once

#include "options/options.h"

/* Adds those of the given OptionGroups that `options` does not have already. */
void settings_apply(Options *options, unsigned groups, Report *report);

/* Whether the option's value came from that file. */
bool settings_gave(const Options *options, OptionId id);
