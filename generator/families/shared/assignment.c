/* The Hungarian method: each row in turn finds its cheapest chain of displacements. */
#include "families/shared/assignment.h"

#include <limits.h>
#include <stdbool.h>

/* Rows and columns count from 1; column 0 holds the row that is being seated. */
typedef struct {
    int row_price[ASSIGNMENT_MOST + 1], column_price[ASSIGNMENT_MOST + 1];
    int holder[ASSIGNMENT_MOST + 1];
} Market;

static void seat_row(Market *market, const int *costs, int columns, int new_row) {
    int slack[ASSIGNMENT_MOST + 1];
    int previous[ASSIGNMENT_MOST + 1];
    bool reached[ASSIGNMENT_MOST + 1] = {false};
    for (int j = 0; j <= columns; j++) {
        slack[j] = INT_MAX;
        previous[j] = 0;
    }
    market->holder[0] = new_row;
    int column = 0;
    while (market->holder[column]) {
        reached[column] = true;
        int row = market->holder[column];
        int least = INT_MAX;
        int next = 0;
        for (int j = 1; j <= columns; j++) {
            if (reached[j])
                continue;
            int cost = costs[(row - 1) * columns + j - 1] - market->row_price[row] -
                       market->column_price[j];
            if (cost < slack[j]) {
                slack[j] = cost;
                previous[j] = column;
            }
            if (slack[j] < least) {
                least = slack[j];
                next = j;
            }
        }
        for (int j = 0; j <= columns && least != 0; j++) {
            if (reached[j]) {
                market->row_price[market->holder[j]] += least;
                market->column_price[j] -= least;
            } else {
                slack[j] -= least;
            }
        }
        column = next;
    }
    for (; column; column = previous[column])
        market->holder[column] = market->holder[previous[column]];
}

int assignment_cheapest(const int *costs, int rows, int columns) {
    Market market = {0};
    for (int row = 1; row <= rows; row++)
        seat_row(&market, costs, columns, row);
    return -market.column_price[0];
}
