/* A template written out afresh for a designer to edit, with a comment on each key. */
#pragma once

#include "input/yaml.h"

/* Caller frees. */
char *new_template_write(const Node *root);
