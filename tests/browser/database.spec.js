// Collections, the explorer, saved analysis and the atlas.

import { expect } from '@playwright/test';
import { mkdir, writeFile } from 'node:fs/promises';
import { GOMOKU, test } from './player.js';
import { renjuNet } from './records.mjs';

const game = (black, white, date, moves) => `(;SZ[15]RU[Renju]PB[${black}]PW[${white}]DT[${date}]RE[W+R]${moves})`;
const SPRING = game('Kuro', 'Shiro', '2019-05-01', ';B[hh];W[hg];B[ig]') + game('Shiro', 'Kuro', '2020-05-01', ';B[hh];W[ig];B[ii]');

async function addSpring(you) {
  await you.open();
  await you.drop(SPRING, game('Aka', 'Kuro', '2021', ';B[hh];W[gh]'), 'no game at all');
  await you.dialog.getByRole('textbox', { name: 'Collection' }).fill('Spring');
  await you.press('Add all to the collection');
  await expect(you.dialog).toContainText(/3 added.*Files that could not be opened: 1/);
}

test('dropped files become a collection, which is searched, exported, reviewed and deleted', async ({ you }) => {
  await addSpring(you);
  await expect(you.listed).toHaveText([/Aka – Kuro/, /Shiro – Kuro/, /Kuro – Shiro/]);
  await you.dialog.getByRole('searchbox').fill('2019 shiro');
  await expect(you.listed).toHaveText([/Kuro – Shiro.*Kagetsu.*White won.*Spring/]);
  await you.dialog.getByRole('searchbox').fill('');
  await you.clickOn(you.dialog.locator('summary'));
  await you.dialog.getByRole('textbox', { name: 'Player' }).fill('kuro');
  await you.pick('Playing as', 'White');
  await expect(you.listed).toHaveCount(2);
  await you.choose('Select all');
  await you.audit();
  expect(String(await you.download('Export 2')).match(/PW\[Kuro\]/g)).toHaveLength(2);
  await you.press('Review 2');
  await expect(you.page.locator('[data-reviews][data-done] .found button')).toHaveCount(2);
  await you.pick('Games', 'Spring (3)');
  await you.press('Delete the collection');
  await expect(you.listed).toHaveCount(0);
  await you.press('Undo deleting Spring');
  await expect(you.listed).toHaveCount(2);
});

test('a collection’s game is looked through without joining the player’s own', async ({ you }) => {
  await addSpring(you);
  await you.press('Kuro – Shiro', 'My games', 'Shiro – Kuro');
  await you.sees({ i9: 'White' });
  await you.page.goBack();
  await you.sees({ i9: 'Black' });
  await you.jumpTo(2);
  await you.page.reload();
  await you.sees({ h9: 'White', i9: 'empty' });
  expect(await you.games()).toHaveLength(3);
  await you.press('Close');
  await you.click('a1');
  expect(await you.games()).toHaveLength(4);
});

test('the explorer counts a collection, by player and colour, and opens a game at the position', async ({ you }) => {
  await addSpring(you);
  await you.open('#/row?rule=renju&moves=h8');
  await you.press('Explorer');
  const explorer = you.page.locator('[data-explorer]');
  await expect(explorer.locator('li')).toHaveText([/^h9.*2 games.*100%/, /^i9.*1 game/]);
  await you.sees({ h9: 'empty, 2 games, 100%' });
  await you.clickOn(explorer.locator('summary'));
  await explorer.getByRole('textbox', { name: 'Player' }).fill('shiro');
  await you.pick('Playing as', 'White');
  await expect(explorer.locator('li')).toHaveText([/^h9.*1 game/]);
  await you.audit();
  await you.clickOn(you.page.getByRole('button', { name: /^Kuro – Shiro/ }));
  await expect(you.entry(3)).toBeVisible();
  await expect(you.entry(1)).toHaveAttribute('aria-current', 'step');
  await you.clickOn(explorer.locator('[data-move=h9]'));
  await expect(explorer.locator('[data-move]')).toHaveText(['i9']);
});

test('a folder is added whole, under its name', async ({ you }, { outputDir }) => {
  await mkdir(`${outputDir}/Club/2020`, { recursive: true });
  for (const [name, text] of [['a.sgf', SPRING], ['2020/b.rif', renjuNet(1500)], ['.DS_Store', '\0']]) await writeFile(`${outputDir}/Club/${name}`, text);
  await you.open();
  await you.press('My games');
  const [chooser] = await Promise.all([you.page.waitForEvent('filechooser'), you.press('Add a folder…')]);
  await chooser.setFiles(`${outputDir}/Club`);
  await expect(you.dialog).toContainText('Files: 2.');
  await you.press('Add all to the collection');
  await expect(you.dialog).toContainText('1502 added');
  const other = await you.inNewTab();
  await other.press('My games');
  await other.pick('Games', 'Club (1502)');
  await expect(other.listed).toHaveCount(30);
  await other.press('Delete the collection');
  await expect(you.listed).toHaveCount(0);
});

test('a guessed encoding is said, and can be changed by its preview', async ({ you }) => {
  await you.open();
  await you.upload([...Buffer.from('(;SZ[15];B[hh]C['), 0xca, 0xa4, ...Buffer.from('])')]);
  await expect(you.page.locator('.message.file')).toContainText('encoding was guessed');
  await you.pick('Encoding', 'GBK: 胜');
  await expect(you.page.locator('[data-comment]')).toHaveText('胜');
  expect(await you.games()).toHaveLength(1);
});

test('an analysis outlasts a reload, and a proof shows in the tree', async ({ you }) => {
  await you.open(`${GOMOKU}&moves=h8i9g9i7`);
  await you.press('Engine');
  const depth = async () => Number(await you.page.locator('[data-depth]').getAttribute('data-depth'));
  await expect.poll(depth).toBeGreaterThan(8);
  const reached = await depth();
  // With no worker, a depth can only be the saved one.
  await you.page.addInitScript(() => (Worker.prototype.postMessage = () => {}));
  await you.page.reload();
  expect(await depth()).toBeGreaterThanOrEqual(reached);

  const other = await you.inNewTab(`${GOMOKU}&moves=h8a1i8a3j8a5k8`);
  await other.press('Engine');
  await expect(other.page.locator('[data-analysis]')).toContainText('Proved');
  await other.press('Tree');
  await expect(other.page.locator('.tree [data-winner=Black]')).toHaveText(['a5', 'k8']);
});

test('the atlas has the 26 openings, and leads into a drill', async ({ you }) => {
  await you.open();
  await you.press('Home', 'Renju openings');
  await expect(you.page.locator('[data-atlas] .picture')).toHaveCount(26);
  await expect(you.dialog).toContainText('the engine’s opinion');
  await you.audit();
  await you.press('4D Kagetsu 花月');
  const [fourth] = (await you.dialog.locator('li').first().innerText()).match(/\w+/);
  await you.press('Drill as White');
  await you.sees({ h8: 'Black', h9: 'White', i9: 'Black' });
  await you.click(fourth);
  await expect(you.entry(5)).toHaveAttribute('aria-current', 'step');
});
