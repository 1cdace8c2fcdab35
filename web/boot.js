// Starts the page and shows its progress, says so if it cannot start or go on, and then sets up offline play.

/** Where src/browser/storage.rs keeps the last game played, now and in saved format 1. */
const LAST_GAME_KEYS = ['takeback:place', 'takeback:bookmark'];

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

/** The board in index.html is the first screen's, so it stays hidden when another game is about to open. */
function showBoardIfFirstScreen() {
  const linksToGame = !/^[#/?]*(lang=[^&]*)?$/.test(location.hash);
  document.querySelector('.loading')?.classList.toggle('first-screen', !linksToGame && !hasLastGame());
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
showBoardIfFirstScreen();
if (isEmbedded) applyColourScheme();
addEventListener('hashchange', showBoardIfFirstScreen);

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
