// What index.html shows until the page's program has arrived.

import { GOMOKU, PHONE, expect, test } from './player.js';

const PROGRAM = /^page.*\.wasm$/;

// The service worker would answer a second visit at once.
test.use({ serviceWorkers: 'block' });

/** Opens the page with its program held back, and returns the function that lets the program through. */
async function startLoading(you, fragment = '') {
  const release = you.site.hold(PROGRAM);
  await you.page.goto(you.site.url + fragment, { waitUntil: 'domcontentloaded' });
  await expect(you.page.getByRole('progressbar', { name: 'Loading…' })).toBeVisible();
  return release;
}

/** The place and the look of the axes and of every square. */
function drawing(you, squares) {
  return you.page.locator(`.letters span, .numbers span, ${squares}`).evaluateAll((parts) =>
    parts.map((part) => {
      const { backgroundColor, border, borderRadius, boxShadow } = getComputedStyle(part);
      return { text: part.textContent, ...part.getBoundingClientRect().toJSON(), backgroundColor, border, borderRadius, boxShadow };
    }),
  );
}

const SCREENS = {
  'a desktop': {},
  'a phone, in the dark': { ...PHONE, colorScheme: 'dark' },
  'a phone held sideways': { ...PHONE, viewport: { width: 667, height: 375 } },
};

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(`on ${name}`, () => {
    test.use(screen);

    test('the first screen’s board is drawn before the program arrives, and nothing jumps', async ({ you }) => {
      const release = await startLoading(you);
      await expect(you.page.locator('.board')).toBeVisible();
      const before = await drawing(you, '.square');
      release();
      await you.sees({ e5: 'empty' });
      expect(await drawing(you, '[data-square]')).toEqual(before);
    });
  });
}

test('the board is only a picture, and a click on it is not played later', async ({ you }) => {
  const release = await startLoading(you);
  await expect(you.page.locator('[role=grid], [data-square]')).toHaveCount(0);
  await you.audit();
  await you.page.locator('.board').click();
  release();
  await you.click('a1');
  await you.sees({ a1: 'X', e5: 'empty' });
});

test('the bar shows how much of the program has come, behind gzip too', async ({ you }) => {
  const release = you.site.stallHalfway(PROGRAM);
  await you.page.addInitScript(() => (WebAssembly.instantiate = () => Promise.reject(new Error('This is not streaming.'))));
  await you.page.goto(you.site.url, { waitUntil: 'domcontentloaded' });
  await expect.poll(() => you.page.getByRole('progressbar').evaluate((bar) => bar.position)).toBeCloseTo(0.5, 2);
  release();
  await you.sees({ e5: 'empty' });
  expect(you.site.asked.filter((file) => PROGRAM.test(file))).toHaveLength(1);
});

for (const link of ['row?rule=renju&moves=h8i9j6', 'row?size=5x4&starts=o&moves=a1e4', 'row?rule=gravity&moves=d1d2c1', 'row?rule=caro', 'mines?size=30x16&mines=99', 'mines']) {
  test(`the picture of ${link} has the squares and the pieces that the program then draws`, async ({ you }) => {
    const kinds = () => you.page.locator('.viewport [role=row]').evaluateAll((rows) =>
      rows.map((row) => [...row.children].map((square) => square.className.match(/black|white|cross|ring|red|yellow|covered/)?.[0])));
    const surface = () => you.page.locator('.viewport').evaluate((viewport) => viewport.className.match(/paper|wood|rack|tiles|bare|gravity/g));
    const release = await startLoading(you, `#/${link}`);
    await expect(you.page.locator('.board')).toBeVisible();
    const before = [await kinds(), await surface()];
    release();
    await you.square('a1').waitFor();
    expect([await kinds(), await surface()]).toEqual(before);
  });
}

test('a link whose board cannot be told shows none, and a link that only names a language does', async ({ you }) => {
  await startLoading(you, '#/daily');
  await expect(you.page.locator('.board')).toBeHidden();
  await you.page.evaluate(() => (location.hash = '#lang=en'));
  await expect(you.page.locator('.board')).toBeVisible();
});

test('a player who comes back to their last game is shown no other board first', async ({ you }) => {
  await you.open(GOMOKU);
  await you.click('h8');
  await you.page.goto('about:blank');
  const release = await startLoading(you);
  await expect(you.page.locator('.board')).toBeHidden();
  release();
  await you.sees({ h8: 'Black' });
});
