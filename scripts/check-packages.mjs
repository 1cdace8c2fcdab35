// Checks what Cargo would publish and install, without compiling anything.
// usage: node scripts/check-packages.mjs

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** @typedef {{ name: string, kind: string[], 'required-features'?: string[] }} Target */
/** @typedef {{ name: string, publish: string[] | null, features: Record<string, string[]>, targets: Target[] }} Package */

/** The files that a package's code includes. @type {Record<string, string>} */
const DATA = { takeback: 'en.ftl', 'takeback-coach': 'puzzles.txt', 'takeback-engine': 'weights.bin' };

/** @param {string[]} words */
const cargo = (...words) => execFileSync('cargo', words, { encoding: 'utf8' });

/** @param {string} folder @returns {Package[]} */
function packagesIn(folder) {
  return JSON.parse(cargo('metadata', '--no-deps', '--format-version=1', '--manifest-path', join(folder, 'Cargo.toml'))).packages;
}

/** The programs that `cargo install` builds with the default features. @param {Package} crate */
function installedPrograms({ features, targets }) {
  const isOn = (/** @type {string} */ feature) => features.default?.includes(feature);
  return targets.filter((target) => target.kind.includes('bin') && (target['required-features'] ?? []).every(isOn)).map(({ name }) => name);
}

cargo('package', '--workspace', '--locked', '--allow-dirty', '--no-verify', '--quiet');

const published = packagesIn('.').filter(({ publish }) => publish === null);
for (const { name } of published) {
  const files = cargo('package', '--list', '--allow-dirty', '--quiet', '--package', name).split('\n');
  for (const needed of ['LICENSE-APACHE', 'LICENSE-MIT', DATA[name]].filter(Boolean)) {
    assert(files.some((file) => file.endsWith(needed)), `The package ${name} lacks ${needed}.`);
  }
}
assert.deepEqual(published.flatMap(installedPrograms).sort(), ['pbrain-takeback', 'takeback']);

// Outside the workspace, Cargo refuses a manifest that inherits from it.
const copy = mkdtempSync(join(tmpdir(), 'takeback-tutorial-'));
try {
  for (const name of ['Cargo.toml', 'src']) cpSync(join('examples/tutorial', name), join(copy, name), { recursive: true });
  packagesIn(copy);
} finally {
  rmSync(copy, { recursive: true });
}
