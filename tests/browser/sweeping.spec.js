import { setTimeout as pause } from 'node:timers/promises';
import { PHONE, TWO_MINES, expect, test } from './player.js';

const DAILY = '#/daily?board=beginner&day=360';
/** The native tests pin the same board, on a 64-bit target. */
const DAILY_LAYOUT = '00100820020010005c100';

/** The squares of a 9x9 layout that have no mine. */
function safeSquares(hex) {
  const bits = [...hex].map((digit) => parseInt(digit, 16).toString(2).padStart(4, '0')).join('');
  return [...bits.slice(0, 81)].flatMap((bit, at) => (bit === '0' ? [`${'abcdefghi'[at % 9]}${9 - Math.floor(at / 9)}`] : []));
}

async function clear(you, hex) {
  for (const name of safeSquares(hex)) {
    if (/covered/.test(await you.square(name).getAttribute('aria-label'))) await you.click(name);
  }
  await expect(you.status).toHaveText('You win');
}

async function openControls(you) {
  await you.press('Settings');
  await you.clickOn(you.dialog.getByText('Minesweeper controls'));
}

test('the board of the day is the pinned one, and its result tells nothing of it', async ({ you, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await you.open(DAILY);
  await you.click('a1');
  await you.sees({ e5: '0' });
  await clear(you, DAILY_LAYOUT);
  await you.press('Share result');
  await expect(you.button('Copied')).toBeVisible();
  const [heading, blocks, result, link, ...rest] = (await you.page.evaluate(() => navigator.clipboard.readText())).split('\n');
  expect([heading, blocks, link, rest]).toEqual(['Takeback Minesweeper, day 360, Beginner', '🟩'.repeat(10), you.site.url + DAILY, []]);
  expect(result).toMatch(/^Cleared in \d+\.\d\d s$/);
  await expect((await you.inNewTab(DAILY)).status).toHaveText('You win');
  await you.press('Home', 'Minefield');
  await expect(you.dialog).toBeVisible();
  await you.audit();
});

test('a best time is one tap from the result, and can be deleted and restored', async ({ you }) => {
  await you.open('#/mines?size=9x9&mines=10');
  await you.press('New game');
  await you.choose('Minesweeper');
  await you.clickOn(you.dialog.getByText('More options'));
  await you.choose('Medium');
  await you.press('Play');
  await you.click('e5');
  await you.sees({ e5: '0' });
  expect(you.page.url()).toContain('difficulty=medium');
  // The saved game has the layout, and reading it there is no help that the page knows of.
  const savedLayout = () => you.page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('takeback'));
    const entries = await done(database.transaction('entries').objectStore('entries').getAll());
    return /deal e5 9x9 (\w+)/.exec(entries.join())?.[1];
  });
  await expect.poll(savedLayout).toBeTruthy();
  await clear(you, await savedLayout());
  await you.press('Best times');
  await expect(you.dialog).toContainText('1 of 1 game won');
  await you.audit();
  await you.clickOn(you.dialog.getByRole('button', { name: /^Delete the time/ }));
  await expect(you.dialog).toContainText('1 deleted time');
  await you.page.reload();
  await expect(you.result).toContainText('Board cleared');
  await you.press('Statistics', 'Restore');
  await expect(you.dialog).toContainText('1 of 1 game won');
  const time = await you.dialog.locator('.time').innerText();
  await you.press('Close', 'My games');
  await expect(you.dialog.getByRole('row', { name: `Beginner 9x9 No guess, medium ${time}`, includeHidden: true })).toHaveCount(1);
});

test('a second tab goes on from the clock of the first', async ({ you }) => {
  await you.page.clock.install();
  await you.open(`${TWO_MINES}&start=b3`);
  await you.page.clock.fastForward(30_000);
  const other = await you.inNewTab();
  await expect(other.page.locator('.gauges dd').last()).toHaveText(/^[3-9]\d$/);
});

test('with a mouse, squares keep their size, open on the press and take question marks', async ({ you }) => {
  await you.open(`${TWO_MINES}&start=b3`);
  await openControls(you);
  await you.pick('Size of a square', '24 pixels');
  await you.choose('Open on press, without waiting for release', /question mark/);
  await you.audit();
  await you.press('Close');
  await you.click('a4 a4', { button: 'right' });
  await you.sees({ a4: 'covered, question mark' });
  // With an alternative text, the oldest browsers that we support would draw nothing.
  expect(await you.square('a4').evaluate((square) => getComputedStyle(square, '::after').content)).toBe('"?"');
  expect((await you.square('a4').boundingBox()).width).toBe(24);
  await you.square('d4').hover();
  await you.page.mouse.down();
  await you.sees({ d4: '1' });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap flags once it is swapped with the long press', async ({ you }) => {
    await you.open(`${TWO_MINES}&start=b3`);
    await openControls(you);
    await you.choose(/^A tap flags/);
    await you.press('Close');
    await you.leaveHome();
    await expect(you.button('Flag mode')).toHaveAttribute('aria-pressed', 'true');
    await you.tap('a4');
    await you.sees({ a4: 'flag' });
  });

  test('practice is reached from Learn, shows the answer for a hint, and keeps the try', async ({ you }) => {
    await you.open();
    await you.press('Learn', 'Pattern practice', 'Patterns');
    await you.audit();
    await you.clickOn(you.dialog.getByRole('button', { name: /^1-2-1 / }));
    await you.clickOn(you.button('Start'));
    await you.page.locator('.square.open').first().waitFor();
    await pause(300);
    await you.press('Hint');
    await expect(you.advice).toContainText('1-2-1');
    await expect(you.page.locator('.basis')).toHaveCount(3);
    await you.audit();
    await you.press('Next');
    await expect(you.page.getByRole('img', { name: '1 of 10 done, 0 right' })).toBeVisible();
    await you.press('Patterns');
    await expect(you.dialog.getByRole('button', { name: /^1-2-1 / })).toContainText('0 of 1 right');
  });
});
