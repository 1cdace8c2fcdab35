// Starts the page and shows its progress, says so if it cannot start, and then sets up offline play.

/** Where src/browser/storage.rs keeps the last game played, now and in saved format 1. */
const LAST_GAME_KEYS = ['takeback:place', 'takeback:bookmark'];

/** @param {string} selector @param {string} name */
const attribute = (selector, name) => document.querySelector(selector)?.getAttribute(name) ?? '';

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

/** The body arrives decompressed, and the bar's maximum is the decompressed size too. @param {Response} response */
async function showProgress(response) {
  const [bar, reader] = [document.querySelector('progress'), response.body?.getReader()];
  if (!bar || !reader) return;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) bar.value += chunk.value.length;
}

showBoardIfFirstScreen();
addEventListener('hashchange', showBoardIfFirstScreen);

try {
  const response = await fetch(attribute('script[data-wasm]', 'data-wasm'));
  // The browser compiles the original as it arrives, and reports a broken download there.
  showProgress(response.clone()).catch(() => {});
  await wasm_bindgen({ module_or_path: response });
} catch (error) {
  document.querySelector('.loading')?.remove();
  document.querySelector('#crash')?.removeAttribute('hidden');
  document.querySelector('#crash pre')?.append(`\nTakeback could not be loaded: ${error}`);
}

try {
  await navigator.serviceWorker.register('service-worker.js');
  navigator.serviceWorker.controller?.postMessage(attribute('meta[name=release]', 'content'));
} catch {
  // Without a service worker, as over plain HTTP, only offline play is missing.
}

export {};
