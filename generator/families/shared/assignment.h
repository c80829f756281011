/* The assignment problem, for a few pieces. */
#pragma once

enum { ASSIGNMENT_MOST = 64 };

/* The least total cost of giving each row a column of its own. `costs` holds one row after another;
 * rows <= columns <= ASSIGNMENT_MOST. */
int assignment_cheapest(const int *costs, int rows, int columns);
