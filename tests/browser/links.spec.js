import { PHONE, expect, slowDevice, test } from './player.js';

const clipboard = (you) => you.page.evaluate(() => navigator.clipboard.readText());

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('the address follows the game, and Back goes to the game before', async ({ you }) => {
  await you.open();
  await you.click('e5 d4');
  await expect(you.page).toHaveURL(/moves=e5d4(&|$)/);
  await you.newGame('Tic-tac-toe');
  await you.click('b2 a1');
  await you.page.goBack();
  await you.sees({ d4: 'O' });
  await you.page.goForward();
  await you.sees({ a1: 'O' });
  expect(await you.games()).toHaveLength(2);
});

test.describe('while Yew puts off its work', () => {
  test.beforeEach(({ context }) => context.addInitScript(slowDevice));

  test('Back and Forward keep each game whole, in its own entry', async ({ you }) => {
    await you.open('#/row?moves=e5d4');
    const entries = () => you.page.evaluate(() => history.length);
    await you.newGame('Tic-tac-toe');
    const before = await entries();
    await expect(you.square('d4')).toHaveCount(0);
    await you.click('b2 a1');
    for (let round = 0; round < 2; round++) {
      await you.page.goBack();
      await you.sees({ d4: 'O' });
      await you.page.goForward();
      await you.sees({ a1: 'O' });
    }
    await expect(you.page).toHaveURL(/moves=b2a1(&|$)/);
    expect(await entries()).toBe(before);
    expect(await you.games()).toHaveLength(2);
  });

  test('a reload keeps the move before it', async ({ you }) => {
    await you.open();
    await you.click('e5 d4');
    await you.page.reload();
    await you.sees({ e5: 'X', d4: 'O' });
  });
});

test('a link entered during the first render is played', async ({ you }) => {
  await you.page.addInitScript(() => {
    const createElement = document.createElement.bind(document);
    document.createElement = (tag) => {
      if (tag === 'main') location.hash = '#/row?moves=a1';
      return createElement(tag);
    };
  });
  await you.open();
  await you.sees({ a1: 'X' });
});

test('two people play by links, and the game is extended', async ({ you }) => {
  await you.open('#/row?moves=e5a1');
  await you.jumpTo(1);
  await you.click('d4');
  await you.press('Share', 'One line');
  await expect(you.page.getByText('Link copied.')).toBeVisible();
  await you.page.goto((await clipboard(you)).replace('moves=e5d4', 'moves=e5d4e6'));
  await you.sees({ e6: 'X' });
  await expect(you.branches).toHaveText(['a1', 'd4']);
  expect(await you.games()).toHaveLength(1);
});

test('a reply pasted from a chat lands in its own game, of two that begin alike', async ({ you }) => {
  await you.open();
  await you.click('e5');
  await you.press('Share', 'Copy link');
  await expect(you.page.getByText('Link copied')).toBeVisible();
  const reply = (await clipboard(you)).replace('moves=e5', 'moves=e5d4');
  await you.click('a1');
  await you.page.keyboard.press('F2');
  await you.click('e5');
  await you.paste(`[12:30] Sam: ${reply}.`);
  await you.sees({ d4: 'O' });
  await expect(you.branches).toHaveText(['a1', 'd4']);
  expect(await you.games()).toHaveLength(2);
});

test.describe('on a phone whose share sheet refuses', () => {
  test.use(PHONE);
  test.beforeEach(({ page }) => page.addInitScript(() => (navigator.share = () => Promise.reject(new DOMException('', 'NotAllowedError')))));

  test('the link is copied, and the page says so', async ({ you }) => {
    await you.open('#/row?moves=e5');
    await you.press('Share', 'Send the link');
    await expect(you.page.getByText('Link copied')).toBeInViewport({ ratio: 1 });
    expect(await clipboard(you)).toContain('moves=e5');
  });

  test('the link is shown, if the clipboard refuses too', async ({ you }) => {
    await you.page.addInitScript(() => (navigator.clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'))));
    await you.open('#/row?moves=e5');
    await you.press('Share', 'Send the link');
    await expect(you.dialog.getByRole('textbox', { name: 'Link' })).toHaveValue(/^http.*moves=e5/);
    await you.audit();
  });
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test('a link that is entered while a reload is still downloading opens', async ({ you }) => {
    await you.open('#/row?size=9x9&run=5&moves=e5');
    const release = you.site.hold(/\.wasm$/);
    await you.page.reload({ waitUntil: 'commit' });
    await you.page.evaluate(() => (location.hash = '#/row?size=9x9&run=5&moves=c3'));
    release();
    await you.sees({ c3: 'X', e5: 'empty' });
  });
});
