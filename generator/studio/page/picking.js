// Chooses among the legal moves by clicks on the cells that their notation names. It knows no game.

/** @import {Move} from './types.js' */

/**
 * The cells clicked so far, and each move that they could begin, with its remaining cells.
 * @typedef {object} Picking
 * @property {string[]} picked
 * @property {{move: Move, left: string[]}[]} ways
 */

/**
 * @param {Move[]} moves
 * @returns {Picking}
 */
export function beginPicking(moves) {
  const ways = moves.flatMap((move) => {
    const [near, far, ...rest] = move.cells;
    const orders = move.group ? [move.cells, [far, near, ...rest]] : [move.cells];
    return orders.map((left) => ({ move, left }));
  });
  return { picked: [], ways };
}

/**
 * Null if no move continues with this cell.
 * @param {Picking} picking
 * @param {string} cell
 * @returns {Picking | null}
 */
export function pickNext({ picked, ways }, cell) {
  const onward = ways
    .filter(({ left }) => left[0] === cell)
    .map(({ move, left }) => ({ move, left: left.slice(1) }));
  return onward.length > 0 ? { picked: [...picked, cell], ways: onward } : null;
}

/**
 * A short cut for a chain that has been begun. Null if none ends on this cell.
 * @param {Picking} picking
 * @param {string} cell
 * @returns {Picking | null}
 */
export function pickLast({ picked, ways }, cell) {
  const ending = ways
    .filter(({ left }) => picked.length > 0 && left.at(-1) === cell)
    .map(({ move }) => ({ move, left: [] }));
  return ending.length > 0 ? { picked: [...picked, cell], ways: ending } : null;
}

/** @param {Picking} picking */
export const nextCells = ({ ways }) => new Set(ways.flatMap(({ left }) => left.slice(0, 1)));

/**
 * The moves that have no more cells to click.
 * @param {Picking} picking
 */
export const finishedMoves = ({ ways }) => [
  ...new Set(ways.filter(({ left }) => left.length === 0).map(({ move }) => move)),
];

/** @param {Picking} picking */
export const remainingMoves = ({ ways }) => [...new Set(ways.map(({ move }) => move))];
