import { expect, fixture, test } from './player.js';
import { manyGames } from './records.mjs';

test('a backup of version 1 merges, and its games are renamed, filtered, deleted and brought back', async ({ you }) => {
  await you.open('#/row?moves=e5');
  await you.upload(fixture('backup-v1.json'));
  await expect(you.dialog).toContainText('2 added');
  await expect(you.dialog).toContainText('41.25 s');
  await you.press('Rename Five in a row');
  await you.dialog.getByLabel('Name', { exact: true }).fill('<i>Lunch</i>');
  await you.press('Save');
  await you.dialog.getByRole('searchbox').fill('lunch');
  await expect(you.listed).toHaveText([/<i>Lunch<\/i>/]);
  await you.dialog.getByRole('searchbox').fill('');
  await expect(you.listed).toHaveCount(3);
  await you.choose('Select all');
  await you.press('Delete 3');
  await expect(you.dialog).toContainText('Every game that you play is kept here');
  await you.press('Undo deleting 3');
  await expect(you.listed).toHaveCount(3);
  const { data } = JSON.parse(await you.download('Export a backup'));
  expect(['game', 'achievement'].map((kind) => data.filter((entry) => kind in entry).length)).toEqual([3, 3]);
  await expect(you.dialog).toContainText('The backup holds 3 games.');
  await expect(you.dialog).toContainText('The last backup was made on');
  await you.press('Club night <b>');
  await you.sees({ g7: 'White', o15: 'White' });
  await expect(you.page.locator('blockquote')).toHaveText('the better try');
});

test('lost and dropped Minesweeper games are folded away', async ({ you }) => {
  await you.open('#/row?moves=e5');
  for (let game = 0; game < 5; game++) {
    await you.open(`#/mines?size=5x4&layout=8800${game}&start=${game < 3 ? 'a4' : 'b3'}`);
    await expect(you.status).toContainText(game < 3 ? 'You hit a mine' : 'Clear the board');
  }
  expect(await you.games()).toHaveLength(1);
  await you.press('5 lost or dropped Minesweeper games');
  await expect(you.listed).toHaveCount(5);
});

test('each deletion can be undone, after the list has been closed too', async ({ you }) => {
  await you.open('#/row?size=3x3&moves=a1');
  await you.open('#/row?moves=e5');
  await you.games();
  await you.press('Delete Tic-tac-toe', 'Delete Five in a row', 'Close', 'My games', 'Undo deleting 1', 'Undo deleting 1');
  await expect(you.listed).toHaveCount(2);
  await you.press('Rename Tic-tac-toe');
  await expect(you.page.getByLabel('Name', { exact: true })).toBeFocused();
});

test('a game that goes on behind the list can still be deleted, and the focus stays in the list', async ({ you }) => {
  await you.open('#/row?size=3x3&moves=a1');
  await you.open('#/row?size=26x26&first=easy&second=random&run=20&moves=a1');
  await you.games();
  const moves = await you.page.locator('[data-ply]').count();
  await you.entry(moves + 1).waitFor({ state: 'attached' });
  await you.page.getByRole('button', { name: /^Delete .*26x26/ }).press('Enter');
  await expect(you.button('Undo deleting 1')).toBeVisible();
  await expect(you.page.getByRole('searchbox')).toBeFocused();
});

test('a ticked game can be renamed, found in any letter case, and deleted', async ({ you }) => {
  await you.open('#/row?moves=e5');
  await you.games();
  await you.choose('Select Five in a row');
  await you.press('Rename Five in a row');
  await you.page.getByLabel('Name', { exact: true }).fill('ÉTÉ');
  await you.press('Save');
  await you.page.getByRole('searchbox').fill('été');
  await expect(you.listed).toHaveText([/ÉTÉ/]);
  await you.press('Delete 1');
  await expect(you.listed).toHaveCount(0);
  await expect(you.alert).toBeEmpty();
});

