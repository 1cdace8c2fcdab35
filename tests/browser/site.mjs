// Serves a built site from a sub-folder, as any static host would.

import { spawnSync } from 'node:child_process';
import { cp, readFile, readdir, rename, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { basename, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createGzip } from 'node:zlib';

/** Where `scripts/test` unpacks the site. */
export const SITE = fileURLToPath(new URL('../../target/site', import.meta.url));
const FOLDER = '/some/folder/';
/** @type {Record<string, string>} */
export const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.wasm': 'application/wasm', '.svg': 'image/svg+xml' };

/** The system's browser if there is one, and otherwise Playwright's own. */
export function chromiumPath() {
  const found = spawnSync('sh', ['-c', 'command -v chromium || command -v chromium-browser || command -v google-chrome'], { encoding: 'utf8' });
  return process.env.CHROMIUM || found.stdout.trim() || undefined;
}

/**
 * Makes the release that a change to the page's description would give, without the minutes that a build takes.
 * Such a build differs only in that text and in the release's name, wherever it stands.
 * @param {string} folder
 */
export async function makeNextRelease(folder) {
  await cp(SITE, folder, { recursive: true });
  const release = (await readFile(join(folder, 'index.html'), 'utf8')).match(/site-(\w+)\.css/)?.[1];
  if (!release) throw new Error('The page does not name its release.');
  const next = `${release}next`;
  for (const name of await readdir(folder)) await rename(join(folder, name), join(folder, name.replace(release, next)));
  for (const file of [join(folder, 'index.html'), join(folder, 'service-worker.js')]) {
    const text = (await readFile(file, 'utf8')).replaceAll(release, next);
    await writeFile(file, text.replace('Four and five in a row, tic-tac-toe', 'The next release of five in a row'));
  }
  return folder;
}

/**
 * Sends the first half of a file at once and the rest later, gzipped, as a slow host would.
 * @param {import('node:http').ServerResponse} reply @param {string} file @param {Buffer} body @param {Promise<void>} later
 */
async function sendInHalves(reply, file, body, later) {
  reply.writeHead(200, { 'content-type': TYPES[extname(file)], 'content-encoding': 'gzip', 'cache-control': 'no-store' });
  const gzip = createGzip();
  gzip.pipe(reply);
  gzip.write(body.subarray(0, body.length / 2));
  gzip.flush();
  await later;
  gzip.end(body.subarray(body.length / 2));
}

/** @param {string} build The folder to serve. A test may change it, or make some files unavailable. */
export async function serve(build) {
  const server = createServer(async (request, reply) => {
    const path = new URL(request.url ?? '', site.url).pathname;
    const file = path.slice(FOLDER.length) || 'index.html';
    site.asked.push(file);
    if (site.held?.files.test(file)) await site.held.until;
    const quirk = site.quirks[path.slice(FOLDER.length)];
    if (quirk) {
      reply.writeHead(quirk.status, { 'cache-control': 'no-store', ...(quirk.to && { location: quirk.to }) });
      reply.end();
      return;
    }
    const body = path.startsWith(FOLDER) && !site.unavailable?.test(file) && (await readFile(join(site.build, file)).catch(() => null));
    if (body && site.stalled?.files.test(file)) return sendInHalves(reply, file, body, site.stalled.until);
    reply.writeHead(body ? 200 : 404, { 'content-type': TYPES[extname(file)] ?? 'application/octet-stream', 'cache-control': 'no-store' });
    reply.end(body ? (site.edits[basename(file)]?.(String(body)) ?? body) : undefined);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', () => listening(null)));
  const site = {
    build,
    url: `http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}${FOLDER}`,
    asked: /** @type {string[]} */ ([]),
    unavailable: /** @type {RegExp | null} */ (null),
    /** Answers in place of a file's, by its address in the folder. */
    quirks: /** @type {Record<string, { status: number, to?: string }>} */ ({}),
    /** Changes to text files, by name. Playwright's routes do not reach a worker that a worker starts. */
    edits: /** @type {Record<string, (text: string) => string>} */ ({}),
    held: /** @type {{ files: RegExp, until: Promise<void> } | null} */ (null),
    /** Keeps these files waiting until the result is called. @param {RegExp} files */
    hold(files) {
      let release = () => {};
      site.held = { files, until: new Promise((done) => (release = done)) };
      return release;
    },
    stalled: /** @type {{ files: RegExp, until: Promise<void> } | null} */ (null),
    /** Like `hold`, after the first half of each file. @param {RegExp} files */
    stallHalfway(files) {
      let release = () => {};
      site.stalled = { files, until: new Promise((done) => (release = done)) };
      return release;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return site;
}
