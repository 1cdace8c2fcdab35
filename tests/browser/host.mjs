// A page of another origin that has embeds in it.

import { createServer } from 'node:http';

/**
 * Serves this HTML under a heading, and far enough down that the page has to be scrolled.
 * @param {string} frames
 * @param {string} name The site's own host name leaves the frames their storage, and under another a browser may block that.
 */
export async function serveHost(frames, name = '127.0.0.1') {
  const page = `<!doctype html><html lang="en"><title>A club</title><h1>A club</h1><input aria-label="Search" autofocus>
    <div style="height: 200px"></div>${frames}<div style="height: 3000px"></div>`;
  const server = createServer((_, reply) => reply.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(page));
  await new Promise((listening) => server.listen(0, '127.0.0.1', () => listening(null)));
  return {
    url: `http://${name}:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** What an origin has stored. It runs in the browser. */
export async function stored() {
  const [databases, workers] = [await indexedDB.databases(), await navigator.serviceWorker?.getRegistrations().catch(() => [])];
  return [localStorage.length, sessionStorage.length, databases.length, workers?.length ?? 0];
}
