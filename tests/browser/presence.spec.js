// A live game when a page closes, a connection dies or a device's date is wrong.

import { alternate, invitation, is, join, test } from './live.js';
import { GOMOKU, PHONE, expect } from './player.js';

const HOUR = 3_600_000;
const TIMED = `${GOMOKU}&second=friend&clock=5,0`;

async function seconds(player) {
  const times = await player.page.getByRole('timer').allInnerTexts();
  return times.map((time) => time.split(':').reduce((sum, part) => sum * 60 + Number(part), 0));
}

async function agree(one, other) {
  const gap = async () => {
    const [here, there] = await Promise.all([seconds(one), seconds(other)]);
    return Math.max(...[0, 1].map((seat) => Math.abs(here[seat] - there[seat])));
  };
  await expect.poll(gap).toBeLessThanOrEqual(1);
}

/** Runs in the page. `window.skew` can be changed later. */
function skewDate(skew) {
  const now = Date.now;
  window.skew = skew;
  Date.now = () => now() + window.skew;
}

test('a friend who leaves is away, their time runs, and after a minute the game can be claimed', async ({ you, another }) => {
  const friend = await another();
  await you.open(TIMED);
  const invite = await join(you, friend);
  await alternate(you, friend, 'h8 i9 g7');
  await friend.page.goto('about:blank');
  await expect(you.page.locator('[data-friend]')).toHaveAttribute('data-friend', 'away', { timeout: 20_000 });
  await friend.open(invite);
  await expect(you.page.locator('[data-friend]')).toHaveAttribute('data-friend', 'here');
  await agree(you, friend);
  expect((await seconds(friend))[1]).toBeLessThan(293);

  await friend.page.goto('about:blank');
  await you.button('Claim the win').click({ timeout: 90_000 });
  await expect(you.result).toContainText('You win');
  await friend.open(invite);
  await expect(friend.result).toContainText(/You lose.*left the game/);
});

test('a connection that dies silently is replaced, and a result waits until the friend has it', async ({ you, gateway, another }) => {
  const friend = await another();
  await you.open(`${GOMOKU}&second=friend`);
  await join(you, friend);
  await alternate(you, friend, 'h8 a1 i8 a3 j8 a5 k8 a7');
  gateway.goSilent();
  await you.click('l8');
  await expect(you.page.locator('[data-unconfirmed]')).toBeVisible();
  await expect(you.result).toHaveCount(0);
  await expect(friend.result).toContainText('You lose', { timeout: 30_000 });
  await expect(you.result).toContainText('You win');
});

test('devices whose dates are hours wrong, and step, show the same clocks through a strict relay', async ({ you, gateway, another }) => {
  const [friend, watcher] = [await another(), await another()];
  await you.page.addInitScript(skewDate, 3 * HOUR);
  await friend.page.addInitScript(skewDate, -5 * HOUR);
  await you.open(TIMED);
  const invite = await join(you, friend);
  await alternate(you, friend, 'h8 i9');
  await you.page.evaluate((skew) => (window.skew = skew), 9 * HOUR);
  await alternate(you, friend, 'g7 j10');
  await friend.press('Say something', 'Give 15 seconds');
  await expect.poll(async () => (await seconds(you))[0]).toBeGreaterThan(300);
  await watcher.open(invite);
  await watcher.sees({ j10: 'White' });
  await agree(you, friend);
  await agree(you, watcher);
  expect(gateway.connections).toBe(3);
});

test('a running game is on Home and in My games, and both lead back into it, as Back does before the first move', async ({ you, another }) => {
  const friend = await another({ ...PHONE, locale: 'es' });
  await you.open(`${GOMOKU}&second=friend`);
  await friend.open(await invitation(you));
  await friend.page.locator('.lobby .primary').click();
  await is(you, 'connected');
  await you.newGame(/Tic-tac-toe/);
  await expect(you.page.locator('.notes')).toContainText('Your online game goes on');
  await you.page.goBack();
  await is(you, 'connected');
  await you.click('h8');

  await you.newGame(/Tic-tac-toe/);
  await you.click('a1');
  await friend.page.reload();
  await friend.sees({ h8: '(?!vac)' });
  await friend.click('i9');
  await you.press('Home');
  await expect(you.page.locator('.unfinished').first()).toContainText('still going on');
  await you.clickOn(you.button('Continue').first());
  await you.sees({ i9: 'White' });

  await you.newGame(/Tic-tac-toe/);
  await you.press('My games');
  await you.clickOn(you.listed.filter({ hasText: 'Online' }).locator('.open'));
  await is(you, 'connected');
  await you.press('Say something');
  await you.audit();
  await you.press('Nice move!');
  await expect(friend.page.locator('[data-live]')).toContainText('¡Buena jugada!');
});

test('a relay that the host names is in the invitation, and the guest connects only after agreeing', async ({ you, relay, gateway, another }) => {
  await relay.list([]);
  const friend = await another(PHONE);
  await you.open();
  await you.press('Settings');
  const box = you.dialog.getByLabel('Relay server for live games');
  await box.fill(relay.url);
  await expect(you.dialog).toContainText('It must be wss://');
  await box.fill(gateway.url);
  await you.press('Close');
  await you.newGame('A friend online');
  const invite = await invitation(you);

  await friend.open(invite.replace('wss', 'ws'));
  await expect(friend.alert).toContainText('must start with wss://');
  await friend.open(invite);
  await expect(friend.page.locator('.lobby h2')).toHaveText(new URL(gateway.url).host);
  await friend.audit();
  expect([gateway.connections, friend.page.workers().filter((worker) => worker.url().includes('live'))]).toEqual([1, []]);
  await friend.press('Connect', 'Join');
  await is(you, 'connected');
  await friend.page.reload();
  await is(friend, 'connected');
  await alternate(you, friend, 'e5');
});
