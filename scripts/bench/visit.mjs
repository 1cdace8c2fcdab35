// A browser profile on disk with the page open in it, and the measuring of an action there.

import { chromium } from '@playwright/test';
import { mkdtemp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromiumPath } from '../../tests/browser/site.mjs';

const TIMEOUT_MILLISECONDS = 5 * 60_000;

/** Runs in the page, before its own scripts. The browser reports only the tasks of over 50 ms. */
function instrument() {
  const meter = { block: 0, transactions: 0 };
  Reflect.set(globalThis, 'meter', meter);
  new PerformanceObserver((tasks) => tasks.getEntries().forEach(({ duration }) => (meter.block = Math.max(meter.block, duration)))).observe({ type: 'longtask' });
  const begin = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (/** @type {Parameters<typeof begin>} */ ...options) {
    const transaction = begin.apply(this, options);
    meter.transactions++;
    for (const end of ['complete', 'abort']) transaction.addEventListener(end, () => meter.transactions--);
    return transaction;
  };
}

/** Runs in the page. Waits until the saving that follows an action is over, and takes the longest task so far. */
async function takeLongestBlock() {
  const meter = Reflect.get(globalThis, 'meter');
  for (let quiet = 0; quiet < 4; quiet = meter.transactions ? 0 : quiet + 1) await new Promise((later) => setTimeout(later, 50));
  const { block } = meter;
  meter.block = 0;
  return block;
}

export class Visit {
  /** @param {import('./rows.mjs').Run} run @param {import('@playwright/test').BrowserContext} context */
  constructor(run, context) {
    this.run = run;
    this.context = context;
    this.page = context.pages()[0];
  }

  /** @param {import('./rows.mjs').Run} run @param {'allow' | 'block'} serviceWorkers */
  static async start(run, serviceWorkers = 'block') {
    const options = { executablePath: chromiumPath(), viewport: { width: 1280, height: 800 }, serviceWorkers };
    const context = await chromium.launchPersistentContext(await mkdtemp(join(run.folder, 'profile-')), options);
    context.setDefaultTimeout(TIMEOUT_MILLISECONDS);
    await context.addInitScript(instrument);
    return new Visit(run, context);
  }

  async open(fragment = '') {
    await this.page.goto(this.run.site.url + fragment);
    await this.sees('[data-square]');
  }

  async reload() {
    await this.page.reload();
    await this.sees('[data-square]');
  }

  /** Playwright's own locators are not used, since they would block a large page themselves. @param {string} selector */
  async sees(selector, text = '') {
    await this.page.waitForFunction(([selector, text]) => [...document.querySelectorAll(selector)].some((part) => !text || part.textContent?.includes(text)), [selector, text]);
  }

  /** Clicks the first match whose name starts so. @param {string} selector */
  async click(selector, name = '') {
    await this.page.waitForFunction(([selector, name]) => {
      const part = [...document.querySelectorAll(selector)].find((part) => (part.ariaLabel ?? part.textContent ?? '').startsWith(name));
      part?.dispatchEvent(new MouseEvent('click', { bubbles: true }));
      return Boolean(part);
    }, [selector, name]);
  }

  /** @param {string[]} names */
  async press(...names) {
    for (const name of names) await this.click('dialog button, body:not(:has(dialog)) button:not([data-branch])', name);
  }

  /** @param {string} selector @param {string} text */
  async type(selector, text) {
    await this.page.evaluate(([selector, text]) => {
      Object.assign(document.querySelector(selector) ?? {}, { value: text });
      document.querySelector(selector)?.dispatchEvent(new InputEvent('input', { bubbles: true }));
    }, [selector, text]);
  }

  /** @param {string} file */
  async upload(file) {
    await this.page.setInputFiles('input[type=file]', file);
  }

  /** @param {string} button */
  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(button)]);
    return download.path();
  }

  /** The folders in /proc of the processes that run the page and its workers. */
  async renderers() {
    const session = await this.context.browser()?.newBrowserCDPSession();
    const processes = (await session?.send('SystemInfo.getProcessInfo'))?.processInfo ?? [];
    return processes.filter(({ type }) => type === 'renderer').map(({ id }) => `/proc/${id}`);
  }

  /**
   * Adds a row, timed until the result is painted. Its block and its memory include what the page does after that.
   * @template T @param {string} name @param {() => Promise<T>} act
   */
  async time(name, act) {
    await this.page.evaluate(takeLongestBlock).catch(() => {});
    // Linux then starts the peak again from the present size.
    for (const folder of await this.renderers()) await writeFile(`${folder}/clear_refs`, '5').catch(() => {});
    const profiler = this.run.profiles ? await this.context.newCDPSession(this.page) : undefined;
    await profiler?.send('Profiler.enable');
    await profiler?.send('Profiler.start');
    const began = performance.now();
    const result = await act();
    await this.page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
    const milliseconds = performance.now() - began;
    const block = await this.page.evaluate(takeLongestBlock);
    if (profiler) await this.run.saveProfile(name, (await profiler.send('Profiler.stop')).profile);
    const statuses = await Promise.all((await this.renderers()).map((folder) => readFile(`${folder}/status`, 'utf8').catch(() => '')));
    const kilobytes = Math.max(...statuses.map((status) => Number(status.match(/VmHWM:\s*(\d+)/)?.[1] ?? 0)));
    const elements = await this.page.evaluate(() => document.querySelectorAll('*').length);
    this.run.record(name, { milliseconds, block, kilobytes, elements });
    return result;
  }
}
