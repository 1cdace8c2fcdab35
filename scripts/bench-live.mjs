// Measures live play on loopback: the time from a click to the other board, and how many games a relay holds.
// usage: node scripts/bench-live.mjs [SITE [PEER]]
// Before it: trunk build --release; cargo build --release --features relay --bin takeback-relay
// SITE is `dist` unless given. PEER is the address of another relay of your own, which is measured in the same run.

import { chromium } from '@playwright/test';
import { finalizeEvent, generateSecretKey } from 'nostr-tools/pure';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { startRelay, withRelays } from '../tests/browser/relay.mjs';
import { chromiumPath, serve } from '../tests/browser/site.mjs';

/** @typedef {import('@playwright/test').Page} Page */

const GAMES = (process.env.GAMES ?? '100,250,500,1000,2000,4000').split(',').map(Number);
const MOVES_EACH = 4;
const MILLISECONDS_A_MOVE = 3000;
const MILLISECONDS_A_HEARTBEAT = 4000;
const HEARTBEATS_EACH = 3;
/** A relay holds its games if it loses no event, and 99 in 100 come within this many milliseconds. */
const PROMPT = 250;
const [ENTRY, HEARTBEAT] = [7415, 27415];
/** Every other square of three rows, so that nobody wins. */
const SQUARES = [1, 5, 9].flatMap((row) => [...'acegikmo'].map((column) => column + row));

/** @param {number[]} times @param {number} share */
const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))];

/** Gives the moment at which a square next changes, on a clock that all pages share. @param {Page} page @param {string} square */
function watch(page, square) {
  return page.evaluateHandle((square) => {
    const cell = /** @type {Element} */ (document.querySelector(`[data-square=${square}]`));
    const changed = new Promise((done) => new MutationObserver(() => done(performance.timeOrigin + performance.now())).observe(cell, { attributeFilter: ['aria-label'] }));
    return { changed };
  }, square);
}

/** @param {string} build @param {string} relay */
async function timeClicks(build, relay) {
  const copy = await withRelays(build, [relay]);
  const [site, browser] = [await serve(copy.folder), await chromium.launch({ executablePath: chromiumPath() })];
  const pages = [await browser.newPage(), await browser.newPage()];
  await pages[0].goto(`${site.url}#/row?size=15x15&look=stones&second=friend`);
  await pages[1].goto(await pages[0].locator('[data-invite]').inputValue());
  await pages[1].getByRole('button', { name: 'Join' }).click();
  await pages[0].locator('[data-live=connected]').waitFor();
  const [own, other] = /** @type {number[][]} */ ([[], []]);
  for (const [ply, square] of SQUARES.entries()) {
    await pause(300);
    const [mover, waiter] = [pages[ply % 2], pages[1 - (ply % 2)]];
    const watches = [await watch(mover, square), await watch(waiter, square)];
    const clicked = await mover.locator(`[data-square=${square}]`).evaluate((/** @type {HTMLElement} */ cell) => {
      const now = performance.timeOrigin + performance.now();
      cell.click();
      return now;
    });
    own.push((await watches[0].evaluate(({ changed }) => changed)) - clicked);
    other.push((await watches[1].evaluate(({ changed }) => changed)) - clicked);
  }
  await browser.close();
  site.close();
  await copy.remove();
  return { own: quantile(own, 0.5), other: quantile(other, 0.5), worst: quantile(other, 1) };
}

/** The events are signed beforehand, and are as long as a page's. */
function prepareGame() {
  const [room, key, now] = [randomBytes(16).toString('hex'), generateSecretKey(), Math.floor(Date.now() / 1000)];
  const tags = [['d', room], ['expiration', String(now + 3600)]];
  const sign = (/** @type {number} */ kind, /** @type {number} */ length) =>
    Array.from({ length }, () => finalizeEvent({ kind, created_at: now, tags, content: randomBytes(195).toString('base64') }, key));
  return { room, moves: sign(ENTRY, MOVES_EACH), heartbeats: sign(HEARTBEAT, 2 * HEARTBEATS_EACH) };
}

/** @param {string} relay @param {string} room */
async function subscribe(relay, room) {
  const socket = new WebSocket(relay);
  await once(socket, 'open');
  socket.send(JSON.stringify(['REQ', 'game', { kinds: [ENTRY], '#d': [room] }, { kinds: [HEARTBEAT], '#d': [room], limit: 0 }]));
  await once(socket, 'message', { signal: AbortSignal.timeout(10_000) });
  return socket.on('error', () => {});
}

/** @param {string} relay @param {number} count */
async function timeGames(relay, count) {
  const games = Array.from({ length: count }, prepareGame);
  const tables = [];
  for (const game of games) tables.push({ ...game, sockets: [await subscribe(relay, game.room), await subscribe(relay, game.room)] });
  const times = /** @type {number[]} */ ([]);
  /** The two players take turns to send the events, and each is timed to the other's socket. */
  const exchange = async (/** @type {WebSocket[]} */ sockets, /** @type {{ id: string }[]} */ events, /** @type {number} */ pace, /** @type {number} */ phase) => {
    await pause(phase * pace);
    for (const [turn, event] of events.entries()) {
      const sent = performance.now();
      sockets[1 - (turn % 2)].on('message', (text) => text.toString().includes(event.id) && times.push(performance.now() - sent));
      sockets[turn % 2].send(JSON.stringify(['EVENT', event]));
      await pause(pace);
    }
  };
  await Promise.all(tables.flatMap(({ moves, heartbeats, sockets }, table) => [
    exchange(sockets, moves, MILLISECONDS_A_MOVE, table / count),
    exchange(sockets, heartbeats, MILLISECONDS_A_HEARTBEAT / 2, table / count),
  ]));
  for (const socket of tables.flatMap(({ sockets }) => sockets)) socket.terminate();
  return { lost: count * (MOVES_EACH + 2 * HEARTBEATS_EACH) - times.length, median: quantile(times, 0.5), slow: quantile(times, 0.99) };
}

/** @param {string} name @param {string} build @param {string} relay */
async function measure(name, build, relay) {
  const { own, other, worst } = await timeClicks(build, relay);
  console.log(`${name}\n  A click to the other board: ${other.toFixed(1)} ms (worst ${worst.toFixed(1)}); to the player's own: ${own.toFixed(1)} ms`);
  let held = 0;
  for (const count of GAMES) {
    const result = await timeGames(relay, count).catch((error) => console.log(`  ${count} games: ${error.message}`));
    if (!result) break;
    console.log(`  ${count} games: median ${result.median?.toFixed(1)} ms, 99% within ${result.slow?.toFixed(1)} ms, ${result.lost} events lost`);
    if (result.lost > 0 || result.slow > PROMPT) break;
    held = count;
  }
  console.log(`  It holds ${held} games, each with a move every ${MILLISECONDS_A_MOVE / 1000} s and both players' heartbeats.`);
  return { other, held };
}

const [build = 'dist', peer] = process.argv.slice(2);
const embedded = await startRelay(process.env.RELAY ?? 'target/release/takeback-relay');
try {
  const ours = await measure('takeback-relay', build, embedded.url);
  if (peer) {
    const theirs = await measure(peer, build, peer);
    console.log(`Against the peer: ${(ours.other / theirs.other).toFixed(2)} times the time, ${(ours.held / theirs.held).toFixed(1)} times the games.`);
  }
} finally {
  await embedded.stop();
}
// A step that failed may have left sockets open.
process.exit();
