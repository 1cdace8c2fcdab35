import { GOMOKU, PHONE, TIC_TAC_TOE, expect, slowDevice, test } from './player.js';

test('a game is played by mouse, won, and counted across a rematch', async ({ you }) => {
  await you.open();
  await you.click('a1 a1');
  await expect(you.alert).toContainText('a1 is already taken');
  await you.click('b1 a2 b2 a3 b3 a4 b4 a5');
  await expect(you.status).toContainText('X wins');
  await you.sees({ a3: 'X, winning line', b1: 'O$' });
  await you.page.keyboard.press('F2');
  await you.sees({ a1: 'empty' });
  await you.page.reload();
  await expect(you.page.locator('[data-tally]')).toHaveText(['games won: 1', 'games won: 0']);
});

test('branches are made, switched, deleted and brought back', async ({ you }) => {
  await you.open('#/row?moves=e5d4e6');
  await expect(you.entry(2)).toHaveText('2. O d4');
  await you.jumpTo(1);
  await you.click('a1');
  await you.clickOn(you.page.locator('[data-branch=d4]'));
  await you.press('Forward');
  await you.sees({ e6: 'X', a1: 'empty' });
  await you.press('Delete the branch from d4');
  await expect(you.entry(2)).toHaveText('2. O a1');
  await you.press('Undo delete');
  await expect(you.branches).toHaveText(['d4', 'a1']);
});

test('each deleted branch comes back, the latest first, whatever was said since', async ({ you, context }) => {
  await context.grantPermissions(['clipboard-write']);
  await you.open('#/row?moves=e5');
  for (const square of ['a1', 'a2', 'a3']) {
    await you.jumpTo(1);
    await you.click(square);
  }
  await you.press('Delete the branch from a1', 'Delete the branch from a2', 'Share', 'Copy link', 'Undo delete');
  await expect(you.branches).toHaveText(['a2', 'a3']);
  await you.press('Undo delete');
  await expect(you.branches).toHaveText(['a1', 'a2', 'a3']);
});

test('after a dialog closes, M and H act', async ({ you }) => {
  const { page } = await you.open('#/row?size=3x3&moves=a1');
  await you.press('Settings');
  await page.getByRole('combobox').last().focus();
  await page.keyboard.press('Escape');
  await expect(you.dialog).toHaveCount(0);
  for (const key of 'hhh') await page.keyboard.press(key);
  await expect(you.advice).toContainText('b2');
  await page.keyboard.press('m');
  await expect(page.getByRole('textbox', { name: 'Move' })).toBeFocused();
});

for (const [name, options] of Object.entries({ 'on a desktop': {}, 'on a phone': PHONE })) {
  test.describe(name, () => {
    test.use(options);

    test('a key acts from the moment that Escape has closed a sheet, however slow the device', async ({ you, page }) => {
      await page.addInitScript(slowDevice);
      await you.open(TIC_TAC_TOE);
      await you.press('Settings');
      await expect(you.dialog).toBeVisible();
      await page.evaluate(() => {
        const watcher = new MutationObserver(() => {
          if (document.querySelector('dialog[open]')) return;
          watcher.disconnect();
          document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: '?', bubbles: true }));
        });
        watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
      });
      await page.keyboard.press('Escape');
      await expect(page.getByRole('dialog', { name: 'Keys' })).toBeVisible();
    });
  });
}

