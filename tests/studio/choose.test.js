import assert from 'node:assert/strict';
import {
  choose,
  commandShown,
  download,
  field,
  follow,
  listGames,
  press,
  reload,
  says,
  settled,
  visit,
} from './driver.js';
import { journeys } from './journeys.js';

/** @param {import('playwright-core').Page} page */
const gamesShown = (page) => page.locator('.card:visible h3').allTextContents();

journeys('Choosing a game', (journey) => {
  journey('the gallery has every game, with its picture', '/', async (page) => {
    const names = listGames().map((game) => game.name);
    assert.deepEqual((await gamesShown(page)).sort(), names.sort());
    assert.equal((await gamesShown(page))[0], 'Agon');
    for (const picture of await page.locator('.card img').all()) {
      await picture.scrollIntoViewIfNeeded();
      await picture.evaluate((/** @type {HTMLImageElement} */ image) => image.decode());
    }
  });

  journey('search and family narrow it, and the address keeps them', '/', async (page) => {
    await field(page, 'Search').fill('SAMI linnaeus');
    await says(page.locator('.empty'), 'No game fits');
    await field(page, 'Search').fill('SAPMI linnaeus');
    await page.locator('.card:visible').waitFor();
    await reload(page);
    assert.deepEqual(await gamesShown(page), ['Tablut']);
    await choose(page, 'Plain Boards');
    await press(page, 'Show them all');
    await choose(page, 'The Fox Games');
    await reload(page);
    const foxes = await gamesShown(page);
    assert.ok(foxes.includes('Asalto') && !foxes.includes('Tablut'), String(foxes));
  });

  journey('a game’s rules can be read, in either language', '/', async (page) => {
    await follow(page, 'Rules: Agon');
    const text = page.frameLocator('iframe');
    await says(text.locator('h2'), 'Winning');
    assert.ok((await text.locator('figure svg').count()) > 3);
    await field(page, 'Language').selectOption('Français');
    await text.locator('html[lang^=fr]').waitFor();
    assert.equal((await download(page, 'Download this page')).name, 'agon-rules.html');
    await page.goBack();
    await says(page.locator('h1'), 'Choose a Game');
  });

  journey('the variant goes along from view to view', '/#/rules?game=agon', async (page) => {
    await field(page, 'Variant').selectOption('Free Start');
    await settled(page);
    await follow(page, 'Print');
    assert.equal(
      await commandShown(page),
      'boardpress board agon --variant free-start --sheets auto',
    );
  });

  journey('a wrong address says what is wrong', '/#/print?game=nothing', async (page) => {
    await says(page.locator('h1'), 'No such game');
    await visit(page, '#/constructor');
    await says(page.locator('h1'), 'No such page');
    for (const view of ['rules', 'print', 'diagram']) {
      await visit(page, `#/${view}?game=agon&variant=free-stat`);
      await says(page.locator('.error'), "Did you mean 'free-start'?");
    }
  });
});
