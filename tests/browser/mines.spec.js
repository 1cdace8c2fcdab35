import { TWO_MINES, expect, test } from './player.js';

async function moveTo(you, name) {
  const { x, y } = await you.centre(name);
  await you.page.mouse.move(x, y);
}

test('a flag is set on the press, and the square under the release opens', async ({ you }) => {
  const { mouse } = (await you.open(`${TWO_MINES}&start=b3`)).page;
  await moveTo(you, 'a4');
  await mouse.down({ button: 'right' });
  await you.sees({ a4: 'flag' });
  await mouse.up({ button: 'right' });
  await moveTo(you, 'e4');
  await mouse.down();
  await expect(you.square('e4')).toHaveClass(/pressed/);
  await moveTo(you, 'd4');
  await expect(you.page.locator('.pressed')).toHaveAttribute('data-square', 'd4');
  await mouse.up();
  await you.click('a4');
  await you.sees({ a4: 'flag', e4: 'covered', d4: '1' });
});

test('a release off the board opens nothing', async ({ you }) => {
  const { mouse } = (await you.open(`${TWO_MINES}&start=b3`)).page;
  await moveTo(you, 'e4');
  await mouse.down();
  await expect(you.square('e4')).toHaveClass(/pressed/);
  await mouse.move(2, 2);
  await mouse.up();
  await expect(you.page.locator('.pressed')).toHaveCount(0);
  await you.sees({ e4: 'covered' });
});

test('a chord that slides acts on the square under the release', async ({ you }) => {
  const { mouse } = (await you.open(`${TWO_MINES}&start=b3`)).page;
  await you.click('a4', { button: 'right' });
  await moveTo(you, 'c3');
  await mouse.down({ button: 'middle' });
  await moveTo(you, 'b3');
  await mouse.up({ button: 'middle' });
  await expect(you.entry(3)).toHaveText('3. chord b3');
});

for (const [pressed, released] of [['left', 'left'], ['middle', 'middle'], ['left right', 'left right'], ['left right', 'right left'], ['right left', 'left right']]) {
  test(`a chord by pressing ${pressed} and releasing ${released}`, async ({ you }) => {
    const { mouse } = (await you.open(`${TWO_MINES}&start=b3`)).page;
    const chord = async () => {
      await moveTo(you, 'b3');
      for (const button of pressed.split(' ')) await mouse.down({ button });
      for (const button of released.split(' ')) await mouse.up({ button });
    };
    await chord();
    await you.square('a4').press('f');
    await expect(you.entry(2)).toHaveText('2. flag a4');
    await chord();
    await expect(you.status).toHaveText('You win');
    await expect(you.result).toContainText(/\d+\.\d\d s · 3BV 1 · \d+\.\d\d 3BV\/s · efficiency 25%/);
    await you.sees({ e4: 'flag' });
  });
}

test('a chord by the middle button pastes nothing, as that button does on Linux', async ({ you }) => {
  await you.open(`${TWO_MINES}&start=b3`);
  const box = await you.moveBox();
  await box.fill('#/row?moves=e5');
  await box.press('ControlOrMeta+a');
  await you.click('a4', { button: 'right' });
  await you.click('b3', { button: 'middle' });
  await expect(you.status).toHaveText('You win');
  expect(await you.games()).toHaveLength(1);
});

test('a loss shows the mines and the wrong flags, is explained, and can be taken back', async ({ you }) => {
  await you.open('#/mines?size=4x3&layout=900&start=b1');
  await you.type('flag b3');
  await you.press('Hint');
  await expect(you.advice).toContainText('Your flag at b3 is wrong');
  await you.click('a3');
  await expect(you.advice).toContainText('was a mine');
  await you.sees({ a3: 'mine, exploded', d3: 'mine', b3: 'flag, .*wrong' });
  await you.press('Undo', 'Odds');
  await you.sees({ a3: 'covered, 100% chance', c3: 'covered, 0% chance' });
  await expect(you.page).not.toHaveURL(/layout/);
});

test('a fresh board is dealt around the first click, and hints alone clear it', async ({ you }) => {
  await you.open();
  await you.newGame('Minesweeper', /^Beginner/);
  await you.click('a1');
  await you.sees({ a1: '0' });
  for (let ply = 2; !(await you.status.innerText()).includes('You win'); ply++) {
    await you.press('Hint');
    await expect(you.advice).toContainText(/ (is|are) safe/);
    await you.clickOn(you.page.locator('[aria-label*=suggested]').first());
    await expect(you.page.locator('[aria-current=step]')).toHaveAttribute('data-ply', `${ply}`);
  }
  await expect(you.page.locator('[aria-label$=flag]')).toHaveCount(10);
});

test('a board with no layout free of guesses says so, and offers another deal', async ({ you }) => {
  await you.open('#/mines?size=6x2&mines=1');
  await you.click('a1');
  await expect(you.alert).toContainText('Could not make a no-guess board', { timeout: 120_000 });
  await you.press('Allow guessing');
  await you.click('a1');
  await you.sees({ a1: '0' });
});

test('a click on the largest board renders only its own square', async ({ you }) => {
  const { page } = await you.open(`#/mines?size=100x100&layout=${'8'.repeat(2500)}&start=b100`);
  await page.evaluate('wasm_bindgen.takeRenderCounts()');
  await you.square('d98').dispatchEvent('click');
  await you.sees({ d98: '3' });
  expect(await page.evaluate('[...wasm_bindgen.takeRenderCounts()]')).toEqual([1, 2]);
});

test('a large field comes back from a reload at its last move, and stays put for Undo', async ({ you }) => {
  await you.open('#/mines?size=100x100&mines=3000&deal=safe');
  await you.click('bx30');
  await you.sees({ bx30: '\\d' });
  await you.page.reload();
  await expect(you.square('bx30')).toBeInViewport();
  await you.square('c98').click({ button: 'right' });
  await you.press('Undo');
  await you.sees({ c98: 'covered' });
  await you.page.waitForTimeout(200);
  await expect(you.square('c98')).toBeInViewport();
});

test('a player who came by a link to Minesweeper is offered Minesweeper', async ({ you }) => {
  await you.open('#/mines?size=16x16&mines=40');
  await you.press('New game', 'Play');
  await expect(you.page.locator('.tiles [data-square]')).toHaveCount(81);
});
