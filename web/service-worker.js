// Keeps one whole release for offline play.
//
// A new release takes over at once, but only for pages loaded after it. A page that is already open
// asks for its own files by their hashed names, and those stay cached until no such page is left.

/** @type {{ release: string, files: string[] }} Filled in by finish-site, in tools/site. */
const { release, files } = JSON.parse('CONTENTS');

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const folder = worker.registration.scope;
const cachePrefix = `takeback ${folder} `;
const cacheName = cachePrefix + release;

/** @param {string} file */
async function download(file) {
  const response = await fetch(file, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`${file} cannot be fetched: status ${response.status}.`);
  // A browser refuses to open a page with a response that was redirected, so only its content is kept.
  return response.redirected ? new Response(response.body, { headers: response.headers }) : response;
}

/** A host may give the page at only one of its two addresses, and an error or a list of files at the other. */
async function downloadPage() {
  for (const address of ['index.html', './']) {
    const page = await download(address).catch(() => undefined);
    if (page && (await page.clone().text()).includes(release)) return page;
  }
  throw new Error('The site is in the middle of an update.');
}

/** Only those who play four in a row download its book. It is kept from then on. */
const book = files.find((file) => file.endsWith('book.bin'));

/** Live play is of no use offline, so its worker is left out. */
const neededFiles = files.filter((file) => !file.includes('worker-live') && file !== book);

async function install() {
  const page = await downloadPage();
  const cache = await caches.open(cacheName);
  try {
    await Promise.all(neededFiles.map(async (file) => cache.put(file, await download(file))));
    await cache.put(folder, page);
  } catch (error) {
    await caches.delete(cacheName);
    throw error;
  }
  await worker.skipWaiting();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const isThePage = address === folder || address === `${folder}index.html`;
  const current = await caches.match(isThePage ? folder : address, { cacheName, ignoreVary: true });
  // A host can change its relays without a new release.
  if (address === `${folder}relays.json`) return fetch(request).catch(() => current ?? Response.error());
  if (book && !current && address === folder + book) {
    const response = await download(book);
    await (await caches.open(cacheName)).put(book, response.clone());
    return response;
  }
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
