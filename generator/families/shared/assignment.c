/* Each row in turn finds a column, and moves other rows aside if it must. The cheapest way is found
 * by the Hungarian method. */
#include "families/shared/assignment.h"

#include <glib.h>
#include <string.h>

/* In that method rows and columns count from 1, and column 0 holds the new row. */
typedef struct {
    int row; /* that has it, or 0 */
    int price, slack, previous;
    bool reached;
} Column;

static void add_row(const int *costs, int *row_prices, Column *columns, int count, int new_row) {
    for (int j = 0; j <= count; j++) {
        columns[j].slack = G_MAXINT;
        columns[j].reached = false;
    }
    columns[0].row = new_row;
    int at = 0;
    while (columns[at].row) {
        columns[at].reached = true;
        int row = columns[at].row;
        int least = G_MAXINT;
        int next = 0;
        for (int j = 1; j <= count; j++) {
            if (columns[j].reached)
                continue;
            int cost = costs[(row - 1) * count + j - 1] - row_prices[row] - columns[j].price;
            if (cost < columns[j].slack) {
                columns[j].slack = cost;
                columns[j].previous = at;
            }
            if (columns[j].slack < least) {
                least = columns[j].slack;
                next = j;
            }
        }
        for (int j = 0; j <= count && least != 0; j++) {
            if (columns[j].reached) {
                row_prices[columns[j].row] += least;
                columns[j].price -= least;
            } else {
                columns[j].slack -= least;
            }
        }
        at = next;
    }
    for (; at; at = columns[at].previous)
        columns[at].row = columns[columns[at].previous].row;
}

int assignment_cheapest(const int *costs, int rows, int columns) {
    int *row_prices = g_newa0(int, rows + 1);
    Column *table = g_newa0(Column, columns + 1);
    for (int row = 1; row <= rows; row++)
        add_row(costs, row_prices, table, columns, row);
    return -table[0].price;
}

typedef struct {
    int columns;
    MayAssign *allowed;
    const void *data;
    int *holder; /* by column: the row that has it, or -1 */
    bool *tried;
} Matching;

/* Gives the row a free column if it can, and only otherwise moves another row aside. */
static bool match_row(const Matching *matching, int row) {
    for (int pushing = 0; pushing < 2; pushing++) {
        for (int column = 0; column < matching->columns; column++) {
            int holder = matching->holder[column];
            if (matching->tried[column] || (holder >= 0 && !pushing) ||
                !matching->allowed(row, column, matching->data))
                continue;
            matching->tried[column] = true;
            if (holder < 0 || match_row(matching, holder)) {
                matching->holder[column] = row;
                return true;
            }
        }
    }
    return false;
}

int assignment_find_crowd(int rows, int columns, MayAssign *allowed, const void *data, int *crowd) {
    int *holder = g_newa(int, columns);
    memset(holder, -1, columns * sizeof(int));
    Matching matching = {columns, allowed, data, holder, g_newa(bool, columns)};
    for (int row = 0; row < rows; row++) {
        memset(matching.tried, 0, columns * sizeof(bool));
        if (match_row(&matching, row))
            continue;
        int count = 0;
        for (int column = 0; column < columns; column++) {
            if (matching.tried[column])
                crowd[count++] = holder[column];
        }
        crowd[count++] = row;
        return count;
    }
    return 0;
}
