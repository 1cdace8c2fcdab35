// Runs relays on loopback: the embedded one, PyPI's nostr-relay, and a gateway with faults to switch on.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readdir, rm, symlink, writeFile } from 'node:fs/promises';
import { createServer } from 'node:https';
import { connect, createServer as createTcpServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { WebSocket, WebSocketServer } from 'ws';

/** Where `scripts/test` builds it. */
export const PROGRAM = fileURLToPath(new URL('../../target/debug/takeback-relay', import.meta.url));

/** It takes a free port, and the same one when it is started again. */
export async function startRelay(program = PROGRAM) {
  /** @type {import('node:child_process').ChildProcess | undefined} */
  let running;
  const relay = {
    url: 'ws://127.0.0.1:0',
    async start() {
      const child = spawn(program, ['--port', new URL(relay.url).port], { stdio: ['ignore', 'pipe', 'inherit'] });
      running = child;
      const ended = once(child, 'exit').then(() => ['']);
      const [said] = await Promise.race([once(child.stdout, 'data'), ended]);
      const address = String(said).match(/ws:\/\/[\d.:]+/);
      if (!address) throw new Error('The relay did not start.');
      relay.url = address[0];
    },
    async stop() {
      const child = running;
      running = undefined;
      if (child?.kill()) await once(child, 'exit');
    },
  };
  await relay.start();
  return relay;
}

/** @param {import('node:net').Server} server */
async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return /** @type {import('node:net').AddressInfo} */ (server.address()).port;
}

/** `scripts/test` installs it. Its checks of events are those that it ships with. */
export async function startPythonRelay() {
  const [folder, placeholder] = [await mkdtemp(join(tmpdir(), 'takeback-relay-')), createTcpServer()];
  const port = await listen(placeholder);
  await once(placeholder.close(), 'close');
  const validators = ['is_not_too_large', 'is_signed', 'is_recent'].map((name) => `nostr_relay.validators.${name}`);
  const storage = { 'sqlalchemy.url': 'sqlite+aiosqlite:///events.sqlite3', validators };
  await writeFile(join(folder, 'config.yaml'), JSON.stringify({ storage, gunicorn: { bind: `127.0.0.1:${port}`, loglevel: 'warning' } }));
  const child = spawn('nostr-relay', ['--config', 'config.yaml', 'serve', '--use-uvicorn'], { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
  await once(child, 'spawn');
  const isListening = () => {
    const socket = connect(port, '127.0.0.1');
    return once(socket, 'connect').then(() => socket.destroy(), () => false);
  };
  while (!(await isListening())) {
    if (child.exitCode !== null) throw new Error('nostr-relay did not start.');
    await pause(100);
  }
  const stop = async () => {
    if (child.kill('SIGKILL')) await once(child, 'exit');
    await rm(folder, { recursive: true });
  };
  return { url: `ws://127.0.0.1:${port}`, stop };
}

/**
 * Stands before a relay, on `wss:` with a certificate of its own making. Like strfry, it refuses an event that is
 * dated over 900 s ahead.
 * @param {string} relay
 */
export async function startGateway(relay) {
  const words = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=127.0.0.1 -keyout -';
  const pem = execFileSync('openssl', words.split(' '), { stdio: ['ignore', 'pipe', 'ignore'] });
  const server = createServer({ key: pem, cert: pem });
  const sockets = new WebSocketServer({ server });
  const dead = new Set();
  const gateway = {
    url: `wss://127.0.0.1:${await listen(server)}`,
    connections: 0,
    /** The open connections stay open and carry nothing, as after a change of network. */
    goSilent: () => sockets.clients.forEach((socket) => dead.add(socket)),
    stop() {
      sockets.clients.forEach((socket) => socket.terminate());
      server.close();
    },
  };
  sockets.on('connection', (socket) => {
    gateway.connections++;
    const upstream = new WebSocket(relay).on('error', () => socket.terminate());
    const opened = once(upstream, 'open').catch(() => {});
    upstream.on('message', (text) => dead.has(socket) || socket.send(String(text)));
    socket.on('close', () => upstream.terminate());
    socket.on('message', async (text) => {
      const [, event] = JSON.parse(String(text));
      await opened;
      if (dead.has(socket)) return;
      if (event.created_at > Date.now() / 1000 + 900) socket.send(JSON.stringify(['OK', event.id, false, 'invalid: created_at too late']));
      else upstream.send(String(text));
    });
  });
  return gateway;
}

/**
 * Makes a folder that is the built site, with a relays.json of its own.
 * @param {string} build @param {string[]} relays
 */
export async function withRelays(build, relays) {
  const folder = await mkdtemp(join(tmpdir(), 'takeback-live-'));
  for (const name of await readdir(build)) if (name !== 'relays.json') await symlink(resolve(build, name), join(folder, name));
  /** @param {unknown} list */
  const list = (list) => writeFile(join(folder, 'relays.json'), JSON.stringify(list));
  await list(relays);
  return { folder, list, remove: () => rm(folder, { recursive: true }) };
}
