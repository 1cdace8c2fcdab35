// Playwright drives only its own builds of Firefox and WebKit, so here it is just the test runner.
// WebKit has no headless mode: run this under `xvfb-run`.

import { defineConfig } from '@playwright/test';
import chromiums from '../playwright.config.js';

export default defineConfig({
  ...chromiums,
  testIgnore: [],
  outputDir: '../../../target/webdriver-tests',
  workers: 1,
  projects: [{ name: 'firefox' }, { name: 'webkit' }],
});
