// Gives a file of tests one studio and one browser, and each test a page.
import { after, before, describe, it } from 'node:test';
import { onPage, settled, startBrowser, startStudio } from './driver.js';

/** @typedef {(page: import('playwright-core').Page) => Promise<void>} Steps */

/**
 * @param {string} title
 * @param {(journey: (name: string, from: string, steps: Steps) => void) => void} define
 */
export function journeys(title, define) {
  describe(title, () => {
    /** @type {Awaited<ReturnType<typeof startStudio>>} */
    let studio;
    /** @type {import('playwright-core').Browser} */
    let browser;
    before(async () => {
      browser = await startBrowser();
      studio = await startStudio();
    });
    after(async () => {
      await browser.close();
      await studio.stop();
    });
    define((name, from, steps) =>
      it(name, () =>
        onPage(browser, studio.address, async (page) => {
          await page.goto(from);
          await settled(page);
          await steps(page);
        }),
      ));
  });
}
