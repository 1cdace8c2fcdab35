// Times the product's actions, through the page in Chromium and through the command line, on a small and a large input.
// usage: node scripts/bench/main.mjs [--site DIR] [--program FILE] [--seed N] [--profiles DIR] [SUITE...]

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { serve } from '../../tests/browser/site.mjs';
import * as firstVisit from './first-visit.mjs';
import { generator } from './inputs.mjs';
import * as playing from './playing.mjs';
import * as records from './records.mjs';
import { HEAD, Run } from './rows.mjs';

/** @type {Record<string, import('./rows.mjs').Suite>} */
const SUITES = { ...firstVisit, ...playing, ...records };

const text = /** @type {const} */ ({ type: 'string' });
const { values, positionals } = parseArgs({ options: { site: text, program: text, seed: text, profiles: text }, allowPositionals: true });
const unknown = positionals.find((name) => !(name in SUITES));
if (unknown) throw new Error(`There is no suite ${unknown}. There are ${Object.keys(SUITES).join(', ')}.`);
const seed = Number(values.seed ?? Math.floor(Math.random() * 1e6));
const site = await serve(values.site ?? 'dist');

console.log([`Seed ${seed}.\n`, ...HEAD].join('\n'));
for (const name of positionals.length ? positionals : Object.keys(SUITES)) {
  const folder = await mkdtemp(join(tmpdir(), 'takeback-bench-'));
  const run = new Run({ site, program: values.program ?? 'target/release/takeback', folder, profiles: values.profiles }, generator(seed));
  try {
    for (const large of [0, 1]) await SUITES[name].measure(run, large);
  } finally {
    console.log(run.lines(SUITES[name]).join('\n'));
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
site.close();
