// Times the command line, always within a gigabyte of address space.

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

/**
 * Adds a row, and gives the path of the output. GNU time reports the peak memory.
 * @param {import('./rows.mjs').Run} run @param {string} name @param {(string | number)[]} options
 */
export function timeCommand(run, name, ...options) {
  const output = join(run.folder, `output of ${name}`);
  const script = 'ulimit -v 1000000; output=$1; shift; exec env time --format %M "$@" >"$output"';
  const began = performance.now();
  const { status, stderr } = spawnSync('bash', ['-c', script, 'bash', output, run.program, ...options.map(String)], { encoding: 'utf8', maxBuffer: Infinity });
  if (status !== 0) throw new Error(`${name} failed: ${stderr.slice(-500)}`);
  run.record(`\`${name}\``, { milliseconds: performance.now() - began, kilobytes: Number(stderr.trim().split('\n').at(-1)) });
  return output;
}
