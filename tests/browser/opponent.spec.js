import { GOMOKU, TIC_TAC_TOE, expect, slowDevice, test } from './player.js';

test.use({ serviceWorkers: 'block' });

async function thinkFor(you, time) {
  await you.press('Settings');
  await you.pick("Master's time for a move", time);
  await you.press('Close');
}

test('the worker is loaded only when needed, and Undo returns to the player', async ({ you }) => {
  await you.open();
  await you.click('e5');
  expect(you.site.asked.filter((file) => file.startsWith('worker'))).toEqual([]);
  await you.seat(2, 'Hard');
  await expect(you.entry(2)).toBeVisible();
  await you.press('Undo');
  await expect(you.entry(0)).toHaveAttribute('aria-current', 'step');
  await you.press('Forward');
  await expect(you.page.getByText('The computer waits')).toBeVisible();
  await you.press('Go on');
  await expect(you.status).toContainText('X to move');
});

test('the page works while the master thinks, and Move now ends the wait', async ({ you }) => {
  await you.open(`${GOMOKU}&second=master&moves=c4d6`);
  await thinkFor(you, '30 seconds');
  // The worker's clock stands still, so nothing but the button can end its search.
  await you.page.route('**/worker-loader.js', async (route) => {
    await route.fulfill({ contentType: 'text/javascript', body: `Date.now = performance.now = () => 0;${await (await route.fetch()).text()}` });
  });
  await you.click('f3');
  await expect(you.status).toContainText('White is thinking');
  await you.click('a1');
  await expect(you.alert).toContainText("computer's turn");
  await you.press('Move now');
  await expect(you.entry(4)).toBeVisible();
  await expect(you.alert).toBeEmpty();
});

/** Makes each worker tell the size of each message that it says or hears. It believes that there are four cores. */
async function overhearWorkers(you, helperLoader = (loader) => loader) {
  const heard = [];
  const spy = `Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 });
    const channel = new BroadcastChannel('overheard');
    const post = postMessage;
    self.postMessage = (data) => (channel.postMessage([name || 'lead', 'says', data.length ?? 0]), post(data));
    addEventListener('message', ({ data }) => channel.postMessage([name || 'lead', 'hears', data.length]));`;
  await you.page.exposeFunction('overhear', (line) => heard.push(line));
  await you.page.addInitScript(() => (new BroadcastChannel('overheard').onmessage = ({ data }) => window.overhear(data)));
  you.site.edits['worker-loader.js'] = (loader) => `${spy} if (name) { ${helperLoader(loader)} } else { ${loader} }`;
  return (who, does) => heard.filter((line) => line[0] === who && line[1] === does).map((line) => line[2]);
}

test('the master has helpers on a host with no special headers, and ponders while the tab is visible', async ({ you }) => {
  const sizes = await overhearWorkers(you);
  await you.open(`${GOMOKU}&second=master&moves=c4d6`);
  await thinkFor(you, '3 seconds');
  expect(await you.page.evaluate(() => crossOriginIsolated)).toBe(false);
  await you.click('f3');
  await expect(you.entry(4)).toBeVisible({ timeout: 20_000 });
  expect(Math.max(...sizes('helper', 'says'))).toBeGreaterThan(100);

  // The job of thinking, and then the position to ponder. The order to stop is two bytes.
  await expect.poll(() => sizes('lead', 'hears').map((size) => size > 2)).toEqual([true, true]);
  await you.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(() => sizes('lead', 'hears').map((size) => size > 2)).toEqual([true, true, false]);
});

test('the master moves without a word of trouble when its helpers fail', async ({ you }) => {
  const sizes = await overhearWorkers(you, () => `postMessage([]); setTimeout(() => null.fail);`);
  await you.open(`${GOMOKU}&second=master&moves=c4d6f3`);
  await expect(you.entry(4)).toBeVisible();
  await you.click('o15');
  await expect(you.entry(6)).toBeVisible();
  expect(sizes('helper', 'says')).toHaveLength(2);
  await expect(you.alert).toBeEmpty();
});

test('a worker that fails to load, or dies, gets a message and a retry', async ({ you }) => {
  you.site.unavailable = /worker_bg/;
  await you.open(`${GOMOKU}&second=medium&moves=h8`);
  await expect(you.alert).toContainText('could not be loaded');
  you.site.unavailable = null;
  await you.press('Retry');
  await expect(you.entry(2)).toBeVisible();
  await you.page.workers().at(-1).evaluate(() => void (self.onmessage = () => null.fail));
  await you.click('a1');
  await expect(you.alert).toContainText('stopped unexpectedly');
  await you.press('Retry');
  await expect(you.entry(4)).toBeVisible();
});

