// Make a diagram: the board, what the rules say of it, and the choices that describe it.
import { html, section } from './dom.js';
import { Draft } from './draft.js';
import { Easel } from './easel.js';
import { exportParts } from './export.js';
import { gameHeading } from './game.js';
import { remarkDrawers } from './remarks.js';
import { scoreSheet } from './score.js';
import { searches } from './searches.js';
import { settingDrawers } from './setting.js';
import { verdictCard } from './verdict.js';

/** @import {Entry, Visit} from './types.js' */

/**
 * A field of text keeps these keys for its own history.
 * @param {Draft} draft
 * @param {KeyboardEvent} event
 */
function retrace(draft, event) {
  const key = event.key.toLowerCase();
  const typing =
    event.target instanceof Element && event.target.matches('textarea, input:not([type])');
  if (typing || !(event.ctrlKey || event.metaKey) || !['y', 'z'].includes(key)) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) draft.redo();
  else draft.undo();
}

/**
 * @param {Visit} visit
 * @param {Entry} entry
 */
export function openDiagram(visit, entry) {
  const draft = new Draft(visit);
  const easel = new Easel(draft);
  const { command, files, look } = exportParts(visit, draft);
  const [position, game] = settingDrawers(draft, entry);
  const moves = section('Play', scoreSheet(draft), easel.list, searches(draft));
  draft.listen(() => (moves.hidden = !draft.edition?.has_moves));
  addEventListener('keydown', (event) => retrace(draft, event), { signal: visit.signal });
  return html(
    'div',
    {},
    gameHeading(entry, draft),
    html(
      'div',
      { class: 'workshop' },
      easel.element,
      html('div', { class: 'panel' }, verdictCard(draft), moves, files),
      html('div', { class: 'panel' }, position, ...remarkDrawers(draft), game, look),
    ),
    command,
  );
}