test('a file of many games goes in whole, and is not stored twice', async ({ you }) => {
  await you.open();
  for (const outcome of ['40 added, 0 already here', '0 added, 40 already here']) {
    await you.upload(manyGames(40));
    await you.addAllAsOwn();
    await expect(you.dialog).toContainText(outcome);
    await expect(you.dialog).toContainText(/40 games stored in this browser, in \d+ kB/);
    await you.press('Close');
  }
});

test('an import that is cancelled says how many games it left out, and keeps the rest', async ({ you }) => {
  const TOTAL = 3000;
  await you.open();
  await you.upload(manyGames(TOTAL));
  // The page itself presses the button at the first sign of progress, so a fast machine cannot finish first.
  await you.page.evaluate(() => new MutationObserver(() => {
    if (document.querySelector('.import progress')?.value > 0) document.querySelector('.import button').click();
  }).observe(document.body, { subtree: true, attributeFilter: ['value'] }));
  await you.addAllAsOwn();
  await expect(you.dialog).toContainText('The import was cancelled');
  await expect(async () => {
    const [leftOut, added, stored] = (await you.dialog.innerText()).match(/with (\d+) games left out: (\d+) added.*?(\d+) games stored/s).slice(1).map(Number);
    expect(Math.min(leftOut, added)).toBeGreaterThan(0);
    expect([leftOut + added, stored]).toEqual([TOTAL, added]);
  }).toPass({ timeout: 45_000 });
});

test('one tab’s library follows another’s', async ({ you }) => {
  await you.open('#/row?moves=e5');
  await you.games();
  const other = await you.inNewTab('#/row?size=3x3&moves=b2');
  await expect(you.listed).toHaveText([/Tic-tac-toe.*1 move/, /Five in a row/]);
  await other.click('a1');
  await expect(you.listed.first()).toContainText('2 moves');
  await other.games();
  await other.press('Delete Five in a row');
  await expect(you.listed).toHaveText([/Tic-tac-toe/]);
});

test('deleted games and branches outlast a reload, and are restored or removed for good', async ({ you }) => {
  await you.open('#/row?size=3x3&moves=a1');
  await you.open('#/row?moves=e5a1');
  for (const square of ['a2', 'a3']) {
    await you.jumpTo(1);
    await you.click(square);
  }
  await you.press('Delete the branch from a1', 'Delete the branch from a2');
  await you.games();
  await you.press('Delete Tic-tac-toe');
  await you.page.reload();
  await you.press('Undo delete');
  await expect(you.branches).toHaveText(['a3', 'a2']);
  await you.press('My games', 'Recently deleted');
  const deleted = you.dialog.locator('.trash li');
  await expect(deleted).toHaveText([/^Tic-tac-toe/, /^Branch from a1 in Five in a row/]);
  await you.audit();
  await you.clickOn(deleted.first().getByRole('button', { name: 'Restore' }));
  await expect(you.listed).toHaveCount(2);
  await you.press('Delete forever', 'Close');
  await expect(you.button('Undo delete')).toHaveCount(0);
});

test('a backup is one gzip file, which imports as it was downloaded', async ({ you }) => {
  await you.open();
  await you.upload(manyGames(250));
  await you.addAllAsOwn();
  await expect(you.dialog).toContainText('250 added');
  const [download] = await Promise.all([you.page.waitForEvent('download'), you.press('Export a backup')]);
  expect(download.suggestedFilename()).toBe('takeback-backup.json.gz');
  await you.choose('Select all');
  await you.press('Delete 250', 'Recently deleted', 'Delete all forever…', 'Yes, delete 250 forever');
  await expect(you.button('Recently deleted')).toHaveCount(0);
  await you.page.locator('input[type=file]').setInputFiles(await download.path());
  await expect(you.dialog).toContainText('250 added');
  await expect(you.listed).toHaveCount(30);
});

test('a form’s error goes with the correction', async ({ you }) => {
  await you.open('#/row?size=7x7');
  await you.press('New game');
  await you.dialog.locator('details').evaluate((more) => (more.open = true));
  const width = you.dialog.getByLabel('Width');
  await width.fill('99');
  await you.press('Play');
  await expect(you.alert).toContainText('Width');
  await width.fill('9');
  await expect(you.alert).toBeEmpty();
});
