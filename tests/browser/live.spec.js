// Two profiles play through the embedded relay. With TAKEBACK_TEST_RELAY, the first test uses that relay instead.

import { GOMOKU, PHONE, TIC_TAC_TOE, expect, test as base } from './player.js';
import { startRelay, withRelays } from './relay.mjs';

const test = base.extend({
  relay: async ({ you }, use) => {
    const relay = await startRelay();
    const site = await withRelays(you.site.build, [relay.url]);
    you.site.build = site.folder;
    await use(Object.assign(relay, { list: site.list }));
    await relay.stop();
    await site.remove();
  },
  /** Makes someone with a profile of their own. */
  another: async ({ you, browser }, use) => {
    const contexts = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      context.on('weberror', (error) => you.faults.push(error.error().message));
      return new you.constructor(await context.newPage(), you.site);
    });
    for (const context of contexts) await context.close();
  },
});

const is = (player, state) => expect(player.page.locator('[data-live]')).toHaveAttribute('data-live', state);

async function invitation(host) {
  await is(host, 'waiting');
  return new URL(await host.page.locator('[data-invite]').inputValue()).hash;
}

async function join(host, friend) {
  const invite = await invitation(host);
  await friend.open(invite);
  await friend.press('Join');
  await is(host, 'connected');
  await is(friend, 'connected');
  return invite;
}

/** The two take turns, and each waits until the other's move is on their board. */
async function alternate(mover, other, squares) {
  for (const square of squares.split(' ')) {
    await mover.click(square);
    await other.sees({ [square]: '(X|O|Black|White)' });
    [mover, other] = [other, mover];
  }
}

test('a whole game from New game, with a takeback, a review and a rematch', async ({ you, relay, another }) => {
  if (process.env.TAKEBACK_TEST_RELAY) await relay.list([process.env.TAKEBACK_TEST_RELAY]);
  const friend = await another(PHONE);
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

  await friend.press('Play again');
  await you.press('Accept');
  await friend.sees({ a1: 'empty' });
  await alternate(friend, you, 'b2 a1');
  await friend.press('Resign');
  await friend.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await expect(you.result).toContainText('One player gave up');
  for (const player of [you, friend]) expect(await player.games()).toHaveLength(2);
});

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
  await expect(friend.result).toContainText('on time');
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

test('with no relay a friend is played link by link, and the live code loads only then', async ({ you }) => {
  await you.open(TIC_TAC_TOE);
  await you.click('b2');
  await you.page.waitForLoadState('networkidle');
  expect(you.site.asked.filter((file) => file.includes('worker-live'))).toEqual([]);
  await you.newGame('A friend online');
  await expect(you.page.getByText('press Share and send your friend the link')).toBeVisible();
  await expect(you.page.locator('[data-live]')).toHaveCount(0);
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
  await you.page.context().setOffline(true);
  await you.page.context().setOffline(false);
  await is(you, 'waiting');
});
