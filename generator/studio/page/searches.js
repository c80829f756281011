// The two slow searches: for a game that leads to the position, and for who wins from it.
import { GAME_KEYS } from './choices.js';
import { button, capitalise, counted, enable, fill, html } from './dom.js';
import { POSITION_KEYS } from './draft.js';
import { noticeList } from './notices.js';
import { ask, LatestRequest, messagesOf } from './server.js';

/** @import {Child} from './dom.js' */
/** @import {Draft} from './draft.js' */
/** @import {Answer, Check, Solution} from './types.js' */

/**
 * Resolves to whether the search finished, and what to show.
 * @typedef {(draft: Draft, signal: AbortSignal, timeLimit: string[][]) =>
 *   Promise<[finished: boolean, ...report: Child[]]>} Search
 */

const LONGER_SECONDS = '60';

/**
 * What is found goes into the diagram, where it is checked again like any proof.
 * @type {Search}
 */
async function prove(draft, signal, timeLimit) {
  const asked = [
    ...draft.pick([...GAME_KEYS, 'position', 'turn', 'moves']),
    ['prove', 'yes'],
    ...timeLimit,
  ];
  /** @type {Answer<Check>} */
  const { result } = await ask('/ask/check', new URLSearchParams(asked), signal);
  const { moves } = result;
  if (moves === null) return [false, 'No game that leads here was found in time.'];
  // The game that is found ends with the diagram's own moves.
  const game = moves.split(' ');
  const proof = game.slice(0, game.length - (draft.shown?.score.length ?? 0));
  draft.edit((params) => params.set('proof', proof.join(' ')));
  return [true];
}

/** @type {Search} */
async function solve(draft, signal, timeLimit) {
  const asked = [...draft.pick([...GAME_KEYS, ...POSITION_KEYS]), ...timeLimit];
  if (draft.isFragment()) asked.push(['claim', 'fragment']);
  /** @type {Answer<Solution>} */
  const { result } = await ask('/ask/solve', new URLSearchParams(asked), signal);
  const { solved, winner, plies, searched, best, line, turn } = result;
  const play = (/** @type {string} */ moves) => () =>
    draft.act((shown) => draft.play(shown, moves, turn));
  const moves = (/** @type {number | null} */ count) =>
    `${counted(count ?? 0, 'move')}, counting every side’s`;
  const side = winner && draft.side(winner);
  const verdict = side
    ? `${capitalise(side.name)} ${side.plural ? 'win' : 'wins'} in ${moves(plies)}.`
    : solved
      ? 'Nobody can force a win.'
      : `Not solved in time: nobody can force a win within ${moves(searched)}.`;
  if (best.length === 0) return [solved, verdict];
  return [
    solved,
    `${verdict} Best for ${draft.side(turn).name}:`,
    html(
      'div',
      { class: 'offers' },
      ...best.map((move) => button(move, play(move))),
      line && button('Play it out', play(line), { class: 'plain' }),
    ),
  ];
}

/**
 * Turns the proof into the moves of the diagram, to be stepped through.
 * @param {Draft} draft
 */
function proofToMoves(draft) {
  draft.edit((params) => {
    params.set('moves', `${params.get('proof')} ${params.get('moves') ?? ''}`.trim());
    for (const key of ['position', 'proof', 'turn', 'after']) params.delete(key);
  });
}

/** @param {Draft} draft */
export function searches(draft) {
  const latest = new LatestRequest(draft.signal);
  const notices = noticeList();
  const outcome = html('div', { class: 'outcome', role: 'status' });
  const stop = () => {
    latest.stop();
    notices.show([]);
    fill(outcome);
  };
  const run = async (/** @type {Search} */ search, /** @type {string[][]} */ timeLimit = []) => {
    stop();
    const signal = latest.begin();
    const cancel = button('Stop', stop, { class: 'plain' });
    fill(outcome, html('span', { class: 'working' }, 'Searching'), ' ', cancel);
    try {
      const [finished, ...report] = await search(draft, signal, timeLimit);
      const again = () => void run(search, [['time', LONGER_SECONDS]]);
      fill(outcome, ...report);
      if (!finished && timeLimit.length === 0)
        outcome.append(' ', button('Try for a minute', again, { class: 'plain' }));
    } catch (error) {
      if (signal.aborted) return;
      fill(outcome);
      notices.show(messagesOf(error));
    }
  };
  const proof = button('Find a proof', () => void run(prove));
  const unfold = button('Step through the proof', () => proofToMoves(draft));
  const solution = button('Solve', () => void run(solve));
  const element = html(
    'div',
    { class: 'searches' },
    html('div', { class: 'buttons' }, proof, unfold, solution),
    outcome,
    notices,
  );
  draft.watchPart(() => draft.pick([...GAME_KEYS, ...POSITION_KEYS]), stop);
  draft.listen(() => {
    if (draft.busy) return;
    const shown = draft.current ? draft.shown : null;
    const hadFocus = document.activeElement === proof;
    element.hidden = !draft.edition?.has_moves;
    proof.hidden = shown?.check.verdict === 'proved' && draft.get('proof') !== '';
    unfold.hidden = !proof.hidden;
    if (hadFocus && proof.hidden) unfold.focus();
    enable(proof, shown?.check.verdict === 'plausible' && !draft.isFragment());
    enable(solution, Boolean(shown?.moves.length));
  });
  return element;
}
