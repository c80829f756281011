/* A set of positions, packed small and compared exactly, so that no two are ever taken for one.
 * Each has a number, from 0 in the order added. */
#pragma once

#include "game/game.h"

typedef struct PositionSet PositionSet;

#define NOT_IN_SET G_MAXUINT32

PositionSet *position_set_new(const Game *game);
void position_set_free(PositionSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PositionSet, position_set_free)

guint32 position_set_count(const PositionSet *set);

/* The most that it holds at once if it takes one more position, or G_MAXSIZE if it cannot. */
size_t position_set_bytes(const PositionSet *set);

/* The position's number. One that is not there is added, if `add`, or else is NOT_IN_SET. */
guint32 position_set_find(PositionSet *set, const Position *position, bool add);

void position_set_get(const PositionSet *set, guint32 number, Position *position);
