// Whole live games. With TAKEBACK_TEST_RELAY, the first is also played through that relay.

import { spawn, spawnSync } from 'node:child_process';
import { alternate, is, join, test } from './live.js';
import { GOMOKU, PHONE, TIC_TAC_TOE, expect } from './player.js';
import { PROGRAM, startPythonRelay, startRelay } from './relay.mjs';

const RELAYS = {
  'the embedded relay': startRelay,
  'nostr-relay': startPythonRelay,
  ...(process.env.TAKEBACK_TEST_RELAY && { 'the given relay': () => ({ url: process.env.TAKEBACK_TEST_RELAY, stop() {} }) }),
};

for (const [name, start] of Object.entries(RELAYS)) {
  test(`a whole game through ${name}, with a takeback, a review and a rematch`, async ({ you, relay, another }) => {
    const chosen = await start();
    await relay.list([chosen.url]);
    await playWholeGame(you, await another(PHONE)).finally(chosen.stop);
  });
}

test('friends play four in a row with a clock, through a reload', async ({ you, relay, another }) => {
  await relay.list([relay.url]);
  const friend = await another(PHONE);
  await join(await you.open('#/row?rule=gravity&clock=5,3&second=friend'), friend);
  for (const row of [1, 2, 3]) {
    await you.click('a6');
    await friend.sees({ [`a${row}`]: 'Red' });
    await friend.click('b6');
    await you.sees({ [`b${row}`]: 'Yellow' });
  }
  await friend.page.reload();
  await is(friend, 'connected');
  await you.page.keyboard.press('1');
  await friend.sees({ a4: 'Red' });
  await expect(friend.square('a1')).toHaveAccessibleName(/winning line/);
});

async function playWholeGame(you, friend) {
  await you.open();
  await you.newGame(/Tic-tac-toe/, 'A friend online');
  await you.page.getByRole('textbox', { name: 'Your name' }).fill('<i>Host</i>');
  await you.audit();
  const invite = await join(you, friend);
  await expect(friend.page.locator('.players')).toContainText('<i>Host</i>');
  await expect(you.page).toHaveTitle(/^Your turn/);
  await expect(friend.page).not.toHaveTitle(/Your turn/);
  await you.press('Hint');
  await expect(you.alert).toContainText('wait until the end');

  for (const player of [you, friend]) await expect(player.page.locator('[data-friend]')).toHaveAttribute('data-friend', 'here');
  await you.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await alternate(you, friend, 'a1 c3');
  await friend.press('Ask for a takeback');
  await you.button('Accept').waitFor();
  await you.audit();
  await you.press('Accept');
  await friend.sees({ c3: 'empty' });
  await friend.page.reload();
  await is(friend, 'connected');
  await alternate(friend, you, 'b1 a2 b2 a3');
  await expect(you.result).toContainText('You win');
  await expect(friend.result).toContainText('You lose');
  for (const player of [you, friend]) await expect(player.page.locator('[data-branch=c3]')).toHaveCount(1);
  expect((await you.press('Export…').then(() => you.download('SGF'))).toString()).not.toContain(invite.slice(-32));
  await you.press('Close', 'Review');
  await expect(you.page.locator('[data-review]')).toHaveAttribute('data-done');

  await friend.press('Play again', 'Study this game');
  await expect(friend.button('Engine')).toHaveAttribute('aria-pressed', 'true');
  await you.press('Accept');
  await friend.page.goBack();
  await friend.sees({ a1: 'empty' });
  await is(friend, 'connected');
  await alternate(friend, you, 'b2 a1');
  await friend.press('Resign');
  await friend.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await expect(you.result).toContainText('One player gave up');
  expect(await you.games()).toEqual(Array(2).fill(expect.stringMatching(/Online against a friend · you won/)));
  expect(await friend.games()).toEqual(Array(2).fill(expect.stringMatching(/Online against .?<i>Host<.i>.? · you lost/)));
}

test('a game outlasts a relay that stops and comes back empty, and a watcher then finds all of it', async ({ you, relay, another }) => {
  const [friend, watcher] = [await another(), await another()];
  await you.open(`${GOMOKU}&second=friend`);
  const invite = await join(you, friend);
  await alternate(you, friend, 'h8 a1 i8 a2');
  await relay.stop();
  await is(you, 'reconnecting');
  await you.click('j8');
  await you.page.reload();
  await you.sees({ j8: 'Black' });
  await relay.start();
  await friend.sees({ j8: 'Black' });
  await alternate(friend, you, 'a3 k8 a5');

  await watcher.open(invite);
  await watcher.sees({ h8: 'Black', a5: 'White' });
  await watcher.click('o1');
  await expect(watcher.alert).toContainText('only watch');
  await you.click('l8');
  for (const player of [you, friend, watcher]) await expect(player.status).toContainText('Black wins');
});

test('an opening rule and a clock, with one of two relays away', async ({ you, relay, another }) => {
  const away = await startRelay();
  await away.stop();
  await relay.list([away.url, relay.url]);
  const friend = await another();
  await you.open(`${GOMOKU}&second=friend&opening=swap&clock=0.4,0`);
  await join(you, friend);
  await you.click('h8 i9 j10');
  await friend.press('Play Black');
  await expect(you.page).toHaveTitle(/^Your turn/);
  await expect(you.page.getByRole('timer')).toHaveCount(2);
  // The host leaves, so it is the guest's page that calls time.
  await you.page.close();
  await expect(friend.result).toContainText('Time ran out');
  await expect(friend.status).toContainText('Black wins');
});

