// Print: a game's board, pieces, rules, kit or poster.
import { Choices, GAME_KEYS } from './choices.js';
import { html, row, section } from './dom.js';
import { selectField, tabsField } from './fields.js';
import { gameFields, gameHeading, named, watchEdition } from './game.js';
import { paperKeys, paperSections, withUsualSize } from './paper.js';
import { printLayout } from './print-layout.js';

/** @import {Entry, ViewContext} from './types.js' */

/**
 * @param {ViewContext} context
 * @param {Entry} entry
 */
export function openPrint(context, entry) {
  const choices = new Choices('print', context);
  const parts = [
    'board',
    ...(entry.has_pieces ? ['pieces'] : []),
    ...(entry.has_rules ? ['rules'] : []),
    ...(entry.has_pieces || entry.has_rules ? ['kit', 'poster'] : []),
  ];
  const command = () => parts.find((part) => part === choices.get('part')) ?? parts[0];
  const picked = () => choices.pick([...GAME_KEYS, ...paperKeys(command())]);
  const game = gameFields(entry, choices);
  const paper = paperSections(context.catalogue, choices);
  watchEdition(choices, (edition) => (game.adapt(edition), paper.adapt(edition)));
  const part = tabsField(
    choices,
    { read: command, write: (params, value) => params.set('part', value) },
    'What to print',
    named(parts),
  );
  const format = selectField(choices, 'format', 'Format', [
    ['', 'PDF'],
    ['svg', 'SVG'],
    ['png', 'PNG'],
  ]);
  return html(
    'div',
    {},
    gameHeading(entry, choices),
    ...printLayout(context, choices, {
      command,
      options: () =>
        entry.has_pieces && !['rules', 'poster'].includes(command())
          ? withUsualSize(choices, picked())
          : picked(),
      form: [
        section('Game', game.variant, row(game.size, game.players, game.first)),
        ...paper.sections,
      ],
      bar: [part, format],
    }),
  );
}
