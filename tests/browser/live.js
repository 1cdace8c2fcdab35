// Two profiles and a relay.

import { expect, test as base } from './player.js';
import { startGateway, startRelay, withRelays } from './relay.mjs';

export const test = base.extend({
  relay: [async ({ you }, use) => {
    const relay = await startRelay();
    const site = await withRelays(you.site.build, [relay.url]);
    you.site.build = site.folder;
    await use(Object.assign(relay, { list: site.list }));
    await relay.stop();
    await site.remove();
  }, { auto: true }],
  /** The site's only relay, in place of the one behind it. */
  gateway: async ({ relay }, use) => {
    const gateway = await startGateway(relay.url);
    await relay.list([gateway.url]);
    await use(gateway);
    gateway.stop();
  },
  ignoreHTTPSErrors: true,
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

export const is = (player, state) => expect(player.page.locator('[data-live]')).toHaveAttribute('data-live', state);

export async function invitation(host) {
  await is(host, 'waiting');
  return new URL(await host.page.locator('[data-invite]').inputValue()).hash;
}

export async function join(host, friend) {
  const invite = await invitation(host);
  await friend.open(invite);
  await friend.press('Join');
  await is(host, 'connected');
  await is(friend, 'connected');
  return invite;
}

/** The two take turns, and each waits until the other's move is on their board. */
export async function alternate(mover, other, squares) {
  for (const square of squares.split(' ')) {
    await mover.click(square);
    await other.sees({ [square]: '(X|O|Black|White)' });
    [mover, other] = [other, mover];
  }
}
