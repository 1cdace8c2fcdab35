// Starts the worker. A failed load is thrown again outside its promise, where the page hears of it.

importScripts('worker.js');

/** @type {(options: { module_or_path: string }) => Promise<unknown>} */
// @ts-expect-error: worker.js has just declared it.
const start = wasm_bindgen;

start({ module_or_path: 'worker_bg.wasm' }).catch((/** @type {unknown} */ error) => {
  setTimeout(() => {
    throw error;
  });
});
