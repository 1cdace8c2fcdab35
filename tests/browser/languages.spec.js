import { PSEUDO, addPseudoLanguage, cutOff, everythingSaid, pseudo } from './languages.js';
import { GOMOKU, PHONE, TWO_MINES, expect, test as base } from './player.js';
import { TOURS, take } from './tours.js';

const test = base.extend({
  pseudoSite: [({ browserName }, use, { project, workerIndex }) => addPseudoLanguage(`${project.outputDir}/pseudo-${browserName}-${workerIndex}`).then(use), { scope: 'worker' }],
  you: async ({ you, pseudoSite }, use) => {
    you.site.build = pseudoSite;
    await use(you);
  },
});

const speaks = (you, tag) => expect(you.page.locator('html')).toHaveAttribute('lang', tag);
const fetched = (you) => [...new Set(you.site.asked.filter((file) => file.endsWith('.ftl')).map((file) => file.split('/')[1]))];

const press = (you, english) => take(english, you, pseudo);

/** Names that are the same in every language, the renju openings' among them, and a link's keywords. */
const UNTRANSLATED = /Takeback|SGF|PSQ|MBF|PNG|SVG|GIF|English|Español|EVF|RenLib|Ctrl|[A-Z][a-z]+(?= \(?.[星月])|marks, stones, discs/g;

test.describe('in a pseudo-language on a phone', () => {
  test.use({ ...PHONE, locale: PSEUDO, serviceWorkers: 'block' });

  for (const [name, [link, ...steps]] of Object.entries(TOURS)) {
    test(`no English is left and nothing is cut off: ${name}`, async ({ you }) => {
      const [english, cut] = [new Set(), new Set()];
      for (const step of [() => you.open(link), ...steps]) {
        await take(step, you, pseudo);
        for (const text of await you.page.evaluate(everythingSaid)) if (/[a-z]{3}|\{/i.test(text.replace(UNTRANSLATED, ''))) english.add(text);
        for (const text of await you.page.evaluate(cutOff)) cut.add(text);
      }
      expect({ english: [...english], cut: [...cut] }).toEqual({ english: [], cut: [] });
    });
  }
});

test('Settings changes every word at once, and the choice is kept but not shared', async ({ you, context }) => {
  await you.open(`${GOMOKU}&moves=h8`);
  await you.press('Settings');
  await you.pick('Language', pseudo('English'));
  await speaks(you, PSEUDO);
  await expect(you.page.getByRole('combobox', { name: pseudo('Language') })).toBeFocused();
  await press(you, 'Close');
  await you.sees({ h8: pseudo('Black'), a1: pseudo('empty') });
  await expect(you.entry(0)).toHaveText(pseudo('Start'));
  await expect(you.page).toHaveTitle(`${pseudo('Gomoku')} · Takeback`);

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await press(you, 'Share');
  await press(you, 'Copy link');
  await expect.poll(() => you.page.evaluate(() => navigator.clipboard.readText())).toContain('moves=h8');
  expect(await you.page.evaluate(() => navigator.clipboard.readText())).not.toContain('lang');
  await (await you.inNewTab('#/row?moves=e5')).sees({ a1: pseudo('empty') });
});

test('a link sets the language, with a game or without', async ({ you }) => {
  await you.open(`#/row?moves=e5&lang=${PSEUDO.toUpperCase()}`);
  await you.sees({ e5: 'X', a1: pseudo('empty') });
  await you.page.reload();
  await you.sees({ e5: 'X', a1: pseudo('empty') });
  await you.open('#lang=en');
  await you.sees({ e5: 'X', a1: 'empty' });
  await expect(you.alert).toBeEmpty();
});

test.describe('with a browser in another language', () => {
  test.use({ locale: `${PSEUDO}-DE` });

  test('only that language is fetched before the first move', async ({ you }) => {
    you.site.unavailable = /service-worker/;
    await you.open();
    await you.sees({ a1: pseudo('empty') });
    expect(fetched(you)).toEqual([`${PSEUDO}.ftl`]);
  });

  test('English stands in for a file that cannot be fetched, and says so', async ({ you }) => {
    you.site.unavailable = new RegExp(`${PSEUDO}.ftl`);
    await you.open();
    await speaks(you, 'en');
    await expect(you.alert).toContainText(`The language “${pseudo('English')}” could not be loaded`);
  });

  test('the page says in that language that it could not start', async ({ you }) => {
    you.site.unavailable = /\.wasm$/;
    await you.page.goto(you.site.url);
    await expect(you.page.getByRole('link')).toHaveText(pseudo('Load the page again'));
  });
});

test('a page without any messages is not left blank', async ({ you }) => {
  you.site.unavailable = /\.ftl$/;
  await you.page.goto(you.site.url);
  await expect(you.page.getByText('could not be loaded')).toBeVisible();
});

test('full-width letters and digits are read in moves and in numbers', async ({ you }) => {
  await you.open(`${TWO_MINES}&start=b3`);
  await you.type('ｆｌａｇ\u3000Ａ４');
  await you.sees({ a4: 'flag' });
  await you.press('New game');
  await you.choose('Five in a row', /^15x15/, 'Two people');
  await you.clickOn(you.dialog.getByText('More options'));
  await you.dialog.getByLabel('Width').fill('１７');
  await you.press('Play');
  await you.type('ｑ１０');
  await you.sees({ q10: 'Black' });
});

test('the Enter that ends a composition sends no move', async ({ you, context }) => {
  await you.open();
  await you.page.keyboard.press('m');
  const box = you.page.getByRole('textbox', { name: 'Move', exact: true });
  await box.fill('e5');
  // As Safari sends it: after the composition has ended, with the input method's key code.
  const keys = await context.newCDPSession(you.page);
  await keys.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'Enter', text: '\r', windowsVirtualKeyCode: 229 });
  await you.click('a1');
  await you.sees({ a1: 'X', e5: 'empty' });
  await box.press('Enter');
  await you.sees({ e5: 'O' });
});
