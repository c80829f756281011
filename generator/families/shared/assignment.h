/* Giving each row a column of its own: each piece a cell to go to, say. */
#pragma once

#include <stdbool.h>

/* The least total cost of doing so. `costs` holds one row after another, and rows <= columns. */
int assignment_cheapest(const int *costs, int rows, int columns);

typedef bool MayAssign(int row, int column, const void *data);

/* Where only some pairs are allowed. Returns 0 if it can be done. If not, puts into `crowd` some
 * rows that have one column too few between them, and returns how many they are. */
int assignment_find_crowd(int rows, int columns, MayAssign *allowed, const void *data, int *crowd);
