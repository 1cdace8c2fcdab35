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
  await you.pick('O is played by', 'Hard computer');
  await expect(you.entry(2)).toBeVisible();
  await you.press('Undo');
  await expect(you.entry(0)).toHaveAttribute('aria-current', 'step');
  await you.press('Forward');
  await expect(you.status).toContainText('The computer waits');
  await you.press('Go on');
  await expect(you.status).toContainText('X to move');
});

test('the page works while the master thinks, and Move now ends the wait', async ({ you }) => {
  await you.open(`${GOMOKU}&second=master&moves=c4d6`);
  await thinkFor(you, '30 seconds');
  await you.click('f3');
  await expect(you.status).toContainText('White is thinking');
  await you.click('a1');
  await expect(you.alert).toContainText("computer's turn");
  await you.press('Move now');
  await expect(you.entry(4)).toBeVisible({ timeout: 10_000 });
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

test('arrows go through the list of players without picking each on the way', async ({ you }) => {
  await you.open('#/row?moves=e5');
  const list = you.page.getByRole('combobox', { name: 'O is played by' });
  await list.focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown']) await you.page.keyboard.press(key, { delay: 300 });
  await expect(you.status).toContainText('O to move');
  await you.page.keyboard.press('Enter');
  await expect(you.entry(2)).toBeVisible();
  await expect(list.locator(':checked')).toHaveText('Easy computer');
});
