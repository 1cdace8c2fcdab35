// A host that compresses, behind a slow line. The browser's own throttling would not slow what a worker fetches.

import { readFile, readdir } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { TYPES } from '../../tests/browser/site.mjs';

const LATENCY_MILLISECONDS = 150;
/** 1.6 Mbit/s. */
const BYTES_A_MILLISECOND = 200;
const CHUNK_BYTES = 4000;

/** @param {string} build @param {'br' | 'gzip'} encoding */
export async function serveSlowly(build, encoding) {
  /** @type {Map<string, Buffer>} */
  const files = new Map();
  for (const file of await readdir(build, { recursive: true })) {
    const body = await readFile(join(build, file)).catch(() => null);
    if (body) files.set(file, encoding === 'br' ? brotliCompressSync(body) : gzipSync(body, { level: 9 }));
  }
  // All replies share the line.
  let freeAt = 0;
  const server = createServer(async (request, reply) => {
    const file = request.url?.slice(1) || 'index.html';
    const body = files.get(file);
    await pause(LATENCY_MILLISECONDS);
    if (!body) return reply.writeHead(404).end();
    reply.writeHead(200, { 'content-type': TYPES[extname(file)] ?? 'text/plain', 'content-encoding': encoding });
    for (let sent = 0; sent < body.length && !reply.destroyed; sent += CHUNK_BYTES) {
      const chunk = body.subarray(sent, sent + CHUNK_BYTES);
      // A timer that fires a little late must not slow the line.
      freeAt = Math.max(freeAt, performance.now() - 5) + chunk.length / BYTES_A_MILLISECOND;
      await pause(Math.max(0, freeAt - performance.now()));
      reply.write(chunk);
    }
    reply.end();
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', () => listening(null)));
  return { url: `http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}/`, close: () => server.close().closeAllConnections() };
}
