// The games ticked for the book. The gallery's address and the book's both hold them, and the
// masthead's links carry them through the other views.
import { addressOf } from './choices.js';

/** @param {import('./choices.js').Choices} choices whose `game` keys are the ticks */
export function carryTicks(choices) {
  choices.watch(() => {
    const ticks = choices.pick(['game']);
    for (const link of document.querySelectorAll('.masthead a'))
      link.setAttribute('href', addressOf(link.id === 'to-book' ? 'book' : '', ticks));
  });
}
