import { expect, test } from './player.js';

test('a file is picked, chosen from, read under another rule, and exported', async ({ you }) => {
  await you.open('#/row?moves=e5');
  await you.upload('see you at the club');
  await expect(you.alert).toContainText('not a game');
  await you.upload(Buffer.concat([Buffer.from('(;B[aa])(;GN[<img src=x>];B[hh](;W[ig]C['), Buffer.from([0xcc, 0xec, 0xd4, 0xaa]), Buffer.from('])(;W[aa]))')]));
  await you.press('2. <img src=x>, 2 moves');
  await expect(you.page.locator('blockquote')).toHaveText('天元');
  await expect(you.page.getByText('freestyle is used')).toBeVisible();
  await you.pick('Rule', 'Renju');
  await expect(you.page).toHaveURL(/rule=renju/);
  await you.press('Export…');
  await expect(you.dialog).toContainText('PSQ leaves out the other branches');
  expect(String(await you.download('SGF'))).toMatch(/RU\[renju].*GN\[<img src=x>].*\(;W\[ig]C\[天元]\)\s*\(;W\[aa]\)/s);
  expect(String((await you.download('PNG')).subarray(1, 4))).toBe('PNG');
  await you.press('Close');
  expect(await you.games()).toHaveLength(2);
});

test('a game is pasted, and a board is dropped', async ({ you }) => {
  await you.open();
  await you.paste('1. h8 i9');
  await you.sees({ i9: 'White' });
  await you.drop([5, 4, 0, 2, 0, 0, 4, 0]);
  await you.sees({ a4: 'covered' });
  await you.click('b3');
  await you.sees({ b3: '1' });
});

test('of two dropped files either can be opened', async ({ you }) => {
  await you.open();
  await you.drop('(;B[hh])', '(;B[aa])');
  await you.clickOn(you.button('file').last());
  await you.sees({ a15: 'Black' });
});

test('a backup that is cut short is refused in plain words', async ({ you }) => {
  await you.open();
  await you.upload('{"version":1,"data":[[');
  await expect(you.alert).toContainText('The backup is cut short');
  await expect(you.alert).toBeInViewport({ ratio: 1 });
});
