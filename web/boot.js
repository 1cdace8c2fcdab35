// Starts the page and shows its progress, says so if it cannot start or go on, and then sets up offline play.

/** Where src/browser/storage.rs keeps the last game played, now and in saved format 1. */
const LAST_GAME_KEYS = ['takeback:place', 'takeback:bookmark'];

/** A larger board would take longer to draw than it saves. */
const MAX_PICTURED_SIDE = 30;

/** @param {string} selector @param {string} name */
const attribute = (selector, name) => document.querySelector(selector)?.getAttribute(name) ?? '';

const isEmbedded = document.documentElement.hasAttribute('data-embed');

function hasLastGame() {
  try {
    return LAST_GAME_KEYS.some((key) => localStorage.getItem(key));
  } catch {
    // Storage is blocked, so the page will find no game either.
    return false;
  }
}

/**
 * What the link's board will look like, as far as its plainest keys tell. The program reads the link properly.
 * @returns {{ width: number, height: number, classes: string, pieces: string[], moves: string[] } | undefined}
 */
function linkedBoard() {
  const [route, query] = location.hash.toLowerCase().replace(/^[#/]*(?=lang=)/, '?').replace(/^[#/]*/, '').split('?');
  const keys = new URLSearchParams(query);
  const isMines = route === 'mines';
  if (isEmbedded || !(isMines || route === 'row' || (!route && !hasLastGame()))) return undefined;
  const rule = keys.get('rule') ?? '';
  const usualSize = isMines ? '10x10' : rule === 'gravity' ? '7x6' : /^(renju|caro)/.test(rule) ? '15x15' : '9x9';
  const [width, height] = (keys.get('size') ?? usualSize).split('x').map(Number);
  if (![width, height].every((side) => side >= 2 && side <= MAX_PICTURED_SIDE)) return undefined;
  if (isMines) {
    const isUpright = width > Math.max(height, 16) && matchMedia('(orientation: portrait)').matches;
    return { width: isUpright ? height : width, height: isUpright ? width : height, classes: 'tiles bare', pieces: [], moves: [] };
  }
  const look = keys.get('look') ?? { gravity: 'discs', renju: 'stones' }[rule];
  const marks = keys.get('starts') === 'o' ? 'paper ring cross' : 'paper cross ring';
  const [surface, ...pieces] = (look === 'stones' ? 'wood black white' : look === 'discs' ? 'rack red yellow' : marks).split(' ');
  const isPlainLine = /^([a-z]\d+)+$/.test(keys.get('moves') ?? '') && !['black', 'white', 'turn'].some((key) => keys.has(key));
  const classes = `${surface} ${rule === 'gravity' ? 'gravity' : Math.max(width, height) < 15 ? 'bare' : ''}`;
  return { width, height, classes, pieces, moves: (isPlainLine && keys.get('moves')?.match(/[a-z]\d+/g)) || [] };
}

/** Draws the board that is about to open, where that can be told, since the program may take seconds to come. */
function drawBoard() {
  const [viewport, squares] = ['.viewport', '.squares'].map((part) => document.querySelector(`.loading ${part}`));
  const { width = 0, height = 0, classes = '', pieces = [], moves = [] } = linkedBoard() ?? {};
  if (!(viewport instanceof HTMLElement)) return;
  viewport.className = `viewport ${classes}`;
  viewport.style.setProperty('--across', String(width));
  viewport.style.setProperty('--down', String(height));
  const square = (/** @type {number} */ x, /** @type {number} */ y) =>
    `<div class="square ${pieces.length ? (pieces[moves.indexOf(String.fromCharCode(97 + x) + y) % 2] ?? '') : 'covered'}"></div>`;
  const row = (/** @type {number} */ y) => `<div role="row">${Array.from({ length: width }, (_, x) => square(x, y)).join('')}</div>`;
  if (squares) squares.innerHTML = Array.from({ length: height }, (_, above) => row(height - above)).join('');
}

/** An embed's `theme` may end in `light` or `dark`, which then stands in for the system's choice in every media query. */
function applyColourScheme() {
  const scheme = location.hash.match(/[?&]theme=(?:\w+-)?(light|dark)\b/i)?.[1].toLowerCase();
  if (!scheme) return;
  document.documentElement.style.colorScheme = scheme;
  for (const rule of [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])) {
    if (rule instanceof CSSMediaRule && rule.media.mediaText.includes('prefers-color-scheme')) {
      rule.media.mediaText = rule.media.mediaText.includes(scheme) ? 'all' : 'not all';
    }
  }
}

/** The body arrives decompressed, and the bar's maximum is the decompressed size too. @param {Response} response */
async function showProgress(response) {
  const [bar, reader] = [document.querySelector('progress'), response.body?.getReader()];
  if (!bar || !reader) return;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) bar.value += chunk.value.length;
}

/** A panic has put its own details there already. @param {string} details */
function showCrash(details) {
  // An open sheet would keep the notice's link from being pressed.
  document.querySelectorAll('.loading, dialog').forEach((part) => part.remove());
  document.querySelector('#crash')?.removeAttribute('hidden');
  document.querySelector('#crash pre:empty')?.append(details);
}

/**
 * Running out of memory or stack calls no panic hook. It is a trap or a `RangeError`, or in Firefox an `InternalError`
 * or a bare text, and it leaves the program in the middle of a step.
 * @param {unknown} error
 */
function showCrashIfFatal(error) {
  const isFatal = /^(RuntimeError|RangeError|InternalError|out of memory)/.test(String(error));
  if (isFatal) showCrash(String(error));
}

addEventListener('error', (event) => showCrashIfFatal(event.error));
addEventListener('unhandledrejection', (event) => showCrashIfFatal(event.reason));
drawBoard();
if (isEmbedded) {
  applyColourScheme();
  // WebKit runs a module without waiting for the style sheet.
  document.querySelector('link[rel=stylesheet]')?.addEventListener('load', applyColourScheme);
}
addEventListener('hashchange', drawBoard);

try {
  const response = await fetch(attribute('script[data-wasm]', 'data-wasm'));
  // The browser compiles the original as it arrives, and reports a broken download there.
  showProgress(response.clone()).catch(() => {});
  await wasm_bindgen({ module_or_path: response });
} catch (error) {
  showCrash(`Takeback could not be loaded: ${error}`);
}

try {
  if (!isEmbedded) {
    await navigator.serviceWorker.register('service-worker.js');
    navigator.serviceWorker.controller?.postMessage(attribute('meta[name=release]', 'content'));
  }
} catch {
  // Without a service worker, as over plain HTTP, only offline play is missing.
}

export {};
