import { defineConfig } from '@playwright/test';
import { chromiumPath } from './site.mjs';

export default defineConfig({
  outputDir: '../../target/browser-tests',
  reporter: 'list',
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: { viewport: { width: 1280, height: 800 }, actionTimeout: 20_000, launchOptions: { executablePath: chromiumPath() } },
});
