import { PHONE, TWO_MINES, expect, test } from './player.js';

async function moveTo(you, name) {
  const { x, y } = await you.centre(name);
  await you.page.mouse.move(x, y);
}

test('a flag is set on the press, and a square opens on the release unless the mouse has left', async ({ you }) => {
  const { mouse } = (await you.open(`${TWO_MINES}&start=b3`)).page;
  await moveTo(you, 'a4');
  await mouse.down({ button: 'right' });
  await you.sees({ a4: 'flag' });
  await mouse.up({ button: 'right' });
  await moveTo(you, 'e4');
  await mouse.down();
  await expect(you.square('e4')).toHaveClass(/pressed/);
  await moveTo(you, 'd4');
  await expect(you.page.locator('.pressed')).toHaveCount(0);
  await mouse.up();
  await you.click('a4');
  await you.sees({ a4: 'flag', e4: 'covered', d4: 'covered' });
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
    await expect(you.status).toHaveText(/You win \d+\.\d\d s · 3BV 1 · \d+\.\d\d 3BV\/s · efficiency 25%/);
    await you.sees({ e4: 'flag' });
  });
}

test('a loss shows the mines and the wrong flags, is explained, and can be taken back', async ({ you }) => {
  await you.open('#/mines?size=4x3&layout=900&start=b1');
  await you.type('flag b3');
  await you.press('Hint');
  await expect(you.advice).toContainText('Your flag at b3 is wrong');
  await you.click('a3');
  await expect(you.advice).toContainText('provable mine');
  await you.sees({ a3: 'mine, exploded', d3: 'mine', b3: 'flag, wrong' });
  await you.press('Undo', 'Odds');
  await you.sees({ a3: 'covered, 100% chance', c3: 'covered, 0% chance' });
  await expect(you.page).not.toHaveURL(/layout/);
});

test('a fresh board is dealt around the first click, and hints alone clear it', async ({ you }) => {
  await you.open();
  await you.pick('Game', 'Minesweeper, Beginner');
  await you.click('a1');
  await you.sees({ a1: '0' });
  for (let ply = 2; !(await you.status.innerText()).includes('You win'); ply++) {
    await you.press('Hint');
    await expect(you.advice).toContainText(/ (is|are) safe/);
    await you.page.locator('[aria-label*=suggested]').first().click();
    await expect(you.page.locator('[aria-current=step]')).toHaveAttribute('data-ply', `${ply}`);
  }
  await expect(you.page.locator('[aria-label$=flag]')).toHaveCount(10);
});

test('a board with no layout free of guesses says so, and offers another deal', async ({ you }) => {
  await you.open('#/mines?size=6x2&mines=1');
  await you.click('a1');
  await expect(you.alert).toContainText('needs no guess', { timeout: 60_000 });
  await you.press('Allow guesses');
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

test.describe('on a phone', () => {
  test.use(PHONE);

  async function fingers(you) {
    const session = await you.page.context().newCDPSession(you.page);
    return (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  test('a long press or flag mode flags, and a tap opens', async ({ you }) => {
    const touch = await fingers(await you.open(`${TWO_MINES}&start=b3`));
    await touch('touchStart', await you.centre('a4'));
    await you.sees({ a4: 'flag' });
    await touch('touchEnd');
    await you.square('d3').tap();
    await you.button('Flag mode').tap();
    await you.square('e4').tap();
    await you.sees({ a4: 'flag', d3: '1', e4: 'flag' });
  });

  test('a long press that drifts flags or does nothing, and never opens', async ({ you }) => {
    const touch = await fingers(await you.open(`${TWO_MINES}&start=b3`));
    for (const [square, drift] of [['a4', 12], ['e4', 15]]) {
      const { x, y } = await you.centre(square);
      await touch('touchStart', { x, y });
      await touch('touchMove', { x, y: y + drift });
      await (square === 'a4' ? you.sees({ a4: 'flag' }) : you.page.waitForTimeout(450));
      await touch('touchEnd');
    }
    await you.sees({ a4: 'flag', e4: '(covered|flag)' });
  });

  test('panning and pinching a large board make no move', async ({ you }) => {
    const touch = await fingers(await you.open('#/mines?size=30x16&mines=99'));
    const [{ x, y }, width] = [await you.centre('f12'), async () => (await you.square('a1').boundingBox()).width];
    await touch('touchStart', { x, y });
    for (let step = 1; step <= 8; step++) await touch('touchMove', { x: x - 15 * step, y });
    await you.page.waitForTimeout(500);
    await touch('touchEnd');
    expect((await you.centre('f12')).x).toBeLessThan(x - 50);
    const before = await width();
    await touch('touchStart', { x: 100, y }, { x: 300, y });
    for (let step = 1; step <= 5; step++) await touch('touchMove', { x: 100 + 10 * step, y }, { x: 300 - 10 * step, y });
    await you.page.waitForTimeout(500);
    await touch('touchEnd');
    await expect.poll(width).toBeLessThan(before * 0.7);
    await expect(you.status).toContainText('Open any square');
    await expect(you.entry(1)).toHaveCount(0);
  });
});
