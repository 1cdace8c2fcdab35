// Keeps one whole release for offline play.
//
// A new release takes over at once, but only for pages loaded after it. A page that is already open
// asks for its own files by their hashed names, and those stay cached until no such page is left.

/** @type {{ release: string, files: string[] }} Filled in by scripts/finish-site. */
const { release, files } = JSON.parse('CONTENTS');

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const folder = worker.registration.scope;
const cachePrefix = `takeback ${folder} `;
const cacheName = cachePrefix + release;

async function install() {
  const cache = await caches.open(cacheName);
  await cache.addAll(files.map((file) => new Request(file, { cache: 'no-cache' })));
  const page = await cache.match(folder);
  if (!(await page?.text())?.includes(release)) {
    await caches.delete(cacheName);
    throw new Error('The site is in the middle of an update.');
  }
  await worker.skipWaiting();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const isThePage = address === folder || address === `${folder}index.html`;
  const current = await caches.match(isThePage ? folder : address, { cacheName, ignoreVary: true });
  return current ?? (await caches.match(address, { ignoreVary: true })) ?? fetch(request);
}

/** @param {unknown} releaseOfPage */
async function dropOlderReleases(releaseOfPage) {
  const pages = await worker.clients.matchAll({ type: 'window' });
  if (releaseOfPage === release && pages.length === 1) {
    // Caches are listed oldest first, and a later one may belong to a release that is being installed.
    const names = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
    await Promise.all(names.slice(0, Math.max(0, names.indexOf(cacheName))).map((name) => caches.delete(name)));
  }
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener('message', (event) => event.waitUntil(dropOlderReleases(event.data)));
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET' && event.request.url.startsWith(folder)) {
    event.respondWith(answer(event.request));
  }
});
