import { readFileSync } from 'node:fs';
import { expect, slowDevice, test } from './player.js';

const VERSION_1 = readFileSync(new URL('../fixtures/backup-v1.json', import.meta.url));

async function fillStorage(you) {
  await you.page.evaluate(() => {
    for (let [key, size] = [0, 1 << 22]; size > 0; key++) {
      try {
        localStorage.setItem(`filler${key}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
}

test('a reload in the same instant as a move keeps it, and outranks the address', async ({ you }) => {
  await you.open('#/row?moves=e5d4');
  await you.entry(1).click();
  await Promise.all([
    you.page.waitForEvent('load'),
    you.page.evaluate(() => {
      document.querySelector('[data-square=a1]').click();
      location.reload();
    }),
  ]);
  await you.sees({ a1: 'O' });
  await expect(you.page.locator('[data-branch]')).toHaveText(['d4', 'a1']);
});

test('the address follows the game, and Back goes to the game before', async ({ you }) => {
  await you.open();
  await you.click('e5 d4');
  await expect(you.page).toHaveURL(/moves=e5d4$/);
  await you.pick('Game', 'Tic-tac-toe 3x3');
  await you.click('b2 a1');
  await you.page.goBack();
  await you.sees({ d4: 'O' });
  await you.page.goForward();
  await you.sees({ a1: 'O' });
  expect(await you.games()).toHaveLength(2);
});

test.describe('while Yew puts off its work', () => {
  test.beforeEach(({ context }) => context.addInitScript(slowDevice));

  test('Back and Forward keep each game whole, in its own entry', async ({ you }) => {
    await you.open('#/row?moves=e5d4');
    const entries = () => you.page.evaluate(() => history.length);
    const before = await entries();
    await you.pick('Game', 'Tic-tac-toe 3x3');
    await expect(you.square('d4')).toHaveCount(0);
    await you.click('b2 a1');
    for (let round = 0; round < 2; round++) {
      await you.page.goBack();
      await you.sees({ d4: 'O' });
      await you.page.goForward();
      await you.sees({ a1: 'O' });
    }
    await expect(you.page).toHaveURL(/moves=b2a1$/);
    expect(await entries()).toBe(before + 1);
    expect(await you.games()).toHaveLength(2);
  });

  test('a reload keeps the move before it', async ({ you }) => {
    await you.open();
    await you.click('e5 d4');
    await you.page.reload();
    await you.sees({ e5: 'X', d4: 'O' });
  });
});

test('a link entered during the first render is played', async ({ you }) => {
  await you.page.addInitScript(() => {
    const createElement = document.createElement.bind(document);
    document.createElement = (tag) => {
      if (tag === 'main') location.hash = '#/row?moves=a1';
      return createElement(tag);
    };
  });
  await you.open();
  await you.sees({ a1: 'X' });
});

test('two people play by links, and the game is extended', async ({ you, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await you.open('#/row?moves=e5a1');
  await you.entry(1).click();
  await you.click('d4');
  await you.press('Share');
  await expect(you.page.getByText('The link is copied. A link leaves out the other branches.')).toBeVisible();
  await you.page.goto(`${await you.page.evaluate(() => navigator.clipboard.readText())}e6`);
  await you.sees({ e6: 'X' });
  await expect(you.page.locator('[data-branch]')).toHaveText(['a1', 'd4']);
  expect(await you.games()).toHaveLength(1);
});

test('two tabs on one game never overwrite each other', async ({ you }) => {
  await you.open('#/row?moves=e5');
  await you.games();
  await you.press('Close');
  const other = await you.inNewTab();
  await other.click('a1 a2');
  await other.games();
  await you.click('i9');
  await expect(you.page.getByText('also went on in another tab')).toBeVisible();
  for (const tab of [you, other]) await tab.page.reload();
  await you.sees({ i9: 'O', a1: 'empty' });
  await other.sees({ i9: 'empty', a2: 'X' });
  expect(await you.games()).toHaveLength(2);
});

test('with storage full the game goes on, says so, and is saved once there is room', async ({ you }) => {
  await you.open();
  await fillStorage(you);
  await you.click('e5');
  await expect(you.alert).toContainText("not being saved: this browser's storage is full");
  await you.press('New game');
  await you.page.evaluate(() => localStorage.removeItem('filler0'));
  await you.click('a1');
  await expect(you.alert).toBeEmpty();
  expect(await you.games()).toHaveLength(2);
});

test('with storage blocked the game goes on and says so', async ({ you }) => {
  await you.page.addInitScript(() => ['localStorage', 'sessionStorage'].forEach((name) => Object.defineProperty(window, name, { get: () => null.fail })));
  await you.open();
  await you.click('e5');
  await expect(you.alert).toContainText('blocks storage');
  await expect(you.page).toHaveURL(/moves=e5$/);
  await you.page.reload();
  await expect(you.alert).toContainText('blocks storage');
  await you.sees({ e5: 'X' });
});

test('damaged and newer games are reported and left, and the others open', async ({ you }) => {
  await you.open('#/row?moves=e5');
  const unreadable = { 'takeback:game:a:1': '{"version":1,"da', 'takeback:game:b:1': '{"version":7}' };
  await you.page.evaluate((entries) => Object.assign(localStorage, entries) && null, unreadable);
  await you.press('New game');
  expect((await you.games()).join()).toMatch(/(?=.*damaged)(?=.*newer version)/s);
  await you.press('Five in a row');
  await you.sees({ e5: 'X' });
  expect(await you.page.evaluate(() => ({ ...localStorage }))).toMatchObject(unreadable);
});

test('a backup of version 1 merges, and its games are renamed, filtered, deleted and brought back', async ({ you }) => {
  await you.open('#/row?moves=e5');
  await you.upload(VERSION_1);
  const [dialog, games] = [you.page.getByRole('dialog'), you.page.locator('.games li')];
  await expect(dialog).toContainText('2 added');
  await expect(dialog).toContainText('41.25 s');
  await you.press('Rename Five in a row');
  await dialog.getByLabel('Name', { exact: true }).fill('<i>Lunch</i>');
  await you.press('Save');
  await dialog.getByRole('searchbox').fill('lunch');
  await expect(games).toHaveText([/<i>Lunch<\/i>/]);
  await dialog.getByRole('searchbox').fill('');
  await expect(games).toHaveCount(3);
  await dialog.getByLabel('Select all').check();
  await you.press('Delete 3');
  await expect(dialog).toContainText('No games yet');
  await you.press('Undo deleting 3');
  expect(JSON.parse(await you.download('Export a backup')).data[0]).toHaveLength(6);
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
  await expect(you.page.locator('.games li')).toHaveCount(5);
});

test('a file is picked, chosen from, read under another rule, and exported', async ({ you }) => {
  await you.open('#/row?moves=e5');
  await you.upload('see you at the club');
  await expect(you.alert).toContainText('not a game');
  await you.upload(Buffer.concat([Buffer.from('(;B[aa])(;GN[<img src=x>];B[hh](;W[ig]C['), Buffer.from([0xcc, 0xec, 0xd4, 0xaa]), Buffer.from('])(;W[aa]))')]));
  await you.press('2. <img src=x>, 3 moves');
  await expect(you.page.locator('blockquote')).toHaveText('天元');
  await expect(you.page.getByText('freestyle was assumed')).toBeVisible();
  await you.pick('Rule', 'Renju');
  await expect(you.page).toHaveURL(/rule=renju/);
  await you.press('Export…');
  await expect(you.page.getByRole('dialog')).toContainText('PSQ leaves out the other branches');
  expect(String(await you.download('SGF'))).toMatch(/RU\[renju].*GN\[<img src=x>].*\(;W\[ig]C\[天元]\)\s*\(;W\[aa]\)/s);
  expect(String((await you.download('PNG')).subarray(1, 4))).toBe('PNG');
  await you.press('Close');
  expect(await you.games()).toHaveLength(2);
});

test('a game is pasted, and a board is dropped', async ({ you }) => {
  await you.open();
  await you.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '1. h8 i9');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await you.sees({ i9: 'White' });
  await you.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array([5, 4, 0, 2, 0, 0, 4, 0])], 'board'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  await you.sees({ a4: 'covered' });
  await you.click('b3');
  await you.sees({ b3: '1' });
});

test('with storage full, an unsaved game can be reopened, and deleting another saves it', async ({ you }) => {
  await you.open('#/row?size=3x3&moves=a1b2');
  await you.pick('Game', 'Five in a row 9x9');
  await you.click('e5');
  await you.games();
  await you.press('Close');
  await fillStorage(you);
  await you.click('a1');
  await you.press('New game');
  await you.page.goBack();
  await you.sees({ a1: 'O' });
  await you.page.evaluate(() => localStorage.setItem('filler0', localStorage.filler0.slice(200)));
  await expect(you.alert).toContainText('not being saved');
  await you.games();
  await you.press('Delete Tic-tac-toe', 'Close');
  await expect(you.alert).toBeEmpty();
  await you.page.reload();
  await you.sees({ a1: 'O' });
});

test('each deletion can be undone, after the list has been closed too', async ({ you }) => {
  await you.open('#/row?size=3x3&moves=a1');
  await you.open('#/row?moves=e5');
  await you.games();
  await you.press('Delete Tic-tac-toe', 'Delete Five in a row', 'Close', 'My games', 'Undo deleting 1', 'Undo deleting 1');
  await expect(you.page.locator('.games li')).toHaveCount(2);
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
