import { PHONE, expect, test } from './player.js';

const GRAVITY = '#/row?rule=gravity';

test('a disc waits above the column that is pointed at, and a press or a key drops it', async ({ you }) => {
  await you.open(GRAVITY);
  await you.square('c2').hover();
  const [disc, top] = [await you.page.locator('.dropper .red').boundingBox(), await you.square('c6').boundingBox()];
  expect(Math.abs(disc.x - top.x)).toBeLessThan(2);
  expect(disc.y + disc.height).toBeLessThanOrEqual(top.y);
  await you.click('c6');
  await you.sees({ c1: 'Red' });
  for (const key of ['3', 'b', 'G']) await you.page.keyboard.press(key);
  await you.sees({ c2: 'Yellow', b1: 'Red', g1: 'Yellow' });
  await you.audit();
});

test('the book loads with this game only, and the master is perfect offline after that', async ({ you }) => {
  const isCached = () => you.page.evaluate(async () => {
    const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return lists.flat().some(({ url }) => url.endsWith('book.bin'));
  });
  await you.open('#/row?size=3x3&second=master&moves=a1');
  await you.page.waitForFunction(() => navigator.serviceWorker.controller);
  await you.sees({ b2: 'O' });
  expect(await isCached()).toBe(false);
  await (await you.inNewTab(`${GRAVITY}&first=master`)).sees({ d1: 'Red' });
  await expect.poll(isCached).toBe(true);
  you.site.close();
  // After a disc in the second column, only the third wins.
  await (await you.inNewTab(`${GRAVITY}&second=master&moves=b1`)).sees({ c1: 'Yellow' });
});

test('Study gives each column its result and its length', async ({ you }) => {
  await you.open(GRAVITY);
  await you.press('Engine');
  await expect(you.square('d1')).toHaveAccessibleName(/wins in 21/);
  await expect(you.square('c1')).toHaveAccessibleName(/leads to a draw/);
  await expect(you.square('a1')).toHaveAccessibleName(/loses in 20/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Home starts the game, and has its puzzles', async ({ you }) => {
    await you.open();
    await you.press('Home');
    await you.clickOn(you.page.locator('.kinds').getByRole('button', { name: 'Four in a row' }));
    await you.choose('Two people');
    await you.press('Play');
    await you.tap('d6');
    await you.sees({ d1: 'Red' });
    await you.press('Home', 'Puzzles');
    await you.clickOn(you.page.locator('.puzzle-tiles').getByRole('button', { name: 'Four in a row' }));
    await expect(you.page.locator('.rack [data-square]')).toHaveCount(42);
    await expect(you.status).toContainText(/(Red|Yellow) to move/);
  });
});