test('a whole game is played by keyboard, and announced', async ({ you }) => {
  const { page } = await you.open(TIC_TAC_TOE);
  await expect(page.locator('[role=grid] [tabindex="0"]')).toHaveCount(1);
  for (const key of ['b', 'Enter', 'ArrowUp', 'Space', 'Home', 'Enter', 'End', 'Enter', 'Control+End']) await page.keyboard.press(key);
  await expect(you.square('c1')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(you.status).toContainText('X wins');
  await expect(page.getByText('Move 5: X c1.')).toBeAttached();
  for (const key of ['<', '.']) await page.keyboard.press(key);
  await expect(you.entry(1)).toHaveAttribute('aria-current', 'step');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Start another game');
  await page.keyboard.press('Escape');
  await expect(you.square('c1')).toBeFocused();
  for (const key of ['?', 'F2']) await page.keyboard.press(key);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await you.sees({ b2: 'empty' });
});

test('a typed square lights up, and a bad one changes nothing', async ({ you }) => {
  await you.open();
  await (await you.moveBox()).pressSequentially('2 3');
  await you.sees({ c8: 'empty, aimed at' });
  await you.page.keyboard.press('Enter');
  await you.type('z99');
  await expect(you.alert).toContainText('z99 is outside the 9x9 board');
  await you.sees({ c8: 'X' });
  await expect(you.status).toContainText('O to move');
});

test('a custom board is checked, and the choice is remembered', async ({ you }) => {
  await you.open();
  await you.press('New game');
  await you.clickOn(you.dialog.getByText('More options'));
  await you.page.getByLabel('Width').fill('40');
  await you.press('Play');
  await expect(you.alert).toContainText('from 3 to 26');
  await you.page.getByLabel('Width').fill('12');
  await you.pick('Rule', 'Exact');
  await you.press('Play');
  await expect(you.page).toHaveURL(/size=12x9&run=5&rule=exact/);
  await you.games();
  const later = await you.inNewTab();
  await expect(later.page.locator('[data-square]')).toHaveCount(108);
  await expect(later.page.getByText('Get exactly five in a row')).toBeVisible();
});

test('renju marks a forbidden point, and a near miss is explained', async ({ you }) => {
  await you.open(`${GOMOKU}&rule=renju&moves=f8a1g8a3h6a5h7a7`);
  await you.click('h8');
  await expect(you.alert).toContainText('two open threes');
  await you.sees({ h8: 'empty, forbidden' });
  await you.open('#/row?rule=caro&moves=d8c8e8i8g8a1h8a3f8');
  await expect(you.page.getByRole('note')).toContainText('blocked at both ends');
});

test('a move renders only what it changes, and shifts nothing', async ({ you }) => {
  const moves = [...'abcdefghijklmnopqrst'].flatMap((column, x) => [1, 2, 5].map((row) => column + (row + 10 * ((x >> 1) % 2))));
  const { page } = await you.open(`#/row?size=26x26&run=26&moves=${moves.join('')}`);
  const places = () => Promise.all([you.square('a1'), you.button('Hint'), you.button('Undo')].map((part) => part.boundingBox()));
  const before = await places();
  await page.evaluate('wasm_bindgen.takeRenderCounts()');
  await you.square('z26').dispatchEvent('click');
  await expect(you.entry(61)).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate('[...wasm_bindgen.takeRenderCounts()]')).toEqual([2, 2]);
  expect(await places()).toEqual(before);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('15x15 fits, and takes a tap to aim and one to place', async ({ you }) => {
    await you.open(GOMOKU);
    for (const part of [you.square('a15'), you.square('o1'), you.status, you.button('New game')]) await expect(part).toBeInViewport({ ratio: 1 });
    expect((await you.square('h8').boundingBox()).width).toBeGreaterThanOrEqual(21);
    await you.tap('h8');
    await expect(you.page.getByRole('note')).toContainText('Tap h8 again');
    await you.tap('h8');
    await you.press('Settings');
    await you.choose(/tap once to aim/);
    await you.press('Close');
    await you.leaveHome();
    await you.tap('i9');
    await you.sees({ h8: 'Black', i9: 'White' });
  });

  test('a form’s error is in plain words, and on screen', async ({ you }) => {
    await you.open();
    await you.press('New game');
    await you.clickOn(you.dialog.getByText('More options'));
    await you.page.getByLabel('Width').fill('');
    await you.page.getByLabel('Fair start').scrollIntoViewIfNeeded();
    await you.press('Play');
    await expect(you.alert).toHaveText('“Width” needs a whole number from 3 to 26.');
    await expect(you.alert).toBeInViewport({ ratio: 1 });
  });

  test('the usual board takes one tap, and a hint comes into view', async ({ you }) => {
    await you.open();
    await you.tap('e5');
    await you.sees({ e5: 'X' });
    await you.press('Hint');
    await expect(you.advice).toContainText('Hint again');
    for (const part of [you.advice, you.square('a9')]) await expect(part).toBeInViewport({ ratio: 1 });
  });
});

test.describe('the page is never blank', () => {
  test.use({ serviceWorkers: 'block' });

  test('when it cannot load', async ({ you }) => {
    you.site.unavailable = /\.wasm$/;
    await you.page.goto(you.site.url);
    await expect(you.page.getByText('could not be loaded')).toBeVisible();
  });

  test('after a panic', async ({ you }) => {
    await you.open();
    await you.page.evaluate(() => (document.createElement = document.createElementNS = Node.prototype.cloneNode = () => null.fail));
    await you.square('e5').dispatchEvent('click');
    await you.page.evaluate(() => document.querySelector('header button').click());
    await expect(you.page.getByText('Something went wrong')).toBeVisible();
    you.faults.length = 0;
  });

  test.describe(() => {
    test.use({ javaScriptEnabled: false });

    test('without JavaScript', async ({ you }) => {
      await you.page.goto(you.site.url);
      await expect(you.page.locator('noscript p')).toBeVisible();
    });
  });
});

for (const [width, height] of [[320, 568], [667, 375], [844, 390]]) {
  test(`at ${width}x${height} a message is in sight and nothing scrolls sideways`, async ({ you }) => {
    await you.page.setViewportSize({ width, height });
    await you.open('#/row?size=99x9');
    await expect(you.alert).toBeInViewport({ ratio: 1 });
    expect(await you.page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}
