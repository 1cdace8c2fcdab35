import { GOMOKU, expect, test } from './player.js';
import { makeNextRelease } from './site.mjs';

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

test('after one visit every language works offline', async ({ you }) => {
  await installed(await you.open());
  you.site.close();
  for (const language of ['es', 'ja', 'ko', 'ru', 'vi', 'zh']) {
    const later = await you.inNewTab(`#/row?lang=${language}`);
    await expect(later.page.locator('html')).toHaveAttribute('lang', language);
    await expect(later.alert).toBeEmpty();
  }
});

const HOSTS = [
  { kind: 'redirects the folder to index.html', quirks: { '': { status: 302, to: 'index.html' } }, first: '' },
  { kind: 'redirects index.html to the folder', quirks: { 'index.html': { status: 308, to: './' } }, first: 'index.html' },
  { kind: 'refuses the folder', quirks: { '': { status: 403 } }, first: 'index.html' },
  { kind: 'gives another page for the folder', quirks: { '': { status: 200 } }, first: 'index.html' },
  { kind: 'refuses index.html', quirks: { 'index.html': { status: 404 } }, first: '' },
];

for (const { kind, quirks, first } of HOSTS) {
  test(`a host that ${kind} works on later visits, and offline`, async ({ you }) => {
    you.site.quirks = quirks;
    await installed(await you.open(first));
    for (const address of ['', 'index.html']) await (await you.inNewTab(`${address}#/row?moves=e5`)).sees({ e5: 'X' });
    you.site.close();
    for (const address of ['', 'index.html']) await (await you.inNewTab(`${address}#/row?moves=c3`)).sees({ c3: 'X' });
  });
}

test('a release with a file missing is not kept, and is tried again on the next visit', async ({ you }) => {
  you.site.unavailable = /icon-512/;
  await you.open();
  await expect.poll(() => you.site.asked).toContain('icons/icon-512.png');
  await expect.poll(() => you.page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  expect(await you.page.evaluate(() => caches.keys())).toEqual([]);
  you.site.unavailable = null;
  await installed(await you.inNewTab());
  // The service worker throws to refuse its installation.
  you.faults.length = 0;
});

test('a new release takes over without touching a game in progress', async ({ you }) => {
  await installed(await you.open('#/row?moves=e5'));
  you.site.build = await makeNextRelease(test.info().outputPath('site'));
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
  await you.seat(2, 'Medium');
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
