/* Works out from a template what each cell allows. */
#include "families/enclosure/options.h"
#include "geometry/regions.h"

static PieceSet pieces_listed(const Enclosure *rules, const RuleValue *value, int side) {
    int listed = value->number[side];
    return (PieceSet)(value->pieces[side] << 1) |
           (listed & (ATTACKERS | ALL) ? rules->men[rules->attackers] : 0) |
           (listed & (DEFENDERS | ALL) ? rules->men[rules->defenders] : 0) |
           (listed & (KING | ALL) ? piece_set(rules->king) : 0);
}

/* `values` begins with the option that lists the cells. */
static EnclosureCell read_place(const Enclosure *rules, const RuleValue *values, Place place,
                                int side) {
    PieceSet hostile = pieces_listed(rules, &values[PLACE_HOSTILE], side);
    return (EnclosureCell){.place = place,
                           .stop = pieces_listed(rules, &values[PLACE_STOP], side),
                           .pass = pieces_listed(rules, &values[PLACE_PASS], side),
                           .entry = pieces_listed(rules, &values[PLACE_ENTRY], side),
                           .hostile = hostile,
                           .hostile_if_held = hostile};
}

/* Returns whether all the cells were plain before. */
static bool mark(Enclosure *rules, const GArray *cells, EnclosureCell place) {
    bool plain = true;
    for (guint i = 0; cells && i < cells->len; i++) {
        EnclosureCell *cell = &rules->cells[cells_at(cells, i)];
        plain &= cell->place == PLAIN_CELL || cell->place == place.place;
        *cell = place;
    }
    return plain;
}

static bool mark_places(Enclosure *rules, const RuleValue *values) {
    PieceSet all = rules->army[0] | rules->army[1];
    for (Cell cell = 0; cell < rules->board->cell_count; cell++)
        rules->cells[cell] = (EnclosureCell){.stop = all, .pass = all, .entry = all};
    EnclosureCell throne = read_place(rules, &values[THRONE], THRONE_CELL, 0);
    throne.hostile_if_held = pieces_listed(rules, &values[HELD_THRONE_HOSTILE], 0);
    mark(rules, values[THRONE].cells[0], throne);
    bool apart =
        mark(rules, values[CORNERS].cells[0], read_place(rules, &values[CORNERS], CORNER_CELL, 0));
    for (int i = 0; i < 2; i++) {
        int side = rules->attackers ^ i;
        mark(rules, values[FORTRESSES].cells[side],
             read_place(rules, &values[FORTRESSES], FORTRESS_CELL + side, side));
    }
    return apart;
}

static bool is_nook(const Board *board, Cell cell) {
    int neighbours = 0;
    for (int direction = 0; direction < board->direction_count; direction++) {
        if (board_step(board, cell, direction) == NO_CELL)
            continue;
        if (board_step(board, cell, board_opposite(board, direction)) != NO_CELL)
            return false;
        neighbours++;
    }
    return neighbours >= 2;
}

static KingCapture king_capture_on(const Enclosure *rules, Cell cell, int choice) {
    bool on_throne = rules->cells[cell].place == THRONE_CELL;
    bool near_throne = on_throne;
    for (int direction = 0; direction < rules->board->direction_count; direction++) {
        Cell next = board_step(rules->board, cell, direction);
        near_throne |= next != NO_CELL && rules->cells[next].place == THRONE_CELL;
    }
    if (choice == TWO || (choice == SURROUNDED_ON_THRONE && !on_throne) ||
        (choice == SURROUNDED_NEAR_THRONE && !near_throne))
        return BY_TWO;
    return rules->cells[cell].rim && choice != SURROUNDED_OR_EDGE ? BY_NOTHING : BY_ALL_SIDES;
}

bool enclosure_read_places(Enclosure *rules, const RuleValue *values) {
    const Board *board = rules->board;
    if (!mark_places(rules, values))
        return false;
    const GArray *escapes = values[ESCAPE].cells[0];
    for (guint i = 0; escapes && i < escapes->len; i++)
        rules->cells[cells_at(escapes, i)].escape = true;
    g_autoptr(GArray) rim = region_rim(board);
    for (guint i = 0; i < rim->len; i++)
        rules->cells[cells_at(rim, i)].rim = true;
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        rules->cells[cell].king_capture =
            king_capture_on(rules, cell, values[KING_TAKEN_BY].number[0]);
        rules->cells[cell].nook = rules->takes_in_nooks && is_nook(board, cell);
    }
    return true;
}
