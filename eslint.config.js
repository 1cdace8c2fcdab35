import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['**/dist/', 'target/'] },
  js.configs.recommended,
  { files: ['web/**'], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker, wasm_bindgen: 'readonly' } } },
  // These run in Node, and hand functions to the page.
  { files: ['scripts/**', 'tests/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