test('a race is on one board, shows the other’s progress, and survives a reload', async ({ you, relay, another }) => {
  const friend = await another();
  await you.open('#/mines?size=16x16&mines=40&second=friend');
  await join(you, friend);
  const labels = (player) => player.page.locator('[data-square]').evaluateAll((all) => all.map((square) => square.ariaLabel));
  const open = async (player) => (await labels(player)).filter((label) => /, \d/.test(label));
  for (const player of [you, friend]) await expect.poll(() => open(player)).not.toEqual([]);
  expect(await labels(you)).toEqual(await labels(friend));

  // The host's own copy of the game has the mines.
  await you.click((await labels(you)).find((label) => label.includes('covered')).split(',')[0], { button: 'right' });
  const mines = await minesOf(you);
  const safe = async () => (await labels(you)).map((label) => label.split(', ')).find(([name, state]) => state !== 'mine' && !/\d/.test(state) && !mines.has(name));
  const clear = async (count) => {
    for (let square = await safe(); square && count-- > 0; square = await safe()) await you.square(square[0]).click({ button: square[1] === 'flag' ? 'right' : 'left' });
  };
  const bar = friend.page.getByRole('progressbar').first();
  const began = Number(await bar.getAttribute('value'));
  await clear(25);
  await expect.poll(() => bar.evaluate((bar) => bar.value)).toBeGreaterThan(began);
  const before = await open(you);
  await relay.stop();
  await you.page.reload();
  await expect.poll(() => open(you)).toEqual(before);
  await relay.start();
  await clear(Infinity);
  await expect(you.result).toContainText('You win');
  await expect(friend.result).toContainText('You lose');
});

/** Reads them from a backup of the player's library. */
async function minesOf(player) {
  await player.press('My games');
  const backup = (await player.download('Export a backup')).toString();
  await player.press('Close');
  const bits = [...backup.match(/16x16 ([0-9a-f]{64})/)[1]].map((digit) => parseInt(digit, 16).toString(2).padStart(4, '0')).join('');
  return new Set([...bits].flatMap((bit, at) => (bit === '1' ? [String.fromCharCode(97 + (at % 16)) + (16 - Math.floor(at / 16))] : [])));
}

test('with no relay a friend is played by link, and each move ends with a button that sends it', async ({ you, relay, another }) => {
  await relay.list([]);
  const friend = await another({ permissions: ['clipboard-read', 'clipboard-write'] });
  await friend.open(TIC_TAC_TOE);
  await friend.newGame('Play by link');
  expect(you.site.asked.filter((file) => file.includes('worker-live'))).toEqual([]);
  await friend.click('b2');
  await friend.press('Send your move');
  await expect(friend.page.locator('.notes')).toContainText('copied');
  await you.open(new URL(await friend.page.evaluate(() => navigator.clipboard.readText())).hash);
  await you.sees({ b2: 'X' });
  await expect(you.button('Send your move')).toHaveCount(0);
  await you.click('a1');
  await expect(you.button('Send your move')).toBeVisible();
  await you.audit();
});

test('one program serves the site and the relay on one port, and prints its address and a QR code', async ({ you, another }) => {
  const program = spawn(PROGRAM, ['--port', '0', '--site', you.site.build], { stdio: ['ignore', 'pipe', 'inherit'] });
  let printed = '';
  program.stdout.setEncoding('utf8').on('data', (text) => (printed += text));
  try {
    await expect.poll(() => printed).toMatch(/█[^]*--address/);
    you.site.url = printed.match(/http:\S+/)[0];
    const friend = await another();
    await you.open(`${GOMOKU}&second=friend`);
    await join(you, friend);
    await alternate(you, friend, 'h8 i9');
  } finally {
    program.kill();
  }
  const refused = spawnSync(PROGRAM, ['--port', '0', '--site', 'src'], { encoding: 'utf8' });
  expect([refused.status, refused.stderr]).toEqual([1, expect.stringContaining('src has no index.html')]);
});

test('a cut invitation, a wrong relays.json and a live worker that cannot be loaded each name their cause', async ({ you, relay }) => {
  await you.open('#/live?host=12');
  await expect(you.alert).toContainText('is missing');
  await relay.list({ relay: relay.url });
  await you.open(`${TIC_TAC_TOE}&second=friend`);
  await expect(you.alert).toContainText('relays.json');

  await relay.list([relay.url]);
  you.site.unavailable = /worker-live/;
  await you.newGame('A friend online');
  await expect(you.page.locator('[data-live]')).toContainText('could not be loaded');
  you.site.unavailable = null;
  await you.press('Retry');
  await is(you, 'waiting');
});

test('a live worker that could not be loaded is tried again when the network is back', async ({ you, relay }) => {
  await relay.list([relay.url]);
  you.site.unavailable = /worker-live/;
  await you.open(`${TIC_TAC_TOE}&second=friend`);
  await you.button('Retry').waitFor();
  you.site.unavailable = null;
  await you.page.evaluate(() => window.dispatchEvent(new Event('online')));
  await is(you, 'waiting');
});
