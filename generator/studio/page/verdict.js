// What the rules say of the position on the board.
import { capitalise, counted, fill, html } from './dom.js';
import { noticeList, sentence } from './notices.js';

/** @import {Draft} from './draft.js' */
/** @import {Check, Problem} from './types.js' */

const MEANINGS = {
  proved: 'It is a start, or a legal game leads to it.',
  plausible: 'It passes every check, but no game that leads to it is known.',
  illegal: 'It cannot be printed until it is corrected, or claimed to be illegal.',
};

/**
 * @param {Draft} draft
 * @param {Check} check
 */
function standing(draft, { over, winner, turn, points }) {
  if (!over) return turn ? `${capitalise(draft.side(turn).name)} to move` : '';
  if (!winner) return 'The game is drawn';
  const { name, plural } = draft.side(winner);
  const score = points ? ` ${counted(points, 'point')}` : '';
  return `${capitalise(name)} ${plural ? 'have' : 'has'} won${score}`;
}

/**
 * @param {Problem} problem
 * @param {string} kind
 */
const item = ({ message, rule }, kind) =>
  html('li', { class: kind }, sentence(message), ' ', html('code', {}, rule));

/**
 * @param {Draft} draft
 * @param {Check} check
 */
function describe(draft, check) {
  const { verdict, claim_holds, problems, warnings } = check;
  const illegal = verdict === 'illegal';
  return [
    html('h2', {}, capitalise(verdict)),
    html('p', { class: 'standing' }, !illegal && standing(draft, check)),
    html(
      'ul',
      {},
      ...problems.map((problem) => item(problem, 'problem')),
      ...warnings.map((warning) => item(warning, 'caution')),
    ),
    html(
      'p',
      { class: 'aside' },
      illegal && claim_holds ? 'That is what is claimed, so it can be printed.' : MEANINGS[verdict],
      !illegal && claim_holds && ' The claim holds.',
    ),
  ];
}

/** @param {Draft} draft */
export function verdictCard(draft) {
  const card = html('div', { role: 'status', 'aria-label': 'Verdict', class: 'verdict' });
  const notices = noticeList();
  draft.listen(() => {
    card.ariaBusy = String(draft.busy);
    if (draft.busy) return;
    const check = draft.current ? draft.shown?.check : null;
    card.dataset.verdict = check?.verdict ?? 'unread';
    if (check) fill(card, ...describe(draft, check));
    else fill(card, html('h2', {}, 'No verdict'));
    // The report repeats the verdict's problems, with the rule's name added.
    const said = [...(check?.problems ?? []), ...(check?.warnings ?? [])];
    notices.show(
      draft.messages.filter(({ text }) => !said.some(({ message }) => text.startsWith(message))),
    );
  });
  return html('div', {}, card, notices);
}
