// A page that runs out of memory says so. This browser gives WebAssembly 64 MB.

import { expect, test } from './player.js';
import { chromiumPath } from './site.mjs';

test.use({ launchOptions: { executablePath: chromiumPath(), args: ['--js-flags=--wasm-max-mem-pages=1024'] } });

test('out of memory, the page shows the crash screen, whose link leads back to the game', async ({ you }) => {
  await you.open('#/row?moves=e5');
  await you.games();
  await you.page.evaluate(() => {
    const [input, transfer] = [document.querySelector('input[type=file]'), new DataTransfer()];
    transfer.items.add(new File(['(;', new Uint8Array(100 << 20)], 'large.sgf'));
    input.files = transfer.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  });
  await expect(you.page.locator('#crash')).toContainText('RuntimeError');
  await you.page.getByRole('link', { name: 'Load the page again' }).click();
  await you.sees({ e5: 'X' });
  you.faults.length = 0;
});