test('a retry starts a new worker while Yew puts off its work', async ({ you }) => {
  await you.page.addInitScript(slowDevice);
  you.site.unavailable = /worker_bg/;
  await you.open(`${GOMOKU}&second=medium&moves=h8`);
  const retry = await you.page.waitForFunction(() => [...document.querySelectorAll('button')].find((button) => button.innerText === 'Retry'));
  you.site.unavailable = null;
  await retry.evaluate((button) => button.click());
  await expect(you.entry(2)).toBeVisible();
});

test('two masters draw tic-tac-toe', async ({ you }) => {
  await you.open(`${TIC_TAC_TOE}&first=master&second=master`);
  await expect(you.status).toContainText('Draw');
});

test('the keyboard goes through the players without seating each on the way', async ({ you }) => {
  const { page } = await you.open('#/row?moves=e5');
  const card = page.getByTitle('Change this player').last();
  await card.press('Enter');
  await you.dialog.getByRole('button', { name: /^A person/ }).focus();
  for (const key of ['Tab', 'Tab']) await page.keyboard.press(key);
  await expect(you.status).toContainText('O to move');
  await page.keyboard.press('Enter');
  await expect(you.entry(2)).toBeVisible();
  await expect(card).toContainText('Easy');
  await expect(card).toBeFocused();
});

test('the ladder on Home starts a game against a rung of the chosen game', async ({ you }) => {
  const { page } = await you.open();
  await you.press('Home');
  const ladder = page.locator('.ladder');
  await expect(ladder.getByRole('button', { name: /^Expert/ })).toHaveCount(0);
  await ladder.getByRole('combobox').selectOption('Renju');
  await ladder.getByLabel('I go second').check();
  await ladder.getByRole('button', { name: 'Expert Stars: 0 of 3.' }).click();
  await expect(you.entry(1)).toBeVisible();
  await expect(you.status).toContainText('White to move');
  await expect(page.getByTitle('Change this player')).toContainText(['You', 'Expert']);
  await expect(page).toHaveURL(/rule=renju/);
});

test('New game offers the levels that differ on the chosen board', async ({ you }) => {
  await you.open();
  await you.press('New game');
  await you.choose('Renju', 'The computer', 'Expert', 'Tic-tac-toe');
  await expect(you.dialog.locator('.levels label')).toHaveText(['Random', 'Easy', 'Medium', 'Master']);
  await expect(you.dialog.getByRole('radio', { name: 'Medium' })).toBeChecked();
});

test('a worker that is slow to download is waited for, however long it takes', async ({ you }) => {
  await you.page.clock.install();
  const release = you.site.hold(/worker_bg/);
  await you.open(`${GOMOKU}&second=medium&moves=h8`);
  await expect.poll(() => you.site.asked.join()).toContain('worker_bg');
  await you.page.clock.fastForward('05:00');
  await expect(you.page.getByText('still downloading')).toBeVisible();
  await expect(you.alert).toBeEmpty();
  release();
  await expect(you.entry(2)).toBeVisible();
  await expect(you.page.getByText('still downloading')).toHaveCount(0);
});

test('a failed worker is tried again when the connection is back', async ({ you }) => {
  you.site.unavailable = /worker_bg/;
  await you.open(`${GOMOKU}&second=medium&moves=h8`);
  await expect(you.alert).toContainText('could not be loaded');
  await expect(you.status).not.toContainText('thinking');
  you.site.unavailable = null;
  for (const isOffline of [true, false]) await you.page.context().setOffline(isOffline);
  await expect(you.entry(2)).toBeVisible();
});

test('in Minesweeper a failed worker leaves no old odds, and no computer is blamed', async ({ you }) => {
  await you.open('#/mines?size=4x3&layout=900&start=b1');
  await you.press('Odds');
  await you.sees({ a3: 'covered, 100% chance' });
  await you.page.workers().at(-1).evaluate(() => void (self.onmessage = () => null.fail));
  await you.click('b3');
  await expect(you.alert).toContainText('stopped unexpectedly');
  await expect(you.alert).not.toContainText('computer');
  await expect(you.page.locator('[aria-label*="chance of a mine"]')).toHaveCount(0);
});

test('clicks while the board is being dealt are not played', async ({ you }) => {
  const release = you.site.hold(/worker_bg/);
  // A preset's board is dealt at once, with no worker.
  await you.open('#/mines?size=24x24&mines=130');
  await you.click('a1');
  await expect(you.status).toContainText('Hiding the mines');
  await you.click('p16 p1 a16');
  release();
  await you.sees({ a1: '0' });
  await expect(you.page.locator('[data-ply]')).toHaveCount(2);
});
