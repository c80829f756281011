// The layout that printing a game and printing the book share: choices beside a live preview.
import { commandLine, downloader } from './command.js';
import { html } from './dom.js';
import { putSize } from './paper.js';
import { preview } from './preview.js';

/** @import {Choices} from './choices.js' */
/** @import {Child} from './dom.js' */
/** @import {ViewContext} from './types.js' */

/**
 * @param {ViewContext} context
 * @param {Choices} choices
 * @param {object} job
 * @param {() => string} job.command
 * @param {() => URLSearchParams} job.options all but the format
 * @param {Child[]} job.form
 * @param {Child[]} job.bar what comes before the download button
 */
export function printLayout(context, choices, { command, options, form, bar }) {
  const withFormat = () => new URLSearchParams([...options(), ...choices.pick(['format'])]);
  const line = commandLine(context.catalogue);
  const download = downloader(context, () => [command(), withFormat()]);
  const pages = preview(context.signal, (cell) =>
    choices.edit((params) => putSize(params, 'cell', `${cell}mm`)),
  );
  const offer = (/** @type {boolean} */ usable) =>
    download.offer(`Download the ${command()}`, usable);
  choices.watch(() => line.show(command(), withFormat()));
  choices.watchPart(
    () => new URLSearchParams([['command', command()], ...options()]),
    async () => {
      offer(true);
      if ((await pages.show(command(), options())) === false) offer(false);
    },
  );
  return [
    html(
      'div',
      { class: 'print-layout' },
      html('div', { class: 'panel' }, ...form),
      html(
        'div',
        { class: 'output' },
        html('div', { class: 'bar' }, ...bar, download.start),
        download.report,
        pages,
      ),
    ),
    line,
  ];
}
