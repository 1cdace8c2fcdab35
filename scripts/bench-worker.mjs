// Compares the engine's speed in Chromium's worker with its native speed, on the same searches and the same vectors.
// usage: node scripts/bench-worker.mjs   (after `trunk build --release`)

import { chromium } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { chromiumPath, serve } from '../tests/browser/site.mjs';

/** @typedef {{ nodes: number, microseconds: number }} Timing */

const ROUNDS = 9;

/** @returns {(Timing & { request: number[] })[]} */
function runNatively() {
  const output = execFileSync('cargo', ['run', '--quiet', '--release', '--package', 'takeback-tools', '--bin', 'bench', '--', '--portable'], { encoding: 'utf8' });
  return output.trim().split('\n').map((line) => JSON.parse(line));
}

/** Runs in the page. @param {number[][]} requests @returns {Promise<Timing[]>} */
async function runInWorker(requests) {
  const worker = new Worker(document.querySelector('meta[name=worker]')?.getAttribute('content') ?? '');
  /** @returns {Promise<Uint8Array>} */
  const reply = () => new Promise((heard) => (worker.onmessage = (event) => heard(event.data)));
  await reply();
  const timings = [];
  // The first request goes twice, since it builds the tables and warms the compiler.
  for (const request of [requests[0], ...requests]) {
    worker.postMessage(new Uint8Array(request));
    // The reply is three numbers of seven bits a byte: its kind, the nodes and the time.
    const numbers = [];
    let [number, scale] = [0, 1];
    for (const byte of await reply()) {
      [number, scale] = [number + (byte & 127) * scale, scale * 128];
      if (byte < 128) {
        numbers.push(number);
        [number, scale] = [0, 1];
      }
    }
    timings.push({ nodes: numbers[1], microseconds: numbers[2] });
  }
  worker.terminate();
  return timings.slice(1);
}

/** @param {Timing[]} timings @param {keyof Timing} part */
const total = (timings, part) => timings.reduce((sum, timing) => sum + timing[part], 0);
/** @param {Timing[]} timings */
const speed = (timings) => (1000 * total(timings, 'nodes')) / total(timings, 'microseconds');

/** Other work on the machine only ever slows a search, so each one's best time counts. @param {Timing[]} best @param {Timing[]} latest */
const fastest = (best, latest) => latest.map((timing, at) => (best[at]?.microseconds < timing.microseconds ? best[at] : timing));

const site = await serve('dist');
const browser = await chromium.launch({ executablePath: chromiumPath() });
const page = await browser.newPage();
await page.goto(site.url);
/** @type {Timing[][]} */
let [native, inWorker] = [[], []];
for (let round = 0; round < ROUNDS; round++) {
  const searches = runNatively();
  native = fastest(native, searches);
  inWorker = fastest(inWorker, await page.evaluate(runInWorker, searches.map((search) => search.request)));
  // Equal counts also show that the vector code of both targets computes the same.
  if (total(native, 'nodes') !== total(inWorker, 'nodes')) throw new Error('The two builds searched different trees.');
}
const share = (100 * speed(inWorker)) / speed(native);
console.log(`${total(native, 'nodes')} nodes: ${speed(native).toFixed(0)} thousand a second natively, ${speed(inWorker).toFixed(0)} in the worker, ${share.toFixed(0)}%`);
await browser.close();
site.close();
