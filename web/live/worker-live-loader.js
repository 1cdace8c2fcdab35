// Starts the live worker. A failed load is thrown again outside its promise, where the page hears of it.

importScripts('worker-live.js');

wasm_bindgen({ module_or_path: 'worker-live_bg.wasm' }).catch((/** @type {unknown} */ error) => {
  setTimeout(() => {
    throw error;
  });
});
