import { GOMOKU, built, expect, test } from './player.js';

const description = (tab) => tab.page.locator('meta[name=description]');

async function installed(you) {
  await you.page.waitForFunction(() => navigator.serviceWorker.controller);
}

test('after one visit the site works offline, the computer too', async ({ you }) => {
  await installed(await you.open());
  you.site.close();
  const later = await you.inNewTab(`${GOMOKU}&second=medium&moves=h8g8i8a1j8a3k8`);
  await later.sees({ l8: 'White' });
  const manifest = await later.page.evaluate(async () => (await fetch('manifest.json')).json());
  for (const { src } of manifest.icons) expect(await later.page.evaluate(async (icon) => (await fetch(icon)).ok, src)).toBe(true);
});

test('a new release takes over without touching a game in progress', async ({ you }) => {
  await installed(await you.open('#/row?moves=e5'));
  you.site.build = built('site-next');
  await you.page.evaluate(async () => {
    const changed = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  you.site.unavailable = /./;
  const later = await you.inNewTab('#/row?size=3x3&first=master');
  await expect(description(later)).toHaveAttribute('content', /next release/);
  await expect(later.entry(1)).toBeVisible();

  // The old page loads its own worker, which neither the host nor the new release has.
  await you.pick('O is played by', 'Medium computer');
  await expect(you.entry(2)).toBeVisible();
  await expect(description(you)).not.toHaveAttribute('content', /next release/);

  await later.page.close();
  await you.page.reload();
  await expect(description(you)).toHaveAttribute('content', /next release/);
  await expect(you.entry(2)).toBeVisible();
  await expect.poll(() => you.page.evaluate(() => caches.keys())).toHaveLength(1);
});

test('the policy blocks whatever is not the site’s own', async ({ you }) => {
  await you.open();
  const blocked = await you.page.evaluate(() => new Promise((done) => {
    document.addEventListener('securitypolicyviolation', (event) => done(event.effectiveDirective));
    document.body.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }));
  }));
  expect(blocked).toBe('script-src-elem');
  you.faults.length = 0;
});
