// Stands in for the service worker under `trunk serve`, where nothing may be cached.
// It has no fetch handler, so it also ends the caching of a release that was served here before.

const standIn = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function retire() {
  const stalePages = await standIn.clients.matchAll({ type: 'window' });
  await standIn.registration.unregister();
  stalePages.forEach((page) => page.navigate(page.url.split('#')[0]));
}

standIn.addEventListener('install', () => standIn.skipWaiting());
standIn.addEventListener('activate', (event) => event.waitUntil(retire()));
