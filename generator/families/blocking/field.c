/* The field: which steps lead forward, how far apart cells are, and which hound can be which. */
#include "families/blocking/blocking.h"
#include "families/shared/assignment.h"
#include "geometry/regions.h"

#define EPSILON 1e-6

static int foremost_first(const void *a, const void *b, void *levels) {
    const double *level = levels;
    double lead = level[*(const Cell *)a] - level[*(const Cell *)b];
    return fabs(lead) < EPSILON ? *(const Cell *)a - *(const Cell *)b : lead > 0 ? -1 : 1;
}

static Cell *list_steps(const Board *board, const double *level, Cell cell, Way way, Cell *next) {
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell to = board_step(board, cell, direction);
        double gain = to == NO_CELL ? 0 : level[to] - level[cell];
        if (way == WAY_ANY ? to != NO_CELL : way == WAY_FORWARD ? gain > EPSILON : gain < -EPSILON)
            *next++ = to;
    }
    return next;
}

static void count_ranks(Blocking *rules, const double *level) {
    double stride = 0;
    rules->ranked = true;
    for (int i = 0; i < rules->field_count; i++) {
        Steps steps = rules->cells[rules->field[i]].steps[WAY_FORWARD];
        for (const Cell *to = steps.first; to < steps.end; to++) {
            double gain = level[*to] - level[rules->field[i]];
            stride = stride > 0 ? stride : gain;
            rules->ranked &= fabs(gain - stride) < EPSILON;
        }
    }
    double rear = level[rules->field[rules->field_count - 1]];
    for (int i = 0; i < rules->field_count && stride > 0; i++)
        rules->cells[rules->field[i]].rank = (int)lround((level[rules->field[i]] - rear) / stride);
}

void blocking_tabulate_field(Game *game, Cell fox, Point forward) {
    Blocking *rules = game->rules;
    const Board *board = game->board;
    g_autofree double *level = g_new0(double, board->cell_count);
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        level[cell] = point_dot(board->cells[cell].centre, forward);
        rules->cells[cell].place = -1;
    }
    GArray *field = region_around(board, fox, board->cell_count);
    g_array_sort_with_data(field, foremost_first, level);
    rules->field_count = (int)field->len;
    rules->field = game_keep(game, g_array_free(field, FALSE));
    Cell *next = game_alloc(game, 2 * sizeof(Cell) * rules->field_count * board->direction_count);
    for (int i = 0; i < rules->field_count; i++) {
        BlockingCell *info = &rules->cells[rules->field[i]];
        info->place = i;
        for (Way way = 0; way < WAY_COUNT; way++) {
            info->steps[way].first = next;
            info->steps[way].end = next = list_steps(board, level, rules->field[i], way, next);
        }
    }
    count_ranks(rules, level);
}

void blocking_measure(const Blocking *rules, const Board *board, const Cell *from, int count,
                      int *steps) {
    for (Cell cell = 0; cell < board->cell_count; cell++)
        steps[cell] = DISTANCE_UNREACHABLE;
    g_autoptr(GArray) queue = cells_new();
    for (int i = 0; i < count; i++) {
        steps[from[i]] = 0;
        cells_add(queue, from[i]);
    }
    for (guint i = 0; i < queue->len; i++) {
        Cell cell = cells_at(queue, i);
        if (rules->cells[cell].goal && steps[cell] > 0)
            continue;
        Steps around = rules->cells[cell].steps[WAY_ANY];
        for (const Cell *to = around.first; to < around.end; to++) {
            if (steps[*to] == DISTANCE_UNREACHABLE) {
                steps[*to] = steps[cell] + 1;
                cells_add(queue, *to);
            }
        }
    }
}

void blocking_spread(const Blocking *rules, const Pack *pack, Way way, PackSet *sets) {
    for (int i = 0; i < pack->count; i++)
        sets[pack->cells[i]].words[i / 64] |= G_GUINT64_CONSTANT(1) << (i % 64);
    for (int i = 0; i < rules->field_count; i++) {
        Cell cell = rules->field[way == WAY_BACK ? i : rules->field_count - 1 - i];
        Steps steps = rules->cells[cell].steps[way];
        for (const Cell *to = steps.first; to < steps.end; to++) {
            for (size_t word = 0; word < G_N_ELEMENTS(sets->words); word++)
                sets[*to].words[word] |= sets[cell].words[word];
        }
    }
}

typedef struct {
    const Pack *pack;
    const PackSet *sets;
} Choices;

static bool is_in_set(int hound, int member, const void *data) {
    const Choices *choices = data;
    return choices->sets[choices->pack->cells[hound]].words[member / 64] >> (member % 64) & 1;
}

bool blocking_match(const Pack *pack, const PackSet *sets, GArray *crowd) {
    int hounds[BLOCKING_MOST_HOUNDS];
    int count =
        assignment_find_crowd(pack->count, pack->count, is_in_set, &(Choices){pack, sets}, hounds);
    for (int i = 0; i < count && crowd; i++)
        cells_add(crowd, pack->cells[hounds[i]]);
    return count == 0;
}

void blocking_pack(const Blocking *rules, const Position *position, Pack *pack) {
    pack->count = 0;
    for (int i = 0; i < rules->field_count; i++) {
        if (position->cells[rules->field[i]] == rules->hound)
            pack->cells[pack->count++] = rules->field[i];
    }
}

int blocking_ranks(const Blocking *rules, const Pack *pack) {
    int sum = 0;
    for (int i = 0; i < pack->count; i++)
        sum += rules->cells[pack->cells[i]].rank;
    return sum;
}
