// Starts the page, says so if it cannot, and then sets up offline play.

/** @param {string} selector @param {string} name */
const attribute = (selector, name) => document.querySelector(selector)?.getAttribute(name) ?? '';

try {
  await wasm_bindgen({ module_or_path: attribute('script[data-wasm]', 'data-wasm') });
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
