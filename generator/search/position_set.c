#include "search/position_set.h"

#include <string.h>

/* A packed position is its turn, any state and hands, and a gap and a stack for each occupied cell,
 * all as numbers of seven bits a byte. */
struct PositionSet {
    int side_count;
    GByteArray *packed;
    GArray *starts; /* guint32: where each position begins in `packed`, and where the last ends */
    guint64 *slots; /* the top half of a hash over one more than a number; 0 is free */
    size_t mask;
    guint8 *scratch;
};

enum { FIRST_SLOTS = 1024, MOST_BYTES_A_NUMBER = 5, HAS_EXTRAS = 0x10 };

PositionSet *position_set_new(const Game *game) {
    PositionSet *set = g_new(PositionSet, 1);
    size_t numbers = 2 * (size_t)game->board->cell_count + 1 + POSITION_STATES + LIMIT_SIDES;
    *set = (PositionSet){game->side_count,
                         g_byte_array_new(),
                         g_array_new(FALSE, TRUE, sizeof(guint32)),
                         g_new0(guint64, FIRST_SLOTS),
                         FIRST_SLOTS - 1,
                         g_malloc(numbers * MOST_BYTES_A_NUMBER + sizeof(guint64))};
    g_array_set_size(set->starts, 1);
    return set;
}

void position_set_free(PositionSet *set) {
    if (!set)
        return;
    g_byte_array_unref(set->packed);
    g_array_unref(set->starts);
    g_free(set->slots);
    g_free(set->scratch);
    g_free(set);
}

guint32 position_set_count(const PositionSet *set) { return set->starts->len - 1; }

static bool is_crowded(const PositionSet *set) { return set->starts->len > set->mask / 4 * 3; }

size_t position_set_bytes(const PositionSet *set) {
    size_t slots = (set->mask + 1) * sizeof(guint64);
    bool grows_soon = set->starts->len > set->mask / 16 * 11;
    if (set->packed->len > G_MAXINT32)
        return G_MAXSIZE;
    return set->packed->len + set->starts->len * sizeof(guint32) + (grows_soon ? 3 * slots : slots);
}

static guint8 *put(guint8 *at, guint32 number) {
    for (; number >= 0x80; number >>= 7)
        *at++ = (guint8)(number | 0x80);
    *at++ = (guint8)number;
    return at;
}

static guint32 take(const guint8 **at) {
    guint32 number = 0;
    for (int shift = 0;; shift += 7) {
        guint8 byte = *(*at)++;
        number |= (guint32)(byte & 0x7F) << shift;
        if (byte < 0x80)
            return number;
    }
}

static size_t pack(const PositionSet *set, const Position *position) {
    bool extras = false;
    for (int i = 0; i < POSITION_STATES; i++)
        extras |= position->state[i] != UNKNOWN;
    for (int side = 0; side < set->side_count; side++)
        extras |= position->hand[side] != UNKNOWN;
    guint8 *at = put(set->scratch, position->turn | (extras ? HAS_EXTRAS : 0));
    for (int i = 0; extras && i < POSITION_STATES; i++)
        at = put(at, position->state[i] + 1);
    for (int side = 0; extras && side < set->side_count; side++)
        at = put(at, (guint32)position->hand[side] + 1);
    for (Cell last = 0, cell = position_next_occupied(position, 0); cell < position->cell_count;
         last = cell, cell = position_next_occupied(position, cell + 1))
        at = put(put(at, cell - last), position->cells[cell]);
    memset(at, 0, sizeof(guint64));
    return at - set->scratch;
}

/* The bytes must be followed by a word of zeros. */
static guint64 hash_bytes(const guint8 *bytes, size_t length) {
    guint64 hash = length;
    for (size_t at = 0; at < length; at += sizeof(guint64)) {
        guint64 word;
        memcpy(&word, bytes + at, sizeof word);
        hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 29;
    }
    return hash * 0xD6E8FEB86659FD93U >> 32;
}

static void grow(PositionSet *set) {
    size_t mask = 2 * set->mask + 1;
    guint64 *slots = g_new0(guint64, mask + 1);
    for (size_t old = 0; old <= set->mask; old++) {
        size_t place = set->slots[old] >> 32 & mask;
        while (set->slots[old] && slots[place])
            place = (place + 1) & mask;
        if (set->slots[old])
            slots[place] = set->slots[old];
    }
    g_free(set->slots);
    set->slots = slots;
    set->mask = mask;
}

guint32 position_set_find(PositionSet *set, const Position *position, bool add) {
    size_t length = pack(set, position);
    guint64 hash = hash_bytes(set->scratch, length);
    size_t place = hash & set->mask;
    for (; set->slots[place]; place = (place + 1) & set->mask) {
        guint32 number = (guint32)set->slots[place] - 1;
        const guint32 *start = &g_array_index(set->starts, guint32, number);
        if (set->slots[place] >> 32 == hash && start[1] - start[0] == length &&
            memcmp(set->packed->data + start[0], set->scratch, length) == 0)
            return number;
    }
    if (!add)
        return NOT_IN_SET;
    set->slots[place] = hash << 32 | set->starts->len;
    g_byte_array_append(set->packed, set->scratch, (guint)length);
    g_array_append_val(set->starts, set->packed->len);
    if (is_crowded(set))
        grow(set);
    return position_set_count(set) - 1;
}

void position_set_get(const PositionSet *set, guint32 number, Position *position) {
    const guint32 *start = &g_array_index(set->starts, guint32, number);
    const guint8 *at = set->packed->data + start[0];
    guint32 first = take(&at);
    position->turn = (int32_t)(first & (HAS_EXTRAS - 1));
    for (int i = 0; i < POSITION_STATES; i++)
        position->state[i] = first & HAS_EXTRAS ? (int32_t)take(&at) - 1 : UNKNOWN;
    for (int side = 0; side < set->side_count; side++)
        position->hand[side] = first & HAS_EXTRAS ? (int32_t)(take(&at) - 1) : UNKNOWN;
    memset(position->cells, 0, position->cell_count * sizeof(Stack));
    for (guint32 cell = 0; at < set->packed->data + start[1];) {
        cell += take(&at);
        position->cells[cell] = take(&at);
    }
}
