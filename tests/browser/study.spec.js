import sgf from '@sabaki/sgf';
import { GOMOKU, PHONE, expect, test } from './player.js';

test.use({ serviceWorkers: 'block' });

/** After h8, white has two replies, and black an answer to each. */
const BOOK = '(;SZ[15]RU[Renju];B[hh](;W[hg]C[Direct];B[ig])(;W[ig];B[ii]))';

test('comments, marks and choices are exported as SGF that another reader understands', async ({ you }) => {
  const comment = 'A [bracket], a \\ and 活三';
  await you.open(`${GOMOKU}&opening=swap&moves=h8i9k6,white,g7`);
  await you.press('Edit comment');
  await you.page.getByRole('textbox', { name: 'Comment' }).fill(comment);
  await you.press('Done', 'Labels and marks');
  for (const [pen, square] of [['triangle', 'a15'], ['square', 'b15'], ['circle', 'c15'], ['cross', 'd15'], ['label', 'e15']]) {
    await you.clickOn(you.page.getByRole('radio', { name: pen }));
    await you.click(square);
  }
  await you.audit();
  await you.page.reload();
  await you.sees({ a15: 'empty, triangle' });
  await you.press('Export…');

  const [root] = sgf.parse(String(await you.download('SGF')));
  const line = [root];
  while (line.at(-1).children.length > 0) line.push(line.at(-1).children[0]);
  expect(line.flatMap(({ data }) => data.B ?? data.W ?? [])).toEqual(['hh', 'ig', 'kj', 'gi']);
  expect(line.at(-1).data).toEqual({ W: ['gi'], C: [comment], TR: ['aa'], SQ: ['ba'], CR: ['ca'], MA: ['da'], LB: ['ea:A'] });
});

test('a game that is exported as a RenLib book opens again with its variations and comments', async ({ you }) => {
  await you.open();
  await you.upload(BOOK);
  await you.sees({ h8: 'Black' });
  await you.press('Export…');
  const book = await you.download('RenLib');
  await you.press('Close');
  await you.newGame(/^Tic-tac-toe/);
  await you.upload(book);
  await you.sees({ h8: 'Black' });
  await you.jumpTo(2);
  await expect(you.page.locator('[data-comment]')).toHaveText('Direct');
  await expect(you.branches).toHaveCount(2);
});

test('the library tells what was played from a position', async ({ you }) => {
  await you.open();
  await you.upload('(;SZ[15]RU[Renju]RE[W+R];B[hh];W[hg])');
  await you.sees({ h9: 'White' });
  await you.open('#/row?rule=renju&game=1&moves=h8');
  await you.sees({ h9: 'empty' });
  await you.press('Explorer');
  await expect(you.page.locator('.dock')).toContainText('100%: won 1, drawn 0, lost 0');
  await you.audit();
  await you.clickOn(you.page.locator('.dock').getByRole('button', { name: /^Play / }));
  await expect(you.status).toContainText('Black to move');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a drill plays the other side, marks a miss, and outlasts a reload', async ({ you }) => {
    await you.open();
    await you.upload(BOOK);
    await you.sees({ h8: 'Black' });
    await you.jumpTo(0);
    await you.press('Explorer', 'Drill as Black');
    await you.type('h8');
    await you.sees({ h9: 'White' });
    await you.type('a1');
    await expect(you.advice).toContainText('a1 is not the move here');
    await you.type('i9');
    await expect(you.result).toContainText('1 move missed');
    await you.audit();
    await you.page.reload();
    await expect(you.result).toContainText('1 move missed');
    await you.press('End the drill');
    await expect(you.status).toContainText('Black to move');
  });

  test('a position is set up, and played from', async ({ you }) => {
    await you.open('#/setup?size=9x9&look=stones&black=a1b1c1d1&white=a2b2c2');
    await you.audit();
    await you.press('Play');
    await you.type('e1');
    await expect(you.status).toContainText('Black wins');
  });
});
