// Asks the server why the clicked cells are not a legal move, without playing them.
import { GAME_KEYS, put } from './choices.js';
import { ask, messagesOf } from './server.js';

/** @import {Answer, Check, Move, Position} from './types.js' */

/**
 * What is left of a move without its cells, count and captures: "-" for a step, "" for a placement.
 * @param {string} move
 */
const formOf = (move) => move.replace(/x[a-z]+\d+$|\w+/g, '');

/**
 * The reason; or undefined, if the cells cannot be written in the same form as the move `like`.
 * @param {import('./draft.js').Draft} draft
 * @param {Position} shown
 * @param {string[]} cells
 * @param {Move} like
 * @param {AbortSignal} signal
 */
export async function whyNot(draft, { score, played }, cells, like, signal) {
  const text = cells.join('-');
  if (formOf(like.text) !== formOf(text)) return undefined;
  const params = draft.pick([...GAME_KEYS, 'position', 'proof']);
  params.set('moves', [...score.slice(0, played), text].join(' '));
  if (params.has('position')) put(params, 'turn', played === 0 ? like.side : draft.get('turn'));
  if (draft.isFragment()) params.set('claim', 'fragment');
  try {
    /** @type {Answer<Check>} */
    const { result } = await ask('/ask/check', params, signal);
    return result.problems[0]?.message;
  } catch (error) {
    return messagesOf(error)[0]?.text;
  }
}
