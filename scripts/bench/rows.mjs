// What a run has measured, as a table in Markdown.

import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** @typedef {{ milliseconds: number, block?: number, kilobytes?: number, elements?: number }} Figures */
/** @typedef {{ title: string, sizes: [string, string], measure: (run: Run, large: number) => Promise<void> }} Suite `large` is 0 or 1. */

export class Run {
  /** @type {Map<string, Figures[]>} */
  rows = new Map();

  /**
   * @param {{ site: Awaited<ReturnType<typeof import('../../tests/browser/site.mjs').serve>>, program: string, folder: string, profiles?: string }} options
   * @param {import('./inputs.mjs').Draw} draw
   */
  constructor({ site, program, folder, profiles }, draw) {
    this.site = site;
    this.program = program;
    this.folder = folder;
    this.profiles = profiles;
    this.draw = draw;
  }

  /** Writes an input, and gives its path. @param {string} name @param {string | Buffer} contents */
  async file(name, contents) {
    await writeFile(join(this.folder, name), contents);
    return join(this.folder, name);
  }

  /** @param {string} name @param {Figures} figures */
  record(name, figures) {
    this.rows.set(name, [...(this.rows.get(name) ?? []), figures]);
  }

  /** @param {string} name @param {unknown} profile */
  async saveProfile(name, profile) {
    await writeFile(join(this.profiles ?? '', `${name}.cpuprofile`), JSON.stringify(profile));
  }

  /** @param {Suite} suite */
  lines({ title, sizes }) {
    const cell = (/** @type {Figures[]} */ row, /** @type {keyof Figures} */ key, /** @type {(value: number) => string} */ write) =>
      row.map((figures) => (figures[key] === undefined ? '' : write(figures[key]))).filter(Boolean).join(' / ');
    const number = (/** @type {number} */ value) => value.toLocaleString('en', { maximumSignificantDigits: value < 100 ? 2 : 3 });
    const line = (/** @type {[string, Figures[]]} */ [name, row]) => [
      name,
      cell(row, 'milliseconds', number),
      cell(row, 'block', (block) => (block ? number(block) : '–')),
      cell(row, 'kilobytes', (kilobytes) => number(kilobytes / 1000)),
      cell(row, 'elements', number),
    ];
    return [[`**${title}: ${sizes.join(' / ')}**`, '', '', '', ''], ...[...this.rows].map(line)].map((cells) => `| ${cells.join(' | ')} |`);
  }
}

export const HEAD = ['| Action | Time, ms | Longest block, ms | Peak memory, MB | Elements |', '|---|---|---|---|---|'];
